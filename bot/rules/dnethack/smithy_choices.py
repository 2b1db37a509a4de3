"""What is worth making, mending or melting at the smithy, for hints and menus alike."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from bot.rules.core.outcomes import Refusal
from bot.rules.dnethack import smithing
from bot.rules.dnethack.smithy import as_smith, check_melts, job_for, stock
from bot.rules.forge.stars import as_piece
from bot.rules.model.hero import Hero
from bot.rules.model.pieces import Merit, Piece
from bot.rules.surplus.ranking import gear_in_use, surplus
from bot.rules.surplus.worth import is_fine_but_for_metal


class Option(NamedTuple):
    piece: Piece
    cost: int
    is_new: bool
    stars_gained: int
    takes_record: bool

    @property
    def is_worthwhile(self) -> bool:
        return self.is_new or self.stars_gained > 0 or self.takes_record


def options(hero: Hero, records: Mapping[str, Merit] | None = None) -> list[Option]:
    """Returns all that the pack's ingots can make now, the most rewarding and cheapest first."""
    return sorted(_options(hero, records), key=_rank)


def _rank(option: Option) -> tuple[int, ...]:
    gains = (option.stars_gained, option.is_new, option.takes_record, option.piece.stars)
    return (*(-gain for gain in gains), not option.piece.item.kind.is_gear, option.cost)


def _options(hero: Hero, records: Mapping[str, Merit] | None) -> Iterator[Option]:
    held, variant = stock(hero), hero.variant
    for kind in smithing.makeable(variant, as_smith(hero)) if held else ():
        had = hero.pages[kind.name].stars if kind.name in hero.pages else 0
        for metal in (m for m in held if held[m] >= smithing.ingots_needed(kind, m)):
            job = job_for(hero, kind, metal)
            piece = as_piece(variant, job.made)
            takes_record = records is not None and piece.merit.beats(records.get(kind.name))
            is_new = kind.name not in hero.forged
            yield Option(piece, job.cost, is_new, max(0, piece.stars - had), takes_record)


def practice_piece(hero: Hero) -> Option | None:
    """Returns the cheapest plain weapon whose making leads to a page that is never found."""
    found, smith = hero.variant.dungeon.first_depths, as_smith(hero)
    to_learn = {
        kind.skill
        for page in hero.variant.cookbook.pages
        for kind in page.smithed
        if kind.skill and kind not in found and kind.name not in hero.forged
    } - smith.skilled_in
    plain = (o for o in _options(hero, None) if not o.piece.item.material.precious)
    useful = (o for o in plain if o.piece.item.kind.skill in to_learn)
    return min(useful, key=lambda option: option.cost, default=None)


def meltable(hero: Hero) -> Iterator[str]:
    for letter, _ in hero.pack:
        with suppress(Refusal):
            check_melts(hero, letter)
            if letter != hero.pack.chained and not hero.pack.stays_on(letter):
                yield letter


def junk_metal(hero: Hero) -> list[str]:
    """Returns the letters of the surplus that will melt. A pattern for a new page is no surplus."""
    spare = set(surplus(hero))
    return [letter for letter in meltable(hero) if letter in spare]


def spare_precious_metal(hero: Hero) -> list[str]:
    """Returns the letters of idle gear that is fine only for its metal, and has no power."""
    gear, pack = gear_in_use(hero) | hero.pack.declined, hero.pack
    return [
        letter
        for letter in meltable(hero)
        if (item := pack[letter]).material.precious
        and item.kind.is_gear
        and not (letter in gear or pack.own_work(letter) or item.powers)
        and not is_fine_but_for_metal(item)
    ]
