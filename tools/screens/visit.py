"""A seeded visit in simulated Discord, played from short steps.

A step is "door" for the welcome post, "/dip item=e", "!dip e", "@bob" to change player (opal
moderates), "=bob" to pick a member, "+120" to let seconds pass and turn to the newest announcement,
or a part of the label of a button or of a menu's option.
"""

import shlex
import tempfile
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from bot.console.session import FrozenClock
from bot.discord.door.welcome import welcome
from bot.discord.emoji import upload_missing
from bot.game import Game
from bot.settings import Settings
from tests.discord.simulation import Answer, simulated_discord
from tools.screens.camera import open_camera

NOW = datetime(2030, 1, 1, 12, tzinfo=UTC)


class Visit:
    def __init__(self, discord, camera, clock):
        self._discord, self._clock = discord, clock
        self._env = discord.env
        self._camera = camera
        self._players = {name: discord.join(name, host=True) for name in ("ann", "bob")}
        self._players["opal"] = discord.moderator()
        self._player = self._players["ann"]
        self._message = self._form = None

    async def play(self, step):
        self._form = None
        match step[0], step[1:]:
            case "@", name:
                self._player = self._players[name]
            case "!", _:
                self._message = (await self._player.say(step)).messages[-1]
            case "/", line:
                self._show(await self._slash(line))
            case "=", name:
                answer = await self._player.pick(Answer([self._message]), self._players[name])
                self._message = answer.messages[-1]
            case "+", seconds if seconds.isdecimal():
                self._clock.now += timedelta(seconds=int(seconds))
                await self._discord.announce()
                (self._message,) = self._discord.posts()[-1].messages
            case _ if step == "door":
                channel = self._env.bot.get_channel(self._player.channel.id)
                self._message = await channel.send(view=welcome())
            case _:
                self._show(await self._tap(step))

    async def photograph(self):
        return await self._camera.photograph(self._env, self._player, self._form or self._message)

    @property
    def labels(self):
        return [option.get("label", "") for _, option in self._taps()]

    def _show(self, result):
        if result.modal:
            self._form = result
        elif answers := [each for each in (result.response, *result.followups) if each]:
            self._message = answers[-1]

    def _slash(self, line):
        words = shlex.split(line)
        options = {
            name: self._players[value[1:]].member if value.startswith("@") else value
            for name, value in (word.split("=", 1) for word in words if "=" in word)
        }
        return self._player.interact(" ".join(word for word in words if "=" not in word), **options)

    def _tap(self, wanted):
        member = self._player.member
        for custom_id, option in self._taps():
            if wanted.lower() in option.get("label", "").lower():
                if "value" in option:
                    return member.select(self._message, [option["value"]], custom_id=custom_id)
                return member.click(self._message, custom_id=custom_id)
        raise SystemExit(f"No {wanted!r} among {self.labels}")

    def _taps(self):
        """Each button and each option, with the id of its control."""
        for control in Answer([self._message]).controls:
            yield from ((control["custom_id"], each) for each in control.get("options", [control]))


@asynccontextmanager
async def seeded_visit():
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(
            database_url=f"sqlite:///{folder}/game.db",
            seed="screens",
            commands_per_minute=0,
            discord_message_commands=True,
        )
        clock = FrozenClock(NOW)
        async with (
            open_camera() as camera,
            Game.open(settings, clock=clock) as game,
            simulated_discord(game, settings) as discord,
        ):
            await discord.env.bot.user.edit(username="Forgebot")
            await upload_missing(discord.env.bot)
            yield Visit(discord, camera, clock)
