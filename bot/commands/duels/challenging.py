"""Making a challenge, and all that keeps one from being a nuisance."""

from datetime import timedelta

from bot.commands.duels.answering import accept
from bot.commands.duels.waiting import invitation, made_by, rivals, waiting_for
from bot.commands.framework.bans import bans_on_player, moment
from bot.commands.framework.context import Context
from bot.commands.resolve.player import players_named, the_only
from bot.messages.reply import Reply, Tone
from bot.store.community.challenges import KEPT_FOR, OPEN_FOR, Challenge, State
from bot.store.records import Player
from bot.text.bad_input import BadInput
from bot.text.grammar import duration, listed

MAX_OPEN = 5
"""From one player, and to one player."""

# How long until the same player may be challenged again, and the words for why.
_WAITS = {
    State.UNANSWERED: (OPEN_FOR + timedelta(days=1), "went unanswered"),
    State.WITHDRAWN: (OPEN_FOR, "was withdrawn"),
    State.DECLINED: (KEPT_FOR, "was declined"),
}


def challenge(context: Context, name: str) -> Reply:
    """To challenge one's challenger is to accept."""
    player, rival = context.player, _rival(context, name)
    for waiting in waiting_for(context, player):
        if waiting.challenger.id == rival.id:
            return accept(context, waiting)
    _check_may_ask(context)
    _check_can_fight(context, rival)
    _check_is_no_nuisance(context, rival)
    made = Challenge(player, rival, context.variant.key, context.in_sandbox, context.now)
    context.tx.challenges.add(made)
    return Reply(
        f"challenges {rival.name} to a duel{' in the sandbox' * made.sandbox}, with nothing at "
        f"stake. They have {duration(OPEN_FOR)} to {context.spell('duel accept')} or "
        f"{context.spell('duel decline')}.",
        title="A challenge",
        tone=Tone.ACTION,
        invitation=invitation(context, [made]) if context.request.origin.channels else None,
        narrated=True,
    )


def _rival(context: Context, name: str) -> Player:
    """An account beats a guest of the same name."""
    found = players_named(context, name)
    others = [player for player in found if player.id != context.player.id]
    if found and not others:
        raise BadInput(f"A duel takes two; {context.spell('strike')} has a dummy to practise on.")
    return the_only(context, [player for player in others if player.verified] or others, name)


def _check_may_ask(context: Context) -> None:
    spell = context.spell
    if not context.player.takes_duels:
        raise BadInput(f"Your duels are off; {spell('duel on')} comes first.")
    # Being forgotten deletes a player's challenges, and with them their waits.
    if ends := context.waits_until():
        raise BadInput(
            f"After {spell('forgetme')}, an account can challenge nobody until "
            f"{moment(context, ends)}."
        )


def _check_can_fight(context: Context, rival: Player) -> None:
    variant, spell = context.variant, context.spell
    if bans_on_player(context, rival):
        raise BadInput("That player is banned from the game, and fights no duels meanwhile.")
    if not rival.takes_duels:
        raise BadInput(f"Duels are off for {rival.name}, who takes no challenges.")
    if context.in_sandbox and not rival.sandbox:
        raise BadInput(
            f"A sandbox hero duels only another, and {rival.name} is not in the sandbox; "
            f"{spell('sandbox off')} comes first."
        )
    if context.hero_of(rival, sandbox=context.in_sandbox) is None:
        raise BadInput(
            f"There is no {variant.title} hero for {rival.name}"
            f"{' in' if context.in_sandbox else ' outside'} the sandbox; "
            f"they get one with {spell(f'rules {variant.key}')} and {spell('forge')}."
        )


def _check_is_no_nuisance(context: Context, rival: Player) -> None:
    player, spell = context.player, context.spell
    for last in reversed(context.tx.challenges.involving(rival, context.now)):
        if _is_same_person(last.rival_of(rival), player) and last.is_counted:
            break  # They have fought since, so an earlier refusal no longer stands.
        if _is_same_person(last.challenger, player) and last.challenged.id == rival.id:
            _check_wait(context, last)
    if len(own := made_by(context, player)) >= MAX_OPEN:
        raise BadInput(
            f"Your challenges to {listed(rivals(context, own))} are open, and {MAX_OPEN} is the "
            f"most; {spell('duel withdraw NAME')} makes room."
        )
    if len(waiting_for(context, rival)) >= MAX_OPEN:
        raise BadInput(f"There are {MAX_OPEN} challenges waiting for {rival.name}; try later.")


def _is_same_person(one: Player, other: Player) -> bool:
    """A guest is a new player with every nick, so guests go by their host."""
    return one.id == other.id or (one.host is not None and one.host == other.host)


def _check_wait(context: Context, last: Challenge) -> None:
    name = last.challenged.name
    if last.is_open(context.now):
        left = duration(last.lapses - context.now)
        raise BadInput(f"Your challenge to {name} is already waiting, for another {left}.")
    if last.state in _WAITS:
        wait, cause = _WAITS[last.state]
        if (ends := last.since + wait) > context.now:
            raise BadInput(
                f"Your last challenge to {name} {cause}, so the next must wait until "
                f"{moment(context, ends)}. They can still challenge you."
            )
