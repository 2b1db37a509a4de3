"""What a player hears at their next command: new challenges, and the answers to their own."""

from bot.commands.duels.waiting import call_to_answer, invitation, is_waiting, waiting_for
from bot.commands.framework.bans import bans_on_player
from bot.commands.framework.context import Context
from bot.messages.reply import Invitation
from bot.store.community.challenges import Challenge, State

_ANSWERS_TOLD = 3
_ANSWERS = {
    State.DECLINED: "{name} declined",
    State.WON: "you beat {name}",
    State.LOST: "you lost to {name}",
    State.DRAWN: "you drew with {name}",
}


def take_duel_news(context: Context) -> tuple[str, Invitation | None]:
    news = context.tx.challenges.take_news(context.player, context.now)
    answers = [_answer(context, challenge) for challenge in news if challenge.state in _ANSWERS]
    if len(answers) > _ANSWERS_TOLD:
        answers[:-_ANSWERS_TOLD] = [f"{len(answers) - _ANSWERS_TOLD} earlier"]
    told = [f"Duel news: {'; '.join(answers)}."] if answers else []
    if not any(is_waiting(context, challenge) for challenge in news):
        return " ".join(told), None
    waiting = waiting_for(context, context.player)
    return " ".join([*told, call_to_answer(context, waiting)]), invitation(context, waiting)


def _answer(context: Context, challenge: Challenge) -> str:
    rival = challenge.challenged
    name = "a banned player" if bans_on_player(context, rival) else rival.name
    reason = f" ({challenge.reason})" if challenge.reason else ""
    return _ANSWERS[challenge.state].format(name=name) + reason
