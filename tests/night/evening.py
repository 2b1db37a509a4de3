"""A night in one channel, with the feed's part played by the test."""

from datetime import timedelta

from bot.gamedata.loader import load_variant
from bot.gamedata.nights import load_workshop
from bot.rules.night.events import RoundDealt
from bot.rules.night.forge_round.solver import solve
from bot.scheduler.feed import Audience
from tests.support.chat import CHANNEL, Chat


class Evening:
    def __init__(self, game, clock, place=CHANNEL, realm="home"):
        self.game, self.clock, self.realm = game, clock, realm
        self.host = Chat(game, "host", realm).hosting(place)
        self.feed = game.feed(Audience(place.platform, "!", serves=place.channel.__eq__))
        self.dealt = None
        self.heard = []

    def player(self, name):
        return Chat(self.game, name, self.realm)

    async def listen(self):
        """Send what is waiting, and return it as one text."""
        told = []
        for announcement in await self.feed.news():
            await self.feed.sent(announcement)
            told.append(announcement.reply.plain_text("", "!"))
            for event in announcement.reply.events:
                self.dealt = event.round if isinstance(event, RoundDealt) else self.dealt
        self.heard += told
        return "\n".join(told)

    async def orders(self, line):
        await self.host.does(f"night {line}")
        return await self.listen()

    async def after(self, **time):
        self.clock.now += timedelta(**time)
        return await self.listen()

    @property
    def best(self):
        return self.dealt.best.work

    @property
    def worst(self):
        return answers_to(self.dealt)[-1].work


def answers_to(dealt, variant="evilhack"):
    return solve(load_workshop(load_variant(variant).night_ruleset), dealt.hand, dealt.commission)


async def play_a_night(evening, winner, *others, terms="3"):
    """By default the shortest that counts for titles. Returns its last announcements."""
    told = await evening.orders(f"start {terms}")
    while "is over" not in told:
        await winner.does(f"enter {evening.best}")
        for player in others:
            await player.does(f"enter {evening.worst}")
        told = await evening.orders("next")
    return told
