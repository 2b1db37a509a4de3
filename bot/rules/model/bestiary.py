"""The monsters that heroes fight, and the tables that fights run on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction

from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Condition, Form
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import Item
from bot.rules.model.monsters import BlowRules, Monster


class Knack(StrEnum):
    """An ability or handicap that affects fights, other than a resistance."""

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
    """What an attack does beyond plain damage, such as fire or poison."""

    name: str
    resisted_by: tuple[str, ...] = ()
    """A victim needs all of these resistances to be spared."""
    whole: bool = False
    """The harm is the whole attack: resistance stops all its damage, and weakness doubles it."""
    extra: DiceSpec | None = None
    heals: bool = False
    """The attacker heals by the `extra` damage."""
    delay: Fraction = Fraction(0)
    """The turns that the victim loses."""
    erodes: int | None = None
    """Which of an item's two erosions it adds to."""


@dataclass(frozen=True, slots=True, eq=False)
class Means:
    """A monster's way of attacking, such as a bite or a breath."""

    name: str
    ranged: bool = False
    """A ranged attack always hits and opens the fight, but is used only now and then."""
    reflectable: bool = False
    spell: bool = False
    passive: bool = False
    """A passive attack is made when the monster is struck."""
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
    """The effect in play of a power of an artifact, a piece of armor or an object property."""

    name: str
    resists: tuple[str, ...] = ()
    gives: tuple[Knack, ...] = ()
    strikes: Harm | None = None
    """What an object property does on a weapon, in place of the other fields."""
    carried: bool = False
    """The power works even when the item is only carried."""
    averts: tuple[Mishap, ...] = ()
    holds: int = 0
    """How many more curios the hero keeps before the rest are surplus."""
    raises: Attribute | None = None
    by: int = 0
    per_enchantment: int = 0
    stiffness: int | None = None
    """How much the power takes off dexterity's bonus to AC. It cancels any bonus that is left."""
    shows: Form | None = None
    """The form that its wearer always takes when polymorphed."""
    attack: NaturalAttack | None = None
    """An extra attack, which needs a bare hand unless it is ranged."""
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
    """The groups by which banes and weapon bonuses know it, besides its body's traits."""
    knacks: frozenset[Knack] = frozenset()
    unique: bool = False
    article: str | None = None
    depth: int | None = None
    """The depth at which it begins to roam, if it roams."""

    @property
    def called(self) -> str:
        usual = None if self.unique else indefinite_article(self.name)
        return " ".join(filter(None, (self.article or usual, self.name)))


@dataclass(frozen=True, slots=True, eq=False)
class Guardian:
    depth: int
    """The depth that a hero cannot reach without passing it."""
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
    """The breath of a hero who wears a dragon's suit and shield, by their color."""


_VOWEL_SOUND = re.compile(
    r"uruk|heir|hour|(?!uni[cfhoqtv]|u[rst][aeiu]|eu|one\b)[aeiou]", re.IGNORECASE
)


def indefinite_article(phrase: str) -> str:
    return "an" if _VOWEL_SOUND.match(phrase) else "a"
