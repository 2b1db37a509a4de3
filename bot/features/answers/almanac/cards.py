"""One entry in words: its figures in a sentence, then what is special about it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.features.answers.almanac import figures
from bot.features.answers.almanac.damage import adjustments, average
from bot.features.answers.almanac.entries import ItemEntry, ItemGroup, Powers
from bot.features.answers.almanac.materials import YARDSTICK, hatred
from bot.features.answers.gear.use import upgrade_of
from bot.messages.blocks import Figure, Figures, Heading
from bot.messages.reply import Reply
from bot.rules.character.gear import damage_bonus
from bot.rules.combat.blow import blow
from bot.rules.core.dice import DiceSpec
from bot.rules.dnethack import build, smithing
from bot.rules.model.catalogue import Artifact, Brand, Category, Kind, Trait
from bot.rules.model.items import Item, Size
from bot.rules.model.monsters import SMALL_FOE
from bot.rules.model.variant import Variant
from bot.text.grammar import capitalised, joined, listed, plural, with_article
from bot.text.render.effect_notes import case_notes, effect_note
from bot.text.render.item_names import ingredients_of
from bot.text.render.item_notes import GRANT_NOTES

_MOON_AXE_DICE = "2d4 to 2d12"
_MOST_LOOKS = 10
_TRAITS = "traits"
_BODY = {"upper": "upper body", "lower": "lower body"}
_TIMES = {2: "double", 3: "triple"}


class _Detail(NamedTuple):
    label: str
    value: object
    phrase: str = "{}"
    """How the value reads in a sentence, without its label."""


def describe(entry: ItemEntry) -> Reply:
    """Returns the entry in words, with its figures spread out."""
    title, details, identity = source_of(entry).title, _details(entry), ", ".join(_identity(entry))
    heading = f"In {title}, {entry.name} ({identity})"
    phrases = "; ".join(detail.phrase.format(detail.value) for detail in details)
    sentence = f"{heading}: {phrases}." if phrases else f"{heading}."

    values: dict[str, list[str]] = {}
    for detail in sorted(details, key=lambda detail: detail.label == _TRAITS):
        values.setdefault(capitalised(detail.label), []).append(str(detail.value))
    rows = tuple(Figure(label, ", ".join(each)) for label, each in values.items())
    spread = (Heading(capitalised(entry.name), f"{title}: {identity}"), Figures("", rows))
    notes = (
        *remarks(entry),
        *_smithing(entry),
        *_other_materials(entry),
        *_upgrade(entry),
        *in_play(entry),
    )
    return Reply(sentence, spread=spread).followed_by(" ".join(notes))


def source_of(entry: ItemEntry) -> Variant:
    """Returns the ruleset that the figures are from. Of dNetHack's, only gear has a version's."""
    is_own = entry.artifact or _is_listed_gear(entry)
    return entry.variant if is_own or entry.in_wiki is None else entry.in_wiki.variant


def remarks(entry: ItemEntry) -> Iterator[str]:
    """Yields the sentences on what the item does, which no figure shows."""
    kind, facts = entry.kind, entry.facts
    yield from in_the_wiki(entry)
    if gives := facts.gives or (() if entry.artifact else kind.powers):
        yield f"Gives {listed(gives)}."
    elif kind.grants and not entry.game.complete and not entry.artifact:
        yield f"It {GRANT_NOTES[kind.grants]}."
    yield from artifact_remarks(entry)
    yield from _of_scales(entry)
    yield from _of_its_property(entry)
    # Most weapons are iron, and its own entry tells whom it hurts.
    if figures.mean_damage(entry) and entry.material and entry.material.name != YARDSTICK:
        yield from hatred(entry.variant, entry.game, entry.material)
    if facts.note:
        yield facts.note
    for group in entry.groups:
        if group.rule:
            yield group.rule
        if group.looks and not entry.artifact:
            # Each look's own entry says what it does.
            yield f"Its look is shuffled: {shuffled_looks(replace(group, effects={}))}."


def dice(entry: ItemEntry, layout: str) -> str:
    """Formats the damage dice. `layout` has a place for the small and one for the large."""
    kind = entry.kind
    if figures.follows_the_moon(entry):
        return _MOON_AXE_DICE
    if kind.damage is None or kind.is_launcher:
        return "none"
    if entry.has_build:
        return layout.format(*(build.dice_of(entry.item, large=large) for large in (False, True)))
    return layout.format(*kind.damage)


def in_the_wiki(entry: ItemEntry) -> Iterator[str]:
    """Yields the wiki's figures where they differ, which is judged on the plain item."""
    if entry.in_wiki is None or source_of(entry) is not entry.variant:
        return
    if entry.kind.name not in entry.in_wiki.variant.kinds:
        return
    form = entry.in_wiki.variant.kinds[entry.kind.name]
    theirs = replace(entry.in_wiki, item=replace(entry.in_wiki.item, kind=form))
    plain = replace(entry, item=replace(Item.plain(entry.thing), kind=entry.kind))
    ours = _catalogued(replace(plain, other_properties=()))
    if differing := [f for name, f in _catalogued(theirs).items() if f != ours.get(name, f)]:
        which = "" if plain.item == entry.item.times(1) else " for a plain one"
        yield f"The wiki has {', '.join(differing)}{which}."


