"""A variant under one ruleset: its tables, and the switches on which the games' rules differ."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from bot.rules.core.dice import DiceSpec
from bot.rules.model.bestiary import Combat, Species
from bot.rules.model.catalogue import (
    HAMMER_SKILL,
    Artifact,
    Category,
    Epitaph,
    Form,
    Gem,
    Kind,
    Material,
    Property,
    Thing,
    Trait,
)
from bot.rules.model.cookbook import Cookbook
from bot.rules.model.dnethack_tables import BrandForm, ClassBonus, Latch, Smithing
from bot.rules.model.effects import Effect
from bot.rules.model.forging_rules import ForgingRules
from bot.rules.model.generation import Generation
from bot.rules.model.house_rules import Dungeon, HouseRules
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature, Site
from bot.rules.model.monsters import BlowRules
from bot.rules.model.roles import CharacterTypes


@dataclass(frozen=True, slots=True)
class Curios:
    chance: Fraction = Fraction(0)
    classes: Mapping[Category, int] = field(default_factory=dict)
    least_frequency: int = 1
    never: frozenset[Kind] = frozenset()
    hellish: tuple[Kind, ...] = ()
    hellish_from_depth: int = 0
    hellish_chance: Fraction = Fraction(0)
    most_kept: int = 0


@dataclass(frozen=True, slots=True)
class Magic:
    effects: Mapping[str, Effect]
    """The effects, by the name of the kind or the ward."""
    wards: tuple[str, ...] = ()
    curios: Curios = Curios()
    conversions: Mapping[Kind, Kind] = field(default_factory=dict)
    energy: int = 0
    energy_per_level: int = 0
    energy_per_spell_level: int = 0
    minutes_per_energy: int = 1


@dataclass(frozen=True, slots=True)
class Switches:
    any_hammer_forges: bool
    """Any weapon of the hammer skill will do, rather than the variant's own hammer."""
    smith_must_be_fit: bool
    """Stun, confusion and weakness prevent forging."""
    has_quality: bool
    rolls_material: bool
    """If neither part's material is legal for the result, one is rolled instead of refusing."""
    passes_on_proofing: bool
    sinks_become_forges: bool
    has_damage_reduction: bool = False
    """Armor has AC, DR and MC, rather than one bonus that its material shifts."""
    has_sizes: bool = False
    """As in the real dNetHack, any item can have any size, material, erosion and property, and its
    figures follow `bot/rules/dnethack/build.py`."""
    has_two_weaponing: bool = False
    reads_initials: bool = False
    """A few letters such as `sor` are read as initials, since no hero's slots can be meant."""
    answers_damage: bool = False
    """Its blows are a real game's, so `!item` may state them."""
    collects_forms: bool = False
    """A hero's discoveries are the forms of a Brand, rather than the results of recipes."""
    any_gear_counts: bool = False
    """Altars take any gear, rather than only the kinds that the hero has forged."""
    marks_random_kinds: bool = False
    """Kinds that generate at random have `Trait.RANDOM`, so any other kind is rare."""


