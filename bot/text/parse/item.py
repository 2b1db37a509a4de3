"""Reads an item's description. Adjectives may come in any order, as in the games' wishes."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from bot.gamedata.reference import load_appearances
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Artifact, Kind, Property
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.parse.adjectives import MOST_ADJECTIVES, NUMBER, Traits, read_adjective
from bot.text.parse.appearances import CLASS_NAMES, Appearance, generic_look, look_named
from bot.text.parse.inventory_line import InventoryLine, cut_line
from bot.text.vocabulary import is_plural, thing_named, things_with_initials

_CHARGES = re.compile(rf"\((?:[0-9]+:(-?{NUMBER})|({NUMBER}) charges?)\)")
# Hack'EM misprints one property as "of of danger".
_PROPERTY_LINK = re.compile(r" (?:of|and)(?: of)? | (?=versus )")
_MATERIAL_WITHIN = re.compile(
    r"(?P<people>(?:dark )?elven|dwarvish|dwarven|orcish|gnomish) (?P<material>\w+) (?P<rest>.+)"
)
_CLASS_INITIALS = {"/": "w", "=": "r", '"': "a", "?": "s", "!": "p"}
_MOST_WORDS = 40
_UNSEEN = {name + end for name in ("stone", "gem", "shield", *CLASS_NAMES) for end in ("", "s")}
# Each pattern with the name that stands for it. They are tried only on a name that is unknown.
_PRINTED_FORMS = tuple(
    (re.compile(pattern), name)
    for pattern, name in (
        (r"(.+) with (?:text .*|.* motif)", r"\1"),
        (r".+ (corpses?|eggs?)", r"\1"),
        (r"(?:[a-z]+ )?(tins?|statues?|figurines?|masks?) of .+", r"\1"),
        (r"(?:small|large|very large) (globs? of .+)", r"\1"),
        (r"(.+) stone(s?)", r"\1\2"),
        (r"scrolls (labeled .+)", r"scroll \1"),
        # A Pirate's potions, and a Cartomancer's scrolls and spellbooks.
        (r"(.* )?bottle(s?)( of .+)?", r"\1potion\2\3"),
        (r"(.* )?rulebook(s?)( of .+)?", r"\1spellbook\2\3"),
        (r"summon card(s?)(?: .+)?", r"scroll\1 of create monster"),
        (r"zap card(s?)(?: .+)?", r"scroll\1 of zapping"),
        (r"(?:(?:common|uncommon|rare|legendary) )?cards?( of .+| labeled .+)?", r"scroll\1"),
    )
)


def read_item(variant: Variant, text: str) -> Description:
    """Reads as much of a description as tidy text gives.

    `thing` is None if the name is unknown, or is a look that several `candidates` share.
    """
    line = cut_line(text)
    return read_line(variant, line, printed=line.letter is not None)


def read_line(variant: Variant, line: InventoryLine, *, printed: bool) -> Description:
    """`printed` is for a line that the game wrote, which is never a pair nor a wish."""
    if not printed and " + " in f"{line.called} {line.named}":
        # Two items, the first of which has a name.
        return Description(" named ".join(filter(None, (line.phrase, line.called, line.named))))
    description = _read_phrase(variant, line.phrase, generic=bool(line.called), printed=printed)
    # A weapon's properties follow what it is called.
    if line.called and (readings := _property_readings(variant, line.called)):
        description = _with_properties(description, after=readings[0][1])
    if line.named or line.called:
        description = _as_artifact(variant, description, line)
    notes = _read_notes(variant, line, description)
    return replace(description, **notes) if notes else description


def _read_phrase(variant: Variant, phrase: str, *, generic: bool, printed: bool) -> Description:
    words = phrase.split()
    if len(words) > _MOST_WORDS:
        return Description(phrase)
    traits: Traits = {}
    powers: list[Property] = []
    start, name, named = 0, phrase, None
    # The whole of what is left is tried as a name first: an iron chain is not a chain of iron.
    for _ in range(MOST_ADJECTIVES):
        length, said = read_adjective(variant, words, start) if words else (0, {})
        is_last = not length or start + length == len(words)
        if is_last or words[start].partition("-")[0] in _opening_words(variant):
            name = " ".join(words[start:])
            named = _read_name(variant, name, generic=generic, printed=printed)
        if named or is_last:
            break
        for trait, value in said.items():
            if trait == "object_property":
                powers.append(value)
            elif traits.setdefault(trait, value) != value:
                word = echo(" ".join(words[start : start + length]))
                raise BadInput(f"{word} contradicts a word before it; keep one of them.")
        start += length
    if named is None and (plain := _plain_name(name)):
        named = _read_name(variant, plain, generic=generic, printed=printed)
    if named is None and not printed and "material" not in traits:
        named = _read_material_within(variant, name)
    named = named or _unknown(variant, name)
    named = _with_properties(named, before=powers) if powers else named
    return replace(named, **traits) if traits else named


def _with_properties(
    said: Description, *, before: Iterable[Property] = (), after: Iterable[Property] = ()
) -> Description:
    powers = (*before, said.object_property, *said.other_properties, *after)
    first, *others = dict.fromkeys(filter(None, powers))
    return replace(said, object_property=first, other_properties=tuple(others))


def _read_name(variant: Variant, name: str, *, generic: bool, printed: bool) -> Description | None:
    whole = _read_bare_name(variant, name, generic=generic, printed=printed)
    if whole := whole or _read_brand(variant, name):
        return whole
    # No name ends in more than one word that is also a property.
    for base, powers in _property_readings(variant, name)[:2]:
        if named := _read_bare_name(variant, base, generic=generic, printed=printed):
            return _with_properties(named, after=powers)
    return None


def _read_material_within(variant: Variant, name: str) -> Description | None:
    """Players put a people first, as plain NetHack does: `elven mithril chain mail`."""
    if within := _MATERIAL_WITHIN.fullmatch(name):
        material = read_adjective(variant, [within["material"]], 0)[1].get("material")
        plain = f"{within['people']} {within['rest']}"
        if material and (thing := thing_named(variant, plain)):
            return Description(plain, thing, plural=is_plural(variant, plain), material=material)
    return None


def _unknown(variant: Variant, name: str) -> Description:
    for base, powers in _property_readings(variant, name):
        return _with_properties(Description(base), after=powers)
    return Description(name)


def _read_bare_name(
    variant: Variant, name: str, *, generic: bool, printed: bool
) -> Description | None:
    """`generic` is for a type that the player has called something, which hides its look."""
    # In a listing, as opposed to a wish, a `stone` is one that the hero has never seen.
    if (generic or (printed and name in _UNSEEN)) and (look := generic_look(variant, name)):
        return Description(name, plural=look.plural, candidates=look.candidates)
    if thing := thing_named(variant, name):
        return Description(name, thing, plural=is_plural(variant, name))
    if look := look_named(variant, name):
        return _by_look(variant, name, look)
    if not printed and (things := things_with_initials(variant, _as_initials(name))):
        candidates = tuple(thing.name for thing in things) if len(things) > 1 else ()
        return Description(name, None if candidates else things[0], candidates=candidates)
    return None


def _as_initials(name: str) -> str:
    """Players write a class's symbol for its word: `=oFA` is a ring of free action."""
    return _CLASS_INITIALS.get(name[:1], name[:1]) + name[1:]


