"""One entry in words: its figures in a sentence, then what is special about it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.almanac import measures
from bot.almanac.artifacts import artifact_remarks
from bot.almanac.entries import Entry, Group
from bot.almanac.materials import YARDSTICK, hatred
from bot.messages.reply import Card, Labelled
from bot.rules.character.defence import defence_of
from bot.rules.character.gear import damage_bonus
from bot.rules.combat.blow import blow
from bot.rules.model.catalogue import Category, Kind, Trait
from bot.rules.model.monsters import SMALL_FOE
from bot.text.grammar import capitalised, listed, plural
from bot.text.render.blows import adjustments, average
from bot.text.render.effect_notes import case_notes, effect_note
from bot.text.render.item_notes import grant_note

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
    return " ".join([sentence, *remarks(entry), *_other_materials(entry), *in_play(entry)]), card


def remarks(entry: Entry) -> Iterator[str]:
    """The sentences on what it does, which no figure shows."""
    kind, facts = entry.kind, entry.facts
    if gives := facts.gives or (() if entry.artifact else kind.powers):
        yield f"Gives {listed(gives)}."
    elif kind.grants and not entry.game.complete and not entry.artifact:
        yield f"It {grant_note(kind.grants)}."
    yield from artifact_remarks(entry)
    yield from _of_scales(entry)
    yield from _of_its_property(entry)
    # Most weapons are iron, and its own entry tells whom it hurts.
    if measures.mean_damage(entry) and entry.material and entry.material.name != YARDSTICK:
        yield from hatred(entry.variant, entry.game, entry.material)
    if facts.note:
        yield facts.note
    for group in entry.groups:
        if group.rule:
            yield group.rule
        if group.looks and not entry.artifact:
            yield f"Its look is shuffled: {shuffled_looks(group)}."


def dice(kind: Kind, layout: str) -> str:
    """`layout` has a place for the small dice and one for the large."""
    if Trait.LUNAR in kind.traits:
        return _MOON_AXE_DICE
    return layout.format(*kind.damage) if kind.damage and not kind.is_launcher else "none"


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
        if kind is artifact.kind and entry.material:
            yield kind.name
        if artifact.brand:
            yield f'looks "{artifact.brand.runes}"'
    elif kind.category is Category.GEM:
        yield kind.category
    else:
        yield f"{kind.skill.removesuffix('s')} skill" if kind.skill else kind.slot or kind.category
    if facts.looks:
        yield "looks like " + listed((f'"{look}"' for look in facts.looks), "or")
    if facts.as_band:
        yield f'"{facts.as_band}" as a band'


def _details(entry: Entry) -> list[_Detail]:
    return [*_fighting(entry), *_protection(entry), *_as_an_object(entry)]


def _fighting(entry: Entry) -> Iterator[_Detail]:
    kind, to_hit = entry.kind, measures.to_hit(entry)
    if kind.fires:
        yield _Detail("fires", listed(map(plural, kind.fires)), "fires {}")
    elif kind.is_launcher:
        yield _Detail("damage", "that of what it fires", "a launcher, so the damage is {}")
    elif measures.mean_damage(entry):
        yield _Detail("damage", _damage(entry))
    details = {
        _Detail("to hit", f"{to_hit or 0:+}", "{} to hit"): to_hit,
        _Detail("range", entry.facts.range, "range {}"): entry.facts.range,
        _Detail("volley", kind.volley, "volleys of {}"): kind.volley > 1,
        _Detail("charges", f"up to {kind.max_charges}", "{} charges"): kind.max_charges
        and not kind.fires,
        _Detail(_TRAITS, "two-handed"): kind.two_handed and (entry.material or not entry.artifact),
        _Detail(_TRAITS, "strikes at a distance when applied"): entry.facts.reach,
        _Detail(_TRAITS, "poisonable"): entry.is_poisonable,
        _Detail(_TRAITS, "throws well"): entry.facts.throwable,
    }
    yield from (detail for detail, applies in details.items() if applies)


def _damage(entry: Entry) -> str:
    kind, rules = entry.kind, entry.variant.blows
    if kind.category is Category.GEM:
        return dice(kind, "{} small, {} large as a sling's shot")
    told = ", ".join([dice(kind, "{} small, {} large"), *kind.damage_types])
    if rules is None:
        bonus = damage_bonus(entry.item)
        return f"{told}, {bonus:+} damage" if bonus else told
    spreads = measures.spreads(entry)
    if added := adjustments(blow(rules, entry.item, SMALL_FOE)):
        means = "/".join(average(spread.mean) for spread in spreads)
        return f"{told}, with {listed(added)} ({means} on average)"
    return told


def _protection(entry: Entry) -> Iterator[_Detail]:
    armor, mc = measures.armor(entry), measures.magic_cancellation(entry)
    if armor is not None and entry.variant.switches.has_damage_reduction:
        yield _Detail("armor", f"AC {armor}, DR {defence_of(entry.item).dr}, MC {mc}")
    elif armor is not None:
        whose = " for a steed" if entry.kind.barding else ""
        yield _Detail("armor", f"AC {armor}{whose}" + f", MC {mc}" * bool(mc))


def _as_an_object(entry: Entry) -> Iterator[_Detail]:
    facts, weight, cost = entry.facts, measures.weight(entry), measures.cost(entry)
    if facts.spell_level:
        spell = " ".join(filter(None, (f"level {facts.spell_level}", facts.school)))
        yield _Detail("spell", spell, "{} spell")
    if entry.material:
        yield _Detail("material", _material(entry, entry.material.name))
    is_unwishable = Trait.UNWISHABLE in entry.kind.traits and not entry.artifact
    details = {
        _Detail("nutrition", facts.nutrition, "nutrition {}"): facts.nutrition,
        _Detail("enchants to", f"+{facts.enchant_limit}", "enchants to {}"): facts.enchant_limit,
        _Detail("weight", weight, "weight {}"): weight,
        _Detail("cost", cost, "cost {}"): cost is not None,
        _Detail(_TRAITS, "forgeable"): entry.is_forgeable and not entry.artifact,
        _Detail(_TRAITS, "never random"): _is_never_random(entry),
        _Detail(_TRAITS, "unwishable"): is_unwishable or not facts.wishable,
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


def _of_scales(entry: Entry) -> Iterator[str]:
    if entry.dragon_scaled:
        yield f"Its scales give {measures.SCALES_BONUS} of that AC, and their own powers."
    elif entry.game.complete and entry.kind.name.endswith("dragon scales"):
        adds = listed([f"{measures.SCALES_BONUS} AC", *entry.facts.gives_merged])
        yield f"Merged into a suit by enchant armor, they keep their powers and give {adds}."


def _of_its_property(entry: Entry) -> Iterator[str]:
    power = entry.item.object_property
    if power and (facts := entry.game.properties.get(power.name)):
        does = facts.gives if entry.has_armor_figures else facts.on_weapons or facts.gives
        yield f"Its property gives {does}."


def _other_materials(entry: Entry) -> Iterator[str]:
    if (others := entry.materials[1:]) and entry.material not in others:
        yield f"It can also be {listed((material.name for material in others), 'or')}."


def in_play(entry: Entry) -> Iterator[str]:
    kind = entry.kind
    if kind.effect:
        note = effect_note(kind.effect, entry.item.beatitude)
        yield f"For Forgebot's heroes, by a house rule, it {note}."
        yield from case_notes(kind.effect)
    elif entry.variant.is_look_up_only(kind):
        yield "It can only be looked up: Forgebot's heroes have no use for it."
