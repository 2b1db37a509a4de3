"""One entry in words: its figures in a sentence, then what is special about it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.almanac.entries import Entry, Group
from bot.messages.reply import Card, Labelled
from bot.rules.model.catalogue import Artifact, Brand, Kind, Trait
from bot.rules.model.items import Item
from bot.text.grammar import capitalised, listed, plural
from bot.text.render.item_notes import effect_note, item_notes, powers_of

_MOON_AXE_DICE = "2d4 to 2d12"
_MOST_LOOKS = 10
_TRAITS = "traits"


class _Detail(NamedTuple):
    label: str
    value: object
    phrase: str = "{}"
    """How the value reads in a sentence, without its label."""


def describe(entry: Entry) -> tuple[str, Card]:
    """The words, and a card that spreads their first sentence out."""
    title, details, identity = entry.variant.title, _details(entry), ", ".join(_identity(entry))
    heading = f"In {title}, {entry.name} ({identity})"
    phrases = "; ".join(detail.phrase.format(detail.value) for detail in details)
    sentence = f"{heading}: {phrases}." if phrases else f"{heading}."

    values: dict[str, list[str]] = {}
    for detail in sorted(details, key=lambda detail: detail.label == _TRAITS):
        values.setdefault(capitalised(detail.label), []).append(str(detail.value))
    figures = tuple(Labelled(label, ", ".join(each)) for label, each in values.items())
    card = Card(sentence, capitalised(entry.name), f"{title}: {identity}", figures)
    return " ".join([sentence, *remarks(entry)]), card


def remarks(entry: Entry) -> Iterator[str]:
    """The sentences on what it does, which no figure shows."""
    if entry.artifact:
        yield from _artifact_remarks(entry.artifact)
    elif entry.kind.powers:
        yield f"Gives {listed(entry.kind.powers)}."
    elif entry.kind.grants:
        # The last of an item's notes is what it grants.
        *_, granted = item_notes(entry.variant, Item.plain(entry.kind))
        yield f"It {granted}."
    if entry.facts.note:
        yield entry.facts.note
    for group in entry.groups:
        if group.rule:
            yield group.rule
        if group.looks and not entry.artifact:
            yield f"Its look is shuffled: {shuffled_looks(group)}."
    if entry.kind.effect:
        yield f"In this game it {effect_note(entry.kind.effect)}."
    elif entry.is_look_up_only:
        yield "Look-up only in this game."


def dice(kind: Kind, layout: str) -> str:
    """`layout` has a place for the small dice and one for the large."""
    if Trait.LUNAR in kind.traits:
        return _MOON_AXE_DICE
    return layout.format(*kind.damage) if kind.damage else "none"


def shuffled_looks(group: Group) -> str:
    if len(group.looks) > _MOST_LOOKS:
        return f"one of {len(group.looks)}"
    effects = group.effects
    return ", ".join(
        f"{each} ({effects[each]})" if each in effects else each for each in group.looks
    )


def _identity(entry: Entry) -> Iterator[str]:
    kind, facts, artifact = entry.kind, entry.facts, entry.artifact
    if artifact:
        yield " ".join(filter(None, (facts.alignment, "artifact")))
        if kind is artifact.kind:
            yield kind.name
        if artifact.brand:
            yield f'looks "{artifact.brand.runes}"'
    else:
        yield f"{kind.skill.removesuffix('s')} skill" if kind.skill else kind.slot or kind.category
    if facts.looks:
        yield "looks like " + listed((f'"{look}"' for look in facts.looks), "or")
    if facts.as_band:
        yield f'"{facts.as_band}" as a band'


def _details(entry: Entry) -> list[_Detail]:
    return [*_fighting(entry), *_protection(entry), *_as_an_object(entry)]


def _fighting(entry: Entry) -> Iterator[_Detail]:
    kind = entry.kind
    if kind.damage:
        yield _Detail("damage", ", ".join([dice(kind, "{} small, {} large"), *kind.damage_types]))
    if kind.fires:
        yield _Detail("fires", listed(map(plural, kind.fires)), "fires {}")
    details = {
        _Detail("to hit", f"{kind.to_hit:+}", "{} to hit"): kind.to_hit,
        _Detail("range", entry.facts.range, "range {}"): entry.facts.range,
        _Detail("volley", kind.volley, "volleys of {}"): kind.volley > 1,
        _Detail("charges", f"up to {kind.max_charges}", "{} charges"): kind.max_charges
        and not kind.fires,
        _Detail(_TRAITS, "two-handed"): kind.two_handed,
        _Detail(_TRAITS, "poisonable"): Trait.POISONABLE in kind.traits,
        _Detail(_TRAITS, "throws well"): entry.facts.throwable,
    }
    yield from (detail for detail, applies in details.items() if applies)


def _protection(entry: Entry) -> Iterator[_Detail]:
    kind = entry.kind
    if entry.has_armor_figures:
        has_dr = entry.variant.switches.has_damage_reduction
        armor = f"AC {kind.armor}, DR {kind.dr}, MC {kind.mc}" if has_dr else f"AC {kind.armor}"
        yield _Detail("armor", armor)
    if entry.facts.charisma:
        yield _Detail("charisma", entry.facts.charisma, "charisma {}")


def _as_an_object(entry: Entry) -> Iterator[_Detail]:
    facts = entry.facts
    if facts.spell_level:
        spell = " ".join(filter(None, (f"level {facts.spell_level}", facts.school)))
        yield _Detail("spell", spell, "{} spell")
    if entry.material:
        yield _Detail("material", _material(entry, entry.material.name))
    details = {
        _Detail("enchants to", f"+{facts.enchant_limit}", "enchants to {}"): facts.enchant_limit,
        _Detail("weight", entry.weight, "weight {}"): entry.weight,
        _Detail("cost", facts.cost, "cost {}"): facts.cost is not None,
        _Detail(_TRAITS, "never random"): _is_never_random(entry),
        _Detail(_TRAITS, "unwishable"): Trait.UNWISHABLE in entry.kind.traits
        and not entry.artifact,
    }
    yield from (detail for detail, applies in details.items() if applies)


def _material(entry: Entry, name: str) -> str:
    if entry.kind.is_gear and len(entry.kind.made_of) == 1 and not entry.artifact:
        name = f"only {name}"
    if when := entry.facts.names_material:
        return f"{name} (named {'always' if when == 'always' else f'when {when}'})"
    return name


def _is_never_random(entry: Entry) -> bool:
    # These are the sections in which the catalogue says it of every entry, one way or the other.
    if entry.section in ("weapons", "armor", "dragon armor"):
        return Trait.RANDOM not in entry.kind.traits
    return entry.facts.never_random


def _artifact_remarks(artifact: Artifact) -> Iterator[str]:
    if artifact.brand:
        yield from _brand_remarks(artifact, artifact.brand)
    elif powers := list(powers_of(artifact)):
        yield capitalised("; ".join(powers)) + "."


def _brand_remarks(artifact: Artifact, brand: Brand) -> Iterator[str]:
    yield (
        f"Unless the foe resists {artifact.element}: {artifact.to_hit} to hit, "
        f"double damage +{brand.elemental} (triple +{brand.elemental * 2} if vulnerable)."
    )
    if brand.physical:
        yield f"Adds {brand.physical} physical ({brand.physical * 2} if vulnerable)."
    if brand.swift:
        yield "Attacks take 10 movement, not 12."
    yield f"Reshaped at a {brand.reshaped_at}."
