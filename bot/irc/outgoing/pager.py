"""Sends one line of a reply, and keeps the rest for `!more`."""

from collections.abc import Sequence

from bot.irc.incoming.addressing import Speech
from bot.irc.outgoing.layout import (
    Draft,
    Fragment,
    PagedLine,
    all_lines,
    draft_of,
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
        self._unread: BoundedCache[object, Sequence[Fragment]] = BoundedCache(
            UNFINISHED_REPLIES_KEPT
        )

    def start(self, speech: Speech, reply: Reply) -> str:
        page = first_page(self._begin(speech, reply), speech.request.prefix, self._room(speech))
        return self._show(speech, page)

    def start_in_two(self, speech: Speech, reply: Reply) -> list[str]:
        """Returns the reply's first two lines, or its only one."""
        draft = self._begin(speech, reply)
        if both := first_two_lines(draft, speech.request.prefix, self._room(speech)):
            return [addressed(speech, both[0]), self._show(speech, both[1])]
        return [self.start(speech, reply)]

    def whole(self, speech: Speech, reply: Reply) -> list[str]:
        """Returns every line of the reply, which leaves nothing for `!more`."""
        lines = all_lines(self._begin(speech, reply), self._room(speech))
        return [addressed(speech, line) for line in lines]

    def resume(self, speech: Speech) -> str | None:
        """Returns the next line of the speaker's last reply in this place, if there is one."""
        if rest := self._unread.take(speech.conversation):
            return self._show(speech, next_page(rest, speech.request.prefix, self._room(speech)))
        return None

    def _begin(self, speech: Speech, reply: Reply) -> Draft:
        """Drafts a new reply, and drops what was unread of the last."""
        self._unread.take(speech.conversation)
        summary = reply.summary if speech.channel else reply.headline(speech.shown_name)
        hints = [suggestion.text(speech.request.prefix) for suggestion in reply.suggestions]
        return draft_of(styled_summary(summary, narrated=reply.narrated), reply.sections, hints)

    def _show(self, speech: Speech, page: PagedLine) -> str:
        if page.rest:
            self._unread.put(speech.conversation, page.rest)
        return addressed(speech, page.line)

    def _room(self, speech: Speech) -> int:
        return room_for_text(self._own_nick, speech.target) - size(f"{speech.shown_name}: ")


def addressed(speech: Speech, text: str) -> str:
    """Puts the nick first in a channel, and wherever a bot could take the line for a command."""
    if speech.channel or text.lstrip().startswith(("!", "@", speech.request.prefix)):
        return f"{speech.shown_name}: {text}"
    return text
