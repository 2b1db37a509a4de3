"""Words for a batch of dips: what happened on the way, and how it ended."""

from collections.abc import Iterator, Sequence

from bot.rules.character.harm import FireResisted
from bot.rules.combat.encounter import Fought
from bot.rules.core.outcomes import Event
from bot.rules.forge.dipping import (
    Blessed,
    BlessingMissed,
    ChainHint,
    ChainStruck,
    Dipped,
    DippedWhileWorn,
    NeededHammer,
    Reforged,
    Splashed,
    Unaffected,
)
from bot.rules.forge.summons import Summoned, Summoning
from bot.rules.model.hero import Hero
from bot.rules.model.items import UNERODED
from bot.rules.model.turn import Turn
from bot.text.events.registry import narrate
from bot.text.grammar import capitalised, joined
from bot.text.render.item_names import an_item, slot

_PASSED_OVER = (
    *(Dipped, DippedWhileWorn, Reforged, Unaffected, NeededHammer, Splashed),
    *(BlessingMissed, ChainHint, ChainStruck, FireResisted),
)


def tell_dips(before: Hero, steps: Sequence[Turn], letter: str, *, stopped: bool) -> str:
    item, last = before.pack[letter], steps[-1]
    on_the_way = steps[:-1] if stopped else steps
    story = [*_beats(on_the_way)] or ([] if stopped else _colour(on_the_way))
    now = last.pack.items.get(letter)
    if stopped:
        first, *rest = [*filter(None, map(_sentence, last.events))] or [""]
        story += [f"Then {first[0].lower()}{first[1:]}" if first and story else first, *rest]
    if any(isinstance(event, ChainStruck) for event in last.events):
        story.append("" if stopped else "The chain holds.")
    elif now and now != item:
        is_named = stopped and any(isinstance(event, Reforged | Blessed) for event in last.events)
        story.append("" if is_named else f"It is {an_item(now)} now.")
    elif now and now.erosion != UNERODED:
        story.append(f"It is still {an_item(now)}.")
    elif not stopped:
        story.append("It is unchanged.")
    deed = f"dips {slot(letter)}{an_item(item)} {len(steps)} times."
    return joined(deed, *map(capitalised, story))


def _beats(steps: Sequence[Turn]) -> Iterator[str]:
    """Yields a sentence for the first of each kind of event that is worth the telling."""
    told: set[type[Event]] = set()
    for number, step in enumerate(steps, start=1):
        for event in step.events:
            if type(event) not in told and (sentence := _beat(number, event)):
                told.add(type(event))
                yield sentence


def _beat(number: int, event: Event) -> str:
    match event:
        case Reforged(mended=True):
            return f"Dip {number} mends it a little."
        case Blessed():
            return f"Dip {number} blesses it!"
        case Summoning(result) if result is not Summoned.TAME_DEMON:
            return ""
    return "" if isinstance(event, _PASSED_OVER) else _sentence(event)


def _colour(steps: Sequence[Turn]) -> list[str]:
    """Returns the words for one idle dip, to stand for them all."""
    idle = (narrate(e).then for step in steps for e in step.events if isinstance(e, Dipped))
    return [next(filter(None, idle), "")]


def _sentence(event: Event) -> str:
    told = narrate(event)
    return f"The smith {told.deed}." if isinstance(event, Fought) else told.then
