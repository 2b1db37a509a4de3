"""A hero: all that is stored about one player's game in one variant."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto

from bot.rules.core.copies import copy_with
from bot.rules.model.bestiary import Guardian
from bot.rules.model.catalogue import Condition, Form, Thing
from bot.rules.model.effects import Readied
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature, KnownMap, Site
from bot.rules.model.loss import Loss
from bot.rules.model.pack import Pack
from bot.rules.model.pieces import Merit, OwnWork, Piece
from bot.rules.model.roles import CharacterType, all_callings
from bot.rules.model.variant import Variant

MAX_LUCK = 13
SMITHED = "smithed "
"""Opens the name of a dNetHack smith's discovery, as the bare name is a Brand's form."""


class Deed(StrEnum):
    """The things whose number is recorded for each hero."""

    FORGE = auto()
    DIP = auto()
    QUAFF = auto()
    AFFIX = auto()
    EXPLORE = auto()
    OFFER = auto()
    USE = auto()
    FIRST = auto()
    """Forging what nobody in the realm had forged before."""
    BOSS = auto()
    """Having a part in the fall of one."""
    DEATH = auto()
    ELEMENTAL = auto()
    VICTORY = auto()
    """Over a monster."""
    DUEL_WON = auto()
    DUEL_LOST = auto()
    DUEL_DRAWN = auto()


class Ending(StrEnum):
    COOKBOOK = auto()
    AMULET = auto()


@dataclass(frozen=True, slots=True)
class Polymorph:
    form: Form
    own_hp: int
    """The hit points that the hero returns with. Meanwhile `Hero.hp` is the form's."""
    until: datetime | None = None
    drinks: int = 0
    """How many more drinks of lava will pay in this form."""


