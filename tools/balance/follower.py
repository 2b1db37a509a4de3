"""Simulated players who know only what the replies say, and the notes of one who watches them."""

import re
from dataclasses import dataclass, field, replace

from bot.irc.outgoing.layout import all_lines, draft_of
from bot.messages.request import Identity, Request, split_command
from bot.play.forge.smithy import read_product
from bot.rules.combat.encounter import Fought
from bot.rules.dnethack.smithy import job_for
from bot.rules.forge.combining import recipe_for
from bot.rules.making.aims import aim_for, aim_from
from bot.rules.making.routes import Held, Stored
from bot.rules.model.items import census
from bot.text.render.item_names import item_name, tag_of
from bot.text.vocabulary import thing_named

IRC_ROOM = 400  # bytes of text in a line
ENDLESS = 60  # commands in a visit
FORGING = re.compile(r"forge (?!accept|decline)(?:(\w) (\w)|(.+?)(?: from (.+?))?(?: confirm)?)")


@dataclass
class Visit:
    """What an onlooker writes down. The player sees none of it."""

    commands: list = field(default_factory=list)
    followed: list = field(default_factory=list)
    """The commands that the reply before had hinted at."""
    refused: list = field(default_factory=list)
    """The hints that were refused, each with its answer."""
    replies: list = field(default_factory=list)
    """Each as plain text."""
    lines: int = 0
    has_a_choice: bool = False
    events: list = field(default_factory=list)
    guardians: list = field(default_factory=list)
    """Each that was fought, with the hero who stepped up to it and whether they won."""
    hero: object = None
    """As the visit left them."""

    def note(self, name, line, previous, reply):
        hints = [hint.text("!") for hint in reply.suggestions]
        opening = f"{name}: {reply.summary}"
        self.commands.append(line)
        if previous and line in (hint.command for hint in previous.suggestions):
            self.followed.append(line)
            self.refused += [] if reply.ok else [f"{line}: {reply.summary}"]
        self.replies.append(reply.plain_text(name, "!"))
        self.lines += len(list(all_lines(draft_of(opening, reply.sections, hints), IRC_ROOM)))
        if previous and reply.ok:
            self.has_a_choice |= ruled_out_another(line, previous, reply.hero)
        self.events += reply.events
        if line == "fight" and reply.ok:
            won = next(event.won for event in reply.events if isinstance(event, Fought))
            self.guardians.append((previous.hero.guardian, previous.hero, won))
        self.hero = reply.hero


def ruled_out_another(line, offer, hero_after):
    """Whether the line took one hinted forging, and left too few parts or scrap for another."""
    forgings = [hint.command for hint in offer.suggestions if FORGING.fullmatch(hint.command)]
    if line not in forgings:
        return False
    left = census(hero_after.belongings)
    costs = (cost_of(other, offer.hero) for other in forgings if other != line)
    return any(census(parts) - left or scrap > hero_after.scrap for parts, scrap in costs)


def cost_of(command, hero):
    """Returns the items and the scrap that a command to forge would take."""
    first, second, name, source = FORGING.fullmatch(command).groups()
    if hero.variant.smithing:
        wanted = read_product(hero.variant, name)
        takes = job_for(hero, wanted.thing, wanted.material).takes
        return [hero.pack[letter].times(count) for letter, count in takes.items()], 0
    if first:
        parts = hero.pack[first], hero.pack[second]
        recipe = recipe_for(hero.variant, *parts)
        return [part.times(recipe.needs(part.thing)) for part in parts], 0
    stash = {key: Stored(i) for i in hero.stash for key in (item_name(i.times(1)), tag_of(i))}
    parts = stash | {letter: Held(letter, item) for letter, item in hero.pack}
    thing = thing_named(hero.variant, name)
    aim = aim_from(hero, thing, None, parts[source]) if source else aim_for(hero, thing, None)
    return aim.steps[-1].owned, aim.price


class Follower:
    """Takes the first hint, until there is none."""

    def __init__(self, game, name):
        self.game = game
        self.identity = Identity(f"simulated:{name}", name)
        self.visits = []
        self._last_reply = None

    async def visit(self):
        self.visits.append(Visit())
        await self.follow("next")

    async def follow(self, line):
        for _ in range(ENDLESS):
            if not (line := await self.choose(await self.read(line))):
                break

    async def choose(self, reply):
        return next((hint.command for hint in reply.suggestions), None)

    async def read(self, line):
        """Returns the reply without what a player cannot see."""
        return replace(await self.send(line), hero=None, events=())

    async def send(self, line):
        reply = await self.game.handle(Request(self.identity, *split_command(line)))
        self.visits[-1].note(self.identity.name, line, self._last_reply, reply)
        self._last_reply = reply
        return reply


class BulkMaker(Follower):
    """Only explores, fights and says `!make all`."""

    async def follow(self, _line):
        for line in ("explore all", "make all", "fight", "explore all", "make all"):
            await self.read(line)
