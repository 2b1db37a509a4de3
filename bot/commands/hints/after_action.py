"""The hints that follow an action: the rest of what it began, or else the advice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from bot.commands.hints.advice import advice
from bot.commands.hints.lessons import BY_HAND, DIPS_TO_MEND, is_newcomer
from bot.messages.reply import Suggestion
from bot.rules.character.best_gear import ChoicesEnded
from bot.rules.character.death import Died
from bot.rules.character.harm import SlimeBurnedOff
from bot.rules.core.outcomes import Event
from bot.rules.dnethack.reshaping import FormsOffered, Reshaped, is_reshaped_here
from bot.rules.dungeon.altars import Offered
from bot.rules.dungeon.exploring import Explored
from bot.rules.dungeon.fountains_and_sinks import DrankWater
from bot.rules.effects.spells import Cast
from bot.rules.effects.using import Used
from bot.rules.forge.dipping import ChainStruck, Dipped
from bot.rules.forge.forging import Forged
from bot.rules.forge.site import ForgeLost
from bot.rules.guardians.challenge import GuardianScarred
from bot.rules.inventory.stowing import Found
from bot.rules.inventory.wishing import Wished
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.known_map import Feature

# What the advice can lead to. After anything else, such as an idle dip, a hint would only nag.
_STEPS = {
    *(Explored, Forged, Reshaped, Wished, Offered, Used, Cast, GuardianScarred),
    *(DrankWater, SlimeBurnedOff, ChoicesEnded, Died),
}
_SEARCHES_TO_LEARN_NEXT = 24


def hints_for(
    hero: Hero, events: Sequence[Event], realm_hints: Callable[[], tuple[Suggestion, ...]]
) -> tuple[Suggestion, ...]:
    if sequel := next((hint for event in events for hint in _sequels(hero, event)), None):
        return (sequel,)
    happened = set(map(type, events))
    is_learning = is_newcomer(hero) and hero.times(Deed.DIP) <= DIPS_TO_MEND
    if hero.sandbox or not (happened & _STEPS or is_learning or hero.pack.chained):
        return ()
    hints = advice(hero) or (realm_hints() if happened & _STEPS else ())
    if not hints and hero.times(Deed.EXPLORE) <= _SEARCHES_TO_LEARN_NEXT:
        return (Suggestion("What to aim for:", "next"),)
    return (*hints, *islice(_asides(hero, events, hints[0]), 1)) if hints else ()


def _asides(hero: Hero, events: Sequence[Event], first: Suggestion) -> Iterator[Suggestion]:
    """Things to try that are no part of the work, so they never come first."""
    if first.command == "fight":
        yield Suggestion("Or size it up:", "scout")
    is_proud = hero.times(Deed.FORGE) == BY_HAND
    for event in events:
        match event:
            case Forged() if is_proud and hero.atlas.forge and not hero.times(Deed.QUAFF):
                yield Suggestion("Thirsty?", "quaff")
            case Found(taken) if not hero.times(Deed.AFFIX):
                if _brings_a_first_gem(hero, [item for _, item in taken]):
                    yield Suggestion("A gem for a weapon:", "affix")


def _brings_a_first_gem(hero: Hero, finds: Sequence[Item]) -> bool:
    def count(items: Iterable[Item]) -> int:
        gems = ((item, hero.variant.gems.get(item.kind)) for item in items)
        return sum(item.quantity for item, gem in gems if gem and gem.gives)

    return 0 < count(finds) == count([*hero.pack.items.values(), *hero.stash])


def _sequels(hero: Hero, event: Event) -> Iterator[Suggestion]:
    match event:
        case FormsOffered(letter, _, forms):
            form = next((kind for kind in forms if kind.name not in hero.discoveries), forms[0])
            yield Suggestion("Pick one:", f"reshape {letter} into {form.name}")
        case Reshaped(taken_in_hand=True) if is_newcomer(hero) and len(hero.discoveries) == BY_HAND:
            yield Suggestion("Try it:", "strike")
        case Dipped(item=item) if item.brand and not is_reshaped_here(hero, item):
            if item.brand.reshaped_at is Feature.FOUNTAIN and hero.atlas.numbers_of(
                Feature.FOUNTAIN
            ):
                yield Suggestion("It is reshaped in water:", "goto fountain")
        case ChainStruck(broke=True):
            yield Suggestion("To put the hammer away:", "wield auto")
        case ForgeLost() if hero.sandbox and not hero.atlas.forge:
            yield Suggestion("For a new forge:", "set forge on")
