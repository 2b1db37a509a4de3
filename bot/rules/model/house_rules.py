"""The types for `data/common/house.toml` and the `dungeon.toml` files, which explain them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from fractions import Fraction
from functools import cached_property

from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Kind
from bot.rules.model.conditions import Condition
from bot.rules.model.known_map import Feature


class Skill(IntEnum):
    UNSKILLED = 0
    BASIC = 1
    SKILLED = 2
    EXPERT = 3


@dataclass(frozen=True, slots=True)
class Minutes:
    per_hit_point: int
    per_strength: int
    per_torch: int
    per_bad_luck: int
    per_charge: int
    to_relight: int
    polymorphed: int
    afflicted: Mapping[Condition, int]


@dataclass(frozen=True, slots=True)
class HouseRules:
    hit_points: int
    strength: int
    nutrition: int
    max_nutrition: int
    starting_charges: int
    starting_torches: int
    starting_wishes: int
    retraining_torches: int
    max_torches: int
    practice_needed: Mapping[Skill, int]
    scorch_chance: Fraction
    bones_curse_chance: Fraction
    trap_blow: DiceSpec
    demon_favours: int
    protection: int
    property_damage: DiceSpec
    recharge_share: Fraction
    max_enchantment: int
    sink_becomes_forge: Fraction
    quake_swallows_forge: Fraction
    fountain_dries: Fraction
    first_gift_chance: Fraction
    gift_percent_per_worth: int
    wish_enchantment: int
    wish_missiles: int
    fame_per_first: int
    minutes: Minutes
    max_armor_enchantment: int | None = None
    """Where armor takes less than a weapon does."""


class Mishap(StrEnum):
    PIT = auto()
    FIRE_TRAP = auto()
    RUST_TRAP = auto()
    STUN = auto()
    CONFUSION = auto()
    BLINDNESS = auto()
    HALLUCINATION = auto()
    SLIME = auto()
    PUNISHMENT = auto()
    POLYMORPH = auto()
    MIRROR = auto()
    WEAKNESS = auto()
    CURSE = auto()
    ACID_RAIN = auto()
    DUST_STORM = auto()
    NYMPH = auto()
    POOL = auto()


@dataclass(frozen=True, slots=True)
class SpecialLevel:
    depth: int
    name: str
    forges: tuple[Fraction, ...]
    maps: tuple[str, ...] = ()
    spots: int = 1
    """The places among which its forge is put."""
    prize: Kind | None = None


@dataclass(frozen=True, slots=True)
class LootRow:
    kinds: tuple[Kind, ...]
    weight: int
    from_depth: int = 1
    stack: DiceSpec = DiceSpec(sides=(4,), bonus=1)  # noqa: RUF009 - it is frozen
    """How many missiles, rocks or gems are found together."""


@dataclass(frozen=True)
class Dungeon:
    bottom: int
    stairs_chance: Fraction
    nutrition_cost: int
    rooms: DiceSpec
    room_odds: int
    room_features: Mapping[Feature, int]
    dark_chance: Fraction
    forges_from_depth: int
    special_levels: tuple[SpecialLevel, ...]
    second_find_chance: Fraction
    supply_chance: Fraction
    eroded_chance: Fraction
    beginners_luck: int
    longest_dry_spell: int
    rarest_in_a_dry_spell: int
    artifacts_from_depth: int
    artifact_chance: Fraction
    amulet_chance: Fraction
    loot: tuple[LootRow, ...]
    supplies: tuple[LootRow, ...]
    scrap_price: int
    missile_price: int
    rarest_for_scrap: int
    safe_explorations: int
    mishap_chance: Fraction
    mishaps: Mapping[Mishap, int]
    gem_chance: Fraction = Fraction(0)
    gems: tuple[LootRow, ...] = ()
    """Those found for affixing, on top of the other finds."""

    @cached_property
    def first_depths(self) -> dict[Kind, int]:
        """Where each kind of loot begins."""
        return {kind: row.from_depth for row in self.loot for kind in row.kinds}
