"""A player who knows only what the replies say, and does what they suggest first."""

from dataclasses import dataclass, field

from bot.irc.outgoing.layout import all_lines
from bot.messages.request import Identity, Request, split_command
from bot.rules.combat.encounter import Fought

IRC_ROOM = 400  # bytes of text in a line
ENDLESS = 60  # commands in a visit


@dataclass
class Visit:
    """What an onlooker writes down. The player sees none of it."""

    commands: list = field(default_factory=list)
    lines: int = 0
    refused: list = field(default_factory=list)
    guardians: list = field(default_factory=list)
    """Each that was fought, with the hero who stepped up to it and whether they won."""
    hero: object = None
    """As the visit left them."""


class Follower:
    def __init__(self, game, name):
        self.game = game
        self.identity = Identity(f"simulated:{name}", name)
        self.visits = []
        self.reply = None

    async def visit(self):
        self.visits.append(Visit())
        await self.follow("next")

    async def follow(self, line):
        while line and len(self.visits[-1].commands) < ENDLESS:
            hints = (await self.send(line)).suggestions
            line = hints[0].command if hints else None

    async def send(self, line):
        before = self.reply and self.reply.hero
        reply = self.reply = await self.game.handle(Request(self.identity, *split_command(line)))
        opening = f"{self.identity.name}: {reply.summary}"
        hints = [hint.text("!") for hint in reply.suggestions]
        visit = self.visits[-1]
        visit.commands.append(line)
        visit.lines += len(list(all_lines(opening, reply.sections, hints, IRC_ROOM)))
        visit.refused += [] if reply.ok else [f"{line}: {reply.summary}"]
        if line == "fight" and reply.ok:
            won = next(event.won for event in reply.events if isinstance(event, Fought))
            visit.guardians.append((before.guardian, before, won))
        visit.hero = reply.hero
        return reply