@dataclass(frozen=True, slots=True)
class Lava:
    """The side rules of dipping and quaffing."""

    demon: str
    splash: DiceSpec
    explosion: DiceSpec
    worn_metal_burn: DiceSpec
    worn_metal_hint: Fraction
    worn_flammable_burn: DiceSpec
    chain_hint: Fraction
    gulp: DiceSpec
    sip: DiceSpec
    chain_takes_luck: bool
    repair_takes_hammer: bool
    """A repair needs a one-handed hammer in hand, and Luck of at least a d20's roll."""
    artifacts_burn: bool
    explosion_burns_item: bool
    mends_both_erosions: bool = False
    spared_kinds: frozenset[Kind] = frozenset()
    """The spared kinds, artifacts and properties never burn, whatever the material."""
    spared_artifacts: frozenset[Artifact] = frozenset()
    spared_properties: frozenset[Property] = frozenset()
    fragile: Mapping[str, DiceSpec] = field(default_factory=dict)
    """The classes and kinds that heat bursts, and the damage that they do. If there are any, an
    explosion takes only these from the pack."""
    fragile_skips_table: bool = False
    """A dip bursts at least one of such a stack, and does nothing else."""
    unseen_proofing: Fraction = Fraction(0)
    """The share of artifact weapons and armor that are made fireproof without showing it."""
    looks: Mapping[str, Material] = field(default_factory=dict)
    """What an unidentified ring or wand is made of."""
    asides: Mapping[str, str] = field(default_factory=dict)
    """What else a dip does, by a pattern that the item's description matches."""


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    ruleset: str
    """The name of these tables, such as `evilhack` or `evilhack-0.9.3`."""
    key: str
    """The variant's own name, which all of its rulesets share."""
    title: str
    real_game: str | None
    """The ruleset that answers for a real player's items, if another does."""
    almanac: str
    """Its folder in `data/almanac/`."""
    night_ruleset: str | None
    """The ruleset that new game nights are dealt by, if the variant has nights."""
    home: str | None
    """The special level that a hero starts on, if any."""
    hammer: Kind
    starter_kit: tuple[Item, ...]
    switches: Switches
    forging: ForgingRules
    lava: Lava
    combat: Combat
    bestiary: Mapping[str, Species]
    house: HouseRules
    dungeon: Dungeon
    magic: Magic
    generation: Generation
    materials: Mapping[str, Material]
    kinds: Mapping[str, Kind]
    artifacts: Mapping[str, Artifact]
    properties: Mapping[str, Property]
    forms: Mapping[str, Form]
    epitaphs: Mapping[str, Epitaph]
    gems: Mapping[Kind, Gem]
    """The gems that can be affixed. A game without affixing has none."""
    cookbook: Cookbook
    aliases: Mapping[str, Kind]
    shorthand: Mapping[str, Thing]
    """The names that players use for things, as opposed to the game's own."""
    idle_words: tuple[str, ...]
    """The game prints these before a name, and they change no figure."""
    callings: CharacterTypes
    brand_forms: Mapping[Kind, BrandForm]
    latches: tuple[Latch, ...]
    class_bonuses: tuple[ClassBonus, ...]
    smithing: Smithing | None

    def __repr__(self) -> str:
        return f"<Variant {self.ruleset}>"

    @property
    def blows(self) -> BlowRules | None:
        """The rules for blows, if this ruleset is a real game's and so may answer about damage."""
        return self.combat.blows if self.switches.answers_damage else None

    @property
    def is_for_heroes(self) -> bool:
        """Whether heroes play by this ruleset, which is then no one version of the real game."""
        return self.ruleset == self.key

    @property
    def home_forge(self) -> Site:
        return Site(DungeonFeature.FORGE, 1, self.home)

    @cached_property
    def things(self) -> Mapping[str, Thing]:
        return {**self.kinds, **self.artifacts}

    @cached_property
    def brands(self) -> list[Artifact]:
        return [artifact for artifact in self.artifacts.values() if artifact.brand]

    @cached_property
    def curios(self) -> Collection[Kind]:
        """The kinds that are found besides the loot and the common supplies."""
        table = self.magic.curios
        common = {kind for row in self.dungeon.supplies for kind in row.kinds}
        return dict.fromkeys(
            kind
            for kind in self.kinds.values()
            if kind.category in table.classes
            and (kind.effect or kind.slot or kind.works_carried)
            and kind not in common | table.never
            and not kind.traits & {Trait.FUTURE, Trait.UNWISHABLE}
        )

    def level_at(self, depth: int) -> int:
        """Returns the experience level of a hero who has been that deep."""
        return min(self.combat.max_level, 1 + int(depth * self.combat.levels_per_depth))

    def is_hammer(self, item: Item) -> bool:
        """Whether the item is a hammer of any kind, which is enough to break a chain."""
        return item.kind is self.hammer or item.kind.skill == HAMMER_SKILL

    def forges_with(self, item: Item) -> bool:
        return self.is_hammer(item) if self.switches.any_hammer_forges else item.kind is self.hammer

    def has_quality(self, thing: Thing) -> bool:
        if not self.switches.has_quality or isinstance(thing, Artifact):
            return False
        return thing.is_gear or (self.forging.judges_gear_alone and thing in self.cookbook.results)
