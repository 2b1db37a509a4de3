"""What is worth making, mending or melting at the smithy, for hints and menus alike."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from bot.rules.core.outcomes import Refusal
from bot.rules.dnethack import smithing
from bot.rules.dnethack.smithing import Work
from bot.rules.dnethack.smithy import as_smith, check_melts, job_for, skill_of, stock, work_on
from bot.rules.forge.stars import as_piece
from bot.rules.model.catalogue import Category, Kind, Material
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.pieces import Merit, Piece
from bot.rules.surplus.ranking import (
    gear_in_use,
    is_a_pattern,
    is_ore,
    skills_with_empty_pages,
    surplus,
)

# A hint waits for this many ingots of a metal, so that a visit has only a few forgings.
PLAIN_WORTH_A_HINT = 50
PRECIOUS_WORTH_A_HINT = 15


class Option(NamedTuple):
    piece: Piece
    cost: int
    is_new: bool
    stars_gained: int
    takes_record: bool

    @property
    def metal(self) -> Material:
        return self.piece.item.material

    @property
    def is_worthwhile(self) -> bool:
        return self.is_new or self.stars_gained > 0 or self.takes_record


def options(
    hero: Hero, metals: Iterable[Material] | None = None, records: Mapping[str, Merit] | None = None
) -> list[Option]:
    """Returns all that the pack's ingots can make now, the most rewarding and dearest first."""
    held = stock(hero)
    if metals is not None:
        held = {metal: held.get(metal, 0) for metal in metals}
    return sorted(_options(hero, held, records), key=_rank)


def _rank(option: Option) -> tuple[int, ...]:
    gains = (option.stars_gained, option.is_new, option.takes_record, option.piece.stars)
    return (*(-gain for gain in gains), not option.piece.item.kind.is_gear, -option.cost)


def _options(
    hero: Hero, held: Mapping[Material, int], records: Mapping[str, Merit] | None
) -> Iterator[Option]:
    variant = hero.variant
    for kind in smithing.makeable(variant, as_smith(hero)) if held else ():
        had = hero.pages[kind.name].stars if kind.name in hero.pages else 0
        for metal in (m for m in held if held[m] >= smithing.ingots_needed(kind, m)):
            job = job_for(hero, kind, metal)
            piece = as_piece(variant, job.made)
            takes_record = records is not None and piece.merit.beats(records.get(kind.name))
            is_new = kind.name not in hero.forged
            yield Option(piece, job.cost, is_new, max(0, piece.stars - had), takes_record)


def rival_uses(hero: Hero, records: Callable[[], Mapping[str, Merit] | None]) -> list[Option]:
    """Returns the best use of one metal, and then others that it would leave too little for."""
    held = {metal: n for metal, n in stock(hero).items() if n >= _enough(metal)}
    if not held:
        return []
    possible = options(hero, held, records())
    if (best := _best_use(hero, possible)) is None:
        return []
    ruled_out = [
        option
        for option in possible
        if option is not best and option.metal is best.metal and option.is_worthwhile
        if option.cost + best.cost > held[best.metal]
    ]
    # A weapon against armor is more of a choice than one helmet against another.
    other = Category.WEAPON if best.piece.item.kind.slot else Category.ARMOR
    ruled_out.sort(key=lambda option: option.piece.item.kind.category is not other)
    return [best, *ruled_out]


def _best_use(hero: Hero, ranked: list[Option]) -> Option | None:
    """Plain metal is saved for new pages, then for practice that opens more, and last for stars."""
    precious = [option for option in ranked if option.metal.precious and option.is_worthwhile]
    if precious or new_pages(hero):
        return next(iter(precious or [option for option in ranked if option.is_new]), None)
    if to_learn := skills_to_learn(hero):
        plain = (option for option in ranked if not option.metal.precious)
        lessons = (option for option in plain if option.piece.item.kind.skill in to_learn)
        return min(lessons, key=lambda option: (-option.stars_gained, option.cost), default=None)
    return next((option for option in ranked if option.is_worthwhile), None)


def _enough(metal: Material) -> int:
    return PRECIOUS_WORTH_A_HINT if metal.precious else PLAIN_WORTH_A_HINT


def new_pages(hero: Hero) -> list[Kind]:
    """Returns what the smith could make for the first time, given the ingots."""
    kinds = smithing.makeable(hero.variant, as_smith(hero))
    return [kind for kind in kinds if kind.name not in hero.forged]


def pages_in_reach(hero: Hero) -> list[Kind]:
    """Returns what the pack's ingots can make for the first time, the most rewarding first."""
    possible = options(hero) if hero.variant.smithing else ()
    return list(dict.fromkeys(option.piece.item.kind for option in possible if option.is_new))


def skills_to_learn(hero: Hero) -> frozenset[str]:
    """Returns the weapon skills that the smith can practise now, and that would open a page."""
    makeable = smithing.makeable(hero.variant, as_smith(hero))
    return _skills_lacking(hero) & {kind.skill for kind in makeable}


def _skills_lacking(hero: Hero) -> frozenset[str]:
    wanted = skills_with_empty_pages(hero.variant.cookbook, hero.discoveries)
    return wanted - as_smith(hero).skilled_in


def patterns_wanted(hero: Hero) -> list[Kind]:
    """Returns the weapons of this depth that the smith has nothing like, and a page waits for."""
    pages, depths = hero.variant.cookbook.things, hero.variant.dungeon.first_depths
    lacking = _skills_lacking(hero) - {i.kind.skill for i in hero.belongings if i.kind in pages}
    return [k for k in depths if k in pages and k.skill in lacking and depths[k] <= hero.depth]


def worth_working(hero: Hero) -> dict[str, Work]:
    """Returns the work to do on gear in use, and on own pieces once that would earn a star.

    Spares are left alone, since what has been improved no longer melts.
    """
    pack, gear = hero.pack, gear_in_use(hero)
    is_expert = skill_of(hero) is Skill.EXPERT
    return {
        letter: work
        for letter, item in pack
        if letter in gear or (is_expert and pack.own_work(letter))
        if not item.brand and (work := work_on(hero, letter))
    }


def meltable(hero: Hero) -> Iterator[str]:
    for letter, _ in hero.pack:
        with suppress(Refusal):
            check_melts(hero, letter)
            if letter != hero.pack.chained and not hero.pack.stays_on(letter):
                yield letter


def junk_metal(hero: Hero) -> list[str]:
    """Returns the letters of the surplus that will melt, but for the hero's own pieces."""
    spare = {letter for letter in surplus(hero) if not hero.pack.own_work(letter)}
    return [letter for letter in meltable(hero) if letter in spare]


def spare_precious_metal(hero: Hero) -> list[str]:
    """Returns the letters of idle gear that is fine only for its metal, and is not to be copied."""
    kept = gear_in_use(hero) | hero.pack.declined
    idle = (letter for letter in meltable(hero) if letter not in kept)
    return [k for k in idle if is_ore(hero, k) and not is_a_pattern(hero, hero.pack[k].kind)]
