"""A channel in which the bot speaks unasked: its announcements, and a message for each round."""

import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord

from bot.discord.announcing.channel_finder import ChannelFinder
from bot.discord.announcing.scheduled_events import keep_calendar
from bot.discord.delivery import with_retries
from bot.discord.ui.components import ways_to_enter
from bot.discord.ui.layout import Post
from bot.discord.ui.posts import unasked
from bot.framework.scheduler.feed import Feed
from bot.messages.announcement import Act, Announcement, Board

log = logging.getLogger(__name__)

# A crowd's entries change the board all the time, and edits are rate-limited.
SECONDS_BETWEEN_EDITS = 3.0
_THREAD_IS_ARCHIVED = 50083  # Discord's error code.
# A clock starts a moment after the edit that shows it, which is not worth a second edit.
_DRIFT = timedelta(seconds=2)
_COUNTDOWNS = {
    Act.LOBBY: "First hand",
    Act.ANVIL: "The anvil closes",
    Act.LAVA: "The roll comes",
}


class AnnouncementChannel:
    """Posts in one channel. A method returns only once the feed knows of its work."""

    def __init__(
        self,
        client: discord.Client,
        channel_id: int,
        finder: ChannelFinder,
        feed: Feed,
        clock: Callable[[], float],
    ) -> None:
        self._finder = finder
        self._channel = client.get_partial_messageable(channel_id)
        self._feed = feed
        self._clock = clock
        self._on_show: Board | None = None
        self._next_edit = clock()
        self._refusal_reported = False

    async def announce(self, announcement: Announcement) -> None:
        if announcement.board:
            if announcement.board.deadline:
                self._on_show = None  # It starts a clock, and the message may have been deleted.
            await self._draw(announcement.board, self._roles(announcement))
        elif announcement.calendar is None:
            with self._refusal_tolerated():
                await self._post_announcement(announcement)
        elif channel := self._finder.find(self._channel.id):
            await keep_calendar(channel, announcement.calendar)
        await with_retries(partial(self._feed.sent, announcement))

    @property
    def may_edit(self) -> bool:
        return self._clock() >= self._next_edit

    async def show(self, board: Board) -> None:
        """Only an announcement begins a round's message, so that the last round's ends first."""
        if board.message and not _message_of(board):
            await with_retries(partial(self._feed.shown, board, board.message))
        else:
            await self._draw(board)

    async def _draw(self, board: Board, roles: Sequence[int] = ()) -> None:
        message = board.message
        if not self._is_on_show(board):
            with self._refusal_tolerated():
                message = await self._edit_or_post(board, roles)
            self._next_edit = self._clock() + SECONDS_BETWEEN_EDITS
            self._on_show = replace(board, message=message)
        await with_retries(partial(self._feed.shown, board, message))

    def _is_on_show(self, board: Board) -> bool:
        shown = self._on_show
        if shown and shown.deadline and board.deadline:
            is_near = abs(shown.deadline - board.deadline) < _DRIFT
            return is_near and replace(board, deadline=shown.deadline) == shown
        return board == shown

    async def _post_announcement(self, announcement: Announcement) -> None:
        posts = await unasked(
            announcement.reply,
            ways_to_enter(announcement.ticket),
            self._roles(announcement),
            may_attach=self._may_attach(),
        )
        # Discord allows 100 members' mentions in a message, which is as many as a realm keeps.
        called = posts[-1].mentions._replace(users=[*map(int, announcement.nicks)])
        for post in (*posts[:-1], replace(posts[-1], mentions=called)):
            await self._post(post)

    async def _edit_or_post(self, board: Board, roles: Sequence[int]) -> str | None:
        """Returns the `Board.message` that now shows the board."""
        post = await _laid_out(board, roles)
        if message_id := _message_of(board):
            message = self._channel.get_partial_message(message_id)
            try:
                await with_retries(lambda: message.edit(**post.as_edit()))
            except discord.HTTPException as error:
                # A deleted message is replaced. So is one in an archived thread, which reopens it.
                if not isinstance(error, discord.NotFound) and error.code != _THREAD_IS_ARCHIVED:
                    raise
            else:
                return board.message
        return f"{board.round}:{(await self._post(post)).id}"

    async def _post(self, post: Post) -> discord.Message:
        # If only Discord's answer was lost, the nonce keeps the next attempt from posting twice.
        nonce = secrets.randbits(64)
        message: discord.Message = await with_retries(
            lambda: self._channel.send(**post.as_new(), nonce=nonce)
        )
        self._refusal_reported = False
        return message

    def _roles(self, announcement: Announcement) -> list[int]:
        channel = self._finder.find(self._channel.id)
        roles = announcement.ping.get(str(channel.guild.id), ()) if channel else ()
        return [int(role) for role in roles]

    def _may_attach(self) -> bool:
        channel = self._finder.find(self._channel.id)
        # A thread's permissions are its parent's, which may have been deleted since.
        if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
            return False
        return channel.permissions_for(channel.guild.me).attach_files

    @contextmanager
    def _refusal_tolerated(self) -> Iterator[None]:
        """Log a refusal once and go on, as the night may have players elsewhere."""
        try:
            yield
        except discord.HTTPException as error:
            if not self._refusal_reported:
                log.warning(
                    "Cannot hold game night in channel %s (HTTP %s, code %s): the bot needs "
                    "View Channel, Send Messages and Embed Links there.",
                    self._channel.id,
                    error.status,
                    error.code,
                )
            self._refusal_reported = True


def _message_of(board: Board) -> int | None:
    """Returns the id of this round's message. One that an older release kept names no round."""
    number, _, message_id = (board.message or "").rpartition(":")
    return int(message_id) if message_id and int(number or 0) == board.round else None


async def _laid_out(board: Board, roles: Sequence[int]) -> Post:
    *earlier, last = await unasked(board.reply, roles=roles, may_attach=False)
    page = (earlier[0] if earlier else last).page
    if board.deadline:
        # Each reader's own app counts a relative timestamp down, so the clock costs no edits.
        page += f"\n\n**{_COUNTDOWNS[board.act]}** {discord.utils.format_dt(board.deadline, 'R')}"
    return replace(last, page=page)
