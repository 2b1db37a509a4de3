"""The hints that follow an action: the rest of what it began, or else the advice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from bot.messages.buttons import Suggestion
from bot.play.hints.advice import advice
from bot.play.hints.forging import RealmRecords
from bot.play.hints.lava import STARS_WORTH_DIPS, blessing_a_piece, daring_drink
from bot.play.hints.lessons import BY_HAND, DIPS_TO_MEND, is_newcomer, side_lessons
from bot.rules.character.death import Died
from bot.rules.character.gear import ChoicesEnded
from bot.rules.character.harm import SlimeBurnedOff
from bot.rules.core.outcomes import Event
from bot.rules.dnethack.reshaping import FormsOffered, Reshaped, is_reshaped_here
from bot.rules.dnethack.smithy import Melted, Worked
from bot.rules.dungeon.altars import Offered
from bot.rules.dungeon.exploring import Explored
from bot.rules.dungeon.fountains_and_sinks import DrankWater
from bot.rules.effects.spells import Cast
from bot.rules.effects.using import Used
from bot.rules.forge.dipping import ChainStruck, Dipped
from bot.rules.forge.forging import Forged
from bot.rules.forge.quaffing import Quaffed, ThirstQuenched
from bot.rules.forge.site import ForgeLost
from bot.rules.guardians.challenge import GuardianBeaten, GuardianScarred
from bot.rules.inventory.stowing import Found
from bot.rules.inventory.wishing import Wished
from bot.rules.model.catalogue import Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature
from bot.text.render.item_names import a_thing

# What the advice can lead to. After anything else, such as an idle dip, a hint would only nag.
_STEPS = {
    *(Explored, Forged, Reshaped, Wished, Offered, Used, Cast, GuardianScarred),
    *(DrankWater, SlimeBurnedOff, ChainStruck, ChoicesEnded, Died, Quaffed, Worked, Melted),
}
# The advice has these after its extras. Whoever does one has passed those over, so they give way.
_WORK = {Forged, Worked, Melted, Offered, GuardianScarred, GuardianBeaten}
_SEARCHES_TO_LEARN_NEXT = 24
_MOST_ASIDES = 2


def hints_for(
    hero: Hero,
    events: Sequence[Event],
    records: RealmRecords,
    realm_hints: Callable[[], tuple[Suggestion, ...]],
    by_touch: bool,
) -> tuple[Suggestion, ...]:
    if sequel := next((hint for event in events for hint in _sequels(hero, event)), None):
        return (sequel,)
    happened = set(map(type, events))
    is_learning = is_newcomer(hero) and hero.times(Deed.DIP) <= DIPS_TO_MEND
    is_held_back = hero.pack.chained or hero.has(Condition.SLIMED)
    if hero.sandbox or not (happened & _STEPS or is_learning or is_held_back):
        # A button does not nag as a line would, and without one the visit would stall.
        return advice(hero, records) if by_touch else ()
    if hints := advice(hero, records, extras=happened.isdisjoint(_WORK)):
        return (*hints, *islice(_asides(hero, events, hints[0]), _MOST_ASIDES))
    hints = realm_hints() if happened & _STEPS else ()
    # The work is done, so a burn would cost little. A death would, so this never comes first.
    if hints and Forged in happened:
        hints = (*hints, *islice(blessing_a_piece(hero, STARS_WORTH_DIPS), 1))
    if hero.times(Deed.EXPLORE) <= _SEARCHES_TO_LEARN_NEXT:
        return (*hints, Suggestion("What to aim for:", "next", label="What next?"))
    return hints


def _asides(hero: Hero, events: Sequence[Event], first: Suggestion) -> Iterator[Suggestion]:
    """Things to try that are no part of the work, so they never come first."""
    if first.command == "fight":
        yield Suggestion("Or size it up:", "scout", label="Size it up")
    if not any(isinstance(event, Forged | Dipped) for event in events):
        yield from daring_drink(hero)
    for event in events:
        match event:
            case Forged(item=item):
                yield from side_lessons(hero, item)
            case Found(taken) if not hero.times(Deed.AFFIX):
                if _brings_a_first_gem(hero, [item for _, item in taken]):
                    yield Suggestion("A gem for a weapon:", "affix", label="See what gems give")


def _brings_a_first_gem(hero: Hero, finds: Sequence[Item]) -> bool:
    def count(items: Iterable[Item]) -> int:
        gems = ((item, hero.variant.gems.get(item.kind)) for item in items)
        return sum(item.quantity for item, gem in gems if gem and gem.gives)

    return 0 < count(finds) == count(hero.belongings)


def _sequels(hero: Hero, event: Event) -> Iterator[Suggestion]:
    match event:
        case FormsOffered(letter, _, forms):
            form = next((kind for kind in forms if kind.name not in hero.discoveries), forms[0])
            yield Suggestion(
                "Pick one:",
                f"reshape {letter} into {form.name}",
                label=f"Reshape into {a_thing(form)}",
            )
        case Reshaped(taken_in_hand=True) if is_newcomer(hero) and len(hero.discoveries) == BY_HAND:
            yield Suggestion("Try it:", "strike", label="Try it on a dummy")
        case Dipped(item=item) if item.brand and not is_reshaped_here(hero, item):
            if item.brand.reshaped_at is DungeonFeature.FOUNTAIN and hero.atlas.numbers_of(
                DungeonFeature.FOUNTAIN
            ):
                yield Suggestion(
                    "It is reshaped in water:", "goto fountain", label="Go to a fountain"
                )
        case ThirstQuenched() if hero.resists_fire and not hero.sandbox:
            yield from blessing_a_piece(hero, least=1)  # The form makes dipping safe, for a while.
        case ChainStruck(broke=True) if hero.pack.hands_are_chosen:
            yield Suggestion("To put the hammer away:", "wield auto", label="Put the hammer away")
        case ForgeLost() if hero.sandbox and not hero.atlas.forge:
            yield Suggestion("For a new forge:", "set forge on", label="Build a forge")
