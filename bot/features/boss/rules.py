"""The rules of the weekly boss: its week, its size, and an attack on it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta, tzinfo
from enum import Enum, StrEnum, auto
from math import sqrt
from typing import Self

from bot.rules.character.gear import might_of, weapons_by_might
from bot.rules.combat.arming import armed_for, damage_per_turn, wielding
from bot.rules.combat.encounter import engage
from bot.rules.combat.fighters import Fighter, letters_in_hand, monster_fighter
from bot.rules.core.clock import SKEW, is_ahead
from bot.rules.core.dice import DiceSpec
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dungeon.roaming import gather_drops
from bot.rules.making.routes import ONE_FIND, Router, Takes, possible_materials
from bot.rules.making.steps import obstacle_to_forging
from bot.rules.model.bestiary import Means, NaturalAttack
from bot.rules.model.catalogue import Kind
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant


@dataclass(frozen=True, slots=True)
class BossKind:
    name: str
    """Its row in the bestiary."""
    material: str
    element: str
    """A weapon with either has its weakness."""


@dataclass(frozen=True, slots=True)
class Reward:
    torches: int
    fame: int


@dataclass(frozen=True, slots=True)
class BossRules:
    """The numbers and rows of `data/boss/boss.toml`, which explains them."""

    attacks_a_day: int
    turns: int
    ac: int
    aim: int
    speed: int
    blow: DiceSpec
    least_force: int
    force_per_root: int
    weakness_percent: int
    day_multipliers: tuple[int, ...]
    hp_percent: int
    least_hp: int
    assumed_attacks: int
    assumed_force: int
    max_guests: int
    reward: Reward
    roster: tuple[BossKind, ...]

    def kind_of(self, number: int) -> BossKind:
        """Returns the kind of a realm's boss with that number, counting from 1."""
        return self.roster[(number - 1) % len(self.roster)]


class Barred(Enum):
    SANDBOX = auto()
    GUEST_FROM_SAME_HOST = auto()
    TOO_MANY_GUESTS = auto()
    LATELY_FORGOTTEN = auto()


class CannotAttack(Refusal):
    cause: Barred


class BossIsDown(Refusal):
    kind: BossKind
    next_in: timedelta


class NoAttacksLeft(Refusal):
    a_day: int
    more_in: timedelta


DAY = timedelta(days=1)
DAYS = 7


class Fate(StrEnum):
    """The values are stored."""

    FELL = auto()
    ESCAPED = auto()


@dataclass(frozen=True, slots=True)
class Boss:
    number: int
    starts: datetime
    ends: datetime
    """Both are midnights in the realm. The next boss comes at the end, however this one fared."""
    hp: int
    expected: int
    """How many attacked the one before."""
    attackers: int = 0
    wounds: int = 0
    force: int = 0
    fate: Fate | None = None
    gone_at: datetime | None = None
    odd_day: int = DAYS - 1
    """The day that a change of the clocks makes longer or shorter, if the week has one."""

    @property
    def hp_left(self) -> int:
        return max(0, self.hp - self.wounds)

    def is_current(self, now: datetime) -> bool:
        """A boss from the future, as a terminal's frozen clock can leave, is not current."""
        return self.fate is not Fate.ESCAPED and self.starts - DAY <= now < self.ends

    def day(self, now: datetime) -> int:
        """Counts days from 0 at `starts`, so that a new time zone brings nobody a fresh day."""
        return sum(self._end_of(day) <= now for day in range(DAYS - 1))

    def day_ends(self, now: datetime) -> datetime:
        return self._end_of(self.day(now))

    def _end_of(self, day: int) -> datetime:
        if day < self.odd_day:
            return self.starts + (day + 1) * DAY
        return self.ends - (DAYS - 1 - day) * DAY

    def wounded(self, wounds: int, force: int, now: datetime) -> Self:
        boss = replace(self, wounds=self.wounds + wounds, force=self.force + force)
        return boss if boss.hp_left else replace(boss, fate=Fate.FELL, gone_at=now)

    def escaped(self) -> Self:
        return replace(self, fate=Fate.ESCAPED, gone_at=self.ends)


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's part in the week."""

    variant: str
    """The variant of the hero who attacked last, and so takes the reward."""
    wounds: int
    last_at: datetime
    that_day: int
    """How many attacks they made on the day of the last."""

    def attacks_on_day_of(self, boss: Boss, now: datetime) -> int:
        # A clock that is a little behind another process's must not bring yesterday back.
        is_that_day = boss.day(self.last_at) == boss.day(now) or now <= self.last_at <= now + SKEW
        return self.that_day if is_that_day else 0

    def as_of(self, boss: Boss, now: datetime) -> Self:
        """Returns the tally without a time that a wrong clock put in the future."""
        if not is_ahead(self.last_at, now):
            return self
        return replace(self, last_at=now, that_day=self.attacks_on_day_of(boss, now))

    def joined_with(self, other: Self, boss: Boss) -> Self:
        earlier, later = sorted((self, other), key=lambda tally: tally.last_at)
        that_day = later.that_day + earlier.attacks_on_day_of(boss, later.last_at)
        return replace(later, wounds=self.wounds + other.wounds, that_day=that_day)


