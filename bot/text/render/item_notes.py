"""What an item does, in a few short phrases."""

from collections.abc import Iterator

from bot.rules.character.defence import armor_of, defence_of
from bot.rules.character.gear import damage_bonus
from bot.rules.forge.affixing import enchanting_limit
from bot.rules.model.catalogue import Artifact, Category, Condition
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.grammar import listed, plural
from bot.text.render.effect_notes import effect_note

GRANT_NOTES = {
    Condition.FIRE_RESISTANCE: "resists fire",
    Condition.FLYING: "gives flight",
    Condition.UNCHANGING: "holds its wearer's form",
    Condition.AMULET: "makes every lava demon hostile",
}


def item_notes(variant: Variant, item: Item) -> Iterator[str]:
    kind = item.kind
    if kind.effect:
        yield effect_note(kind.effect, item.beatitude)
        return
    if variant.smithing and kind is variant.smithing.ingot:
        yield "a smith makes things of these, one for each unit of the thing's weight"
        yield from [f"{item.material.name} earns a star"] * bool(item.material.precious)
        return
    is_wasted = variant.cookbook.using(item.thing) and not item.forgeable
    yield item.material.name + (", which no forge works" if is_wasted else "")
    if item.brand:
        yield f"{item.brand.runes} {kind.name}"
    yield from _gem_notes(variant, item)
    if kind.damage:
        bonus = f", {damage_bonus(item):+} to both" if damage_bonus(item) else ""
        yield f"{kind.damage[0]} to small, {kind.damage[1]} to large{bonus}"
    if kind.two_handed:
        yield "two-handed"
    if kind.category is Category.ARMOR and variant.switches.has_damage_reduction:
        yield "AC {}, DR {}, MC {}".format(*defence_of(item))
    elif kind.category is Category.ARMOR:
        yield f"armor {armor_of(variant, item)} ({kind.slot})"
    yield from kind.powers
    if kind.grants and not kind.powers:
        yield GRANT_NOTES[kind.grants]
    if item.artifact:
        yield from powers_of(item.artifact)


def _gem_notes(variant: Variant, item: Item) -> Iterator[str]:
    if gem := variant.gems.get(item.kind):
        gift = gem.gives.name if gem.gives else f"room for {gem.raises_limit} more enchantment"
        yield f"once affixed, gives a weapon {gift}"
    if item.stud and variant.gems[item.stud].raises_limit:
        yield f"can be enchanted to {enchanting_limit(variant, item):+}"


def powers_of(artifact: Artifact) -> Iterator[str]:
    element = f" {artifact.element}" if artifact.element else ""
    foes = listed(map(_foes, artifact.bane_of))
    against = f" against {foes}" if foes else ""
    if brand := artifact.brand:
        physical = f" and {brand.physical} physical" if brand.physical else ""
        yield f"double damage, plus {brand.elemental}{element}{physical}"
        yield f"{artifact.to_hit} to hit"
        if brand.swift:
            yield "quick to swing"
    elif artifact.doubles or artifact.extra_damage:
        amount = "double" if artifact.doubles else f"+{artifact.extra_damage}"
        is_general = artifact.strikes_all or (artifact.element and artifact.bane_of)
        yield f"{amount}{element} damage and +{artifact.to_hit} to hit{against * (not is_general)}"
        if is_general:
            yield f"bane of {foes}"
    elif foes:
        yield f"bane of {foes}"
    if artifact.grants:
        yield GRANT_NOTES[artifact.grants]
    if artifact.protects:
        yield "protection"
    yield from artifact.powers


def _foes(monster: str) -> str:
    return {"undead": "the undead", "were": "werecreatures"}.get(monster) or plural(monster)
