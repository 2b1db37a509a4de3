"""The real client and cogs on a simulated Discord. Needs simcord, but not pytest.

async with simulated_discord(game, settings) as discord:
    ann = discord.join("ann")
    assert "long sword" in await ann.run("forge", first="b", second="c")
"""

import asyncio
import logging
import logging.handlers
import re
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

import simcord
from discord import Permissions

from bot.discord import ForgeClient
from bot.discord.night.announcer import Announcer
from bot.discord.night.channel import SECONDS_BETWEEN_EDITS
from bot.discord.ui.embeds import as_markdown
from bot.startup import EXTENSIONS

HOME_GUILD = 1001
_MOST_POLLS = 20


def as_shown(markdown):
    """The text that a reader sees: escapes resolved, and the bot's own bold and code marks gone."""
    return re.sub(r"\\(.)|\*\*|`", lambda match: match[1] or "", markdown)


@dataclass(frozen=True)
class Answer:
    """The messages that answered one command."""

    messages: list

    @property
    def markdown(self):
        return "\n".join(
            as_markdown(embed) for message in self.messages for embed in message.embeds
        )

    @property
    def text(self):
        return as_shown(self.markdown)

    @property
    def private(self):
        (ephemeral,) = {message.flags.ephemeral for message in self.messages}
        return ephemeral

    @property
    def controls(self):
        rows = self.messages[-1].components
        rows = [row if isinstance(row, dict) else row.to_dict() for row in rows]
        return [control for row in rows for control in row["components"]]

    @property
    def buttons(self):
        """The labels of those that can be clicked."""
        return [c["label"] for c in self.controls if "label" in c and not c.get("disabled")]


def _answer_in(result):
    # simcord does not mind a handler that never answers, or that defers and stops there.
    assert result.acknowledged, "the interaction was not acknowledged"
    messages = [message for message in (result.response, *result.followups) if message]
    assert not any(message.flags.loading for message in messages), "the bot is still thinking"
    return Answer(messages)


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
        return _answer_in(await self.interact(command, **options))

    async def click(self, answer, label):
        return _answer_in(await (self.member or self.user).click(answer.messages[-1], label=label))

    async def choose(self, answer, label):
        (menu,) = (control for control in answer.controls if "options" in control)
        values = [option["value"] for option in menu["options"] if label in option["label"].lower()]
        return await self.select(answer, values)

    async def select(self, answer, values):
        return _answer_in(await (self.member or self.user).select(answer.messages[-1], values))

    async def open_form(self, answer):
        """Ask to type an entry. simcord's record of that has the form as `modal`."""
        return await self.member.click(answer.messages[-1], label="Type an entry")

    async def submit(self, form, **boxes):
        return _answer_in(await (self.member or self.user).submit_modal(form, boxes))

    async def enter(self, answer, entry, dips=""):
        """Open a deal's form, and submit it."""
        return await self.submit(await self.open_form(answer), entry=entry, dips=str(dips))

    async def read_on(self, answer):
        """The text of this page and of all that follow it."""
        pages = [answer.text]
        while "Next" in answer.buttons:
            answer = await self.click(answer, "Next")
            pages.append(answer.text)
        return "\n".join(pages)

    async def offered(self, command, option, typed="", /, **filled):
        """What autocomplete lists, as labels by value."""
        choices = await self.member.autocomplete(self.channel, command, option, typed, **filled)
        return {choice["value"]: choice["name"] for choice in choices}

    async def run(self, command, /, **options):
        return (await self.slash(command, **options)).text

    async def say(self, line, *files):
        """Send an ordinary message. The answer has no messages if the bot stayed silent.

        Files are (name, bytes), and simcord takes them only in a server.
        """
        if self.member:
            sent = await self.member.send(self.channel, line, attachments=files)
        else:
            sent = await self.user.send_dm(line)
        return Answer([message for message in self.channel.history() if message.id > sent.id])


class SimulatedDiscord:
    def __init__(self, env):
        self.env = env
        self._users = {}
        self._channels = {}
        self._announcer = None
        self._announced = {}
        self.uptime = 0.0
        """The announcer's clock, in seconds. The game has its own."""

    def channel(self, guild_id=HOME_GUILD):
        if guild_id not in self._channels:
            guild = self.env.create_guild(id=guild_id)
            self._channels[guild_id] = guild.create_text_channel("forge")
        return self._channels[guild_id]

    def join(self, name, guild_id=HOME_GUILD, *, nick=None, bot=False, host=False, roles=()):
        """The user called `name`, newly a member of that server."""
        if name not in self._users:
            self._users[name] = self.env.create_user(name, bot=bot)
        user, channel = self._users[name], self.channel(guild_id)
        guild, hosting = channel.guild, Permissions(manage_events=True)
        roles = [guild.create_role("Host", permissions=hosting)] if host else list(roles)
        return Player(user, channel, guild.add_member(user, nick=nick, roles=roles))

    @property
    def announcer(self):
        """It is stepped, never left running: simcord waits for the bot to fall idle."""
        self._announcer = self._announcer or Announcer(self.env.bot, lambda: self.uptime)
        return self._announcer

    async def announce(self, channel=None, *, after=SECONDS_BETWEEN_EDITS):
        """Run the feed until it has no more to say. Returns its new messages in that channel."""
        self.uptime += after
        for _ in range(_MOST_POLLS):
            if not (errands := await self.announcer.poll()):
                break
            await asyncio.wait_for(asyncio.gather(*errands), timeout=5)
        else:
            raise AssertionError("the feed never falls silent")
        channel = channel or self.channel()
        seen = self._announced.setdefault(channel.id, set())
        new = [post for post in self.posts(channel) if post.messages[0].id not in seen]
        seen.update(post.messages[0].id for post in new)
        return new

    def posts(self, channel=None):
        """What the bot has said there of its own accord, as it reads now: an Answer a message."""
        return [
            Answer([message])
            for message in (channel or self.channel()).history()
            if message.author.bot and not (message.interaction_metadata or message.reference)
        ]

    def reread(self, post):
        """A message in a server's usual channel, as it reads now."""
        (message,) = post.messages
        history = self.channel(message.guild.id).history()
        return Answer([now for now in history if now.id == message.id])

    async def restart(self, game, extensions=EXTENSIONS):
        """Replace the bot with a new one. Discord keeps its users, servers and commands."""
        await self.env.restart_bot(ForgeClient(game, self.env.bot.settings, extensions))
        self._announcer = None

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
        async with simcord.run(client, settle_timeout=30, shard_count=1) as env:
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
