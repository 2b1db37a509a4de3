"""An attack on the practice dummy: a fight of one turn, against a foe that cannot move."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.rules.combat.encounter import spend_charges
from bot.rules.combat.fight import Landed, at_a_distance, fight
from bot.rules.combat.fighters import Armament, Fighter, hero_fighter
from bot.rules.combat.odd_weapons import slices
from bot.rules.core.dice import DiceSpec
from bot.rules.core.outcomes import Event
from bot.rules.model.bestiary import Knack
from bot.rules.model.dnethack_tables import Foe
from bot.rules.model.items import Item
from bot.rules.model.monsters import Monster
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant

_STUFFING = 1_000_000


class DummySize(StrEnum):
    SMALL = auto()
    LARGE = auto()


class Nature(StrEnum):
    PLAIN = auto()
    RESISTANT = auto()
    """It resists poison and every element."""
    VULNERABLE = auto()
    """It is weak to every element, and counts as the target of every bane."""


@dataclass(frozen=True, slots=True)
class Dummy:
    size: DummySize = DummySize.SMALL
    nature: Nature = Nature.PLAIN
    foe: Foe | None = None


class DamagePart(NamedTuple):
    """One term of the damage."""

    source: str
    amount: int
    throw: DiceSpec | None = None


@dataclass(frozen=True, slots=True)
class Swing:
    """All that one weapon did."""

    weapon: Item | None
    damage: int
    parts: tuple[DamagePart, ...]
    to_hit: int
    shot: Item | None
    hits: int
    tries: int
    behind: DamagePart | None
    """The damage that reaches the square behind the dummy."""

    @property
    def study(self) -> int:
        return self.weapon.kind.study * self.hits if self.weapon else 0


class Struck(Event):
    dummy: Dummy
    blows: tuple[Swing, ...]
    cost: int
    opening: tuple[Armament, ...] = ()
    """The attacks that would have come first, against a foe that had to close in."""
    insight: int = 0


def strike(turn: Turn, dummy: Dummy) -> None:
    hero = replace(hero_fighter(turn.hero), natural=())  # The dummy is for trying weapons.
    side = fight(turn.variant, hero, _as_fighter(turn.variant, dummy), turn.dice, 1).challenger
    swings = [
        _swing(turn, hero, dummy, [landed for landed in side.landed if landed.hit is hit])
        for hit in side.tactics.each_turn
    ]
    spend_charges(turn, turn.pack, side)
    turn.report(Struck(dummy, tuple(swings), hero.cost, tuple(at_a_distance(hero)), hero.insight))


def _as_fighter(variant: Variant, dummy: Dummy) -> Fighter:
    everything = frozenset(name for h in variant.combat.harms.values() for name in h.resisted_by)
    banes = {kind for artifact in variant.artifacts.values() for kind in artifact.bane_of}
    is_vulnerable = dummy.nature is Nature.VULNERABLE
    return Fighter(
        "a dummy",
        Monster("dummy", large=dummy.size is DummySize.LARGE),
        _STUFFING,
        _STUFFING,
        speed=0,
        resists=everything if dummy.nature is Nature.RESISTANT else frozenset(),
        weak_to=everything if is_vulnerable else frozenset(),
        kinds=frozenset(filter(None, (dummy.foe, *(banes if is_vulnerable else ())))),
        knacks=frozenset({Knack.HELPLESS, Knack.HEADLESS}),
    )


def _swing(turn: Turn, hero: Fighter, dummy: Dummy, landed: list[Landed]) -> Swing:
    first, *further = landed
    hit, held = first.hit, first.hit.held
    parts = [
        DamagePart(
            "" if term.cause == "weapon" else term.cause, amount, throw if throw.sides else None
        )
        for term, amount in first.tally
        if (throw := term.throws[0]).sides or amount
    ]
    parts += [DamagePart(f"hit {number}", each.damage) for number, each in enumerate(further, 2)]
    in_hand = [each.weapon for each in hero.in_hand]
    blood = (
        slices(held.weapon, in_hand, hero.insight)
        if held and dummy.size is DummySize.SMALL
        else None
    )
    return Swing(
        held.weapon if held else None,
        sum(each.damage for each in landed),
        tuple(parts),
        hit.to_hit,
        held.shot if held else None,
        len(landed),
        hit.tries,
        DamagePart("blood", turn.dice.total(blood, "blood"), blood) if blood else None,
    )
