"""Names for items, in the games' word order. What is plain about an item goes unsaid."""

import re
import secrets
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b

from bot.rules.model.catalogue import (
    Artifact,
    Kind,
    Material,
    Property,
    Slot,
    Thing,
    Trait,
)
from bot.rules.model.cookbook import Ingredient, Recipe
from bot.rules.model.items import (
    INSIGHT_FOR_BLOOD,
    INSIGHT_FOR_FIRE,
    Beatitude,
    Item,
    Quality,
    Size,
)
from bot.rules.model.pack import Pack
from bot.rules.model.pieces import Piece
from bot.text.grammar import capitalised, counted, plural, with_article

EROSION_DEGREES = ("", "very ", "thoroughly ")
CRACKS = ("cracked", "chipped", "fragmentary")
RAKUYO_ADJECTIVES = {"burning": INSIGHT_FOR_FIRE, "blood-drenched": INSIGHT_FOR_BLOOD}

# As with a marked command, the digits keep a player's name from passing for a mark.
_OPEN, _CLOSE = f"\ufdd3{secrets.randbelow(10**9):09}", "\ufdd4"
_TYPED = re.compile(f"{_OPEN}(?P<letter>[a-zA-Z]?):(?P<words>[^{_CLOSE}]*){_CLOSE}")


@lru_cache(maxsize=512)
def item_name(item: Item, insight: int = 0, *, as_catalogued: bool = False) -> str:
    """`rusty long sword`, `5 blessed +1 arrows of fire`, `+3 Sting`.

    The catalogue has the `saber`, where a pack has a `silver saber`.
    """
    adjectives = [
        *_adjectives(item, insight),
        *_material(item, as_catalogued=as_catalogued),
        *_shape(item),
    ]
    name = item.thing.name
    if item.artifact and adjectives:
        name = name.removeprefix("The ")
    if item.quantity > 1:
        adjectives, name = [str(item.quantity), *adjectives], plural(name)
    return " ".join([*adjectives, name, *_suffixes(item)])


def an_item(item: Item) -> str:
    name = item_name(item)
    if item.artifact:
        return name if name.startswith(item.artifact.name) else f"the {name}"
    return name if item.quantity > 1 or _is_uncountable(item.kind) else with_article(name)


def starred(name: str, stars: int) -> str:
    """`a mithril saber ★★`. No stars show as nothing."""
    return f"{name} {'★' * stars}".strip()


def a_piece(piece: Piece) -> str:
    return starred(an_item(piece.item), piece.stars)


def piece_label(piece: Piece) -> str:
    """`Mithril saber ★★`, for the button that forges it."""
    return capitalised(starred(item_name(piece.item), piece.stars))


def in_short(item: Item) -> str:
    """`the long sword`, whatever its state, for a button."""
    name = item.thing.name
    return name if item.artifact else f"the {name}"


def the_item(item: Item, insight: int = 0) -> str:
    return an_item(item) if item.artifact else f"the {item_name(item, insight)}"


def a_thing(thing: Thing, adjective: str = "") -> str:
    name = f"{adjective} {thing.name}".lstrip()
    return name if isinstance(thing, Artifact) or _is_uncountable(thing) else with_article(name)


def tag_of(item: Item) -> str:
    """`~3fa9c1`, which stands for the item's whole name where there is no room for that."""
    return f"~{blake2b(item_name(item.times(1)).encode(), digest_size=3).hexdigest()}"


def lettered(letter: str, item: Item, insight: int = 0) -> str:
    return f"{letter}) {item_name(item, insight)}"


def if_typed(words: str, letter: str = "") -> str:
    """Marks words of an action's story as typists'. Others get the name of `letter`, or nothing."""
    return f"{_OPEN}{letter}:{words}{_CLOSE}"


def slot(letter: str) -> str:
    """Marks the `h) ` before a name."""
    return if_typed(f"{letter}) ")


def by_letter(letter: str) -> str:
    """Marks an `h)` that stands in place of a name."""
    return if_typed(f"{letter})", letter)


def written_out(story: str, pack: Pack, *, by_touch: bool) -> str:
    """Replaces the marks. A letter is gone from the pack if its stack has since joined another."""

    def name(letter: str) -> str:
        return letter and (in_short(pack[letter]) if letter in pack else "an item")

    return _TYPED.sub(lambda mark: name(mark["letter"]) if by_touch else mark["words"], story)


