"""Ordinary play, with no sandbox, reaches every condition and outcome of the forge's rules."""

from datetime import timedelta
from unittest.mock import patch

from bot.messages.request import Request, split_command
from bot.rules.character.death import Died
from bot.rules.character.harm import FormLost, Incinerated, SlimeBurnedOff
from bot.rules.dungeon.fountains_and_sinks import SinkChanged
from bot.rules.forge.dipping import (
    Blessed,
    ChainHint,
    ChainStruck,
    Dipped,
    DippedWhileWorn,
    DipRow,
    Reforged,
)
from bot.rules.forge.forging import hammers
from bot.rules.forge.quaffing import Quaffed, QuaffRow
from bot.rules.forge.site import ForgeEnd, ForgeLost
from bot.rules.model.catalogue import Condition
from bot.rules.model.effects import Action, does
from bot.rules.model.known_map import DungeonFeature
from tools.balance.follower import Follower

EVERYTHING = {
    *Condition,
    *DipRow,
    *QuaffRow,
    *ForgeEnd,
    *(Blessed, ChainHint, ChainStruck, Died, DippedWhileWorn, FormLost, Incinerated),
    *(Reforged, SinkChanged, SlimeBurnedOff),
}
BRIEF = {Condition.STUNNED, Condition.CONFUSED, Condition.BLIND, Condition.HALLUCINATING}
LONGEST = 120  # visits


def outcome(event):
    if isinstance(event, Dipped | Quaffed):
        return event.row
    return event.how if isinstance(event, ForgeLost) else None


class Daredevil(Follower):
    """A follower who also tries whatever they have not yet seen."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.unseen = set(EVERYTHING)

    async def send(self, line):
        reply = await self.game.handle(Request(self.identity, *split_command(line)))
        self.hero = reply.hero
        self.unseen -= {*filter(self.hero.has, Condition), *map(outcome, reply.events)}
        self.unseen -= set(map(type, reply.events))
        return reply

    async def visit(self):
        """A few levels at a time, as a long batch outlasts some conditions."""
        await self.send("hero")
        with patch("bot.play.actions.hints_for", return_value=()):  # These would go unread.
            while self.hero.torches:
                await self.send("explore 3" if self.unseen & BRIEF else "explore all")
                await self.dare()
        if self.hero.depth < self.hero.variant.dungeon.bottom:  # Hints are only for getting down.
            await self.follow("next")

    async def follow(self, line):
        """Bad Luck cannot be had by one who keeps buying the good kind. No boss is needed."""
        shunned = ("boss", "offer") if ForgeEnd.EXPLODED in self.unseen else ("boss",)
        while line and not line.startswith(shunned):
            line = next((hint.command for hint in (await self.send(line)).suggestions), None)
        if self.hero.pack.hands_are_chosen:
            await self.send("wield auto")

    async def dare(self):
        for _ in range(40):
            line = next(self.dares(self.unseen), None) if self.hero.atlas.forge else None
            if not (line and (await self.send(line)).ok):
                break

    def dares(self, unseen):
        hero, pack = self.hero, self.hero.pack
        hammer = hammers(hero)[0]
        if hero.likes_fire and unseen & set(QuaffRow) - {QuaffRow.BURNED}:
            yield "quaff"
        if Died in unseen or (FormLost in unseen and hero.form and not hero.likes_fire):
            yield "quaff confirm"
        if pack.chained and ChainHint in unseen:
            yield "wield nothing" if pack.weapon else f"dip {pack.chained}"
        if pack.chained and ChainStruck in unseen:
            yield f"dip {pack.chained}" if pack.wielded == hammer else f"wield {hammer}"
        if ForgeEnd.EXPLODED in unseen and hero.luck < 0:
            yield f"dip {hammer}"
        if hero.hp == hero.max_hp and (
            unseen & set(DipRow) or (Blessed in unseen and hero.luck > 5)
        ):
            yield f"dip {hammer}"
        yield from self.dares_with_items(unseen)

    def dares_with_items(self, unseen):
        hero, pack = self.hero, self.hero.pack
        for letter, item in pack:
            if item.kind.grants in unseen:
                yield f"wear {letter}"
            if Incinerated in unseen and item.flammable and not item.artifact:
                yield f"dip {letter}"
            if DippedWhileWorn in unseen and letter in pack.worn:
                # What the hero put on unasked comes off unasked.
                yield f"dip {letter}" if letter in pack.chosen else f"wear {letter}"
            if does(item.kind.effect, Action.QUAKE) and ForgeEnd.SWALLOWED in unseen:
                yield f"use {letter}"
            if item.kind.name == "potion of polymorph" and not hero.form:
                has_sink = SinkChanged in unseen and hero.atlas.numbers_of(DungeonFeature.SINK)
                yield f"use {letter} on sink" if has_sink else f"use {letter}"


async def test_every_condition_and_outcome_is_reached(game, clock):
    player = Daredevil(game, "daredevil")
    for _ in range(LONGEST):
        await player.visit()
        if not player.unseen:
            break
        clock.now += timedelta(hours=12)
    assert player.unseen == set()
