"""The best thing for a hero to do now. `!next` and the hint after an action both come from here.

Each piece of advice uses up whatever called for it, and none is a look-up. So a player who takes
one after another comes to an end, and the visit's work is then done.
"""

from collections.abc import Iterator
from itertools import chain

from bot.commands.hints.guardian import facing_the_guardian
from bot.commands.hints.lessons import lessons
from bot.commands.hints.supplies import using, windfalls
from bot.messages.reply import Suggestion
from bot.rules.core.outcomes import Refusal
from bot.rules.dungeon.altars import spare_offerings
from bot.rules.dungeon.fountains_and_sinks import drink_from_fountain
from bot.rules.forge.forging import NoCharges, TooWeak, Unsteady, hammers
from bot.rules.inventory.wishing import can_wish, wish
from bot.rules.making.aims import Aim, aims, in_reach
from bot.rules.model.catalogue import Artifact, Thing
from bot.rules.model.conditions import Condition
from bot.rules.model.effects import Action
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.known_map import Feature
from bot.rules.play import is_allowed
from bot.rules.surplus.ranking import surplus
from bot.rules.surplus.worth import NOTABLE_ENCHANTMENT, is_rare
from bot.text.grammar import capitalised, counted, listed
from bot.text.render.item_names import item_name, the_item

_NAMES_SHOWN = 2
_BLOWS_AT_A_CHAIN = 10


def advice(hero: Hero) -> tuple[Suggestion, ...]:
    """One command at most, since carrying it out may change what is best."""
    in_play = (
        lessons,
        _cures,
        windfalls,
        _making,
        _wishing,
        facing_the_guardian,
        _offering,
        _exploring,
    )
    kinds = (_first_brand,) if hero.sandbox else (_first_brand, *in_play)
    best = next(chain.from_iterable(kind(hero) for kind in kinds), None)
    return (best,) if best else ()


def _first_brand(hero: Hero) -> Iterator[Suggestion]:
    # Only outside the sandbox does a wish make room for itself.
    has_room = not hero.sandbox or hero.pack.free_letters
    if hero.variant.brands and not hero.pack.brands and can_wish(hero) and has_room:
        yield Suggestion("A wish is owed:", f"wish {hero.variant.brands[0].name}")


def _cures(hero: Hero) -> Iterator[Suggestion]:
    """For what keeps wounds open, or bars the way down."""
    pack, lava = hero.pack, hero.variant.lava
    if hero.hungry and hero.hp < hero.max_hp:
        yield from using(hero, Action.FEED, "A meal, so that wounds heal:")
    if pack.chained:
        yield from using(hero, Action.UNCHAIN, "To be rid of the ball:")
    if hero.has(Condition.SLIMED):
        yield from using(hero, Action.CURE, "To be rid of the slime:", what=Condition.SLIMED)
    hammer = next((letter for letter in hammers(hero) if letter not in pack.worn), None)
    if not (hammer and hero.atlas.forge):
        return
    is_safe = hero.resists_fire or hero.hp > lava.splash.mean
    if hero.has(Condition.SLIMED) and is_safe and not pack[hammer].flammable:
        yield Suggestion("Lava kills slime:", f"dip {hammer}")
    if pack.chained and not (lava.chain_takes_luck and hero.luck < 0):
        if pack.wielded == hammer:
            yield Suggestion("To break the chain:", f"dip {pack.chained} {_BLOWS_AT_A_CHAIN}")
        else:
            yield Suggestion("A hammer breaks chains:", f"wield {hammer}")


def _making(hero: Hero) -> Iterator[Suggestion]:
    names: list[str] = []
    others: list[Aim] = []
    for aim in in_reach(hero):
        if not aim.is_ready or aim.costs:
            others.append(aim)
        elif len(names := [*names, aim.thing.name]) > _NAMES_SHOWN:
            break
    if names:
        # They are not counted, as two of them may be waiting for one ingredient.
        shown = names if len(names) <= _NAMES_SHOWN else [*names[:_NAMES_SHOWN], "more"]
        yield Suggestion(f"New in reach: {listed(shown)}.", "make all")
    for aim in others:
        if aim.obstacle:
            yield from _clearing(hero, aim.obstacle)
        else:
            parts = listed(item.thing.name for item in aim.costs)
            lead = f"{capitalised(parts)} would become {aim.thing.name}:"
            yield Suggestion(lead, f"make {aim.thing.name} confirm")


def _clearing(hero: Hero, obstacle: Refusal) -> Iterator[Suggestion]:
    if isinstance(obstacle, Unsteady) and is_allowed(hero, drink_from_fountain):
        yield Suggestion("A clear head, to forge:", "quaff fountain")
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
                yield Suggestion(_towards(aim), f"wish {item_name(item)}")


def _towards(aim: Aim) -> str:
    return f"A wish, towards {aim.thing.name}:" if aim.steps else "A wish, for a form to copy:"


def _offering(hero: Hero) -> Iterator[Suggestion]:
    wants_artifacts = any(isinstance(thing, Artifact) for thing in hero.undiscovered)
    wants_a_brand = hero.variant.brands and not hero.pack.brands
    if (wants_artifacts or wants_a_brand) and hero.atlas.numbers_of(Feature.ALTAR):
        wanted, spare = hero.variant.cookbook.needed_for(hero.undiscovered), surplus(hero)
        letters = [
            letter
            for letter, chance in spare_offerings(hero)
            if chance and (letter in spare or _is_idle(hero.pack[letter], wanted))
        ]
        for letter in sorted(letters, key=lambda letter: is_rare(hero.variant, hero.pack[letter])):
            lead = f"An altar may give an artifact for {the_item(hero.pack[letter].times(1))}:"
            yield Suggestion(lead, f"offer {letter}")


def _is_idle(item: Item, wanted: set[Thing]) -> bool:
    is_fine = item.object_property or item.stud or item.enchantment >= NOTABLE_ENCHANTMENT
    return item.thing not in wanted and not is_fine


def _exploring(hero: Hero) -> Iterator[Suggestion]:
    if hero.torches:
        yield Suggestion(f"{counted(hero.torches, 'torch')} to spend:", "explore all")
