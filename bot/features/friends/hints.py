"""Suggests accepting a request, or asking a friend who can spare the one missing part."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial

from bot.features.friends.requests import REQUEST, asking_line, helpers_hero, seal_of, terms_of
from bot.features.friends.rules import (
    Terms,
    best_terms,
    can_offer,
    check_has_turns,
    forge_together,
    parts_for,
    sides_of,
)
from bot.framework.context import Context
from bot.messages.buttons import Style, Suggestion
from bot.play.other_heroes import hero_of
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Thing
from bot.rules.model.hero import Hero
from bot.rules.play import is_allowed
from bot.rules.surplus.ranking import gear_in_use, surplus, would_miss
from bot.store.records import Player
from bot.text.render.item_names import a_piece, item_name, piece_label, the_item

FRIENDS_LOOKED_AT = 8
"""They are the nearest in fame, so that a hint costs the same in a realm of any size."""
ACTIVE_WITHIN = timedelta(days=3)


def hints(context: Context) -> tuple[Suggestion, ...]:
    if not (context.request.identity.verified and context.variant.cookbook.recipes):
        return ()
    hint = next(_to_accept(context), None) or next(_to_ask(context), None)
    return (hint,) if hint else ()


def _to_accept(context: Context) -> Iterator[Suggestion]:
    waiting = REQUEST.waiting_for(context, context.player)
    for request in (each for each in waiting if each.variant == context.variant.key):
        sender, terms = request.sender, terms_of(request)
        asker = hero_of(context, sender)
        accept = partial(forge_together, terms=terms, name=sender.name)
        if asker and is_allowed(context.hero, accept, asker):
            which = f" #{sender.id} {seal_of(context, request)}" * (len(waiting) > 1)
            piece = a_piece(terms.piece(context.variant))
            lead = f"To put your {item_name(terms.helpers_part)} into {piece} for {sender.name}:"
            yield Suggestion(
                lead,
                f"forge accept{which}",
                label=f"Help {sender.name} to forge",
                style=Style.DESTROYS,
            )


def _to_ask(context: Context) -> Iterator[Suggestion]:
    """One request at a time is suggested, so that following hints pesters nobody."""
    hero = context.hero
    halves = [thing for thing in hero.undiscovered if _lacks_one_part(hero, thing)]
    if not halves or not is_allowed(hero, lambda turn: check_has_turns(turn.hero)):
        return
    if REQUEST.sent_by(context, context.player):
        return
    for friend in _active_friends(context):
        with suppress(Refusal):
            helper = helpers_hero(context, friend)
            for terms in filter(None, (best_terms(hero, helper, thing) for thing in halves)):
                if _is_fair(hero, helper, terms):
                    REQUEST.check_is_no_nuisance(context, friend)
                    piece = terms.piece(hero.variant)
                    lead = f"For {a_piece(piece)}, ask for {the_item(terms.helpers_part)}:"
                    yield Suggestion(
                        lead,
                        asking_line(context, piece.page, friend),
                        label=f"{piece_label(piece)}, with {friend.name}",
                        item=piece.item,
                    )


def _lacks_one_part(hero: Hero, thing: Thing) -> bool:
    held = [
        (parts_for(hero, recipe, one), parts_for(hero, recipe, other), one.count_needed)
        for recipe, one, other in sides_of(hero.variant, thing)
    ]
    has_both = any(
        a != b or hero.pack[a].quantity >= 2 * count
        for ones, others, count in held
        for a in ones
        for b in others
    )
    return not has_both and any(ones for ones, _, _ in held)


def _is_fair(asker: Hero, helper: Hero, terms: Terms) -> bool:
    """Whether neither would miss their part, and the helper's is surplus or wins them a page."""
    part = terms.helpers_part
    sides = (asker, terms.askers_part), (helper, part)
    if any(would_miss(hero, [given], gear_in_use(hero)) for hero, given in sides):
        return False
    is_new = terms.piece(helper.variant).page not in helper.discoveries
    is_spare = is_new or any(helper.pack[k].times(part.quantity) == part for k in surplus(helper))
    return is_spare and can_offer(asker, terms)


def _active_friends(context: Context) -> Iterator[Player]:
    players, variant = context.tx.players, context.variant
    boards = context.tx.leaderboards(context.request.realm)
    for number in boards.nearest_in_fame(variant.key, context.hero.fame, FRIENDS_LOOKED_AT):
        if number != context.player.id:
            friend = players.player_with_id(number)
            record = players.find_hero(friend, variant, sandbox=False)
            if record and context.now - record.played_at <= ACTIVE_WITHIN:
                yield friend
