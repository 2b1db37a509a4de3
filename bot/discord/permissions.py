"""The permissions that the bot needs, the links that grant them, and what it says without."""

import logging

import discord
from discord.utils import oauth_url

from bot.discord.delivery import reply_may_be_lost
from bot.runtime.bounded_cache import BoundedCache

log = logging.getLogger(__name__)

# Slash commands need only `attach_files`. The rest are for `!` commands and game night.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_events=True,
)
_REMEMBERED_CHANNELS = 10_000


def granted_for(message: discord.Message) -> discord.Permissions:
    # Of a channel that it has not been told about, discord.py reports that nothing is allowed.
    if message.guild is None or isinstance(message.channel, discord.PartialMessageable):
        return PERMISSIONS
    return message.channel.permissions_for(message.guild.me)


def may_announce(channel: object, granted: discord.Permissions) -> bool:
    """Whether the bot can post there of its own accord, as a game night needs."""
    in_thread = isinstance(channel, discord.Thread)
    may_send = granted.send_messages_in_threads if in_thread else granted.send_messages
    takes_messages = isinstance(channel, discord.abc.Messageable)  # A forum takes only threads.
    return takes_messages and granted.view_channel and may_send and granted.embed_links


class PermissionCheck:
    """Stops a `!` command whose answer could not be shown, and says why once for each channel."""

    def __init__(self) -> None:
        self._reported: BoundedCache[int, list[str]] = BoundedCache(_REMEMBERED_CHANNELS)

    async def passes(self, message: discord.Message) -> bool:
        channel, granted = message.channel, granted_for(message)
        if isinstance(channel, discord.Thread):
            sending, may_send = "Send Messages in Threads", granted.send_messages_in_threads
        else:
            sending, may_send = "Send Messages", granted.send_messages
        needs = {
            sending: may_send,
            "Embed Links": granted.embed_links,
            "Read Message History": granted.read_message_history,
        }
        missing = [name for name, allowed in needs.items() if not allowed]
        reported = self._reported.take(channel.id)
        if not missing:
            return True
        self._reported.put(channel.id, missing)
        if missing != reported:
            advice = f"allow the bot {' and '.join(missing)} there, or use slash commands"
            log.warning("Cannot reply in channel %s: %s.", channel.id, advice)
            if may_send:
                with reply_may_be_lost(channel.id):
                    await channel.send(f"Typed commands do not work in this channel; {advice}.")
        return False


def invite_link(application_id: int) -> str:
    scopes = ("bot", "applications.commands")
    return oauth_url(application_id, permissions=PERMISSIONS, scopes=scopes)


def user_install_link(application_id: int) -> str:
    return oauth_url(application_id, scopes=("applications.commands",)) + "&integration_type=1"
