"""The `forge` command."""

import re
from dataclasses import replace
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.commands.hero.pack import welcome
from bot.commands.hints.advice import advice
from bot.commands.night.hand_letters import (
    refuse_the_hands_items,
    refuse_the_hands_letters,
    without_my,
)
from bot.commands.resolve.held_item import find_mention, is_letter
from bot.commands.resolve.held_pair import (
    Pair,
    pair_among,
    pair_making,
    pair_of,
    preview,
    splits,
    splits_at_a_space,
)
from bot.messages.reply import Button, Reply, Section, Suggestion
from bot.rules.character.best_gear import take_up_best_gear
from bot.rules.forge import forging
from bot.rules.forge.forging import Pairing, pairings
from bot.rules.model.hero import Hero
from bot.rules.model.turn import Turn
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import counted
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing, the_item
from bot.text.vocabulary import things_like


@command(
    "forge",
    Group.FORGE,
    Argument("first", "An item by letter or name, or the thing to make", offers=Offers.FORGEABLE),
    Argument(
        "second",
        "The other item; its material and beatitude win",
        Shape.OPTION_ONLY,
        offers=Offers.PARTNERS,
        follows=re.compile(r" \+ |(?<=^\w) (?=\w$)"),
    ),
    does="Forge two items into a new one. Alone, list what the pack can make.",
    aliases=("craft",),
    examples=("forge", "forge dagger + spear", "forge long sword", "forge b c"),
)
def forge(context: Context, first: str = "", second: str = "") -> Reply:
    if not (first or second):
        return what_can_be_forged(context)
    text = f"{first} {second}"
    refuse_the_hands_letters(context, text)
    if context.variant.switches.collects_forms:
        return _without_recipes(context, asked_to_forge=True)
    first, second = without_my(first), without_my(second)
    if first and second:
        pair = pair_among(context, [(first, second)])
    elif is_letter(first or second):
        return _options(context, find_mention(context, first or second).letters[0])
    else:
        pair = _pair_from_text(context, first or second)
    refuse_the_hands_items(context, text, pair)
    return context.act(partial(_forge_and_equip, pair=pair))


def what_can_be_forged(context: Context) -> Reply:
    if context.variant.switches.collects_forms:
        return _without_recipes(context, asked_to_forge=False)
    return _options(context)


def _forge_and_equip(turn: Turn, pair: Pair) -> None:
    forging.forge(turn, *pair)
    take_up_best_gear(turn)


def _without_recipes(context: Context, *, asked_to_forge: bool) -> Reply:
    hero = context.hero
    if context.made_hero and not (asked_to_forge or hero.sandbox):
        return welcome(hero)
    return Reply(
        f"{hero.variant.title}'s forge joins no two items; it reshapes Fire Brand, which comes by "
        "a wish, from an altar or by a lucky find.",
        suggestions=advice(hero),
        ok=not asked_to_forge,
    )


def _pair_from_text(context: Context, text: str) -> Pair:
    hero = context.hero
    whole = read_item(hero.variant, text)
    if whole.thing is None:
        if readings := splits(text) or splits_at_a_space(hero.variant, text):
            return pair_among(context, readings)
        guesses = things_like(hero.variant, whole.name)
        way = f"two letters, as {context.spell('inv')} lists them"
        if len(guesses) == 1:
            way = context.spell(f"forge {guesses[0].name}")
        raise BadInput(
            f"{echo(text)} is neither two items in the pack nor a thing to make; try {way}."
        )
    means_both = whole.count == 2 or (whole.plural and whole.count is None)
    if means_both and hero.variant.cookbook.combining(whole.thing, whole.thing):
        both = replace(find_mention(context, text), count=None)
        return pair_of(hero, both, both)
    if whole.thing not in hero.variant.cookbook.results:
        raise BadInput(
            f"No recipe makes {a_thing(whole.thing)}; to forge with it, name a second item."
        )
    if whole.count not in (None, 1) or not whole.is_bare:
        raise BadInput(
            f"To make {a_thing(whole.thing)}, give just that name; "
            "to choose what goes into it, name two items."
        )
    return pair_making(context, whole.thing)


def _options(context: Context, letter: str | None = None) -> Reply:
    hero = context.hero
    if context.made_hero and not letter and not hero.sandbox:
        return welcome(hero)
    # What the player chose to wear is listed too, but only where nothing else will do.
    undressed = replace(hero, pack=replace(hero.pack, worn=frozenset()))
    found = [p for p in pairings(undressed) if letter is None or letter in p[:2]]
    found.sort(key=lambda pairing: len(hero.pack.worn.intersection(pairing[:2])))
    if not found:
        lack = f"with {the_item(hero.pack[letter])}" if letter else "yet"
        more = (Suggestion("The recipes:", "cookbook"),) if hero.sandbox else advice(hero)
        return Reply(f"Nothing in the pack can be forged {lack}.", suggestions=more)
    # One way to each result is enough to list, with those new to the cookbook first.
    ways = {pairing.recipe.result: pairing for pairing in reversed(found)}
    ordered = sorted(ways.values(), key=lambda p: (p.recipe.result.name in hero.discoveries, p[:2]))
    source = f"With {the_item(hero.pack[letter])}, the pack" if letter else "The pack"
    return Reply(
        f"{source} can make {counted(len(ordered), 'thing')}.",
        (Section("Pairs", tuple(_option(hero, undressed, pairing) for pairing in ordered)),),
        () if letter else advice(hero),
        actions=tuple(
            Button(f"Forge {recipe.result.name}", f"forge {a} {b}")
            for a, b, recipe in ordered
            if not (hero.pack.stays_on(a) or hero.pack.stays_on(b))
        ),
    )


def _option(hero: Hero, undressed: Hero, pairing: Pairing) -> str:
    first, second, recipe = pairing
    new = "" if recipe.result.name in hero.discoveries else " (new)"
    dark = " (in the dark)" if recipe.needs_darkness else ""
    worn = "".join(f" ({letter} is worn)" for letter in pairing[:2] if letter in hero.pack.worn)
    return f"{first} {second}: {preview(undressed, (first, second))}{new}{dark}{worn}"
