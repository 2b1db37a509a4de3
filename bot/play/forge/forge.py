"""The `forge` command."""

import re
from dataclasses import replace
from functools import partial
from itertools import combinations

from bot.framework.context import Context
from bot.framework.declaration import CONFIRM, Argument, Group, Shape, command
from bot.messages.blocks import Section
from bot.messages.buttons import Button, Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act, advice_for, note_named
from bot.play.forge import smithy
from bot.play.forge.make import forge_by_name, wanted_thing
from bot.play.hero.item_actions import forgings_of, menu
from bot.play.hero.pack import look_at, welcome
from bot.play.hints.advice import forging_advice
from bot.play.hints.forging import RealmRecords
from bot.play.hints.lessons import is_newcomer
from bot.play.resolve.held_item import as_the_heros, find_mention, is_letter, pick_one
from bot.play.resolve.held_pair import Pair, pair_among, pair_of, pair_readings, preview
from bot.rules.character.gear import take_up_best_gear
from bot.rules.forge import forging
from bot.rules.forge.forging import Pairing, pairings
from bot.rules.lava_odds import drink_odds
from bot.rules.making.aims import Aim, aim_for, aim_from
from bot.rules.making.routes import Held, Stored
from bot.rules.making.steps import Lacks
from bot.rules.model.catalogue import Material, Thing
from bot.rules.model.hero import Hero
from bot.rules.model.items import UNERODED
from bot.rules.model.turn import Turn
from bot.rules.surplus.worth import is_fine
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import counted, rough_chance
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing, item_name, tag_of, the_item
from bot.text.vocabulary import things_like

_FROM = re.compile(r" (?:from|out of) ", re.IGNORECASE)


@command(
    "forge",
    Group.FORGE,
    Argument(
        "first", "An item by letter or name, or the thing to make", offers=completers.forgeable
    ),
    Argument(
        "second",
        "The other item; its material and beatitude win",
        Shape.OPTION_ONLY,
        offers=completers.partners,
        follows=re.compile(r" \+ |(?<=^\w) (?=\w$)"),
    ),
    CONFIRM,
    does="Forge two items into a new one, or a thing by name. Alone, show what is worth forging.",
    aliases=("craft",),
    examples=("forge", "forge dagger + spear", "forge long sword", "forge b c", "forge axe from e"),
)
def forge(context: Context, first: str = "", second: str = "") -> Reply:
    first, second = as_the_heros(first), as_the_heros(second)
    if not (first or second):
        return what_can_be_forged(context)
    if context.variant.smithing:
        return smithy.forge(context, first, second)
    if first and second:
        pair = pair_among(context, [(first, second)])
    elif is_letter(first or second):
        return _options(context, find_mention(context, first or second).letters[0])
    elif meant := _pair_from_text(context, first or second):
        pair = meant
    else:
        return _by_name(context, first or second)
    return act(context, partial(_forge_and_equip, pair=pair))


def what_can_be_forged(context: Context) -> Reply:
    if context.made_hero and not context.in_sandbox:
        return welcome(context)
    if context.variant.smithing and (context.hero.atlas.forge or not context.request.is_by_touch):
        return smithy.anvil(context)
    if context.request.is_by_touch:
        return _at_the_forge(context)
    return _options(context)


def _at_the_forge(context: Context) -> Reply:
    """Offers all that a forge is for: a forging, a dip and a drink."""
    hero = context.hero
    if not hero.atlas.forge:
        return Reply("There is no forge here.", suggestions=advice_for(context), title="The forge")
    metal = [letter for letter, item in hero.pack if item.material.metal]
    metal.sort(key=lambda k: (hero.pack[k].erosion == UNERODED, k not in hero.pack.own))
    death = drink_odds(hero).death
    risk = (
        "kills"
        if death == 1
        else f"has a {rough_chance(death)} chance to kill"
        if death
        else "cannot kill this hero"
    )
    return Reply(
        f"Lava may mend or bless metal that is dipped in it. A drink of it {risk}.",
        (
            *menu("Forge…", forgings_of(hero)),
            *menu("See the odds of a dip…", (look_at(hero, letter) for letter in metal)),
        ),
        advice_for(context)[:1],
        title="The forge",
        actions=(Button("Drink the lava", "quaff"),),
    )


def _forge_and_equip(turn: Turn, pair: Pair) -> None:
    forging.forge(turn, *pair)
    take_up_best_gear(turn)


