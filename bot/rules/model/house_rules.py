"""The types for `data/common/house.toml` and the `dungeon.toml` files, which explain them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from fractions import Fraction
from functools import cached_property

from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Condition, Kind
from bot.rules.model.items import Beatitude
from bot.rules.model.known_map import DungeonFeature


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
    paying_drinks: int
    luck_per_sip: int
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
    enchantment_for_star: int
    fame_per_star: int
    fame_per_record: int
    fame_per_first: int
    minutes: Minutes
    max_armor_enchantment: int | None = None
    """The limit for armor, if it is lower than for weapons."""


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
    """The number of places in which its forge may be."""
    prize: Kind | None = None


@dataclass(frozen=True, slots=True)
class LootRow:
    kinds: tuple[Kind, ...]
    weight: int
    from_depth: int = 1
    stack: DiceSpec = DiceSpec(sides=(4,), bonus=1)  # noqa: RUF009 - it is frozen
    """How many missiles, rocks or gems are found together."""


@dataclass(frozen=True, slots=True)
class Merits:
    metal: Fraction
    enchantment: Fraction
    workmanship: Fraction
    power: Fraction
    eroded: Fraction


@dataclass(frozen=True)
class Dungeon:
    bottom: int
    stairs_chance: Fraction
    stairs_scarcest_from: int
    nutrition_cost: int
    rooms: DiceSpec
    room_odds: int
    room_features: Mapping[DungeonFeature, int]
    dark_chance: Fraction
    forges_from_depth: int
    special_levels: tuple[SpecialLevel, ...]
    lead_chance: Fraction
    heirloom_chance: Fraction
    heirlooms_from_depth: int
    blessed_heirlooms_from_depth: int
    pairing_chance: Fraction
    second_find_chance: Fraction
    supply_chance: Fraction
    beatitudes: Mapping[Beatitude, int]
    eroded_chance: Fraction
    levels_per_plus: int
    levels_per_power: int
    merits: Merits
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
    """The gems that are found for affixing, on top of the other finds."""

    @cached_property
    def first_depths(self) -> dict[Kind, int]:
        """The depth at which each kind of loot begins."""
        return {kind: row.from_depth for row in self.loot for kind in row.kinds}
