"""Sends one line of a reply, and keeps the rest for `!more`."""

from collections.abc import Sequence

from bot.irc.incoming.addressing import IncomingCommand
from bot.irc.outgoing.layout import Page, Piece, all_lines, first_page, next_page
from bot.irc.outgoing.styling import styled_summary
from bot.irc.protocol.wire import room_for_text, size
from bot.messages.reply import Reply
from bot.runtime.bounded_cache import BoundedCache

UNFINISHED_REPLIES_KEPT = 200


class Pager:
    def __init__(self, own_nick: str) -> None:
        self._own_nick = own_nick
        # By player and place, so that a private reply is never continued in a channel.
        self._unread: BoundedCache[tuple[str, str | None], Sequence[Piece]] = BoundedCache(
            UNFINISHED_REPLIES_KEPT
        )

    def start(self, call: IncomingCommand, reply: Reply) -> str:
        prefix = call.request.prefix
        opening, suggestions = _opening(call, reply), _suggestions(call, reply)
        self._unread.take((call.speaker.key, call.channel))
        page = first_page(opening, reply.sections, suggestions, prefix, self._room(call))
        return self._show(call, page)

    def whole(self, call: IncomingCommand, reply: Reply) -> list[str]:
        """Every line of the reply, which leaves nothing for `!more`."""
        opening, suggestions = _opening(call, reply), _suggestions(call, reply)
        self._unread.take((call.speaker.key, call.channel))
        lines = all_lines(opening, reply.sections, suggestions, self._room(call))
        return [addressed(call, line) for line in lines]

    def resume(self, call: IncomingCommand) -> str | None:
        """The next line of the speaker's last reply in this place, if there is one."""
        if rest := self._unread.take((call.speaker.key, call.channel)):
            return self._show(call, next_page(rest, call.request.prefix, self._room(call)))
        return None

    def _show(self, call: IncomingCommand, page: Page) -> str:
        if page.rest:
            self._unread.put((call.speaker.key, call.channel), page.rest)
        return addressed(call, page.line)

    def _room(self, call: IncomingCommand) -> int:
        return room_for_text(self._own_nick, call.target) - size(f"{call.shown_name}: ")


def _opening(call: IncomingCommand, reply: Reply) -> str:
    summary = reply.summary if call.channel else reply.headline(call.shown_name)
    return styled_summary(summary, narrated=reply.narrated)


def _suggestions(call: IncomingCommand, reply: Reply) -> list[str]:
    return [suggestion.text(call.request.prefix) for suggestion in reply.suggestions]


def addressed(call: IncomingCommand, text: str) -> str:
    """Put the nick first in a channel, and wherever a bot could take the line for a command."""
    if call.channel or text.lstrip().startswith(("!", "@", call.request.prefix)):
        return f"{call.shown_name}: {text}"
    return text
