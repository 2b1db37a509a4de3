"""A hero at dNetHack's smithy: mending and improving, melting, and making things of ingots.

As house rules, every hero can learn smithing, a hammer in the pack is as good as one in hand, a
weapon in the stash can be copied, stacks of one metal can be pooled, and worn armor can be worked.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.rules.character.discoveries import discover
from bot.rules.character.equipment import part_with
from bot.rules.character.gear import take_up_best_gear
from bot.rules.character.harm import burn_off_slime
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack import smithing
from bot.rules.dnethack.smithing import Smith, WontMake, WontMelt, Work, tables_of
from bot.rules.forge.forging import (
    Forged,
    NoHammer,
    hammers,
    replace_lost_hammer,
    unsteadiness,
)
from bot.rules.forge.pages import credit_forging
from bot.rules.forge.site import forge_here
from bot.rules.model.catalogue import Condition, Kind, Material
from bot.rules.model.hero import SMITHED, Deed, Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import HOLINESS, Beatitude, Item
from bot.rules.model.turn import Turn
from bot.rules.surplus.room import receive

NO_SMITH = -1
"""The practice of a sandbox hero who has been set to be no smith."""
_HINDRANCES = (Condition.STUNNED, Condition.CONFUSED, Condition.BLIND)


class Worked(Event):
    before: Mapping[str, Item]
    works: Mapping[str, Work]


class Melted(Event):
    items: tuple[Item, ...]
    ingots: tuple[Item, ...]
    """What they yielded, in one stack for each sort."""
    held: tuple[Item, ...]
    """The pack's stacks of those sorts afterwards."""
    scrap: int


class IngotsUsed(Event):
    ingots: Item
    left: int


class Advanced(Event):
    skill: Skill
    bonus: int
    most_armor: int | None


class BecameSkilled(Event):
    """Making weapons of one skill has taught the hero to make any other of it."""

    skill: str


class CannotMelt(Refusal):
    item: Item
    reason: WontMelt
    bonus: int


class LastHammer(Refusal):
    hammer: Item


class CannotMake(Refusal):
    kind: Kind
    reason: WontMake
    skill: Skill | None


class TooFewIngots(Refusal):
    kind: Kind
    metal: Material
    needed: int
    held: int


class Job(NamedTuple):
    """What a forging would make, and how many ingots it would take from each letter."""

    made: Item
    takes: Mapping[str, int]

    @property
    def cost(self) -> int:
        return sum(self.takes.values())


def practice_of(hero: Hero) -> int:
    race = hero.calling.race if hero.calling else ""
    start = tables_of(hero.variant).head_start.get(race, 0)
    if hero.smithing is None:
        return start
    return hero.smithing if hero.sandbox else max(hero.smithing, start)


def skill_of(hero: Hero) -> Skill | None:
    practice = practice_of(hero)
    return None if practice == NO_SMITH else smithing.skill_from(hero.variant, practice)


def out_of_depth(hero: Hero) -> Skill | None:
    """Returns the first advance ahead that the hero has not been deep enough for."""
    depths, skill = tables_of(hero.variant).advance_depth, skill_of(hero) or Skill.UNSKILLED
    barred = (level for level, depth in depths.items() if level > skill and hero.deepest < depth)
    return None if hero.sandbox else min(barred, default=None)


def with_skill(hero: Hero, skill: Skill | None) -> Hero:
    needed = tables_of(hero.variant).practice_needed
    return replace(hero, smithing=NO_SMITH if skill is None else needed.get(skill, 0))


def as_smith(hero: Hero) -> Smith:
    return Smith(
        skill_of(hero),
        frozenset(name for name in hero.practice if hero.skill(name) >= Skill.SKILLED),
        frozenset(item.kind for item in hero.belongings),
        hero.calling.role if hero.calling else None,
    )


