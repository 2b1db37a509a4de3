"""Ending a challenge, with a duel or without."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.commands.duels.waiting import arena, is_at_hand
from bot.commands.framework.context import Context
from bot.messages.reply import Reply, Tone
from bot.rules.combat.duel import Duelled, duel
from bot.rules.model.hero import Deed
from bot.store.community.challenges import Challenge, State
from bot.text.bad_input import BadInput
from bot.text.events import tell
from bot.text.events.duels import decided_by

COUNTED_IN_A_DAY = 3
"""Between the same two players, so that a willing friend is no way to a long record."""

_FOR_THE_CHALLENGER = {
    Deed.DUEL_WON: (Deed.DUEL_LOST, State.LOST),
    Deed.DUEL_LOST: (Deed.DUEL_WON, State.WON),
    Deed.DUEL_DRAWN: (Deed.DUEL_DRAWN, State.DRAWN),
}


def close(context: Context, challenge: Challenge, state: State) -> None:
    """Only a refusal is news: a withdrawal would be one more way to get a player's attention."""
    is_told = state is State.WITHDRAWN
    context.tx.challenges.save(replace(challenge, state=state, since=context.now, is_told=is_told))


def accept(context: Context, challenge: Challenge) -> Reply:
    """It is the speaker's action, on their dice. Nothing can refuse it once one is rolled."""
    rival = challenge.challenger
    if not is_at_hand(context, challenge):
        raise _elsewhere(context, challenge)
    theirs = context.hero_of(rival, sandbox=challenge.sandbox)
    if theirs is None:
        raise LookupError("a challenge has outlived its hero")
    counts = not challenge.sandbox and _counted_today(context, challenge) < COUNTED_IN_A_DAY
    events = context.play(partial(duel, rival=theirs, name=rival.name, counts=counts)).events
    duelled = next(event for event in events if isinstance(event, Duelled))
    deed, state = _FOR_THE_CHALLENGER[duelled.result]
    if counts:
        context.replace_hero_of(rival, theirs.having_done(deed))
    fought = replace(challenge, is_counted=counts, reason=decided_by(duelled))
    close(context, fought, state)
    friendly = f" Only {COUNTED_IN_A_DAY} a day count between two players, so this one does not."
    return Reply(
        tell([duelled]) + friendly * (not counts and not challenge.sandbox),
        title="A duel",
        tone=Tone.GOOD if duelled.result is Deed.DUEL_WON else Tone.ACTION,
        narrated=True,
        events=tuple(events),
    )


def _counted_today(context: Context, challenge: Challenge) -> int:
    player, since = context.player, context.now - timedelta(days=1)
    return sum(
        each.is_counted
        for each in context.tx.challenges.involving(player, context.now)
        if each.rival_of(player).id == challenge.challenger.id and each.since > since
    )


def _elsewhere(context: Context, challenge: Challenge) -> BadInput:
    steps = []
    if challenge.variant != context.variant.key:
        steps.append(f"rules {challenge.variant}")
    if challenge.sandbox != context.in_sandbox:
        steps.append(f"sandbox {'on' if challenge.sandbox else 'off'}")
    return BadInput(
        f"The challenge from {challenge.challenger.name} is for your hero in {arena(challenge)}; "
        f"give {' and '.join(map(context.spell, steps))} first."
    )