def _by_look(variant: Variant, name: str, look: Appearance) -> Description:
    if len(look.candidates) > 1:
        return Description(name, plural=look.plural, candidates=look.candidates)
    return Description(name, variant.kinds.get(look.candidates[0]), plural=look.plural)


def _property_readings(variant: Variant, name: str) -> list[tuple[str, tuple[Property, ...]]]:
    """Lists each way to read the name as a base and properties, the shortest base first."""
    powers, readings, end = _properties(variant), [], len(name)
    found: tuple[Property, ...] = ()
    for link in reversed(list(_PROPERTY_LINK.finditer(name))):
        if (power := powers.get(name[link.end() : end])) is None:
            break
        end, found = link.start(), (power, *found)
        readings.append((name[:end], found))
    return readings[::-1]


def _as_artifact(variant: Variant, base: Description, line: InventoryLine) -> Description:
    """A `runed dagger named Sting` is Sting, but a `dagger named Sting` is only a dagger."""
    artifact = thing_named(variant, line.named or line.called)
    if not isinstance(artifact, Artifact):
        return base
    known = replace(base, name=artifact.name.casefold(), thing=artifact, candidates=())
    if artifact.brand and isinstance(base.thing, Kind):
        return replace(known, form=base.thing)
    if line.named and (base.thing is artifact.kind or artifact.kind.name in base.candidates):
        return replace(known, material=None)
    return base


def _read_notes(variant: Variant, line: InventoryLine, description: Description) -> Traits:
    traits: Traits = {}
    # Brackets after a name may be part of it.
    takes_charges = isinstance(description.thing, Kind) and description.thing.max_charges
    for note in line.notes:
        if (charges := _CHARGES.fullmatch(note)) and (takes_charges or not line.named):
            # A cancelled tool shows -1.
            traits["charges"] = max(0, int(charges[1] or charges[2]))
        elif _is_brand(description) and isinstance(form := thing_named(variant, note[1:-1]), Kind):
            traits["form"] = form
    return traits


def _is_brand(description: Description) -> bool:
    return isinstance(description.thing, Artifact) and description.thing.brand is not None


def _read_brand(variant: Variant, name: str) -> Description | None:
    """Reads a Brand with its form: `Fire Brand dagger` or `ember-runed dagger`."""
    for artifact, pattern in _brand_patterns(variant):
        if match := pattern.fullmatch(name):
            form = thing_named(variant, match["form"])
            if isinstance(form, Kind):
                return Description(artifact.name.casefold(), artifact, form=form)
    return None


@cache
def _brand_patterns(variant: Variant) -> list[tuple[Artifact, re.Pattern[str]]]:
    patterns = []
    for artifact in variant.artifacts.values():
        if artifact.brand:
            name = artifact.name.casefold().replace(" ", " ?")
            runes = artifact.brand.runes.replace("-", "[ -]")
            pattern = re.compile(rf"(?:{name}|{runes}) (?:as )?(?:an? )?(?P<form>.+)")
            patterns.append((artifact, pattern))
    return patterns


@cache
def _opening_words(variant: Variant) -> frozenset[str]:
    """Returns the words that can start a name, so that no other adjective is tried as one."""
    names = (*variant.things, *variant.aliases, *variant.shorthand, *load_appearances(variant))
    inverted = (name.partition(" of ")[2] for name in variant.things)
    whole = [name.casefold() for name in (*names, *inverted)]
    # Adjectives come between the article and the name: `the uncursed One Ring`.
    bare = (name.removeprefix("the ") for name in whole)
    return frozenset(re.split("[ -]", name)[0] for name in (*whole, *bare))


@cache
def _properties(variant: Variant) -> dict[str, Property]:
    powers = variant.properties.values()
    return {word: power for power in powers for word in (power.name, power.on_armor) if word}


def _plain_name(name: str) -> str | None:
    """Returns the tables' name for one that the games print otherwise: `newt corpse`."""
    matches = ((pattern.fullmatch(name), plain) for pattern, plain in _PRINTED_FORMS)
    return next((match.expand(plain) for match, plain in matches if match), None)
