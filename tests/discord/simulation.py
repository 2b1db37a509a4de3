"""The real client and cogs on a simulated Discord. Needs simcord, but not pytest.

async with simulated_discord(game, settings) as discord:
    ann = discord.join("ann")
    assert "long sword" in await ann.run("forge", first="b", second="c")
"""

import logging
import logging.handlers
import re
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

import simcord

from bot.discord import ForgeClient
from bot.startup import EXTENSIONS

HOME_GUILD = 1001


def as_shown(markdown):
    """The text that a reader sees: escapes resolved, and the bot's own bold and code marks gone."""
    return re.sub(r"\\(.)|\*\*|`", lambda match: match[1] or "", markdown)


@dataclass(frozen=True)
class Answer:
    """The messages that answered one command."""

    messages: list

    @property
    def markdown(self):
        return "\n".join(embed.description for message in self.messages for embed in message.embeds)

    @property
    def text(self):
        return as_shown(self.markdown)

    @property
    def private(self):
        (ephemeral,) = {message.flags.ephemeral for message in self.messages}
        return ephemeral


@dataclass(frozen=True)
class Player:
    """A user in one channel: a server's, or their direct messages with the bot."""

    user: simcord.UserHandle
    channel: simcord.ChannelHandle
    member: simcord.MemberActor | None = None

    def in_private(self):
        return Player(self.user, self.user.dm_channel)

    async def interact(self, command, /, **options):
        """Send a slash command, and return simcord's record of it, answered or not."""
        if self.member:
            return await self.member.slash(self.channel, command, **options)
        return await self.user.slash(command, **options)

    async def slash(self, command, /, **options):
        result = await self.interact(command, **options)
        # simcord does not mind a handler that never answers, or that defers and stops there.
        assert result.acknowledged, f"/{command} was not acknowledged"
        assert not result.deferred, f"/{command} is still thinking"
        return Answer([message for message in (result.response, *result.followups) if message])

    async def run(self, command, /, **options):
        return (await self.slash(command, **options)).text

    async def say(self, line):
        """Send an ordinary message. The answer has no messages if the bot stayed silent."""
        if self.member:
            sent = await self.member.send(self.channel, line)
        else:
            sent = await self.user.send_dm(line)
        return Answer([message for message in self.channel.history() if message.id > sent.id])


class SimulatedDiscord:
    def __init__(self, env):
        self.env = env
        self._users = {}
        self._channels = {}

    def channel(self, guild_id=HOME_GUILD):
        if guild_id not in self._channels:
            guild = self.env.create_guild(id=guild_id)
            self._channels[guild_id] = guild.create_text_channel("forge")
        return self._channels[guild_id]

    def join(self, name, guild_id=HOME_GUILD, *, nick=None, bot=False):
        """The user called `name`, newly a member of that server."""
        if name not in self._users:
            self._users[name] = self.env.create_user(name, bot=bot)
        user, channel = self._users[name], self.channel(guild_id)
        return Player(user, channel, channel.guild.add_member(user, nick=nick))

    async def restart(self, game, extensions=EXTENSIONS):
        """Replace the bot with a new one. Discord keeps its users, servers and commands."""
        await self.env.restart_bot(ForgeClient(game, self.env.bot.settings, extensions))

    def requests(self, method, path_end):
        return [
            request
            for request in self.env.http_requests
            if request.method == method and request.path.endswith(path_end)
        ]


@asynccontextmanager
async def simulated_discord(game, settings, extensions=EXTENSIONS):
    """Run the bot. Players join HOME_GUILD unless told otherwise, and so share the realm `home`."""
    settings = settings.model_copy(update={"discord_home_guilds": (HOME_GUILD,)})
    with _no_errors_logged():
        client = ForgeClient(game, settings, extensions)
        async with simcord.run(client, settle_timeout=30) as env:
            yield SimulatedDiscord(env)


@contextmanager
def _no_errors_logged():
    """discord.py logs and swallows some exceptions that simcord never sees."""
    errors = logging.handlers.BufferingHandler(capacity=10_000)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(errors)
    assert not errors.buffer, "\n".join(map(errors.format, errors.buffer))
