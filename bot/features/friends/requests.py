"""A request to forge together: a proposal that holds its terms, and who may have a part in one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.features.friends.rules import Terms, check_has_turns, check_terms_hold
from bot.features.friends.text import in_words, ways_to_answer
from bot.framework.bans import bans_on_player, refuse_while_waiting
from bot.framework.context import Context
from bot.framework.permissions import VERIFIED, check_rights
from bot.gamedata.loader import load_variant
from bot.messages.buttons import Button, Invitation
from bot.play.community.proposals import ProposalKind, other_sides
from bot.play.other_heroes import hero_of
from bot.rules.model.hero import Hero
from bot.rules.play import is_allowed
from bot.store.documents import json_converter
from bot.store.inbox import Proposal
from bot.store.records import Player
from bot.text.bad_input import BadInput
from bot.text.commands import as_command

SEALED = re.compile(r"(#[0-9]+) ([0-9a-f]{6})")
"""A button's answer: the asker's number, and the seal of the terms that were shown beside it."""


class _JointForging(ProposalKind):
    """Unlike a challenge, it costs its receiver something, so every call to answer says what."""

    def call_to_answer(self, context: Context, waiting: Sequence[Proposal]) -> str:
        asked = " ".join(
            f"{name} {in_words(load_variant(each.variant), terms_of(each), 'your')}"
            for each, name in zip(waiting, other_sides(context, waiting), strict=True)
        )
        return f"{asked} You both get the page: {ways_to_answer(' NAME' * (len(waiting) > 1))}."

    def invitation(self, context: Context, waiting: Sequence[Proposal]) -> Invitation:
        buttons = [
            Button(
                f"Forge with {each.sender.name}",
                f"forge accept #{each.sender.id} {seal_of(context, each)}",
            )
            for each in waiting
        ]
        if len(waiting) == 1:
            buttons.append(Button("Decline", f"forge decline #{waiting[0].sender.id}"))
        return replace(super().invitation(context, waiting), buttons=tuple(buttons))

    def reminder(self, context: Context) -> list[str]:
        """Leaves out a request that can no longer be accepted."""
        waiting = self.waiting_for(context, context.player)
        is_old_news = all(each.is_told for each in waiting)
        standing = [each for each in waiting if is_old_news and holds(context, each)]
        return [self.call_to_answer(context, waiting)] if standing else []


REQUEST = _JointForging(
    noun="request",
    verb="ask",
    activity="forging",
    command="forge",
    usage="forge THING with @NAME",
    outcomes={"forged": "with {name}, you forged {detail}"},
)


def terms_of(request: Proposal) -> Terms:
    return json_converter(load_variant(request.variant)).loads(request.detail, Terms)


def seal_of(context: Context, request: Proposal) -> str:
    return context.digest("terms", request.detail)[:3].hex()


def holds(context: Context, request: Proposal) -> bool:
    """Tells whether both packs still allow the request. Another variant's is not checked."""
    if request.variant != context.variant.key:
        return True
    asker, helper = hero_of(context, request.sender), hero_of(context, request.receiver)
    if asker is None or helper is None:
        return False
    return is_allowed(helper, lambda _: check_terms_hold(asker, helper, terms_of(request), ""))


def check_may_take_part(context: Context) -> None:
    """Refuses whoever may not give items, as parts pass from one player to another."""
    check_rights(context, [VERIFIED], REQUEST.usage)
    refuse_while_waiting(context, "an account forges alone")


def helpers_hero(context: Context, friend: Player) -> Hero:
    """Returns the hero whom the speaker would ask, or refuses if that one cannot help."""
    variant = context.variant
    if bans_on_player(context, friend):
        raise BadInput("That player is banned from the game, and forges nothing meanwhile.")
    if not friend.verified:
        raise BadInput(f"A guest cannot hand over a part, so {friend.name} must log in first.")
    hero = hero_of(context, friend)
    if hero is None:
        raise BadInput(
            f"There is no {variant.title} hero for {friend.name}; they get one with "
            f"{as_command(f'rules {variant.key}')} and "
            f"{as_command('forge')}."
        )
    check_has_turns(hero, friend.name)
    return hero


def asking_line(context: Context, what: str, friend: Player) -> str:
    """Returns the line that asks the friend. A name that could be misread gives way to a number."""
    namesakes = context.tx.players.players_called(friend.realm, friend.name)
    is_clear = re.fullmatch(r"[\w-]+", friend.name) and [p.id for p in namesakes] == [friend.id]
    return f"forge {what} with {f'@{friend.name}' if is_clear else f'#{friend.id}'}"
