"""The best thing for a hero to do now. `!next` and the hint after an action both come from here.

Each piece of advice uses up whatever called for it, and none is a look-up. So a player who takes
one after another comes to an end, and the visit's work is then done.
"""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from bot.framework.buttons import exploring
from bot.messages.buttons import Style, Suggestion
from bot.play.hints.forging import RealmRecords, forgings
from bot.play.hints.guardian import facing_the_guardian
from bot.play.hints.lava import blessing_a_piece, burning_off_slime, mending, ritual
from bot.play.hints.lessons import lessons
from bot.play.hints.smithy import smithy_advice
from bot.play.hints.supplies import using, windfalls
from bot.rules.character.equipment import wield
from bot.rules.core.outcomes import Refusal
from bot.rules.dungeon.altars import spare_offerings
from bot.rules.dungeon.fountains_and_sinks import drink_from_fountain
from bot.rules.forge.forging import NoCharges, TooWeak, Unsteady, hammers
from bot.rules.inventory.wishing import can_wish, wish
from bot.rules.making.aims import Aim, aims, in_reach
from bot.rules.making.choices import choices, spoiled
from bot.rules.making.pieces import piece_of
from bot.rules.model.catalogue import Artifact, Condition
from bot.rules.model.effects import Action
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude
from bot.rules.model.known_map import DungeonFeature
from bot.rules.play import is_allowed
from bot.rules.surplus.ranking import surplus
from bot.rules.surplus.worth import is_fine, worth
from bot.text.grammar import counted, listed
from bot.text.render.item_names import an_item, in_short, item_name, the_item

_NAMES_SHOWN = 2
_BLOWS_AT_A_CHAIN = 10


def advice(
    hero: Hero, records: RealmRecords | None = None, *, extras: bool = True
) -> tuple[Suggestion, ...]:
    """Returns one command, since it may change what is best, or else rival forgings.

    The extras come ahead of the work, but are no part of it: a drink, or a blessing for the hammer.
    """
    if hero.sandbox:
        return _first(hero, _first_brand)
    # A new piece is blessed at once, unless a burn would weaken the hero for a guardian.
    early, late = ((), (blessing_a_piece,)) if hero.is_barred else ((blessing_a_piece,), ())
    return (
        _first(hero, _first_brand, lessons, _cures, _hammer_cures, windfalls, _new_forms)
        or _first(hero, *[ritual] * extras, *early)
        or forging_advice(hero, records or RealmRecords())
        or smithy_advice(hero, records or RealmRecords(), extras=extras)
        or _first(hero, _mending, _wishing, facing_the_guardian, *late, _offering, _exploring)
    )


def forging_advice(hero: Hero, records: RealmRecords) -> tuple[Suggestion, ...]:
    """Returns the forgings to choose from, or else the cure for what holds them up."""
    found = choices(hero, records.merits)
    if ready := [choice for choice in found if choice.aim.is_ready]:
        return tuple(forgings(hero, ready, records))
    obstacles = {type(o): o for choice in found if (o := choice.aim.obstacle)}.values()
    return tuple(islice(chain.from_iterable(_clearing(hero, each) for each in obstacles), 1))


def _first(hero: Hero, *kinds: Callable[[Hero], Iterator[Suggestion]]) -> tuple[Suggestion, ...]:
    return tuple(islice(chain.from_iterable(kind(hero) for kind in kinds), 1))


def _first_brand(hero: Hero) -> Iterator[Suggestion]:
    # Only outside the sandbox does a wish make room for itself.
    has_room = not hero.sandbox or hero.pack.free_letters
    if hero.variant.brands and not hero.pack.brands and can_wish(hero) and has_room:
        yield Suggestion(
            "A wish is owed:",
            f"wish {hero.variant.brands[0].name}",
            label=f"Wish for {hero.variant.brands[0].name}",
        )


def _cures(hero: Hero) -> Iterator[Suggestion]:
    """Yields the cure for what keeps wounds open, or bars the way down."""
    pack, lava = hero.pack, hero.variant.lava
    if hero.hungry and hero.hp < hero.max_hp:
        yield from using(hero, Action.FEED, "A meal, so that wounds heal:")
    if pack.chained:
        yield from using(hero, Action.UNCHAIN, "To be rid of the ball:")
    if hero.has(Condition.SLIMED):
        yield from using(hero, Action.CURE, "To be rid of the slime:", what=Condition.SLIMED)
    burns_slime = hero.has(Condition.SLIMED)
    breaks_chain = pack.chained and not (lava.chain_takes_luck and hero.luck < 0)
    if (burns_slime or breaks_chain) and not hero.atlas.forge:
        if hero.atlas.numbers_of(DungeonFeature.FORGE):
            lead = "Lava kills slime:" if burns_slime else "A forge breaks chains:"
            yield Suggestion(lead, "goto forge", label="Go to a forge")
        return
    if burns_slime:
        yield from burning_off_slime(hero)
    if breaks_chain:
        hammer = next((k for k, item in pack if hero.variant.is_hammer(item)), None)
        if not pack.hands_are_chosen or (pack.weapon and hero.variant.is_hammer(pack.weapon)):
            yield Suggestion(
                "To break the chain:",
                f"dip {pack.chained} {_BLOWS_AT_A_CHAIN}",
                label="Break the chain",
            )
        elif hammer and is_allowed(hero, wield, hammer):
            yield Suggestion("A hammer breaks chains:", f"wield {hammer}", label="Wield the hammer")
        else:
            yield Suggestion("A free hand breaks chains:", "wield auto", label="Free a hand")


