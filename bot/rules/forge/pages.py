"""Keeps each cookbook page at the finest piece that the hero has forged, or improved since."""

from collections import Counter
from dataclasses import replace

from bot.rules.core.outcomes import Event
from bot.rules.forge.stars import as_piece, own_piece
from bot.rules.model.hero import Hero
from bot.rules.model.items import census
from bot.rules.model.pieces import OwnWork, Piece
from bot.rules.model.turn import Turn


class Refined(Event):
    """The hero's own piece is finer than it has ever been."""

    letter: str
    piece: Piece
    stars_gained: int
    record: bool = False
    """It is now the realm's finest. The caller sets this, as the rules cannot know."""


class RecordTaken(Event):
    """The piece is now the realm's finest. The caller reports this, as the rules cannot know."""

    piece: Piece
    beaten: str
    """The name of the smith who held the record, if another did."""
    was_own: bool


def with_page(hero: Hero, piece: Piece) -> Hero:
    """Returns the hero credited with a piece, on its page and in this season's fame."""
    if piece.merit.beats(hero.merit_of(piece.page)):
        hero = replace(hero, pages={**hero.pages, piece.page: piece}, dry_spell=0)
    if piece.stars > hero.season_stars.get(piece.page, 0):
        hero = replace(hero, season_stars={**hero.season_stars, piece.page: piece.stars})
    return hero


def credit_forging(turn: Turn, letter: str, *, flawed: bool) -> Piece:
    """Notes that the hero has just forged the item, and returns it with its stars."""
    piece = as_piece(turn.variant, turn.pack[letter], flawed=flawed)
    turn.pack = turn.pack.with_own(letter, OwnWork(piece.page, piece.merit, flawed))
    turn.hero = with_page(turn.hero, piece)
    return piece


def credit_refinements(turn: Turn, before: Hero) -> None:
    """Credits whatever an action did for the hero's own pieces, whichever rule did it."""
    for letter, work in turn.pack.own.items():
        if turn.pack[letter] is before.pack.items.get(letter):
            continue
        piece = own_piece(turn.variant, turn.pack, letter)
        if piece and piece.merit.beats(work.best):
            turn.pack = turn.pack.with_own(letter, replace(work, best=piece.merit))
            turn.hero = with_page(turn.hero, piece)
            turn.report(Refined(letter, piece, piece.stars - work.best.stars))


def follow_into_stash(turn: Turn, before: Hero) -> None:
    """Remembers the hero's own pieces as they go into the stash, and as they come out."""
    was, now = census(before.stash), census(turn.hero.stash)
    stashed = list(before.stashed_work)
    for letter, item in before.pack:
        work, one = before.pack.own_work(letter), item.times(1)
        if work and now[one] > was[one] and turn.pack.own_work(letter) is not work:
            stashed.append((one, work))
    for letter, item in turn.pack:
        one = item.times(1)
        has_come_out = now[one] < was[one] and item != before.pack.items.get(letter)
        if has_come_out and (entry := next((e for e in stashed if e[0] == one), None)):
            stashed.remove(entry)
            turn.pack = turn.pack.with_own(letter, entry[1])
    kept = []
    for one, work in stashed:
        if now[one]:
            now -= Counter([one])
            kept.append((one, work))
    turn.hero = replace(turn.hero, stashed_work=tuple(kept))


def with_pages_begun(hero: Hero) -> Hero:
    """Starts each old discovery's page from the best such item held. It brings no new fame."""
    pages, pack, stashed = {}, hero.pack, []
    held = [*pack, *(("", item) for item in hero.stash)]
    pieces = [(letter, as_piece(hero.variant, item)) for letter, item in held]
    for letter, piece in sorted(pieces, key=lambda pair: pair[1].merit, reverse=True):
        is_a_page = piece.item.thing in hero.variant.cookbook.results
        if is_a_page and piece.page in hero.discoveries and piece.page not in pages:
            pages[piece.page] = piece
            work = OwnWork(piece.page, piece.merit)
            if letter:
                pack = pack.with_own(letter, work)
            else:
                stashed.append((piece.item, work))
    starred = {page: piece for page, piece in pages.items() if piece.stars}
    return replace(hero, pack=pack, pages=starred, stashed_work=tuple(stashed))
