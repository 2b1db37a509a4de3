"""The rows of a ruleset's tables of things. Each is loaded once and compared by identity."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import lru_cache

from bot.rules.core.dice import DiceSpec
from bot.rules.model.effects import Effect
from bot.rules.model.known_map import DungeonFeature

MAX_STACK = 999


class Condition(StrEnum):
    FIRE_RESISTANCE = "fire-resistance"
    STUNNED = auto()
    CONFUSED = auto()
    BLIND = auto()
    HALLUCINATING = auto()
    SLIMED = auto()
    FLYING = auto()
    UNCHANGING = auto()
    AMULET = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Material:
    name: str
    adjective: str | None = None
    hardness: int = 0
    metal: bool = False
    burns: bool = False
    rusts: bool = False
    corrodes: bool = False
    rots: bool = False
    density: int = 1
    """dNetHack's, by which an item's weight follows its material."""
    precious: bool | None = None
    """Whether it is a fine metal, where that does not depend on the kind."""

    # The rest is the real dNetHack's alone.
    defence: int = 1
    """Armor's AC and DR scale by this, over that of the usual material."""
    flat_ac: int = 0
    flat_dr: int = 0
    """These count instead, for a kind that lists no AC or no DR."""
    soft: bool = False
    die_steps: Mapping[str, int] = field(default_factory=dict)
    """The steps that it adds to a weapon's dice, by damage type, or for `sharp` or `any` ones."""
    printed_as: tuple[str, ...] = ()

    @property
    def forgeable(self) -> bool:
        return self.metal or self.name == "gemstone"

    @property
    def erodes(self) -> tuple[bool, bool]:
        """Whether the material can rust or burn, and whether it can corrode or rot."""
        return self.rusts or self.burns, self.corrodes or self.rots


class Category(StrEnum):
    """The games' object classes."""

    WEAPON = auto()
    ARMOR = auto()
    TOOL = auto()
    GEM = auto()
    FOOD = auto()
    BALL = auto()
    CHAIN = auto()
    POTION = auto()
    SCROLL = auto()
    SPELLBOOK = auto()
    COIN = auto()
    WAND = auto()
    RING = auto()
    AMULET = auto()
    ROCK = auto()
    VENOM = auto()
    SPIRIT = auto()


class Slot(StrEnum):
    HELM = auto()
    SUIT = auto()
    SHIRT = auto()
    CLOAK = auto()
    SHIELD = auto()
    GLOVES = auto()
    BOOTS = auto()
    RING = auto()
    AMULET = auto()
    EYES = auto()


class Trait(StrEnum):
    """A rule that some of dNetHack's kinds follow."""

    RANDOM = auto()
    """It generates at random."""
    FUTURE = auto()
    """Only a Tourist may wish for it."""
    UNWISHABLE = auto()
    POISONABLE = auto()
    ELVEN = auto()
    """It is elven or droven, and so less likely to turn out to be a Brand."""
    CRYSTAL = auto()
    LUNAR = auto()
    MANY_HEADED = auto()
    RAKUYO = auto()
    DOUBLE_ENDED = auto()
    VIBRO = auto()
    FORCE = auto()
    PURE = auto()
    DARK = auto()
    BEAM = auto()
    """A gun's own shot, which need not be carried."""
    THROWN = auto()
    """It is a melee weapon that can also be thrown."""
    REACH = auto()
    """It strikes at a distance too, though it is no polearm."""
    REACH_ONLY = auto()
    """Up close, it can only bash."""
    SHOOTS_GEMS = auto()
    MIRROR = auto()
    BESTIAL = auto()
    SNEAKY = auto()
    """A Convict makes sneak attacks with it."""
    DIGS = auto()
    COVERS_FACE = auto()