@dataclass(frozen=True)
class Hero:
    variant: Variant
    sandbox: bool
    as_of: datetime
    """The time up to which recovery has been counted."""
    pack: Pack
    atlas: KnownMap
    hp: int
    max_hp: int
    strength: int
    nutrition: int
    torches: int
    luck: int = 0
    depth: int = 1
    deepest: int = 1
    wishes: int = 0
    conditions: Mapping[Condition, datetime | None] = field(default_factory=dict)
    """Each condition, with the time at which it wears off if it does."""
    polymorph: Polymorph | None = None
    practice: Mapping[str, int] = field(default_factory=dict)
    """How much the hero has practised each weapon skill."""
    discoveries: frozenset[str] = frozenset()
    """The names of the results forged so far, or of the forms that a Brand has taken."""
    pages: Mapping[str, Piece] = field(default_factory=dict)
    """The finest piece of each discovery, if it has a star."""
    season_stars: Mapping[str, int] = field(default_factory=dict)
    """The most stars that each page has earned this season."""
    records_taken: frozenset[str] = frozenset()
    """The pages whose record the hero has taken this season, even if it was lost since."""
    endings: frozenset[Ending] = frozenset()
    deeds: Mapping[Deed, int] = field(default_factory=dict)
    epitaphs: frozenset[str] = frozenset()
    """The names of those on the graves of the hero's forebears."""
    demon_favours: int = 0
    laurels: int = 0
    """Fame from game nights and bosses."""
    scrap: int = 0
    stash: tuple[Item, ...] = ()
    """Items that were too good to smelt and had no room in the pack."""
    stashed_work: tuple[tuple[Item, OwnWork], ...] = ()
    """Those of them that the hero forged."""
    smelted: tuple[Item, ...] = ()
    """The items most recently smelted, newest first."""
    gifts_taken: int = 0
    """The stacks that gifts have added since the last exploration."""
    joint_forgings: tuple[datetime, ...] = ()
    """When the hero last forged with a friend, as far back as the limit on that looks."""
    dry_spell: int = 0
    """Explorations since the last discovery, finer page, new depth or stroke of luck."""
    past_discoveries: frozenset[str] = frozenset()
    """Discoveries of earlier seasons, which bring no fame until they are made again."""
    past_depth: int = 1
    """The greatest depth of earlier seasons."""
    last_loss: Loss | None = None
    setbacks: int = 0
    """The fights lost to the next guardian."""
    rematch_at: datetime | None = None
    boons: Mapping[str, datetime] = field(default_factory=dict)
    """The powers that a scroll or a spell has lent, each with the time at which it ends."""
    readied: Readied | None = None

    # The rest is dNetHack's alone.
    calling: CharacterType | None = None
    dexterity: int = 14
    insight: int = 0
    levels_gained: int = 0
    """The experience levels that came from items, on top of those that depth gives."""
    identified: frozenset[str] = frozenset()
    """The Brand forms of which the hero has held one."""
    first_brand: Item | None = None
    """The first Brand in the form in which it came, which fixes its twin's form."""
    spells: frozenset[str] = frozenset()
    """The known spells, by the names of their books."""
    energy_spent: int = 0
    wards: frozenset[str] = frozenset()
    sins: int = 0
    piety: int = 10
    """The game's alignment record. Below 0, the hero's god is angry."""
    smithing: int | None = None
    """The practice at smithing, once there has been any. It counts the race's head start."""

    def has(self, condition: Condition) -> bool:
        return condition in self.conditions or condition in self.pack.granted

    @property
    def level(self) -> int:
        return self.level_at(self.depth if self.sandbox else self.deepest)

    def level_at(self, depth: int) -> int:
        return min(self.variant.combat.max_level, self.variant.level_at(depth) + self.levels_gained)

    @property
    def belongings(self) -> list[Item]:
        return [*self.pack.items.values(), *self.stash]

    @property
    def hungry(self) -> bool:
        return self.nutrition == 0

    @property
    def forged(self) -> frozenset[str]:
        """The names of the things that the hero has forged."""
        if self.variant.smithing is None:
            return self.discoveries
        return frozenset(name.removeprefix(SMITHED) for name in self.discoveries - self.shaped)

    @property
    def shaped(self) -> frozenset[str]:
        """The names of the forms that a dNetHack hero's Brands have taken."""
        return frozenset(name for name in self.discoveries if not name.startswith(SMITHED))

    @property
    def undiscovered(self) -> list[Thing]:
        results = self.variant.cookbook.results
        return [thing for thing in results if thing.name not in self.discoveries]

    @property
    def guardian(self) -> Guardian | None:
        """The next guardian. In the sandbox, where none is ever passed, it goes by depth."""
        first = self.depth if self.sandbox else self.deepest + 1
        return next((each for each in self.variant.combat.guardians if each.depth >= first), None)

    @property
    def is_barred(self) -> bool:
        """Whether the guardian holds the very next level."""
        guardian = self.guardian
        return not self.sandbox and guardian is not None and guardian.depth == self.depth + 1

    @property
    def stars(self) -> int:
        return sum(piece.stars for piece in self.pages.values())

    def merit_of(self, page: str) -> Merit | None:
        return self.pages[page].merit if page in self.pages else None

    @property
    def fame(self) -> int:
        house = self.variant.house
        return (
            sum(self.season_stars.values()) * house.fame_per_star
            + len(self.records_taken) * house.fame_per_record
            + self.times(Deed.FIRST) * house.fame_per_first
            + self.fresh_discoveries
            + (self.deepest - self.past_depth)
            + self.laurels
        )

    @property
    def fresh_discoveries(self) -> int:
        return len(self.discoveries) - len(self.past_discoveries)

    def in_new_season(self) -> "Hero":
        """Returns the hero with fame reset and everything else kept."""
        return replace(
            self,
            past_discoveries=self.discoveries,
            past_depth=self.deepest,
            season_stars={},
            records_taken=frozenset(),
            deeds={deed: times for deed, times in self.deeds.items() if deed is not Deed.FIRST},
            laurels=0,
        )

    @property
    def form(self) -> Form | None:
        return self.polymorph.form if self.polymorph else None

    @property
    def body(self) -> Form | None:
        """The monster that the hero is, by polymorph or by race."""
        return self.form or (self.variant.forms.get(self.calling.race) if self.calling else None)

    def wards_off(self, condition: Condition) -> bool:
        return any(self.pack[letter].kind.wards_off is condition for letter in self.pack.worn)

    @property
    def likes_fire(self) -> bool:
        return self.body is not None and self.body.likes_fire

    @property
    def resists_fire(self) -> bool:
        return self.likes_fire or self.has(Condition.FIRE_RESISTANCE)

    def skill(self, name: str) -> Skill:
        practice = self.practice.get(name, 0)
        levels = self.variant.house.practice_needed.items()
        return max((level for level, need in levels if practice >= need), default=Skill.UNSKILLED)

    def has_role(self, role: str) -> bool:
        return self.calling is not None and self.calling.role == role

    def times(self, deed: Deed) -> int:
        return self.deeds.get(deed, 0)

    def having_done(self, deed: Deed) -> "Hero":
        return copy_with(self, deeds={**self.deeds, deed: self.times(deed) + 1})

    def having_practised(self, skill: str, times: int = 1) -> "Hero":
        return replace(self, practice={**self.practice, skill: self.practice.get(skill, 0) + times})

    def with_condition(self, condition: Condition, until: datetime | None = None) -> "Hero":
        return replace(self, conditions={**self.conditions, condition: until})

    def without_condition(self, condition: Condition) -> "Hero":
        kept = {other: until for other, until in self.conditions.items() if other is not condition}
        return replace(self, conditions=kept)

    def clear_headed(self) -> "Hero":
        """Returns the hero without the afflictions that wear off in time, except for slime."""
        passing = self.variant.house.minutes.afflicted.keys() - {Condition.SLIMED}
        return replace(
            self, conditions={c: t for c, t in self.conditions.items() if c not in passing}
        )

    def luckier_by(self, change: int) -> "Hero":
        return replace(self, luck=max(-MAX_LUCK, min(MAX_LUCK, self.luck + change)))

    def fed(self, nutrition: int) -> "Hero":
        fullest = self.variant.house.max_nutrition
        return replace(self, nutrition=min(fullest, self.nutrition + nutrition))

    @property
    def paying_drinks(self) -> int:
        return self.polymorph.drinks if self.polymorph else 0

    def in_form(self, form: Form | None, until: datetime | None = None, drinks: int = 0) -> "Hero":
        """Returns the hero in a monster's unhurt body, or with `None` back in their own."""
        own_hp = self.polymorph.own_hp if self.polymorph else self.hp
        if form is None:
            return replace(self, polymorph=None, hp=own_hp)
        return replace(self, polymorph=Polymorph(form, own_hp, until, drinks), hp=self.max_hp)


def new_hero(variant: Variant, now: datetime, *, sandbox: bool) -> Hero:
    house = variant.house
    hammer = Item.plain(variant.hammer)
    if hammer.charges and not sandbox:
        hammer = replace(hammer, charges=house.starting_charges)
    pack = Pack()
    for item in (hammer,) if sandbox else (hammer, *variant.starter_kit):
        pack, _ = pack.add(item)
    atlas, _ = KnownMap().note(variant.home_forge)
    if variant.brands:
        atlas, _ = atlas.note(Site(DungeonFeature.FOUNTAIN, depth=1))
    return Hero(
        variant=variant,
        sandbox=sandbox,
        as_of=now,
        pack=pack,
        atlas=atlas,
        hp=house.hit_points,
        max_hp=house.hit_points,
        strength=house.strength,
        nutrition=house.nutrition,
        torches=house.starting_torches,
        wishes=0 if sandbox else house.starting_wishes,
        calling=next(iter(all_callings(variant.callings)), None),
    )
