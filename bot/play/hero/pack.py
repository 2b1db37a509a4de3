"""The `inv` command, and a newcomer's first sight of their pack."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.messages.blocks import Choices, ItemRow, Items
from bot.messages.buttons import Button, Style, Suggestion
from bot.messages.reply import Reply, Tone
from bot.play import completers
from bot.play.hero.item_actions import MOST_CHOICES, item_blocks, item_buttons
from bot.play.hero.stash import smelted_list, stash_list
from bot.play.hints.advice import advice
from bot.play.resolve.held_item import pick_one
from bot.rules.effects.steps import takes_a_target
from bot.rules.effects.using import steps_of
from bot.rules.forge.stars import own_piece
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.pack import LETTERS
from bot.rules.surplus.ranking import surplus
from bot.text.commands import as_command
from bot.text.grammar import capitalised, with_article
from bot.text.parse.cleanup import name_key
from bot.text.render.item_names import an_item, held_name, starred
from bot.text.render.item_notes import item_notes
from bot.text.roles import calling_name

_LISTED_BY_TOUCH = 8  # stacks, which fit a phone's screen above their menus
_GROUPS = {Category.WEAPON: "Weapons", Category.ARMOR: "Armor"}
_THE_REST = "Other things"
_PARTS: dict[str, Callable[[Item], object]] = {
    "weapons": lambda item: item.kind.category is Category.WEAPON,
    "armor": lambda item: item.kind.category is Category.ARMOR,
    "supplies": lambda item: item.kind.effect,
    "artifacts": lambda item: item.artifact,
}


def welcome(context: Context) -> Reply:
    newcomer = context.hero
    first_steps = list(advice(newcomer))
    if newcomer.calling:
        scene = f"a forge and a fountain, as {with_article(calling_name(newcomer.calling))}"
        if newcomer.wishes:  # Without, as after `!forgetme`, a change costs torches.
            first_steps.append(
                Suggestion("Or be another:", "hero new elven Kensei", label="Be an elven Kensei")
            )
    elif newcomer.variant.home:
        scene = f"a forge in {newcomer.variant.home}, and a chest with a hammer and a cookbook"
    else:
        scene = "a forge, and a hammer that somebody left beside it"
    reply = Reply(
        f"finds {scene}.",
        _listing(newcomer, "Pack", (letter for letter, _ in newcomer.pack)),
        tuple(first_steps),
        title="Welcome to the forge",
        tone=Tone.GOOD,
        narrated=True,
    )
    if not context.request.is_by_touch:
        return reply
    start = tuple(replace(hint.button, style=Style.PRIMARY) for hint in first_steps[:1])
    bare = replace(reply, blocks=(), suggestions=(), actions=start, is_bare=True)
    return bare.followed_by(_aim(newcomer))


def _aim(hero: Hero) -> str:
    pages = len(hero.variant.cookbook.things)
    return f"The aim: forge all {pages} things in the cookbook, and earn stars for fine work."


@command(
    "inv",
    Group.HERO,
    Argument(
        "item",
        "An item to look at closely, or: weapons, armor, supplies, artifacts, junk, stash, smelted",
        offers=completers.held,
    ),
    slash="pack list",
    does="List the pack, or say what one item does.",
    aliases=("i",),
    read_only=True,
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
        return _close_look(context, pick_one(context, item))
    if context.made_hero and not owner.sandbox:
        return welcome(context)
    where = " in the sandbox" if owner.sandbox else ""
    scrap = f", and has {owner.scrap} scrap" if owner.scrap else ""
    summary = f"is using {len(owner.pack.items)} of {len(LETTERS)} slots{where}{scrap}."
    part = name_key(item)
    letters = [letter for letter, held in owner.pack if not part or _PARTS[part](held)]
    listing = _listing(owner, part.title() or "Pack", letters)
    if not context.request.has_buttons:
        return Reply(summary, listing, narrated=True)
    if context.request.is_by_touch and not part and len(letters) > _LISTED_BY_TOUCH:
        listing = _listing(owner, "In hand", filter(None, (owner.pack.wielded, owner.pack.offhand)))
    extras = {"stash": owner.stash, "junk": surplus(owner)}
    return Reply(
        summary,
        (*listing, *_menus(owner, letters)),
        title="Inventory",
        actions=tuple(Button(f"See the {n}", f"inv {n}") for n, held in extras.items() if held),
        narrated=True,
    )


def _menus(owner: Hero, letters: list[str]) -> Iterator[Choices]:
    """Yields menus that hold every one of the items. Three groups never take more than four."""
    pack = owner.pack
    groups: dict[str, list[str]] = {name: [] for name in (*_GROUPS.values(), _THE_REST)}
    for letter in sorted(letters, key=lambda k: (k not in pack.letters_in_use, pack[k].thing.name)):
        groups[_GROUPS.get(pack[letter].kind.category, _THE_REST)].append(letter)
    for name, held in groups.items() if len(letters) > _LISTED_BY_TOUCH else [("Items", letters)]:
        for start in range(0, len(held), MOST_CHOICES):
            shown = held[start : start + MOST_CHOICES]
            count = f"{start + 1} to {start + len(shown)}" if shown != held else len(held)
            yield Choices(f"{name} ({count})", tuple(look_at(owner, letter) for letter in shown))


def look_at(owner: Hero, letter: str) -> Button:
    piece = own_piece(owner.variant, owner.pack, letter)
    name = starred(held_name(owner.pack, letter, owner.insight), piece.stars if piece else 0)
    return Button(capitalised(name), f"inv {letter}", item=owner.pack[letter])


def _close_look(context: Context, letter: str) -> Reply:
    owner = context.hero
    item = owner.pack[letter]
    notes = "; ".join(item_notes(owner.variant, item))
    if context.request.is_by_touch:
        return Reply(
            f"{capitalised(notes)}.",
            tuple(item_blocks(owner, letter)),
            title=look_at(owner, letter).label,
            actions=tuple(item_buttons(owner, letter)),
        )
    summary = f"looks at {letter}) {an_item(item)}: {notes}."
    if steps := steps_of(owner, item):
        line = f"use {letter}{' on ITEM' * takes_a_target(steps)}"
        summary += f" When it is wanted, {as_command(line)}."
    uses = (Suggestion("What it makes:", f"forge {letter}", label="What it makes"),)
    is_ingot = owner.variant.smithing and item.kind is owner.variant.smithing.ingot
    is_ingredient = is_ingot or owner.variant.cookbook.using(item.thing)
    return Reply(summary, suggestions=uses if is_ingredient else (), narrated=True)


def _junk(owner: Hero) -> Reply:
    if not (junk := _listing(owner, "Junk", surplus(owner))):
        return Reply("Nothing in the pack is junk.")
    return Reply(
        "Junk cannot be forged, leads to nothing new, or is one too many.",
        junk,
        (
            Suggestion(
                "To smelt it now:", "drop junk", label="Smelt the junk", style=Style.DESTROYS
            ),
        ),
    )


def _listing(owner: Hero, title: str, letters: Iterable[str]) -> tuple[Items, ...]:
    pack = owner.pack
    rows = tuple(ItemRow(held_name(pack, k, owner.insight), pack[k], k) for k in letters)
    return (Items(title, rows),) if rows else ()
