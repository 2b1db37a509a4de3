"""Sends one line of a reply, and keeps the rest for `!more`."""

from collections.abc import Sequence

from bot.irc.incoming.addressing import Speech
from bot.irc.outgoing.layout import (
    PagedLine,
    Piece,
    all_lines,
    first_page,
    first_two_lines,
    next_page,
    styled_summary,
)
from bot.irc.protocol.wire import room_for_text, size
from bot.messages.reply import Reply
from bot.runtime.bounded_cache import BoundedCache

UNFINISHED_REPLIES_KEPT = 200


class Pager:
    def __init__(self, own_nick: str) -> None:
        self._own_nick = own_nick
        self._unread: BoundedCache[object, Sequence[Piece]] = BoundedCache(UNFINISHED_REPLIES_KEPT)

    def start(self, speech: Speech, reply: Reply) -> str:
        prefix = speech.request.prefix
        opening, suggestions = _opening(speech, reply), _suggestions(speech, reply)
        self._unread.take(speech.conversation)
        page = first_page(opening, reply.sections, suggestions, prefix, self._room(speech))
        return self._show(speech, page)

    def start_in_two(self, speech: Speech, reply: Reply) -> list[str]:
        """Return the reply's first two lines, or its only one."""
        prefix = speech.request.prefix
        opening, suggestions = _opening(speech, reply), _suggestions(speech, reply)
        both = first_two_lines(opening, reply.sections, suggestions, prefix, self._room(speech))
        if both is None:
            return [self.start(speech, reply)]
        self._unread.take(speech.conversation)
        return [addressed(speech, both[0]), self._show(speech, both[1])]

    def whole(self, speech: Speech, reply: Reply) -> list[str]:
        """Return every line of the reply, which leaves nothing for `!more`."""
        opening, suggestions = _opening(speech, reply), _suggestions(speech, reply)
        self._unread.take(speech.conversation)
        lines = all_lines(opening, reply.sections, suggestions, self._room(speech))
        return [addressed(speech, line) for line in lines]

    def resume(self, speech: Speech) -> str | None:
        """Return the next line of the speaker's last reply in this place, if there is one."""
        if rest := self._unread.take(speech.conversation):
            return self._show(speech, next_page(rest, speech.request.prefix, self._room(speech)))
        return None

    def _show(self, speech: Speech, page: PagedLine) -> str:
        if page.rest:
            self._unread.put(speech.conversation, page.rest)
        return addressed(speech, page.line)

    def _room(self, speech: Speech) -> int:
        return room_for_text(self._own_nick, speech.target) - size(f"{speech.shown_name}: ")


def _opening(speech: Speech, reply: Reply) -> str:
    summary = reply.summary if speech.channel else reply.headline(speech.shown_name)
    return styled_summary(summary, narrated=reply.narrated)


def _suggestions(speech: Speech, reply: Reply) -> list[str]:
    return [suggestion.text(speech.request.prefix) for suggestion in reply.suggestions]


def addressed(speech: Speech, text: str) -> str:
    """Put the nick first in a channel, and wherever a bot could take the line for a command."""
    if speech.channel or text.lstrip().startswith(("!", "@", speech.request.prefix)):
        return f"{speech.shown_name}: {text}"
    return text