def page_count(hero: Hero, *new: str) -> int:
    """Counts the cookbook's pages, and anything else that the hero has made, such as a gun."""
    return len({kind.name for kind in hero.variant.cookbook.things} | hero.forged.union(new))


def ingot_letters(hero: Hero, metal: Material) -> list[str]:
    ingot = tables_of(hero.variant).ingot
    return [k for k, item in hero.pack if item.kind is ingot and item.material is metal]


def stock(hero: Hero) -> dict[Material, int]:
    """Counts the pack's ingots of each metal that it has."""
    held = {m: ingot_letters(hero, m) for m in smithing.metals(hero.variant)}
    return {m: sum(hero.pack[k].quantity for k in held[m]) for m in held if held[m]}


def work_on(hero: Hero, letter: str) -> Work | None:
    """Returns what a smith's dip would do. With nothing to do, a dip is rolled on lava's table."""
    if not hero.variant.smithing or letter == hero.pack.chained or unsteadiness(hero, *_HINDRANCES):
        return None
    work = smithing.worked(hero.variant, skill_of(hero), hero.pack[letter])
    has_hammer = _has_hammer_for(hero, letter) or not (hero.sandbox or hammers(hero))
    return work if work.practice and has_hammer else None


def mend_and_improve(turn: Turn, works: Mapping[str, Work]) -> None:
    forge_here(turn.hero)
    replace_lost_hammer(turn, keep=list(works))
    turn.report(Worked({letter: turn.pack[letter] for letter in works}, works))
    for letter, work in works.items():
        turn.pack = turn.pack.put(letter, work.item)
    _end_dip(turn)
    _practise(turn, sum(work.practice for work in works.values()))


def check_melts(hero: Hero, letter: str) -> None:
    item, skill = hero.pack[letter], skill_of(hero)
    if reason := smithing.wont_melt(hero.variant, skill, item):
        raise CannotMelt(item, reason, smithing.bonus(hero.variant, skill))
    if hammers(hero) == [letter]:
        raise LastHammer(item)


def melt(turn: Turn, counts: Mapping[str, int], scrap: int = 0) -> None:
    forge_here(turn.hero)
    check_steady(turn.hero)
    _ready_hammer(turn, keep=list(counts))
    items, yields = [], dict[Item, int]()
    for letter, count in counts.items():
        check_melts(turn.hero, letter)
        items.append(part_with(turn, letter, count))
        ingots = smithing.melted(turn.variant, skill_of(turn.hero), items[-1])
        yields[ingots.times(1)] = yields.get(ingots.times(1), 0) + ingots.quantity
    if scrap:
        tables = tables_of(turn.variant)
        iron = Item.plain(tables.ingot)
        yields[iron] = yields.get(iron, 0) + scrap * tables.iron_per_scrap
        turn.hero = replace(turn.hero, scrap=turn.hero.scrap - scrap)
    gained, letters = [sort.times(count) for sort, count in yields.items()], list[str]()
    for ingots in gained:
        letters.append(receive(turn, ingots, keep=letters))
    turn.report(Melted(tuple(items), tuple(gained), tuple(turn.pack[k] for k in letters), scrap))
    _end_dip(turn)
    take_up_best_gear(turn)


def job_for(hero: Hero, kind: Kind, metal: Material, count: int = 1) -> Job:
    """Picks the hammer and ingots that give the best beatitude, and spares blessed ingots."""
    variant, pack = hero.variant, hero.pack
    needed, letters = smithing.ingots_needed(kind, metal) * count, ingot_letters(hero, metal)
    if (held := sum(pack[k].quantity for k in letters)) < needed:
        raise TooFewIngots(kind, metal, needed, held)
    marks = (pack[k].beatitude for k in hammers(hero))
    hammer = max(marks, key=HOLINESS.__getitem__, default=Beatitude.UNCURSED)
    letters.sort(key=lambda k: HOLINESS[pack[k].beatitude])

    def jobs() -> Iterator[Job]:
        for start in range(len(letters)):
            takes: dict[str, int] = {}
            for letter in letters[start:]:
                if share := min(pack[letter].quantity, needed - sum(takes.values())):
                    takes[letter] = share
            if sum(takes.values()) == needed:
                ingots = pack[letters[start]]
                if any(pack[k].beatitude is not ingots.beatitude for k in takes):
                    ingots = replace(ingots, beatitude=Beatitude.UNCURSED)
                made = smithing.product(variant, skill_of(hero), kind, ingots, hammer)
                yield Job(made.times(count), takes)

    return max(jobs(), key=lambda job: HOLINESS[job.made.beatitude])


