"""Undoes a hero's last loss without making anything twice.

Items have no identity, so an item is taken back only if one exactly like it is still owned.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from bot.rules.forge.stars import own_piece
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.loss import Decrease, Exchange, Loss, PageBefore
from bot.rules.model.pack import Pack, PackFull
from bot.rules.surplus.room import STASH_SIZE, stashed_with


def undo_loss(hero: Hero, loss: Loss) -> tuple[Hero, Loss]:
    """Returns the mended hero, and as much of the loss as could be undone."""
    exchanges = []
    can_repay = hero.scrap + loss.scrap >= 0
    for exchange in loss.exchanges if can_repay else ():
        if mended := _reversed(hero, exchange):
            hero = mended
            exchanges.append(exchange)
    if not exchanges:
        loss = replace(loss, scrap=0, smelted=(), pages=())
    for page in loss.pages:
        hero = _with_page_as_before(hero, page)
    falls = []
    for fall in loss.falls:
        now = getattr(hero, fall.of)
        # What was won back since is not given twice, and what was lost since stays lost.
        if (restored := min(fall.was, now + fall.by)) > now:
            figure: dict[str, Any] = {fall.of: restored}
            hero = replace(hero, **figure)
            falls.append(Decrease(fall.of, restored, restored - now))
    smelted = list(hero.smelted)
    for item in loss.smelted:
        if item in smelted:
            smelted.remove(item)
    hero = replace(hero, scrap=hero.scrap + loss.scrap, smelted=tuple(smelted), last_loss=None)
    return hero, replace(loss, exchanges=tuple(exchanges), falls=tuple(falls))


def undo_share(hero: Hero, share: Loss) -> tuple[Hero, Loss]:
    """Undoes one side of a joint forging. A later loss stays on record, and a finer page stays."""
    pages = (page for page in share.pages if hero.pages.get(page.name) == page.became)
    mended, undone = undo_loss(hero, replace(share, pages=tuple(pages)))
    last = hero.last_loss
    is_this = last and last.partners and (last.at, last.exchanges) == (share.at, share.exchanges)
    return replace(mended, last_loss=None if is_this else last), replace(undone, pages=share.pages)


def take_back(receiver: Hero, gift: Loss) -> Hero | None:
    """Returns the receiver without the gift, or None unless they still have all of it."""
    return _reversed(receiver, Exchange(gone=(), came=tuple(gift.gone)))


def _with_page_as_before(hero: Hero, before: PageBefore) -> Hero:
    """Takes back what a forging earned, or its parts could earn stars on one page after another."""
    name, pack = before.name, hero.pack
    pages = {page: piece for page, piece in hero.pages.items() if page != name}
    stars = min(before.season_stars, hero.season_stars.get(name, 0))  # A season may have ended.
    own = dict(pack.own)
    for letter in own:
        if (piece := own_piece(hero.variant, pack, letter)) and piece.page == name:
            own[letter] = replace(own[letter], best=piece.merit)
    return replace(
        hero,
        pack=replace(pack, own=own),
        pages=pages | ({name: before.piece} if before.piece else {}),
        season_stars={**hero.season_stars, name: stars},
        records_taken=hero.records_taken - (set() if before.had_taken_record else {name}),
    )


def _reversed(hero: Hero, exchange: Exchange) -> Hero | None:
    pack, stash, returning = hero.pack, list(hero.stash), list(exchange.gone)
    for item in exchange.came:
        pack, missing = _taken_from_pack(pack, item, returning)
        for stack in [stack for stack in stash if stack.times(1) == item.times(1)]:
            if taken := min(missing, stack.quantity):
                stash.remove(stack)
                stash += [stack.times(stack.quantity - taken)] * (taken < stack.quantity)
                missing -= taken
        if missing:
            return None
    for item in returning:
        if pack.has_room_for(item):
            pack, _ = pack.add(item)
        else:
            stash = stashed_with(stash, [item])
    if len(stash) > STASH_SIZE:
        raise PackFull
    hero = replace(hero, pack=pack, stash=tuple(stash))
    artifacts = Counter(item.artifact for item in hero.belongings if item.artifact)
    has_twins = any(item.artifact and artifacts[item.artifact] > 1 for item in exchange.gone)
    return None if has_twins else hero


def _taken_from_pack(pack: Pack, item: Item, returning: list[Item]) -> tuple[Pack, int]:
    """Takes the item out of the pack, and also returns how many were missing.

    An item of `returning` that takes the stack's letter is removed from that list.
    """
    missing = item.quantity
    for letter in _letters_like(pack, item):
        taken = min(missing, pack[letter].quantity)
        former = next((old for old in returning if old.kind is item.kind), None)
        if former and taken == pack[letter].quantity:
            returning.remove(former)
            pack = pack.put(letter, former)  # In place, so that it stays worn or wielded.
        else:
            pack = pack.take(letter, taken)
        if not (missing := missing - taken):
            break
    return pack, missing


def _letters_like(pack: Pack, item: Item) -> list[str]:
    """Returns the letters of equal items, newest first. A ball that is chained on is left out."""
    alike = (k for k, held in pack if held.times(1) == item.times(1) and k != pack.chained)
    return sorted(alike, key=lambda letter: letter != pack.newest)
