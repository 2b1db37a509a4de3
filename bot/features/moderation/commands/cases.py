"""What the actions of `mod` share: finding whom they are about, asking first, and the log."""

from collections.abc import Collection
from typing import NamedTuple

from bot.features.moderation.store import ModLog
from bot.framework.context import Context
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.play.resolve.player import players_leading, players_named, tags_of
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command

FORGOTTEN = "(no player)"
_CASES_SHOWN = 20


class Order(NamedTuple):
    """One use of a subcommand of `mod`."""

    action: str
    text: str
    """All that follows the action, starting with a name if it takes one."""
    confirmed: bool


def subject_and_rest(context: Context, order: Order) -> tuple[Player, str]:
    if whole := players_named(context, order.text):
        return _one_of(whole, order.text), ""
    words = order.text.split()
    found = players_leading(context, words)
    player = _one_of(found, words[0])
    return player, " ".join(words[found[player] :])


def subject(context: Context, order: Order) -> Player:
    """Returns the player whom the order names, and refuses any other words."""
    player, rest = subject_and_rest(context, order)
    if rest:
        usage = as_command(f"mod {order.action} NAME")
        raise BadInput(f"There is no place for {echo(rest)}; write {usage}.")
    return player


def ask_first(order: Order, effect: str) -> None:
    if not order.confirmed:
        raise BadInput(f"That {effect}. It cannot be taken back; add confirm to go ahead.")


def record(context: Context, order: Order, player: Player | None, detail: str = "") -> None:
    context.reload()  # Moderators may act on themselves.
    ModLog(context.tx, context.request.realm).add(
        context.now, context.player, order.action, player, detail
    )


def redraw_board(context: Context) -> None:
    """A running night's status message lists names, and would keep them until its next change."""
    context.tx.announcements.redraw(context.request.realm)


def show_log(context: Context, order: Order) -> Reply:
    about = subject(context, order) if order.text else None
    lines = case_lines(context, _CASES_SHOWN, about)
    if not lines:
        return Reply(f"The log has nothing{f' on {about.tag}' if about else ' yet'}.")
    return Reply("What the moderators did.", (Section("Newest first", lines),))


def case_lines(context: Context, count: int, about: Player | None) -> tuple[str, ...]:
    return tuple(
        f"{context.time_of(case.at)} {case.moderator or FORGOTTEN}: "
        + " ".join(filter(None, (case.action, case.player, case.detail)))
        for case in ModLog(context.tx, context.request.realm).latest(count, about)
    )


def _one_of(found: Collection[Player], text: str) -> Player:
    if not found:
        raise BadInput(f"Nobody called {echo(text)} has played here.")
    if len(found) > 1:
        raise BadInput(f"That could be {tags_of(found)}; write the name with its number.")
    return next(iter(found))
