"""The real client and cogs on a simulated Discord. Needs simcord, but not pytest.

async with simulated_discord(game, settings) as discord:
    ann = discord.join("ann")
    assert "long sword" in await ann.run("forge", first="b", second="c")
"""

import asyncio
import logging
import logging.handlers
import re
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass

import simcord
from discord import ComponentType, Permissions
from simcord.components import walk_components

from bot.discord.announcing.announcer import DiscordAnnouncer
from bot.discord.announcing.channel import SECONDS_BETWEEN_EDITS
from bot.discord.client import ForgeClient
from bot.registry import REGISTRY
from bot.store.outages import StorageUnavailable
from tests.discord.guard import guarded_simcord

HOME_GUILD = 1001
_MOST_POLLS = 20


def as_slash(name):
    """The slash path of a typed name, and the option that chooses it. A path stays as it is."""
    for row in REGISTRY.slash_rows.values():
        for command in row.actions.values():
            if command.name == name:
                return row.path, row.action_for(command)
    return name, {}


def as_shown(markdown):
    """The text that a reader sees: escapes resolved, and the bot's own marks of style gone."""
    markdown = re.sub(r"(?<!\\)<(/[\w ]+):\d+>", r"\1", markdown)
    return re.sub(
        r"\\(.)|\*\*|`|^### |^-# ", lambda match: match[1] or "", markdown, flags=re.MULTILINE
    )


def parts_of(components):
    """Every component of a layout as a dict, in reading order."""
    return list(walk_components([c if isinstance(c, dict) else c.to_dict() for c in components]))


def texts_in(components):
    parts = parts_of(components)
    return [part["content"] for part in parts if part["type"] == ComponentType.text_display.value]


@dataclass(frozen=True)
class Answer:
    """The messages that answered one command."""

    messages: list

    @property
    def markdown(self):
        return "\n".join(text for message in self.messages for text in texts_in(message.components))

    @property
    def small_print(self):
        """The lines under the controls."""
        last = texts_in(self.messages[-1].components)[-1]
        return as_shown(last).splitlines() if last.startswith("-# ") else []

    @property
    def pictures(self):
        """The addresses of those that the layouts show."""
        parts = (part for message in self.messages for part in parts_of(message.components))
        shown = (each for part in parts for each in part.get("items", [part]))
        return [each["media"]["url"] for each in shown if "media" in each]

    @property
    def text(self):
        return as_shown(self.markdown)

    @property
    def private(self):
        (ephemeral,) = {message.flags.ephemeral for message in self.messages}
        return ephemeral

    @property
    def controls(self):
        return [part for part in parts_of(self.messages[-1].components) if "custom_id" in part]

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
        path, action = as_slash(command)
        if self.member:
            return await self.member.slash(self.channel, path, **action, **options)
        return await self.user.slash(path, **action, **options)

    async def slash(self, command, /, **options):
        return _answer_in(await self.interact(command, **options))

    async def context_menu(self, name, target):
        return _answer_in(await self.member.context_menu(self.channel, name, target))

    async def click(self, answer, label):
        return _answer_in(await (self.member or self.user).click(answer.messages[-1], label=label))

    async def choose(self, answer, label):
        """Choose the first option, in any menu, whose label has these words."""
        options = (option for menu in answer.controls for option in menu.get("options", ()))
        chosen = next(option for option in options if label.lower() in option["label"].lower())
        return await self.select(answer, [chosen["value"]])

    async def select(self, answer, values):
        menus = (c for c in answer.controls if "options" in c)
        menu = next(c for c in menus if values[0] in (option["value"] for option in c["options"]))
        return await self._select(answer, menu, values)

    async def pick(self, answer, player):
        """Choose another player in the member picker."""
        (menu,) = (c for c in answer.controls if c["type"] == ComponentType.user_select.value)
        return await self._select(answer, menu, [player.member])

    async def _select(self, answer, menu, values):
        message, actor = answer.messages[-1], self.member or self.user
        return _answer_in(await actor.select(message, values, custom_id=menu["custom_id"]))

    async def submit(self, form, **boxes):
        return _answer_in(await (self.member or self.user).submit_modal(form, boxes))

    async def read_on(self, answer):
        """The text of this page and of all that follow it."""
        pages = [answer.text]
        while "Next" in answer.buttons:
            answer = await self.click(answer, "Next")
            pages.append(answer.text)
        return "\n".join(pages)

    async def offered(self, command, option, typed="", /, **filled):
        """What autocomplete lists, as labels by value."""
        path, action = as_slash(command)
        choices = await self.member.autocomplete(
            self.channel, path, option, typed, **action, **filled
        )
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

    def moderator(self, name="opal"):
        manages = self.channel().guild.create_role(
            "Mod", permissions=Permissions(manage_guild=True)
        )
        return self.join(name, roles=[manages])

    @property
    def announcer(self):
        """It is stepped, never left running: simcord waits for the bot to fall idle."""
        self._announcer = self._announcer or DiscordAnnouncer(self.env.bot, lambda: self.uptime)
        return self._announcer

    async def announce(self, channel=None, *, after=SECONDS_BETWEEN_EDITS):
        """Run the feed until it has no more to say. Returns its new messages in that channel."""
        self.uptime += after
        for _ in range(_MOST_POLLS):
            errands = []
            with suppress(StorageUnavailable):  # As the polling loop does.
                errands = await self.announcer.poll()
            if not errands:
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

    def round_post(self, channel=None):
        """The latest round's message, as it reads now."""
        return [post for post in self.posts(channel) if post.text.startswith("Round ")][-1]

    def reread(self, post):
        """A message in a server's usual channel, as it reads now."""
        (message,) = post.messages
        history = self.channel(message.guild.id).history()
        return Answer([now for now in history if now.id == message.id])

    async def restart(self, game):
        """Replace the bot with a new one. Discord keeps its users, servers and commands."""
        await self.env.restart_bot(ForgeClient(game, self.env.bot.settings))
        self._announcer = None

    def requests(self, method, path_end):
        return [
            request
            for request in self.env.http_requests
            if request.method == method and request.path.endswith(path_end)
        ]


@asynccontextmanager
async def simulated_discord(game, settings):
    """Run the bot. Players join HOME_GUILD unless told otherwise, and so share the realm `home`."""
    settings = settings.model_copy(update={"discord_home_guilds": (HOME_GUILD,)})
    with guarded_simcord(), _no_errors_logged():
        client = ForgeClient(game, settings)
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
