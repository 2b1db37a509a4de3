"""An artifact's powers in words."""

from collections.abc import Iterator

from bot.almanac.entries import Entry, Powers
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Artifact, Brand
from bot.text.grammar import capitalised, listed, with_article
from bot.text.render.item_names import ingredients_of

_TIMES = {2: "double", 3: "triple"}


def artifact_remarks(entry: Entry) -> Iterator[str]:
    artifact, powers = entry.artifact, entry.powers
    if artifact and artifact.brand:
        yield from _of_a_brand(artifact, artifact.brand)
    elif artifact and powers:
        yield from powers_told(entry)
        yield from filter(None, [powers.note])
        yield from _owners(powers)
        if recipes := entry.variant.cookbook.making(artifact):
            yield f"Forged from {', or '.join(map(ingredients_of, recipes))}."


def powers_told(entry: Entry) -> Iterator[str]:
    if entry.powers:
        yield from _bonuses(entry.powers)
        yield from _gifts(entry, entry.powers)


def _bonuses(powers: Powers) -> Iterator[str]:
    if powers.times == 1 and powers.damage is None:
        return
    bonuses = [_damage(powers), *["a level drain"] * powers.drains]
    to_hit = f"{_plus(powers.to_hit)} to hit" if powers.to_hit else ""
    if to_hit and not powers.to_hit_against:
        bonuses.insert(0, to_hit)
    yield f"Against {powers.against or 'any foe'}: {listed(bonuses)}."
    if powers.to_hit_against:
        yield f"Against {powers.to_hit_against}: {to_hit}."


def _damage(powers: Powers) -> str:
    added = _plus(powers.damage) if powers.damage else ""
    if powers.times == 1:
        return " ".join(filter(None, (added, powers.element, "damage")))
    element = f" (the extra is {powers.element})" if powers.element else ""
    return f"{_TIMES[powers.times]} damage {added}".rstrip() + element


def _plus(amount: DiceSpec) -> str:
    return f"+{amount}" if amount.sides else str(amount)


def _gifts(entry: Entry, powers: Powers) -> Iterator[str]:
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


def _of_a_brand(artifact: Artifact, brand: Brand) -> Iterator[str]:
    yield (
        f"Unless the foe resists {artifact.element}: {artifact.to_hit} to hit, "
        f"double damage +{brand.elemental} (triple +{brand.elemental * 2} if vulnerable)."
    )
    if brand.physical:
        yield f"Adds {brand.physical} physical ({brand.physical * 2} if vulnerable)."
    if brand.swift:
        yield "Attacks take 10 movement, not 12."
    yield f"Reshaped at a {brand.reshaped_at}."