def _catalogued(entry: ItemEntry) -> dict[str, str]:
    told = {
        "dice {}": dice(entry, "{}/{}") if figures.mean_damage(entry) else None,
        "{:+} to hit": figures.to_hit(entry),
        "range {}": entry.facts.range,
        "AC {}": figures.armor(entry),
        "DR {}": figures.damage_reduction(entry),
        "MC {}": figures.magic_cancellation(entry),
        "{}": entry.material and entry.material.name,
        "{}-handed": ("two" if figures.is_two_handed(entry) else "one")
        if entry.kind.skill
        else None,
        "weight {}": None if entry.artifact else figures.weight(entry),
        "cost {}": figures.cost(entry),
    }
    return {layout: layout.format(value) for layout, value in told.items() if value is not None}


def _is_listed_gear(entry: ItemEntry) -> bool:
    """Tells whether it is one of the real dNetHack's weapons, armors and weapon-tools."""
    kind = entry.kind
    is_gear = kind.is_gear or (kind.category is Category.TOOL and kind.skill is not None)
    return entry.has_build and is_gear and not entry.artifact


def _smithing(entry: ItemEntry) -> Iterator[str]:
    variant, kind = entry.variant, entry.kind
    if not _is_listed_gear(entry):
        return
    tables = smithing.tables_of(variant)
    if not tables.can_ever_make(kind):
        yield "It cannot be smithed."
    elif smithing.is_future(variant, kind):
        yield f"Only {with_article(tables.gunsmith)} can smith it."
    elif kind.slot is None:
        yield "It can be smithed."
    elif (needed := smithing.armor_skill(variant, kind)) is not None:
        yield f"It can be smithed at {needed.name.title()}."
    else:
        yield "It can be smithed without the skill."


def shuffled_looks(group: ItemGroup) -> str:
    if len(group.looks) > _MOST_LOOKS:
        return f"one of {len(group.looks)}"
    effects = group.effects
    return ", ".join(
        f"{each} ({effects[each]})" if each in effects else each for each in group.looks
    )


def _identity(entry: ItemEntry) -> Iterator[str]:
    kind, facts, artifact = entry.kind, entry.facts, entry.artifact
    if artifact:
        yield joined(facts.alignment, "artifact")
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


def _details(entry: ItemEntry) -> list[_Detail]:
    return [*_fighting(entry), *_protection(entry), *_as_an_object(entry), *_as_listed(entry)]


def _fighting(entry: ItemEntry) -> Iterator[_Detail]:
    kind, to_hit = entry.kind, figures.to_hit(entry)
    if kind.fires:
        yield _Detail("fires", listed(map(plural, kind.fires)), "fires {}")
    elif kind.is_launcher:
        yield _Detail("damage", "that of what it fires", "a launcher, so the damage is {}")
    elif figures.mean_damage(entry):
        yield _Detail("damage", _damage(entry))
    details = {
        _Detail("to hit", f"{to_hit or 0:+}", "{} to hit"): to_hit,
        _Detail("range", entry.facts.range, "range {}"): entry.facts.range,
        _Detail("volley", kind.volley, "volleys of {}"): kind.volley > 1,
        _Detail("charges", f"up to {kind.max_charges}", "{} charges"): kind.max_charges
        and not kind.fires,
        _Detail(_TRAITS, "two-handed"): figures.is_two_handed(entry)
        and (entry.material or not entry.artifact),
        _Detail(_TRAITS, "strikes at a distance when applied"): entry.facts.reach,
        _Detail(_TRAITS, "poisonable"): entry.is_poisonable,
        _Detail(_TRAITS, "throws well"): entry.facts.throwable,
    }
    yield from (detail for detail, applies in details.items() if applies)


