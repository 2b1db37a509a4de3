"""What `forge`, `dip` and `recipe` do at dNetHack's smithy."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.framework.context import Context
from bot.messages.blocks import Figure, Figures, Heading, Section
from bot.messages.buttons import Button, Style, Suggestion
from bot.messages.reply import Reply
from bot.play.actions import act, advice_for, note_named
from bot.play.forge.trophies import TrophyCase
from bot.play.hero.item_actions import menu
from bot.play.hints.forging import RealmRecords
from bot.play.hints.smithy import (
    can_melt,
    command_for,
    forging_buttons,
    forging_choices,
    ingots_from,
)
from bot.play.resolve.held_item import find_mention, is_letter
from bot.play.resolve.held_items import counted_letters
from bot.play.resolve.held_pair import pair_readings
from bot.play.resolve.item_name import unknown_thing
from bot.rules.dnethack import smithing, smithy
from bot.rules.dnethack.smithy_choices import junk_metal, meltable, options, worth_working
from bot.rules.inventory.description import Description, check_range
from bot.rules.model.catalogue import Kind, Material
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.variant import Variant
from bot.rules.surplus.worth import is_fine_but_for_metal
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.events.smithy import level_name, skill_needed
from bot.text.grammar import capitalised, listed
from bot.text.parse.cleanup import name_key
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing, an_item, item_name, starred

_MELT = re.compile(
    r"^melt(?: down)?(?: |$)|,? (?:(?:and|to) )?melt(?: it)?(?: down)?[.!]*$", re.IGNORECASE
)
_IN_THE_LAVA = re.compile(r" in(?:to)? (?:the )?(?:forge|lava)[.!]*$", re.IGNORECASE)
_OUT_OF = re.compile(r"(.+) (?:from|out of|of|in|with) (\w+)(?: ingots?)?", re.IGNORECASE)
_JUNK = re.compile(r"(?:the |my |all )?(junk|scrap|all$)(?:,? and |,? |$)", re.IGNORECASE)
_GEAR_OR_JUNK = re.compile(r"(?:the |my |all )*(?:gear|all|(junk|scrap))(?: \d+)?", re.IGNORECASE)
_LISTED = 8


def _melt(context: Context, items: str) -> Reply:
    hero = context.hero
    if not hero.variant.smithing:
        raise BadInput(f"Melting is dNetHack's; {as_command('rules dnethack')} switches to it.")
    if not items:
        raise BadInput(f"The item is missing; name one, as in {as_command('dip d melt')}.")
    heap = _JUNK.match(items)
    named = items[heap.end() :] if heap else items
    counts = dict(counted_letters(context, named)) if named else {}
    # To name an item is to give up its metal. Its enchantment would go for nothing.
    context.named_items -= {item for item in context.named_items if is_fine_but_for_metal(item)}
    if heap and heap[1].casefold() != "scrap":
        counts |= {letter: hero.pack[letter].quantity for letter in junk_metal(hero)}
    scrap = hero.scrap if heap else 0
    if not (counts or scrap):
        raise BadInput("There is no junk or scrap to melt; name an item instead.")
    return act(context, partial(smithy.melt, counts=counts, scrap=scrap))


def is_smiths_dip(hero: Hero, text: str) -> bool:
    """Whether it asks for a melting, or for work on all the gear in use."""
    return bool(_MELT.search(text) or (hero.variant.smithing and _GEAR_OR_JUNK.fullmatch(text)))


def dip(context: Context, text: str) -> Reply:
    if _MELT.search(text):
        return _melt(context, _IN_THE_LAVA.sub("", _MELT.sub("", text)))
    if (heap := _GEAR_OR_JUNK.fullmatch(text)) and heap[1]:
        raise BadInput(f"That is only good for melting; {as_command('dip junk melt')} does so.")
    if not (works := worth_working(context.hero)):
        smithy.check_steady(context.hero)
        raise BadInput("This smith can do no more for the gear in use; name an item instead.")
    return act(context, partial(smithy.mend_and_improve, works=works))


def forge(context: Context, first: str, second: str) -> Reply:
    hero = context.hero
    if second and name_key(first) in (metal.name for metal in smithing.metals(hero.variant)):
        first, second = f"{first} {second}", ""
    text = first or second
    if (first and second) or is_a_pair(hero.variant, text):
        raise BadInput(
            f"{hero.variant.title}'s forge joins no two items; {as_command('dip ITEM melt')} "
            f"melts one into ingots, and {as_command('forge')} shows what those make."
        )
    if metal := _metal_named(context, text):
        return anvil(context, metal)
    wanted = read_product(hero.variant, text)
    kind, count = _kind_of(hero.variant, wanted), 1 if wanted.count is None else wanted.count
    if not replace(wanted, material=None).is_bare:
        raise BadInput(
            f"Skill sets the enchantment of {a_thing(kind)}, and the hammer and ingots its "
            "blessing; give just its name, and a metal if you like."
        )
    check_range("count", count, 1, hero.variant.house.wish_missiles if kind.missile else 1)
    if wanted.material:
        note_named(context, smithy.ingot_letters(hero, wanted.material))
    metal = wanted.material or smithy.plainest_metal(hero, kind, count)
    return act(context, partial(smithy.make, kind=kind, metal=metal, count=count))


def is_a_pair(variant: Variant, text: str) -> bool:
    readings = pair_readings(variant, text) if read_product(variant, text).thing is None else []
    return any(all(is_letter(h) or read_item(variant, h).thing for h in pair) for pair in readings)


def _metal_named(context: Context, text: str) -> Material | None:
    """Returns the metal if the text names only that, or its ingots."""
    variant, pack = context.variant, context.hero.pack
    if is_letter(text):
        letter = find_mention(context, text).letters[0]
        if pack[letter].kind is not smithing.tables_of(variant).ingot:
            raise BadInput(
                f"Things are forged of ingots, not of {an_item(pack[letter])}; "
                f"{as_command('dip ITEM melt')} melts metal into them."
            )
        return pack[letter].material
    name = re.sub(r"ingots?$", "", name_key(text))
    return next((metal for metal in smithing.metals(variant) if metal.name == name), None)


def read_product(variant: Variant, text: str) -> Description:
    """Reads `mithril katana`, and also `katana from mithril`."""
    if (match := _OUT_OF.fullmatch(text)) and match[2].casefold() in variant.materials:
        return replace(
            read_item(variant, match[1]), material=variant.materials[match[2].casefold()]
        )
    wanted = read_item(variant, text)
    # A smith's `silver arrow` is an arrow of silver, as the kind of that name cannot be made.
    metal, _, rest = wanted.thing.name.partition(" ") if wanted.thing else ("", "", "")
    if metal in variant.materials and rest in variant.kinds and not wanted.material:
        return replace(wanted, thing=variant.kinds[rest], material=variant.materials[metal])
    return wanted


def _kind_of(variant: Variant, wanted: Description) -> Kind:
    if wanted.thing is None:
        raise unknown_thing(variant, wanted.name)
    if not isinstance(wanted.thing, Kind):
        raise BadInput(
            f"No smith can make an artifact; {as_command('cookbook')} lists what one can."
        )
    if wanted.material and wanted.material not in smithing.metals(variant):
        metals = listed((metal.name for metal in smithing.metals(variant)), "or")
        raise BadInput(f"There are no ingots of {wanted.material.name}; choose {metals}.")
    return wanted.thing


def standing_of(hero: Hero) -> str:
    """Returns `Basic smithing (34/80 practice)`."""
    skill, tables = smithy.skill_of(hero), smithing.tables_of(hero.variant)
    if skill is None:
        return "no smithing"
    ahead = tables.practice_needed[Skill(skill + 1)] if skill < Skill.EXPERT else None
    is_barred = smithy.out_of_depth(hero) == skill + 1
    depth = f", and depth {tables.advance_depth[Skill(skill + 1)]} to advance" if is_barred else ""
    progress = f" ({smithy.practice_of(hero)}/{ahead} practice{depth})" if ahead else ""
    return f"{level_name(skill)} smithing{progress}"


def anvil(context: Context, metal: Material | None = None) -> Reply:
    """Shows the hero's ingots and what they can make, of one metal or of all."""
    hero = context.hero
    held = listed(f"{count} {each.name}" for each, count in smithy.stock(hero).items())
    summary = f"has {standing_of(hero)}, and {f'ingots: {held}' if held else 'no ingots'}."
    hints = (() if metal else forging_choices(hero, RealmRecords(context))) or advice_for(context)
    if context.request.is_by_touch:
        return Reply(
            summary,
            (*menu("Forge…", forging_buttons(hero, metal)), *menu("Melt…", _meltings(hero))),
            hints[:1],
            title="The smithy",
            actions=(Button("Drink the lava", "quaff"),),
            narrated=True,
        )
    found = options(hero, [metal] if metal else None)
    if not found:
        of_metal = f" of {metal.name}" if metal else ""
        cure = f"{as_command('dip ITEM melt')} melts metal into ingots"
        return Reply(
            f"{summary} Nothing can be made{of_metal} yet; {cure}.", (), hints, narrated=True
        )
    entries = [
        f"{starred(command_for(o).removeprefix('forge '), o.piece.stars)} "
        f"({o.cost}{', new' * o.is_new})"
        for o in found[:_LISTED]
    ]
    entries += [f"{len(found) - _LISTED} more"] * (len(found) > _LISTED)
    return Reply(summary, (Section("Can make (ingots)", tuple(entries)),), hints, narrated=True)