def _by_name(context: Context, text: str) -> Reply:
    name, *source = _FROM.split(text, maxsplit=1)
    thing, material = wanted_thing(context, name)
    if source:
        part = _part_called(context, source[0])
        aim = aim_from(context.hero, thing, material, part)
        called = part.letter if isinstance(part, Held) else item_name(part.item.times(1))
        line = f"forge {aim.name} from {called}"
    else:
        aim = _plainest_way(context, thing, material)
        line = f"forge {aim.name}"
    return forge_by_name(context, aim, line)


def _plainest_way(context: Context, thing: Thing, material: Material | None) -> Aim:
    hero = context.hero
    try:
        aim = aim_for(hero, thing, material)
    except Lacks:
        # A pair that looks right, as with a wooden club, is better refused for its own fault.
        for (first, one), (second, other) in combinations(hero.pack, 2):
            recipe = hero.variant.cookbook.combining(one.thing, other.thing)
            if recipe and recipe.result is thing:
                forging.recipe_in_pack(hero, first, second)
        raise
    # Naming the result is as good as naming the pair that makes it, unless a part is fine.
    if len(aim.steps) == 1:
        plain = (held for held in aim.steps[0].held if not is_fine(context.variant, held.item))
        note_named(context, (held.letter for held in plain))
    return aim


def _part_called(context: Context, text: str) -> Held | Stored:
    """Finds a part in the stash by its whole name or its tag, or else in the pack."""
    for item in context.hero.stash:
        if text.strip().casefold() in (item_name(item.times(1)).casefold(), tag_of(item)):
            context.named_items.add(item.times(1))
            return Stored(item)
    letter = pick_one(context, text)
    return Held(letter, context.hero.pack[letter])


def _pair_from_text(context: Context, text: str) -> Pair | None:
    """Returns None if the text names the thing to make."""
    hero = context.hero
    if _FROM.search(text):
        return None
    whole = read_item(hero.variant, text)
    if whole.thing is None:
        if readings := pair_readings(hero.variant, text):
            return pair_among(context, readings)
        guesses = things_like(hero.variant, whole.name)
        way = f"two letters, as {as_command('inv')} lists them"
        if len(guesses) == 1:
            way = as_command(f"forge {guesses[0].name}")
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
    return None


def _options(context: Context, letter: str | None = None) -> Reply:
    hero = context.hero
    lists_pairs = letter or hero.sandbox or is_newcomer(hero)
    if not lists_pairs and (offered := forging_advice(hero, RealmRecords(context))):
        others = f"{as_command('forge LETTER')} lists all that one item can make."
        return Reply(f"The forge has work worth doing. {others}", suggestions=offered)
    hints = advice_for(context)
    # What the player chose to wear is listed too, but only where nothing else will do.
    undressed = replace(hero, pack=replace(hero.pack, worn=frozenset()))
    found = [p for p in pairings(undressed) if letter is None or letter in p[:2]]
    found.sort(key=lambda pairing: len(hero.pack.worn.intersection(pairing[:2])))
    if not found:
        lack = f"with {the_item(hero.pack[letter])}" if letter else "yet"
        more = (
            (Suggestion("The recipes:", "cookbook", label="Cookbook"),) if hero.sandbox else hints
        )
        return Reply(f"Nothing in the pack can be forged {lack}.", suggestions=more)
    # One way to each result is enough to list, with those new to the cookbook first.
    ways = {pairing.recipe.result: pairing for pairing in reversed(found)}
    ordered = sorted(ways.values(), key=lambda p: (p.recipe.result.name in hero.discoveries, p[:2]))
    pairs = Section("Pairs", tuple(_option(hero, undressed, pairing) for pairing in ordered))
    source = f"With {the_item(hero.pack[letter])}, the pack" if letter else "The pack"
    return Reply(
        f"{source} can make {counted(len(ordered), 'thing')}.",
        (pairs, *menu("Forge…", forgings_of(hero, letter) if context.request.has_buttons else ())),
        () if letter else hints,
    )


def _option(hero: Hero, undressed: Hero, pairing: Pairing) -> str:
    first, second, recipe = pairing
    new = "" if recipe.result.name in hero.discoveries else " (new)"
    dark = " (in the dark)" if recipe.needs_darkness else ""
    worn = "".join(f" ({letter} is worn)" for letter in pairing[:2] if letter in hero.pack.worn)
    return f"{first} {second}: {preview(undressed, (first, second))}{new}{dark}{worn}"
