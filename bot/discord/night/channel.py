"""A channel in which the bot speaks unasked: its announcements, and a night's status message."""

import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import discord
from discord.ui import View

from bot.discord.images.attach import Picture, picture_of_podium
from bot.discord.night.channel_finder import ChannelFinder
from bot.discord.night.hand_buttons import ways_to_enter
from bot.discord.night.join_button import JoinButton
from bot.discord.night.retry import persist
from bot.discord.night.scheduled_events import keep_calendar
from bot.discord.ui.embeds import PAGE_LIMIT, render
from bot.discord.ui.posts import view_of
from bot.messages.announcement import Announcement, Board
from bot.messages.request import SLASH
from bot.scheduler.feed import Feed

log = logging.getLogger(__name__)

# A crowd's entries change the board all the time, and edits are rate-limited.
SECONDS_BETWEEN_EDITS = 3.0
_THREAD_IS_ARCHIVED = 50083
"""One of Discord's error codes."""


class NightChannel:
    """Its methods return once the feed knows of their work, however long that takes."""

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
        if announcement.calendar is None:
            with self._refusal_tolerated():
                await self._post_announcement(announcement)
        elif channel := self._finder.find(self._channel.id):
            await keep_calendar(channel, announcement.calendar)
        await persist(partial(self._feed.sent, announcement))

    @property
    def may_edit(self) -> bool:
        return self._clock() >= self._next_edit

    async def show(self, board: Board) -> None:
        message = board.message
        if board != self._on_show:
            with self._refusal_tolerated():
                message = await self._edit_or_post(board)
            self._next_edit = self._clock() + SECONDS_BETWEEN_EDITS
        await persist(partial(self._feed.shown, board, message))
        self._on_show = replace(board, message=message)

    async def _post_announcement(self, announcement: Announcement) -> None:
        *pages, last = render(announcement.reply, "", SLASH)
        illustrated = announcement.podium and self._may_attach()
        title = announcement.reply.title
        picture = await picture_of_podium(title, announcement.podium) if illustrated else None
        for page in pages:
            await self._post(page, view_of(()))
        if announcement.opens_a_lobby:
            controls = view_of([JoinButton()])
        else:
            controls = _controls(announcement.ticket, shows_the_hand=True)
        await self._post(last, controls, picture, self._roles(announcement))

    async def _edit_or_post(self, board: Board) -> str:
        """Returns the id of the message that now shows the board."""
        embed = _status(board)
        controls = _controls("" if board.final else board.ticket, shows_the_hand=False)
        if board.message:
            message = self._channel.get_partial_message(int(board.message))
            try:
                await persist(lambda: message.edit(embed=embed, view=controls))
            except discord.HTTPException as error:
                # A deleted message is replaced. So is one in an archived thread, which reopens it.
                if not isinstance(error, discord.NotFound) and error.code != _THREAD_IS_ARCHIVED:
                    raise
            else:
                return board.message
        return str((await self._post(embed, controls)).id)

    async def _post(
        self,
        embed: discord.Embed,
        controls: View,
        picture: Picture | None = None,
        roles: Sequence[discord.Object] = (),
    ) -> discord.Message:
        # If only Discord's answer was lost, the nonce keeps the next attempt from posting twice.
        nonce = secrets.randbits(64)
        # A mention inside an embed tells nobody.
        content = " ".join(f"<@&{role.id}>" for role in roles) or None
        allowed = discord.AllowedMentions(everyone=False, users=False, roles=roles or False)

        async def attempt() -> discord.Message:
            files = [picture.put_in(embed)] if picture else []
            return await self._channel.send(
                content=content,
                allowed_mentions=allowed,
                embed=embed,
                view=controls,
                files=files,
                nonce=nonce,
            )

        message = await persist(attempt)
        self._refusal_reported = False
        return message

    def _roles(self, announcement: Announcement) -> list[discord.Object]:
        channel = self._finder.find(self._channel.id)
        roles = announcement.ping.get(str(channel.guild.id), ()) if channel else ()
        return [discord.Object(role) for role in roles]

    def _may_attach(self) -> bool:
        channel = self._finder.find(self._channel.id)
        # A thread's permissions are its parent's, which may have been deleted since.
        if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
            return False
        return channel.permissions_for(channel.guild.me).attach_files

    @contextmanager
    def _refusal_tolerated(self) -> Iterator[None]:
        """The night goes on without the message: it may have players elsewhere."""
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


def _status(board: Board) -> discord.Embed:
    # Each reader's own app counts a relative timestamp down, so the clock costs no edits.
    deadline = board.deadline and discord.utils.format_dt(board.deadline, "R")
    ending = f"\n\n**Deadline:** {deadline}" if deadline else ""
    embed, *_ = render(board.reply, "", SLASH, PAGE_LIMIT - len(ending))
    embed.description = f"{embed.description}{ending}"
    return embed


def _controls(ticket: str, *, shows_the_hand: bool) -> View:
    return view_of(ways_to_enter(ticket, shows_the_hand=shows_the_hand) if ticket else ())
