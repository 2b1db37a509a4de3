"""Answers `odds dip` and `odds quaff`, reading the item or the form that is asked about."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

from bot.features.answers.character import Character
from bot.features.answers.odds.dipping import Dippable, Dipper, dip_forecast
from bot.features.answers.odds.quaffing import quaff_forecast
from bot.features.answers.paste.described_item import count_of
from bot.features.answers.paste.letters import Letters
from bot.features.answers.smithing.dips import forge_dip, smiths_work
from bot.messages.reply import Reply
from bot.play.resolve.held_item import is_letter
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.dipping import burns
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Category, Kind, Material, Thing
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.parse.inventory_line import cut_line
from bot.text.parse.item import read_item
from bot.text.render.item_names import EROSION_DEGREES, an_item
from bot.text.vocabulary import things_like

_THE_FORGE = re.compile(
    r"(?:^| )(?:(?:in|into|from|at) )?(?:the |a )?(?:forge|lava)[.!?]*$", re.IGNORECASE
)
_TYPED_WORN = re.compile(r"\bworn (?![^(]*\))|,? (?:while |still )?worn$", re.IGNORECASE)
_WORN = re.compile(r"\((?:being worn|worn|on (?:left|right) |embedded|merged)")
_DETERIORATED = re.compile(r"(very |thoroughly |)deteriorated")
_EROSION_TELLS = {"rusty": "iron", "corroded": "iron", "burnt": "wood", "rotted": "wood"}
_GOES_BY_LOOK = "Its material goes with its look: that is for metal, but wood or bone would burn."
_MADE_AS_THEY_LOOK = (Category.RING, Category.WAND)


def dip_answer(letters: Letters, text: str, who: Character) -> Reply:
    mention, typed_worn = _TYPED_WORN.subn("", _THE_FORGE.sub("", text))
    if not mention:
        raise BadInput(f"The item is missing; write {as_command('odds dip ITEM')}.")
    variant, luck = letters.game_for([mention]), who.luck or 0
    forecast = partial(forge_dip, who=who) if variant.smithing else dip_forecast
    if is_letter(mention) and letters.hero and not letters.paste:
        hero, letter = letters.held_at(mention)
        item, pack = hero.pack[letter], hero.pack
        if work := smiths_work(hero, letter):
            return work
        dipper = Dipper(luck, letter in pack.worn, letter == pack.chained)
        return forecast(variant, Dippable(item, an_item(item), words=""), dipper)
    subject = _described(variant, letters.text(variant, mention))
    worn = bool(typed_worn or _WORN.search(subject.words))
    chained = "(chained" in subject.words and subject.item.kind.category is Category.BALL
    return forecast(variant, subject, Dipper(luck, worn, chained))


def quaff_answer(letters: Letters, text: str) -> Reply:
    variant = letters.described
    name = re.sub(r"^(?:as )?(?:an? )?", "", _THE_FORGE.sub("", text).casefold().strip(" .!?"))
    forms = {form.name.casefold(): form for form in variant.forms.values()}
    if name and name not in forms:
        lovers = listed((form.name for form in forms.values() if form.likes_fire), "or", at_most=24)
        raise BadInput(
            f"The odds are of drinking from a forge, and {echo(name)} is no form that survives "
            f"it; write {as_command('odds quaff')} alone, or add {lovers}."
        )
    return quaff_forecast(variant, forms.get(name))


def _described(variant: Variant, text: str) -> Dippable:
    description, phrase = read_item(variant, text), cut_line(text).phrase
    things, doubts = description.possible_things(variant), []
    if description.material is None and things and _goes_by_look(things[0]):
        shown = variant.lava.looks.get(description.name) or _material_shown(variant, phrase)
        description = replace(description, material=shown or variant.materials["iron"])
        doubts += [] if shown else [_GOES_BY_LOOK]
    if description.thing:
        item = _built(variant, description, description.thing)
    else:
        item, *others = _likeliest(variant, description, things)
        exceptions = listed((other.thing.name for other in others), "or", at_most=4)
        doubts += [f"That is unless it is the {exceptions}."] if others else []
    # An item has no place for these two, though the lava tells them apart.
    is_red_scaled = "red-scaled" in phrase
    item = replace(item, proofed=item.proofed or is_red_scaled)
    if worn_down := _DETERIORATED.search(phrase):
        item = replace(item, erosion=(item.erosion[0], EROSION_DEGREES.index(worn_down[1]) + 1))
    is_as_named = description.thing and not (description.dragon_scaled or worn_down)
    words = f"{text} {item.kind.name}".casefold()
    return Dippable(item, an_item(item) if is_as_named else echo(phrase), words, " ".join(doubts))


def _built(variant: Variant, description: Description, thing: Thing) -> Item:
    """Builds the item without a ring's bonus, and with only such charges as were stated."""
    enchantment = description.enchantment if Item.plain(thing).kind.enchantable else None
    said = replace(description, charges=None, enchantment=enchantment)
    item = said.build_real(variant, thing).times(count_of(description, unsaid=1))
    return replace(item, charges=description.charges if item.kind.max_charges else None)


def _goes_by_look(thing: Thing) -> bool:
    """Tells whether each game draws the thing's material afresh."""
    return (
        isinstance(thing, Kind) and thing.category in _MADE_AS_THEY_LOOK and len(thing.made_of) > 1
    )


def _material_shown(variant: Variant, phrase: str) -> Material | None:
    """Infers the material from the erosion, which tells metal from what burns."""
    shown = (name for word, name in _EROSION_TELLS.items() if word in phrase.split())
    return variant.materials.get(next(shown, ""))


def _likeliest(variant: Variant, look: Description, things: list[Thing]) -> list[Item]:
    """Returns one item that fares as most of that look do, then all that fare otherwise."""
    alike: dict[tuple[bool, bool], list[Item]] = defaultdict(list)
    for thing in things:
        with suppress(Refusal):
            item = _built(variant, look, thing)
            alike[item.material.metal, burns(variant.lava, item)].append(item)
    if not alike:
        raise _unknown(variant, look.name)
    most, *others = sorted(alike.values(), key=len, reverse=True)
    return [most[0], *chain(*others)]


def _unknown(variant: Variant, name: str) -> BadInput:
    guesses = listed((guess.name for guess in things_like(variant, name)), "or", at_most=4)
    return BadInput(
        f"Forgebot cannot tell what {echo(name)} is made of, and only its material counts; ask "
        f"about {guesses or 'a helmet for metal, or a club for what burns'}."
    )