def _damage(entry: ItemEntry) -> str:
    kind, rules = entry.kind, entry.variant.blows
    if kind.category is Category.GEM:
        return dice(entry, "{} small, {} large as a sling's shot")
    types = build.damage_types(entry.item) if entry.has_build else kind.damage_types
    told = ", ".join([dice(entry, "{} small, {} large"), *types])
    if rules is None:
        bonus = (build.damage_bonus if entry.has_build else damage_bonus)(entry.item)
        told += f", {bonus:+} damage" * bool(bonus)
        if entry.has_build and entry.item.brand:
            means = "/".join(map(average, figures.mean_damage(entry)))
            return f"{told} ({means} on average, with its bonus)"
        return told
    spreads = figures.spreads(entry)
    if added := adjustments(blow(rules, entry.item, SMALL_FOE)):
        means = "/".join(average(spread.mean) for spread in spreads)
        return f"{told}, with {listed(added)} ({means} on average)"
    return told


def _protection(entry: ItemEntry) -> Iterator[_Detail]:
    armor, mc = figures.armor(entry), figures.magic_cancellation(entry)
    if armor is not None and entry.variant.switches.has_damage_reduction:
        yield _Detail("armor", f"AC {armor}, DR {figures.defence(entry).dr}, MC {mc}")
    elif armor is not None:
        whose = " for a steed" if entry.kind.barding else ""
        yield _Detail("armor", f"AC {armor}{whose}" + f", MC {mc}" * bool(mc))


def _as_an_object(entry: ItemEntry) -> Iterator[_Detail]:
    facts, weight, cost = entry.facts, figures.weight(entry), figures.cost(entry)
    if facts.spell_level:
        spell = joined(f"level {facts.spell_level}", facts.school)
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


def _as_listed(entry: ItemEntry) -> Iterator[_Detail]:
    """Yields the rest of what the real dNetHack lists for a weapon or armor."""
    kind, facts = entry.kind, entry.facts
    if not _is_listed_gear(entry):
        return
    parts = ", ".join(_BODY.get(part, part) for part in facts.covers)
    parts = parts.replace("upper body, lower body", "torso")
    details = {
        _Detail("DR covers", parts, "DR covers {}"): parts,
        _Detail("bulk", facts.bulk, "{} armor"): facts.bulk,
        _Detail("base size", Size(kind.size).name.lower(), "base size {}"): True,
        _Detail("odds", f"{kind.frequency} in 1000", "{} of its class"): kind.frequency,
        _Detail("expert traits", ", ".join(facts.expert), "expert traits: {}"): facts.expert,
        _Detail(_TRAITS, "magical"): facts.magical,
        _Detail(_TRAITS, "pre-identified"): facts.known,
    }
    yield from (detail for detail, applies in details.items() if applies)


def _material(entry: ItemEntry, name: str) -> str:
    if entry.kind.is_gear and len(entry.kind.made_of) == 1 and not entry.artifact:
        name = f"only {name}"
    if when := entry.facts.names_material:
        return f"{name} (named {'always' if when == 'always' else f'when {when}'})"
    return name


def _is_never_random(entry: ItemEntry) -> bool:
    if _is_listed_gear(entry):
        return not entry.kind.frequency
    # These are the sections in which the catalogue says it of every entry, one way or the other.
    if entry.section in ("weapons", "armor", "dragon armor"):
        return Trait.RANDOM not in entry.kind.traits
    return entry.facts.never_random


def _of_scales(entry: ItemEntry) -> Iterator[str]:
    if entry.dragon_scaled:
        yield f"Its scales give {figures.SCALES_BONUS} of that AC, and their own powers."
    elif entry.game.complete and entry.kind.name.endswith("dragon scales"):
        adds = listed([f"{figures.SCALES_BONUS} AC", *entry.facts.gives_merged])
        yield f"Merged into a suit by enchant armor, they keep their powers and give {adds}."


def _of_its_property(entry: ItemEntry) -> Iterator[str]:
    is_armor = entry.kind.is_armor_or_barding
    does = [p.gives if is_armor else p.on_weapons or p.gives for p in entry.property_facts]
    if entry.has_build and entry.properties:
        yield f"Not counted: {listed(power.name for power in entry.properties)}."
    if does:
        yield f"Its {'properties give' if does[1:] else 'property gives'} {'; '.join(does)}."


def _other_materials(entry: ItemEntry) -> Iterator[str]:
    if (others := entry.materials[1:]) and entry.material not in others:
        yield f"It can also be {listed((material.name for material in others), 'or')}."


