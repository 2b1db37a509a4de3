"""One entry in words: its figures in a sentence, then what is special about it."""

from collections.abc import Iterator

from bot.almanac.entries import Entry, Group
from bot.rules.model.catalogue import Artifact, Brand, Kind, Trait
from bot.rules.model.items import Item
from bot.text.grammar import capitalised, listed, plural
from bot.text.render.item_notes import effect_note, item_notes, powers_of

_MOON_AXE_DICE = "2d4 to 2d12"
_MOST_LOOKS = 10


def card(entry: Entry) -> str:
    figures = "; ".join([*_fighting(entry), *_protection(entry), *_as_an_object(entry)])
    heading = f"{entry.name} ({', '.join(_identity(entry))})"
    return " ".join([f"{heading}: {figures}." if figures else f"{heading}.", *remarks(entry)])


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


def _fighting(entry: Entry) -> Iterator[str]:
    kind = entry.kind
    if kind.damage:
        yield ", ".join([dice(kind, "{} small, {} large"), *kind.damage_types])
    if kind.fires:
        yield f"fires {listed(map(plural, kind.fires))}"
    phrases = {
        f"{kind.to_hit:+} to hit": kind.to_hit,
        f"range {entry.facts.range}": entry.facts.range,
        f"volleys of {kind.volley}": kind.volley > 1,
        f"up to {kind.max_charges} charges": kind.max_charges and not kind.fires,
        "two-handed": kind.two_handed,
        "poisonable": Trait.POISONABLE in kind.traits,
        "throws well": entry.facts.throwable,
    }
    yield from (phrase for phrase, applies in phrases.items() if applies)


def _protection(entry: Entry) -> Iterator[str]:
    kind = entry.kind
    if entry.has_armor_figures:
        has_dr = entry.variant.switches.has_damage_reduction
        yield f"AC {kind.armor}, DR {kind.dr}, MC {kind.mc}" if has_dr else f"AC {kind.armor}"
    if entry.facts.charisma:
        yield f"charisma {entry.facts.charisma}"


def _as_an_object(entry: Entry) -> Iterator[str]:
    facts = entry.facts
    if facts.spell_level:
        yield " ".join(filter(None, (f"level {facts.spell_level}", facts.school, "spell")))
    if entry.material:
        yield _material(entry, entry.material.name)
    phrases = {
        f"enchants to +{facts.enchant_limit}": facts.enchant_limit,
        f"weight {entry.weight}": entry.weight,
        f"cost {facts.cost}": facts.cost is not None,
        "never random": _is_never_random(entry),
        "unwishable": Trait.UNWISHABLE in entry.kind.traits and not entry.artifact,
    }
    yield from (phrase for phrase, applies in phrases.items() if applies)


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
