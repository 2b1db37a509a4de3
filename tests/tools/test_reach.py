"""Ordinary play, with no sandbox, reaches every condition and outcome of the forge's rules."""

from datetime import timedelta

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
from bot.rules.model.conditions import Condition
from tools.balance.regular import Regular

EVERYTHING = {
    *Condition,
    *DipRow,
    *QuaffRow,
    *ForgeEnd,
    *(Blessed, ChainHint, ChainStruck, Died, DippedWhileWorn, FormLost, Incinerated),
    *(Reforged, SinkChanged, SlimeBurnedOff),
}
LONGEST = 120  # visits


class Daredevil(Regular):
    """A regular who also tries whatever they have not yet seen."""

    def unseen(self):
        rows = {event.row for event in self.events if isinstance(event, Dipped | Quaffed)}
        ends = {event.how for event in self.events if isinstance(event, ForgeLost)}
        return EVERYTHING - self.conditions - rows - ends - set(map(type, self.events))

    async def tend_to_self(self):
        for _ in range(40):
            line = next(self.dares(self.unseen()), None) if self.hero.atlas.forge else None
            if not (line and await self.send(line)):
                break
        await super().tend_to_self()

    def dares(self, unseen):
        hero, pack = self.hero, self.hero.pack
        hammer = hammers(hero)[0]
        if hero.likes_fire and unseen & set(QuaffRow) - {QuaffRow.BURNED}:
            yield "quaff"
        if Died in unseen or (FormLost in unseen and hero.form and not hero.likes_fire):
            yield "quaff"
        if pack.chained and ChainHint in unseen:
            yield "wield nothing" if pack.wielded == hammer else f"dip {pack.chained}"
        if ForgeEnd.EXPLODED in unseen and hero.luck < 0:
            yield f"dip {hammer}"
        if hero.hp == hero.max_hp and (
            unseen & set(DipRow) or (Blessed in unseen and hero.luck > 5)
        ):
            yield f"dip {hammer}"
        for letter, item in pack:
            if item.kind.grants in unseen:
                yield f"wear {letter}"
            if Incinerated in unseen and item.flammable and not item.artifact:
                yield f"dip {letter}"
            if DippedWhileWorn in unseen and letter in pack.worn:
                yield f"dip {letter}"

    async def offer_something(self):
        """Bad Luck cannot be had by one who keeps buying the good kind."""
        if ForgeEnd.EXPLODED not in self.unseen():
            await super().offer_something()


async def test_every_condition_and_outcome_is_reached(game, clock):
    player = Daredevil(game, "daredevil")
    for _ in range(LONGEST):
        await player.visit()
        if not player.unseen():
            break
        clock.now += timedelta(hours=12)
    assert player.unseen() == set()
    assert player.dead_ends == 0
