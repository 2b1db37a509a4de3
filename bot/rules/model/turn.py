"""A turn: the hero, dice and events of one action in progress."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.rules.core.copies import copy_with
from bot.rules.core.dice import Dice
from bot.rules.core.outcomes import Event
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import HouseRules
from bot.rules.model.known_map import KnownMap
from bot.rules.model.pack import Pack
from bot.rules.model.variant import Variant


@dataclass(slots=True)
class Turn:
    """What an action works on. Heroes are immutable, so dropping a turn undoes all of it."""

    hero: Hero
    dice: Dice
    events: list[Event] = field(default_factory=list)

    @property
    def now(self) -> datetime:
        return self.hero.as_of

    @property
    def variant(self) -> Variant:
        return self.hero.variant

    @property
    def house(self) -> HouseRules:
        return self.hero.variant.house

    @property
    def pack(self) -> Pack:
        return self.hero.pack

    @pack.setter
    def pack(self, pack: Pack) -> None:
        self.hero = copy_with(self.hero, pack=pack)

    @property
    def atlas(self) -> KnownMap:
        return self.hero.atlas

    @atlas.setter
    def atlas(self, atlas: KnownMap) -> None:
        self.hero = copy_with(self.hero, atlas=atlas)

    def report(self, event: Event) -> None:
        self.events.append(event)