def _hammer_cures(hero: Hero) -> Iterator[Suggestion]:
    for hammer in hammers(hero)[:1]:
        if hero.pack[hammer].beatitude is Beatitude.CURSED and hero.variant.switches.has_quality:
            lead = "A cursed hammer does inferior work. To lift the curse:"
            yield from using(hero, Action.UNCURSE, lead)
            yield from using(hero, Action.BLESS, lead, [hammer])


def _mending(hero: Hero) -> Iterator[Suggestion]:
    """Yields the dips for a part whose erosion leaves it nothing worth forging."""
    for route in spoiled(hero):
        yield from mending(hero, route, piece_of(hero, route))


def _new_forms(hero: Hero) -> Iterator[Suggestion]:
    forms = in_reach(hero) if hero.variant.switches.collects_forms else ()
    if names := [aim.thing.name for aim in forms if aim.is_ready]:
        shown = names if len(names) <= _NAMES_SHOWN else [*names[:_NAMES_SHOWN], "more"]
        yield Suggestion(
            f"New in reach: {listed(shown)}.",
            "make all",
            label=f"Shape {counted(len(names), 'new form')}",
        )


def _clearing(hero: Hero, obstacle: Refusal) -> Iterator[Suggestion]:
    if isinstance(obstacle, Unsteady) and is_allowed(hero, drink_from_fountain):
        yield Suggestion(
            "A clear head, to forge:", "quaff fountain", label="Drink from the fountain"
        )
    if isinstance(obstacle, Unsteady | TooWeak):
        cure = Action.CURE if isinstance(obstacle, Unsteady) else Action.RESTORE
        yield from using(hero, cure, "To be fit to forge:")
    if isinstance(obstacle, NoCharges):
        yield from using(hero, Action.RECHARGE, "An artifact takes a charge:", hammers(hero)[:1])


def _wishing(hero: Hero) -> Iterator[Suggestion]:
    if not can_wish(hero):
        return
    # A wish is best spent on the last piece of whatever would otherwise take longest.
    for aim in sorted(aims(hero), key=lambda aim: (len(aim.lacking), -aim.effort)):
        for item in aim.lacking:
            if is_allowed(hero, wish, item.times(1), item.quantity):
                yield Suggestion(
                    _towards(aim), f"wish {item_name(item)}", label=f"Wish for {an_item(item)}"
                )


def _towards(aim: Aim) -> str:
    return f"A wish, towards {aim.thing.name}:" if aim.steps else "A wish, for a form to copy:"


def _offering(hero: Hero) -> Iterator[Suggestion]:
    # A newcomer has enough to learn, and an artifact would outshine all that they can forge.
    is_deep = hero.deepest >= hero.variant.dungeon.artifacts_from_depth
    wants_artifacts = is_deep and any(isinstance(thing, Artifact) for thing in hero.undiscovered)
    wants_a_brand = hero.variant.brands and not hero.pack.brands
    if (wants_artifacts or wants_a_brand) and hero.atlas.numbers_of(DungeonFeature.ALTAR):
        wanted, spare = hero.variant.cookbook.needed_for(hero.undiscovered), surplus(hero)
        idle = (k for k, i in hero.pack if not (i.thing in wanted or is_fine(hero.variant, i)))
        spared = {*spare, *idle}
        letters = [
            letter for letter, chance in spare_offerings(hero) if chance and letter in spared
        ]
        for letter in sorted(letters, key=lambda k: worth(hero.variant, hero.pack[k]).grade):
            lead = f"An altar may give an artifact for {the_item(hero.pack[letter].times(1))}:"
            yield Suggestion(
                lead,
                f"offer {letter}",
                label=f"Offer {in_short(hero.pack[letter])}",
                style=Style.DESTROYS,
            )


def _exploring(hero: Hero) -> Iterator[Suggestion]:
    if hero.torches:
        lead = f"{counted(hero.torches, 'torch')} to spend:"
        yield Suggestion(lead, "explore all", label=exploring(hero).label)