def held_name(pack: Pack, letter: str, insight: int = 0) -> str:
    uses = (
        ("worn", letter in pack.worn),
        ("wielded", letter == pack.wielded),
        ("off hand", letter == pack.offhand),
        ("chained", letter == pack.chained),
    )
    notes = "".join(f" ({use})" for use, applies in uses if applies)
    return item_name(pack[letter], insight) + notes


def pack_entry(pack: Pack, letter: str) -> str:
    return f"{letter}) {held_name(pack, letter)}"


def ingredient_name(ingredient: Ingredient) -> str:
    thing, count = ingredient
    return thing.name if count == 1 else f"{count} {plural(thing.name)}"


def ingredients_of(recipe: Recipe) -> str:
    return f"{ingredient_name(recipe.first)} + {ingredient_name(recipe.second)}"


def result_of(recipe: Recipe) -> str:
    name = recipe.result.name
    return f"{batch_size(recipe)} {plural(name)}" if recipe.makes_batch else name


def batch_size(recipe: Recipe) -> str:
    return f"{min(recipe.batch)}-{max(recipe.batch)}"


def property_word(power: Property, kind: Kind) -> str:
    on_armor = kind.is_armor_or_barding
    return " and ".join((on_armor and each.on_armor) or each.name for each in power.each)


def material_adjective(material: Material) -> str:
    return material.adjective or material.name


def _is_uncountable(kind: Kind) -> bool:
    is_suit = kind.slot is Slot.SUIT and kind.name.endswith(("mail", "armor", "plate"))
    is_pair = plural(kind.name) == kind.name and not kind.missile
    return kind.barding or is_suit or is_pair


def _adjectives(item: Item, insight: int) -> Iterator[str]:
    material = item.material
    if item.beatitude is not Beatitude.UNCURSED:
        yield item.beatitude
    if item.size is not Size.MEDIUM:
        yield item.size.name.lower()
    if item.poisoned:
        yield "poisoned"
    yield from _erosions(item)
    if item.proofed and (any(material.erodes) or not item.artifact):
        yield _proof_word(material)
    if item.enchantment:
        yield f"{item.enchantment:+}"
    yield from (power.name for power in item.properties if power.leads)
    if item.quality is not Quality.NORMAL:
        yield item.quality
    if item.stud:
        yield f"{item.stud.name}-studded"
    if Trait.RAKUYO in item.kind.traits and not item.artifact:
        yield from (word for word, least in RAKUYO_ADJECTIVES.items() if insight >= least)


def _erosions(item: Item) -> Iterator[str]:
    material = item.material
    words = ("burnt" if material.burns else "rusty", "rotted" if material.rots else "corroded")
    for level, word in zip(item.erosion, words, strict=True):
        if level:
            yield EROSION_DEGREES[level - 1] + word
    if level := item.cracks:
        yield f"{EROSION_DEGREES[level - 1]}tattered" if material.soft else CRACKS[level - 1]


def _material(item: Item, *, as_catalogued: bool) -> Iterator[str]:
    is_always_named = item.kind.names_material and not as_catalogued
    if (is_always_named or item.material is not item.kind.usual_material) and not item.artifact:
        yield material_adjective(item.material)


def _shape(item: Item) -> Iterator[str]:
    if item.heads > 1:
        yield f"{item.heads}-headed"
    if item.phase is not None:
        yield item.phase.name.lower()


def _proof_word(material: Material) -> str:
    if material.burns:
        return "fireproof"
    if material.rusts:
        return "rustproof"
    return "corrodeproof" if material.corrodes else "fixed"


def _suffixes(item: Item) -> Iterator[str]:
    if item.artifact and item.kind is not item.artifact.kind:
        yield f"({item.kind.name})"
    if trailing := [power for power in item.properties if not power.leads]:
        word = " and ".join(property_word(power, item.kind) for power in trailing)
        link = "and" if " of " in item.kind.name else "of"
        yield word if word.startswith("versus") else f"{link} {word}"
    if coating := item.coating:
        yield f"({counted(coating.doses, 'dose')} of {coating.harm})"
    if item.charges is not None:
        yield f"({counted(item.charges, 'charge')})"