def plainest_metal(hero: Hero, kind: Kind, count: int = 1) -> Material:
    """Returns the metal for a forging that names none. A precious one is the last resort."""
    held = stock(hero)
    enough = [m for m in held if held[m] >= smithing.ingots_needed(kind, m) * count]
    iron = tables_of(hero.variant).ingot.usual_material
    return min(enough, key=lambda m: (bool(m.precious), m is not kind.usual_material), default=iron)


def check_makes(hero: Hero, kind: Kind) -> None:
    if reason := smithing.wont_make(hero.variant, as_smith(hero), kind):
        raise CannotMake(kind, reason, skill_of(hero))


def make(turn: Turn, kind: Kind, metal: Material, count: int = 1) -> None:
    forge_here(turn.hero)
    check_makes(turn.hero, kind)
    _ready_hammer(turn, keep=ingot_letters(turn.hero, metal))
    job = job_for(turn.hero, kind, metal, count)
    for letter, share in job.takes.items():
        turn.pack = turn.pack.take(letter, share)
    letter = receive(turn, job.made)
    turn.hero = turn.hero.having_done(Deed.FORGE)
    stars = credit_forging(turn, letter, flawed=False).stars
    turn.report(Forged(letter, job.made, turn.pack[letter].quantity, stars, flawed=False))
    used = Item(tables_of(turn.variant).ingot, metal, job.cost)
    turn.report(IngotsUsed(used, stock(turn.hero).get(metal, 0)))
    discover(turn, SMITHED + kind.name, page_count(turn.hero, kind.name))
    _practise(turn, smithing.practice_for(job.made))
    _learn_weapon(turn, kind)
    take_up_best_gear(turn)


def check_steady(hero: Hero) -> None:
    if refusal := unsteadiness(hero, *_HINDRANCES):
        raise refusal


def _has_hammer_for(hero: Hero, letter: str) -> bool:
    return any(
        k != letter and hero.variant.is_hammer(item) and not item.kind.two_handed
        for k, item in hero.pack
    )


def _ready_hammer(turn: Turn, keep: list[str]) -> None:
    replace_lost_hammer(turn, keep)
    if not hammers(turn.hero):
        raise NoHammer(turn.variant.hammer)


def _end_dip(turn: Turn) -> None:
    turn.hero = turn.hero.having_done(Deed.DIP)
    burn_off_slime(turn)


def _practise(turn: Turn, points: int) -> None:
    if (before := skill_of(turn.hero)) is None:
        return
    tables, practice = tables_of(turn.variant), practice_of(turn.hero) + points
    if barred := out_of_depth(turn.hero):
        practice = min(practice, tables.practice_needed[barred] - 1)
    turn.hero = replace(turn.hero, smithing=practice)
    now = skill_of(turn.hero)
    if now and now > before:
        turn.report(Advanced(now, tables.bonus[now], tables.most_armor.get(now)))


def _learn_weapon(turn: Turn, kind: Kind) -> None:
    """Gives practice in a weapon's own skill, which is the way to those that are never found."""
    if kind.skill:
        before = turn.hero.skill(kind.skill)
        turn.hero = turn.hero.having_practised(kind.skill, tables_of(turn.variant).weapon_practice)
        if before < Skill.SKILLED <= turn.hero.skill(kind.skill):
            turn.report(BecameSkilled(kind.skill))