def _meltings(hero: Hero) -> Iterator[Button]:
    if hero.scrap or junk_metal(hero):
        yield Button("All junk and scrap", "dip junk melt", style=Style.DESTROYS)
    letters = (k for k in meltable(hero) if k not in hero.pack.letters_in_use and can_melt(hero, k))
    for letter in sorted(letters, key=lambda k: not hero.pack[k].material.precious):
        yield Button(
            capitalised(item_name(hero.pack[letter])),
            f"dip {letter} melt",
            style=Style.DESTROYS,
            item=hero.pack[letter],
            description=f"Destroys it, for {an_item(ingots_from(hero, letter))}",
        )


def recipe(context: Context, book: Variant, text: str) -> Reply:
    """Gives the ingots and skill that a thing takes by the ruleset, and a hero's standing."""
    if is_a_pair(book, text):
        return Reply(
            f"In {book.title}, a forge joins no two items; a smith makes things of ingots."
        )
    wanted, tables = read_product(book, text), smithing.tables_of(book)
    if wanted.thing is tables.ingot:
        return Reply(
            f"In {book.title}, a metal item melts into one ingot for each unit of its weight: "
            f"{as_command('dip ITEM melt')}."
        )
    kind = wanted.thing
    if kind and not (isinstance(kind, Kind) and tables.can_ever_make(kind)):
        return Reply(f"In {book.title}, no smith can make {a_thing(kind)}.")
    kind = _kind_of(book, wanted)
    by_cost: dict[int, list[str]] = {}
    for metal in [wanted.material] if wanted.material else smithing.metals(book):
        by_cost.setdefault(smithing.ingots_needed(kind, metal), []).append(metal.name)
    costs = [f"{cost} {listed(names, 'or')}" for cost, names in by_cost.items()]
    takes = skill_needed(book, kind)
    if smithing.is_future(book, kind):
        takes += f", and an {tables.gunsmith}"
    hero = context.existing_hero(book) if book.ruleset == book.key else None
    scope = f"For heroes of {book.title}" if book.ruleset == book.key else f"In {book.title}"
    figures = (Figure("Ingots", "; ".join(costs)), Figure("Skill", capitalised(takes)))
    reply = Reply(
        f"{scope}, {kind.name} = ingots: {'; '.join(costs)}. It takes {takes}.",
        spread=(Heading(capitalised(kind.name), f"{scope}'s smithy"), Figures("", figures)),
    )
    return _with_standing(context, reply, hero, kind) if hero else reply


def _with_standing(context: Context, reply: Reply, hero: Hero, kind: Kind) -> Reply:
    ways = [
        o for o in options(hero) if o.piece.item.kind is kind and hero.variant is context.variant
    ]
    hints = tuple(
        Suggestion(
            f"{'Or' if n else 'Now'} {starred(an_item(o.piece.item), o.piece.stars)}:",
            command_for(o),
            label=f"Forge it of {o.piece.item.material.name}",
            item=o.piece.item,
        )
        for n, o in enumerate(ways[:2])
    )
    notes = [f"You have {standing_of(hero)}."]
    if not hero.sandbox:
        notes.append(TrophyCase.of(context, hero.variant, context.player, hero).standing(kind.name))
    return replace(reply, suggestions=hints).followed_by(" ".join(notes))