def next_boss(rules: BossRules, last: Boss | None, now: datetime, zone: tzinfo) -> Boss:
    today = now.astimezone(zone).date()
    midnights = [
        datetime.combine(today + day * DAY, time(), zone).astimezone(UTC) for day in range(DAYS + 1)
    ]
    starts, ends = midnights[0], midnights[-1]
    odd_day = next((n for n in range(DAYS) if midnights[n + 1] - midnights[n] != DAY), DAYS - 1)
    if last is None:
        return Boss(1, starts, ends, rules.least_hp, expected=0, odd_day=odd_day)
    fought_for = max(DAY, (last.gone_at or last.ends) - last.starts)
    weeks_force = round(last.force * (DAYS * DAY / fought_for))
    hp = max(rules.least_hp, weeks_force * rules.hp_percent // 100)
    return Boss(last.number + 1, starts, ends, hp, expected=last.attackers, odd_day=odd_day)


def joined(rules: BossRules, boss: Boss, force: int, now: datetime) -> Boss:
    """Returns the boss as it is once a new attacker, of that force, has joined in.

    For each attacker more than it expected, it grows by what one would bring in the days left. That
    sizes a realm's first boss, and keeps a realm that has grown from felling one on its first day.
    """
    if boss.attackers < boss.expected:
        share = 0
    elif boss.expected:
        share = boss.hp // boss.attackers
    else:
        share = rules.assumed_attacks * max(force, rules.assumed_force)
    growth = share * (DAYS - boss.day(now)) // DAYS
    return replace(boss, hp=boss.hp + growth, attackers=boss.attackers + 1)


def attacks_left(rules: BossRules, boss: Boss, tally: Tally | None, now: datetime) -> int:
    return max(0, rules.attacks_a_day - (tally.attacks_on_day_of(boss, now) if tally else 0))


def weakness_in(variant: Variant, weapon: Item, kind: BossKind) -> str | None:
    """Returns the boss's material or element, if the weapon has either."""
    if weapon.material.name == kind.material:
        return kind.material
    power = weapon.object_property and variant.combat.powers.get(weapon.object_property.name)
    harms = (
        power.strikes if power else None,
        variant.combat.harms.get(weapon.artifact.element or "") if weapon.artifact else None,
    )
    has_it = any(harm and kind.element in harm.resisted_by for harm in harms)
    return kind.element if has_it else None


def best_to_forge(hero: Hero, kind: BossKind) -> Item | None:
    """The mightiest weapon of the material that is in reach, without using up the best gear."""
    material = hero.variant.materials.get(kind.material)
    results = (Item.plain(each) for each in hero.variant.cookbook.results if isinstance(each, Kind))
    weapons = [item for item in results if might_of(item) and not item.kind.two_handed]
    router = Router(hero, Takes.FINE)
    for weapon in sorted(weapons, key=lambda item: (-might_of(item), item.kind.name)):
        if material in possible_materials(weapon.kind):
            found = router.route(weapon.kind, material, ONE_FIND)
            if found and not obstacle_to_forging(hero, found[0]):
                return found[0].item
    return None


_MOST_DAMAGE = 2000  # in one fight, which is far beyond any hero
_SWIPE = Means("swipe")


class BossStruck(Event):
    boss: Boss
    """The boss as the attack left it."""
    called: str
    weapon: Item | None
    wounds: int
    weakness: str | None
    multiplier: int
    """Blows count for more late in the week, when the boss tires."""
    growth: int
    hp: tuple[int, int] | None
    """What the hero has left, and of how many, if the fight hurt."""


def attack(turn: Turn, rules: BossRules, boss: Boss, *, is_first: bool) -> None:
    """`is_first` says that the player has not attacked this boss before."""
    kind, usual = rules.kind_of(boss.number), turn.pack
    turn.hero = drawn_against(rules, turn.hero, kind)
    weapon = weapon_of(turn.hero)
    fought = engage(
        turn, as_fighter(rules, turn.variant, kind), rules.turns, is_sudden=True, is_awaited=True
    )
    turn.pack = replace(turn.pack, wielded=usual.wielded, offhand=usual.offhand, worn=usual.worn)

    force = round(_force(rules, fought.dealt))
    weakness = weakness_in(turn.variant, weapon, kind) if weapon else None
    multiplier = rules.day_multipliers[boss.day(turn.now)]
    wounds = force * multiplier * _percent(rules, weakness) // 100
    met = joined(rules, boss, force, turn.now) if is_first else boss
    left = met.wounded(wounds, force, turn.now)
    # The fight was a part of the realm's, which is won only when the boss falls.
    turn.events[turn.events.index(fought)] = replace(fought, won=not left.hp_left, dealt=wounds)
    growth = met.hp - boss.hp
    turn.report(
        BossStruck(left, fought.called, weapon, wounds, weakness, multiplier, growth, fought.hp)
    )
    gather_drops(turn, fought)


def as_fighter(rules: BossRules, variant: Variant, kind: BossKind) -> Fighter:
    species = variant.bestiary[kind.name]
    return replace(
        monster_fighter(species, _MOST_DAMAGE),
        body=replace(species.body, ac=rules.ac),
        aim=rules.aim,
        speed=rules.speed,
        natural=(NaturalAttack(_SWIPE, rules.blow),),
        is_boss=True,
    )


def drawn_against(rules: BossRules, hero: Hero, kind: BossKind) -> Hero:
    """Arms the hero as for any fight, unless a weapon with the weakness would do more."""
    suited = (k for k in weapons_by_might(hero) if weakness_in(hero.variant, hero.pack[k], kind))
    usual = armed_for(hero, as_fighter(rules, hero.variant, kind))
    options = [usual, *(wielding(hero, letter) for letter in suited)]
    return max(options, key=lambda armed: promise(rules, hero, weapon_of(armed), kind))


def promise(rules: BossRules, hero: Hero, weapon: Item | None, kind: BossKind) -> float:
    """Estimates the wound that the hero would make with the weapon."""
    if weapon is None:
        return 0
    damage = damage_per_turn(hero, weapon, as_fighter(rules, hero.variant, kind)) * rules.turns
    return _force(rules, damage) * _percent(rules, weakness_in(hero.variant, weapon, kind)) / 100


def weapon_of(hero: Hero) -> Item | None:
    return next((hero.pack[letter] for letter in letters_in_hand(hero.pack)), None)


def _force(rules: BossRules, damage: float) -> float:
    return rules.least_force + rules.force_per_root * sqrt(damage)


def _percent(rules: BossRules, weakness: str | None) -> int:
    return rules.weakness_percent if weakness else 100
