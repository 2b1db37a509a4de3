"""A night in one channel, with the feed's part played by the test."""

from datetime import timedelta

from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.solver import solve
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Nights
from bot.framework.scheduler.feed import Audience
from bot.gamedata.loader import load_variant
from bot.messages.origin import Origin
from tests.support.chat import CHANNEL, Chat


class Evening:
    def __init__(self, game, clock, place=CHANNEL, realm="home"):
        self.game, self.clock, self.realm, self.place = game, clock, realm, place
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
            if announcement.ticket:
                self.dealt = await round_of(self.game._writer, announcement.ticket)
        self.heard += told
        return "\n".join(told)

    async def orders(self, line):
        await self.host.does(f"night {line}")
        return await self.listen()

    async def chooses_the_channel(self):
        """As a moderator does, for announcements."""
        origin = Origin(self.place.platform, manages=True)
        assert (await self.host.send("night here", origin=origin)).ok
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


async def round_of(writer, ticket):
    """The stored round, with the answer that no player is told."""
    number = int(ticket.split(".")[1])
    return await writer.run(
        lambda tx: NightEntries(tx, Nights(tx).with_ticket(ticket)).round(number)
    )


def answers_to(dealt, variant="evilhack"):
    return solve(
        load_night_ruleset(load_variant(variant).night_ruleset), dealt.hand, dealt.commission
    )


async def play_a_night(evening, winner, *others, terms="3"):
    """By default the shortest that counts for titles. Returns its last announcements."""
    told = await evening.orders(f"start {terms}")
    while "is over" not in told:
        await winner.does(f"enter {evening.best}")
        for player in others:
            await player.does(f"enter {evening.worst}")
        told = await evening.orders("next")
    return told
