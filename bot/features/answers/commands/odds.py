"""The `odds` command, and its reading of the two items of a forging."""

import re
from dataclasses import replace
from functools import partial

from bot.features.answers.character import CHARACTER, Character, take_character, taken_from_paste
from bot.features.answers.odds.affixing import affix_answer, smith_of
from bot.features.answers.odds.forging import Attempt, Component
from bot.features.answers.odds.lava import dip_answer, quaff_answer
from bot.features.answers.odds.pair import pair_forecast
from bot.features.answers.paste.described_item import item_of
from bot.features.answers.paste.letters import Letters
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Group, Shape, command
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.resolve.held_item import is_letter
from bot.play.resolve.held_pair import Pair, pair_readings
from bot.play.resolve.ruleset import VARIANT, VERSION, with_recipes
from bot.rules.core.outcomes import Refusal
from bot.rules.model.items import Beatitude
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.events import Voice, explain
from bot.text.parse.inventory_line import cut_line
from bot.text.parse.item import read_item

_MOST_READINGS = 6


@command(
    "odds",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "items",
        "Two items joined by +; or: dip ITEM, affix GEM + WEAPON, quaff",
        required=True,
        offers=completers.real_things,
    ),
    Argument("hammer", "Only for this hammer", Shape.NAMED, choices=tuple(map(str, Beatitude))),
    Argument("forge", "Unlit unless given", Shape.NAMED, choices=("lit", "unlit")),
    # With their forms, neither takes a word from the Luck Blade or gauntlets of dexterity.
    Argument(
        "luck", "For a dip or a gem; 0 unless given", Shape.NAMED, form=re.compile("[+-]?[0-9]")
    ),
    Argument(
        "dexterity",
        "For a gem; 10 unless given",
        Shape.NAMED,
        short_names=("dex",),
        form=re.compile("[0-9]"),
    ),
    CHARACTER,
    slash="lookup odds",
    does="Give the exact result and odds of a forging, a dip, a quaff or affixing a gem.",
    examples=(
        "odds dip very rusty long sword luck=6",
        "odds quaff",
        "odds affix ruby + long sword luck=5 dexterity=16",
        "odds +3 dagger + +3 spear hammer=blessed",
        "odds mithril scimitar + steel spear",
    ),
    takes_paste_letters=True,
)
def odds(
    context: Context,
    items: str,
    variant: str = "",
    version: str = "",
    hammer: str = "",
    forge: str = "",
    luck: str = "",
    dexterity: str = "",
    character: str = "",
) -> Reply | BackgroundStep:
    letters = Letters.of(context, variant, version)
    named = (f"{name}={value}" for name, value in (("luck", luck), ("dex", dexterity)) if value)
    who, items = take_character(items, " ".join([character, *named]))
    beatitude = Beatitude(hammer) if hammer else None
    verb, _, rest = items.partition(" ")
    match verb.casefold().rstrip(".!?"):
        case "dip" | "dipping":
            return partial(_dip, letters, rest, who)
        case "quaff" | "quaffing" | "drink" | "drinking":
            return partial(quaff_answer, letters, rest)
        case "affix" | "affixing":
            return partial(_affixing, letters, rest, who, beatitude)
    if _is_one_item(letters, items):
        return context.registry["recipe"].run(context, item=items, variant=variant, version=version)
    return partial(_forging, letters, items, who, beatitude, lit=forge == "lit")


def _dip(letters: Letters, text: str, who: Character) -> Reply:
    who = who.over(letters.character(letters.game_for([text])))
    return dip_answer(letters, text, who).followed_by(taken_from_paste(who, "luck"))


def _affixing(letters: Letters, text: str, who: Character, hammer: Beatitude | None) -> Reply:
    who = who.over(letters.character(letters.lettered))
    reply = affix_answer(letters, text, smith_of(who, hammer or Beatitude.UNCURSED))
    return reply.followed_by(taken_from_paste(who, "luck", "dexterity"))


def _is_one_item(letters: Letters, text: str) -> bool:
    # The odds of one thing can only mean how to make it.
    described = read_item(letters.described, text)
    return described.thing is not None and not described.plural and described.count in (None, 1)


def _forging(
    letters: Letters, text: str, who: Character, hammer: Beatitude | None, *, lit: bool
) -> Reply:
    attempt = replace(_attempt_of(letters, text, hammer or Beatitude.UNCURSED), lit=lit)
    who = who.over(letters.character(letters.lettered))
    return pair_forecast(attempt, who, [hammer] if hammer else [*Beatitude])


def _attempt_of(letters: Letters, text: str, hammer: Beatitude) -> Attempt:
    readings = pair_readings(letters.described, text)
    variant = with_recipes(letters.game_for(readings[0] if readings else ()))
    try:
        first, second, one_stack = _parts(letters, variant, text, readings)
    except Refusal as refusal:
        # In the words of the game that was asked about, which need not be the speaker's.
        raise BadInput(explain(refusal, Voice(variant, sandbox=False))) from refusal
    return Attempt(variant, first, second, hammer, one_stack)


def _parts(
    letters: Letters, variant: Variant, text: str, readings: list[Pair]
) -> tuple[Component, Component, bool]:
    """Returns the two components, and whether they are one stack."""
    if (both := read_item(variant, text)).thing and (both.count == 2 or both.plural):
        part = _part(letters, variant, text)
        return part, part, part.item.kind.stacks
    complaints = []
    for halves in readings[:_MOST_READINGS]:
        try:
            first, second = (_part(letters, variant, half) for half in halves)
        except BadInput as complaint:
            complaints.append(complaint)
        else:
            return (
                _enough(variant, first, second, halves[0]),
                _enough(variant, second, first, halves[1]),
                _is_one_stack(first, halves),
            )
    usage = "write " + ", or ".join(map(as_command, ("odds ITEM + ITEM", "odds dip ITEM")))
    raise next(iter(complaints), BadInput(f"That is not two items; {usage}."))


def _is_one_stack(first: Component, halves: Pair) -> bool:
    """Tells whether one letter or line is given twice. Stacks that are alike would merge."""
    is_a_stack = first.item.quantity > 1 and first.item.kind.stacks
    return halves[0] == halves[1] and (is_a_stack or is_letter(halves[0]))


def _enough(variant: Variant, part: Component, other: Component, text: str) -> Component:
    """Gives the part as many as the recipe takes, if no count was typed."""
    item = part.item
    recipe = variant.cookbook.combining(item.thing, other.item.thing)
    if recipe and not is_letter(text) and read_item(variant, text).count is None:
        return part._replace(item=item.times(recipe.needs(item.thing)))
    return part


def _part(letters: Letters, variant: Variant, mention: str) -> Component:
    if is_letter(mention) and not letters.paste:
        hero, letter = letters.held_at(mention)
        return Component(hero.pack[letter], in_use=letter in hero.pack.worn)
    text = letters.text(variant, mention)
    description = read_item(variant, text)
    item = description.with_all_properties(item_of(variant, description))
    return Component(item, cut_line(text).in_use, description.dragon_scaled)
