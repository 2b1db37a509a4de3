"""The `inv` command, and a newcomer's first sight of their pack."""

from collections.abc import Callable

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, command
from bot.commands.hero.stash import smelted_list, stash_list
from bot.commands.hints.advice import advice
from bot.commands.resolve.held_item import pick_one
from bot.messages.reply import Button, Reply, Section, Suggestion, Tone
from bot.messages.request import Speller
from bot.rules.effects.steps import takes_a_target
from bot.rules.effects.using import steps_of
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.pack import LETTERS
from bot.rules.surplus.ranking import surplus
from bot.text.grammar import with_article
from bot.text.parse.cleanup import name_key
from bot.text.render.item_names import an_item, pack_entry
from bot.text.render.item_notes import item_notes
from bot.text.roles import calling_name

_PARTS: dict[str, Callable[[Item], object]] = {
    "weapons": lambda item: item.kind.category is Category.WEAPON,
    "armor": lambda item: item.kind.category is Category.ARMOR,
    "supplies": lambda item: item.kind.effect,
    "artifacts": lambda item: item.artifact,
}


def welcome(newcomer: Hero) -> Reply:
    first_steps = [*advice(newcomer)]
    if newcomer.calling:
        scene = f"a forge and a fountain, as {with_article(calling_name(newcomer.calling))}"
        if newcomer.wishes:  # Without, as after `!forgetme`, a change costs torches.
            first_steps.append(Suggestion("Or be another:", "hero new elven Kensei"))
    elif newcomer.variant.home:
        scene = f"a forge in {newcomer.variant.home}, and a chest with a hammer and a cookbook"
    else:
        scene = "a forge, and a hammer that somebody left beside it"
    return Reply(
        f"finds {scene}.",
        _pack_section(newcomer),
        tuple(first_steps),
        title="Welcome to the forge",
        tone=Tone.GOOD,
        narrated=True,
    )


@command(
    "inv",
    Group.HERO,
    Argument(
        "item",
        "An item to look at closely, or: weapons, armor, supplies, artifacts, junk, stash, smelted",
        offers=Offers.HELD,
    ),
    does="List the pack, or say what one item does.",
    aliases=("i",),
    only_reads=True,
    examples=("inv", "inv weapons", "inv junk", "inv stash", "inv smelted", "inv d"),
)
def inv(context: Context, item: str = "") -> Reply:
    owner = context.hero
    if name_key(item) == "junk":
        return _junk(owner)
    if name_key(item) == "stash":
        return stash_list(context)
    if name_key(item) in ("smelted", "scrap"):
        return smelted_list(context)
    if item and name_key(item) not in _PARTS:
        return _close_look(owner, pick_one(context, item), context.spell)
    if context.made_hero and not owner.sandbox:
        return welcome(owner)
    where = " in the sandbox" if owner.sandbox else ""
    scrap = f", and has {owner.scrap} scrap" if owner.scrap else ""
    summary = f"has filled {len(owner.pack.items)} of {len(LETTERS)} letters{where}{scrap}."
    parts = (name for name in _PARTS if _pack_section(owner, name))
    menu = (Button("Everything", "inv"), *(Button(name.title(), f"inv {name}") for name in parts))
    return Reply(
        summary, _pack_section(owner, name_key(item)), title="Inventory", menu=menu, narrated=True
    )


def _close_look(owner: Hero, letter: str, spell: Speller) -> Reply:
    item = owner.pack[letter]
    summary = f"looks at {letter}) {an_item(item)}: {'; '.join(item_notes(owner.variant, item))}."
    if steps := steps_of(owner, item):
        line = f"use {letter}{' on ITEM' * takes_a_target(steps)}"
        summary += f" When it is wanted, {spell(line)}."
    uses = (Suggestion("What it makes:", f"forge {letter}"),)
    is_ingredient = owner.variant.cookbook.using(item.thing)
    return Reply(summary, suggestions=uses if is_ingredient else (), narrated=True)


def _junk(owner: Hero) -> Reply:
    entries = tuple(pack_entry(owner.pack, letter, owner.insight) for letter in surplus(owner))
    if not entries:
        return Reply("Nothing in the pack is junk.")
    return Reply(
        "Junk cannot be forged, leads to nothing new, or is one too many.",
        (Section("Junk", entries),),
        (Suggestion("To smelt it now:", "drop junk"),),
    )


def _pack_section(owner: Hero, part: str = "") -> tuple[Section, ...]:
    letters = (letter for letter, item in owner.pack if not part or _PARTS[part](item))
    entries = tuple(pack_entry(owner.pack, letter, owner.insight) for letter in letters)
    return (Section(part.title() or "Pack", entries),) if entries else ()