def _upgrade(entry: ItemEntry) -> Iterator[str]:
    if result := upgrade_of(entry):
        yield f"It upgrades into {result}."


def in_play(entry: ItemEntry) -> Iterator[str]:
    kind = entry.kind
    if kind.effect:
        note = effect_note(kind.effect, entry.item.beatitude)
        yield f"For Forgebot's heroes, by a house rule, it {note}."
        yield from case_notes(kind.effect)
    elif is_look_up_only(entry.variant, kind):
        yield "It can only be looked up: Forgebot's heroes have no use for it."


def artifact_remarks(entry: ItemEntry) -> Iterator[str]:
    artifact, powers = entry.artifact, entry.powers
    if artifact and artifact.brand:
        yield from _of_a_brand(artifact, artifact.brand, is_real=entry.has_build)
    elif artifact and powers:
        yield from powers_told(entry)
        yield from filter(None, [powers.note])
        yield from _owners(powers)
        if recipes := entry.variant.cookbook.making(artifact):
            yield f"Forged from {', or '.join(map(ingredients_of, recipes))}."


def powers_told(entry: ItemEntry) -> Iterator[str]:
    if entry.powers:
        yield from _bonuses(entry.powers)
        yield from _gifts(entry, entry.powers)


def _bonuses(powers: Powers) -> Iterator[str]:
    if powers.times == 1 and powers.damage is None:
        return
    bonuses = [_extra_damage(powers), *["a level drain"] * powers.drains]
    to_hit = f"{_plus(powers.to_hit)} to hit" if powers.to_hit else ""
    if to_hit and not powers.to_hit_against:
        bonuses.insert(0, to_hit)
    yield f"Against {powers.against or 'any foe'}: {listed(bonuses)}."
    if powers.to_hit_against:
        yield f"Against {powers.to_hit_against}: {to_hit}."


def _extra_damage(powers: Powers) -> str:
    added = _plus(powers.damage) if powers.damage else ""
    if powers.times == 1:
        return joined(added, powers.element, "damage")
    element = f" (the extra is {powers.element})" if powers.element else ""
    return f"{_TIMES[powers.times]} damage {added}".rstrip() + element


def _plus(amount: DiceSpec) -> str:
    return f"+{amount}" if amount.sides else str(amount)


def _gifts(entry: ItemEntry, powers: Powers) -> Iterator[str]:
    kind = entry.kind
    in_use = "Wielded" if kind.skill else "Worn" if kind.slot or kind.barding else "Held or worn"
    for when, gifts in ((in_use, powers.wielded), ("Carried", powers.carried)):
        if gifts:
            yield f"{when}: {', '.join(gifts)}."
    if powers.invoke:
        yield f"Invoke for {powers.invoke}."


def _owners(powers: Powers) -> Iterator[str]:
    role = with_article(powers.role) if powers.role else ""
    told = {
        "intelligent": powers.intelligent,
        f"the {powers.role} quest artifact": powers.quest,
        f"meant for {role}": role and not powers.quest,
        f"attuned to the {powers.race} race": powers.race,
        f"{role} cannot wish for it": powers.denied_to_role,
    }
    if phrases := [phrase for phrase, applies in told.items() if applies]:
        yield capitalised("; ".join(phrases)) + "."


def _of_a_brand(artifact: Artifact, brand: Brand, *, is_real: bool) -> Iterator[str]:
    yield (
        f"Unless the foe resists {artifact.element}: {artifact.to_hit} to hit, "
        f"double damage +{brand.elemental} (triple +{brand.elemental * 2} if vulnerable)."
    )
    if is_real:
        yield "If it resists, one and a half times the damage."
    if brand.physical:
        yield f"Adds {brand.physical} physical ({brand.physical * 2} if vulnerable)."
    if brand.swift:
        yield "Attacks take 10 movement, not 12."
    yield f"Reshaped at a {brand.reshaped_at}."


def is_look_up_only(variant: Variant, kind: Kind) -> bool:
    """Whether it is an entry of dNetHack's catalogue that does nothing in play."""
    does_something = any(
        (kind.effect, kind.is_gear, kind.slot, kind.damage, kind.grants, kind.powers)
    )
    is_listed = variant.switches.marks_random_kinds and kind.category is not Category.AMULET
    is_ingot = variant.smithing is not None and kind is variant.smithing.ingot
    return is_listed and not (does_something or is_ingot) and kind not in variant.brand_forms
