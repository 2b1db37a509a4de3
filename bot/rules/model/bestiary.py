"""The monsters that heroes fight, and the tables that fights run on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction

from bot.rules.core.dice import DiceSpec
from bot.rules.model.articles import indefinite_article
from bot.rules.model.catalogue import Form
from bot.rules.model.conditions import Condition
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import Item
from bot.rules.model.monsters import BlowRules, Monster


class Knack(StrEnum):
    """What sways a fight, other than a resistance. `docs/players/fights.md` explains each."""

    BEHEADING = auto()
    BLINDFOLDED = auto()
    CLOSED_HELM = "closed helm"
    DISPLACEMENT = auto()
    EXCELLENCE = auto()
    FUMBLING = auto()
    HALF_PHYSICAL = "half physical damage"
    HALF_SPELL = "half spell damage"
    HARMONIUM = auto()
    HEADLESS = auto()
    HEELS = auto()
    HELPLESS = auto()
    INVISIBILITY = auto()
    LETHARGY = auto()
    REFLECTION = auto()
    REGENERATION = auto()
    SPEED = auto()
    SPELLCASTING = auto()
    STEALTH = auto()
    STRENGTH = auto()
    TRUE_SIGHT = "true sight"
    WARNING = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Harm:
    """What an attack does, beyond a plain blow."""

    name: str
    resisted_by: tuple[str, ...] = ()
    """It takes all of these resistances."""
    whole: bool = False
    """The attack is nothing else, so resisting it leaves no damage, and weakness doubles it."""
    extra: DiceSpec | None = None
    heals: bool = False
    """The attacker gains what `extra` takes."""
    delay: Fraction = Fraction(0)
    """The turns that the victim loses."""
    erodes: int | None = None
    """Which of an item's two erosions it adds to."""


@dataclass(frozen=True, slots=True, eq=False)
class Means:
    """How a monster attacks."""

    name: str
    ranged: bool = False
    """It needs no roll to hit, and opens the fight, but is used only now and then."""
    reflectable: bool = False
    spell: bool = False
    passive: bool = False
    """It answers a blow."""
    meets_the_eye: bool = False
    at_the_head: Fraction = Fraction(0)
    """The share of such attacks that a closed helm stops."""


@dataclass(frozen=True, slots=True)
class NaturalAttack:
    means: Means
    damage: DiceSpec
    harm: Harm | None = None


class Attribute(StrEnum):
    CHARISMA = auto()
    DEXTERITY = auto()


_HINDRANCES = frozenset({Knack.BLINDFOLDED, Knack.FUMBLING, Knack.HEELS, Knack.LETHARGY})


@dataclass(frozen=True, slots=True, eq=False)
class Power:
    """What an artifact's power, an armor's or an object property comes to in play."""

    name: str
    resists: tuple[str, ...] = ()
    gives: tuple[Knack, ...] = ()
    strikes: Harm | None = None
    """For a property: what it does on a weapon, in place of the rest."""
    carried: bool = False
    """It works from the pack too."""
    averts: tuple[Mishap, ...] = ()
    raises: Attribute | None = None
    by: int = 0
    per_enchantment: int = 0
    stiffness: int | None = None
    """It takes this much off dexterity's bonus to AC, and cancels any that is left."""
    shows: Form | None = None
    """What a polymorph then makes of its wearer."""
    attack: NaturalAttack | None = None
    """One that is not ranged takes a bare hand."""
    unless: Condition | None = None

    @property
    def hinders(self) -> bool:
        return self.stiffness is not None or not _HINDRANCES.isdisjoint(self.gives)


@dataclass(frozen=True, slots=True, eq=False)
class Species:
    name: str
    body: Monster
    level: int
    speed: int
    note: str
    attacks: tuple[NaturalAttack, ...] = ()
    resists: frozenset[str] = frozenset()
    weak_to: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()
    """What banes and weapon groups know it as, beside its body's traits."""
    knacks: frozenset[Knack] = frozenset()
    unique: bool = False
    article: str | None = None
    depth: int | None = None
    """Where it begins to roam, if it does."""

    @property
    def called(self) -> str:
        usual = None if self.unique else indefinite_article(self.name)
        return " ".join(filter(None, (self.article or usual, self.name)))


@dataclass(frozen=True, slots=True, eq=False)
class Guardian:
    depth: int
    """The level that it keeps a hero from."""
    monster: Species
    hp: int
    spoils: Item | None = None


@dataclass(frozen=True, slots=True)
class Combat:
    """The types for `data/common/fights.toml` and the `blows.toml` files, which explain them."""

    blows: BlowRules
    max_level: int
    levels_per_depth: Fraction
    stamina_per_level: Fraction
    retreats_at: Fraction
    roaming_chance: Fraction
    roaming_depths: int
    drop_chance: Fraction
    rematch_minutes: int
    scar: Fraction
    tries_to_slip_by: int
    harms: Mapping[str, Harm]
    powers: Mapping[str, Power]
    guardians: tuple[Guardian, ...]
    breaths: Mapping[str, NaturalAttack] = field(default_factory=dict)
    """Of a hero in a dragon's suit and shield, by its color."""
