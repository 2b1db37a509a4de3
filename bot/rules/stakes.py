"""What an action is sure to cost, if that is something to ask the player about first.

The action is rehearsed on loaded dice, never on the hero's own, so a question tells nothing of the
rolls to come. A cost is sure if it comes with the highest rolls, the lowest and the middling ones.
Any other is a hazard of a risk that the player chose to take.
"""

from collections import Counter
from collections.abc import Set
from typing import NamedTuple

from bot.rules.character.death import Died, may_be_cursed
from bot.rules.core.dice import Dice
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.forging import Forged
from bot.rules.inventory.giving import Gave
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item, census
from bot.rules.model.turn import Turn
from bot.rules.play import Rule
from bot.rules.surplus.ranking import gear_in_use, would_miss
from bot.rules.surplus.room import Smelted
from bot.rules.surplus.worth import is_fine, worth


class Stakes(NamedTuple):
    lost: tuple[Item, ...] = ()
    death: Died | None = None
    at_risk: tuple[Item, ...] = ()
    """The fine items that the death might curse."""

    def __bool__(self) -> bool:
        return bool(self.lost or self.death)


class AskFirst(Refusal):
    stakes: Stakes
    line: str = ""
    """The command line to confirm, if it can be quoted."""


class _LoadedDice(Dice):
    """Always rolls the lowest face (0), the middle one (1) or the highest (2)."""

    def __init__(self, height: int) -> None:
        self._height = height

    def roll(self, sides: int, purpose: str) -> int:  # noqa: ARG002
        return 1 + (sides - 1) * self._height // 2


_REHEARSALS = tuple(map(_LoadedDice, (2, 0, 1)))


def stakes_of(
    hero: Hero, action: Rule, named: Set[Item] = frozenset(), began: Hero | None = None
) -> Stakes:
    """Returns what the action is sure to cost. `named` holds the items that the player named.

    For a later step of a command, `began` is the hero before the first step. Items made or picked
    up since then are the command's to use.
    """
    rehearsals: list[Stakes] = []
    for dice in _REHEARSALS:
        turn = Turn(hero, dice)
        try:
            action(turn)
        except Refusal:
            return Stakes()
        rehearsals.append(_costs(hero, turn, named))
        if not rehearsals[-1]:
            return Stakes()
    first = rehearsals[0]
    lost = [item for item in first.lost if all(item in each.lost for each in rehearsals)]
    if began:
        had = census(began.belongings)
        lost = would_miss(
            began, (item for item in lost if item.times(1) in had), gear_in_use(began)
        )
    is_fatal = all(each.death for each in rehearsals)
    return first._replace(lost=tuple(lost)) if is_fatal else Stakes(tuple(lost))


def _costs(hero: Hero, turn: Turn, named: Set[Item]) -> Stakes:
    death = next((event for event in turn.events if isinstance(event, Died)), None)
    gone = _gone(hero, turn.hero)
    if not (gone or death):
        return Stakes()
    # A named artifact needs no question only if it goes into a forging, or to a friend.
    is_put_to_use = any(isinstance(event, Forged | Gave) for event in turn.events)
    # What a full stash gives up is named in the reply. To ask would stop a collector at every find.
    smelted = census(i for event in turn.events if isinstance(event, Smelted) for i in event.items)
    going = [
        item
        for item in gone
        if (item.times(1) not in named or (item.artifact and not is_put_to_use))
        and not (death and item in death.reverted)
        and item.times(1) not in smelted
    ]
    lost = tuple(would_miss(hero, going, gear_in_use(hero))) if going else ()
    if death is None:
        return Stakes(lost)
    variant = hero.variant
    at_risk = [
        item
        for _, item in hero.pack
        if is_fine(variant, item)
        and may_be_cursed(hero, item)
        and item not in (*death.reverted, *lost)
    ]
    at_risk.sort(key=lambda item: worth(variant, item), reverse=True)
    is_costly = death.heirs_depth < death.depth or death.reverted or at_risk
    return Stakes(lost, death, tuple(at_risk)) if is_costly else Stakes(lost)


def _gone(before: Hero, after: Hero) -> list[Item]:
    """Returns the items lost. One that was only changed, as by rust or a blessing, is not lost."""
    if before.pack.items is after.pack.items and before.stash is after.stash:
        return []
    had, has = census(before.belongings), census(after.belongings)
    changed = Counter(item.thing for item in (has - had).elements())
    gone = []
    for item, count in (had - has).items():
        kept = min(count, changed[item.thing])
        changed[item.thing] -= kept
        if count > kept:
            gone.append(item.times(count - kept))
    return gone