HAMMER_SKILL = "hammer"
LAUNCHER_SKILLS = ("bow", "crossbow", "sling", "firearm")


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    """A base item, such as the long sword."""

    name: str
    category: Category
    made_of: Mapping[Material, int] = field(repr=False)
    """The legal materials and their odds, the usual one first."""
    skill: str | None = None
    slot: Slot | None = None
    damage: tuple[DiceSpec, DiceSpec] | None = None
    """The dice against small and large monsters."""
    to_hit: int = 0
    armor: int = 0
    effect: Effect | None = None
    grants: Condition | None = None
    """The condition that it gives while worn."""
    max_charges: int | None = None
    stacks: bool = False
    max_stack: int = MAX_STACK
    missile: bool = False
    two_handed: bool = False
    barding: bool = False
    always_forgeable: bool = False

    # The rest is dNetHack's alone.
    traits: frozenset[Trait] = frozenset()
    frequency: int = 0
    """Its generation odds within its category."""
    size: int = 0
    weight: int | None = None
    dr: int = 0
    mc: int = 0
    magic_defence: int = 0
    """AC and DR that neither material nor erosion changes."""
    powers: tuple[str, ...] = ()
    wards_off: Condition | None = None
    damage_types: tuple[str, ...] = ()
    extra_damage: tuple[DiceSpec, DiceSpec] | None = None
    charged_extra: tuple[DiceSpec, DiceSpec] | None = None
    """This replaces `extra_damage` while the item has a charge."""
    heads: int = 1
    study: int = 0
    fires: tuple[str, ...] = ()
    volley: int = 1
    range: int | None = None
    per_strength: float = 1
    per_dexterity: int = 0
    """How many times each attribute's bonus is added to its damage."""
    per_strength_free_hand: float | None = None
    """This replaces `per_strength` for a wielder with no shield and no second weapon."""
    names_material: bool = False
    """Its name states its material even when that is the usual one."""
    enchant_limit: int | None = None
    """The most that it can be enchanted to, if that differs from the house rule."""
    max_recharges: int | None = None

    @property
    def usual_material(self) -> Material:
        return next(iter(self.made_of))

    @property
    def is_gear(self) -> bool:
        """Whether it is a weapon, armor or barding, which are what can have a quality."""
        return self.category in (Category.WEAPON, Category.ARMOR) or self.barding

    @property
    def is_armor_or_barding(self) -> bool:
        return self.category is Category.ARMOR or self.barding

    @property
    def is_for_melee(self) -> bool:
        return self.damage is not None and not (self.missile or self.is_launcher)

    @property
    def works_carried(self) -> bool:
        return bool(self.powers) and not (self.slot or self.damage)

    @property
    def is_launcher(self) -> bool:
        return bool(self.fires) or (self.skill in LAUNCHER_SKILLS and not self.missile)

    @property
    def enchantable(self) -> bool:
        return self.is_gear or (self.category is Category.TOOL and self.skill is not None)


@dataclass(frozen=True, slots=True)
class Brand:
    """What sets dNetHack's two Brands apart from other artifacts."""

    runes: str
    reshaped_at: DungeonFeature
    elemental: DiceSpec
    physical: DiceSpec | None = None
    swift: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Artifact:
    name: str
    kind: Kind
    material: Material
    doubles: bool = False
    extra_damage: DiceSpec | None = None
    element: str | None = None
    """The element of the doubled or extra damage, or None if that is physical."""
    to_hit: DiceSpec | None = None
    bane_of: tuple[str, ...] = ()
    """If any are named, its bonuses apply only to these and to foes that feel its element."""
    strikes_all: bool = False
    """Its damage bonus applies to all other foes too."""
    grants: Condition | None = None
    works_carried: bool = False
    """It gives its condition even when it is neither worn nor wielded."""
    protects: bool = False
    brand: Brand | None = None
    powers: tuple[str, ...] = ()

    @property
    def made_of(self) -> Mapping[Material, int]:
        return {self.material: 1}


Thing = Kind | Artifact
"""What a recipe or a name can refer to."""


@dataclass(frozen=True, slots=True, eq=False)
class Property:
    """An object property, named as on a weapon."""

    name: str
    on_armor: str | None = None
    grants: Condition | None = None
    """The condition that it gives on worn armor."""
    found: bool = True
    leads: bool = False
    """It is printed before the name, as in `flaming long sword`."""
    members: tuple["Property", ...] = ()
    """A real game's item can have several. They pass on or are lost together, and so act as one."""

    @property
    def each(self) -> tuple["Property", ...]:
        return self.members or (self,)


@lru_cache(maxsize=4096)
def together(first: Property, *others: Property) -> Property:
    """Returns one property that stands for all of them, under the name of the first."""
    return replace(first, members=(first, *others)) if others else first


@dataclass(frozen=True, slots=True)
class Gem:
    """What a gem does once it is affixed to a weapon."""

    gives: Property | None = None
    raises_limit: int = 0
    """By how much further the weapon can safely be enchanted."""
    ease: int = 0
    """Added to the percentage of attempts that succeed."""
    luck: int = 0
    """The Luck that a hero gains by affixing it."""


@dataclass(frozen=True, slots=True, eq=False)
class Epitaph:
    """A row of `data/common/epitaphs.toml`, which explains the fields."""

    name: str
    text: str
    when: str | None = None
    form: str | None = None

    @property
    def killer(self) -> str:
        return self.name.partition("/")[0]


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """A monster that a hero can be polymorphed into."""

    name: str
    likes_fire: bool = False
    likes_lava: bool = False
