"""The actions that change another item. Each returns it unchanged if it has no effect on it."""

import math
from collections.abc import Callable
from dataclasses import replace

from bot.rules.forge.affixing import enchanting_limit
from bot.rules.model.catalogue import Trait
from bot.rules.model.effects import Action, Step
from bot.rules.model.items import UNERODED, Beatitude, Coating, Item
from bot.rules.model.variant import Variant

_HOLIER = {Beatitude.CURSED: Beatitude.UNCURSED, Beatitude.UNCURSED: Beatitude.BLESSED}
_UNHOLIER = {holier: beatitude for beatitude, holier in _HOLIER.items()}


def _shifted(steps: dict[Beatitude, Beatitude], item: Item) -> Item:
    return replace(item, beatitude=steps.get(item.beatitude, item.beatitude))


def _enchanted(variant: Variant, item: Item, step: Step) -> Item:
    has_room = item.enchantment < enchanting_limit(variant, item)
    is_its_scroll = item.kind.is_armor_or_barding == (step.what == "armor")
    if item.kind.enchantable and is_its_scroll and has_room:
        return replace(item, enchantment=item.enchantment + step.amount)
    return item


def _recharged(variant: Variant, item: Item, _step: Step) -> Item:
    limit = item.kind.max_recharges
    fuller = item.charged_by(math.ceil((item.kind.max_charges or 0) * variant.house.recharge_share))
    if limit is None or fuller == item:
        return fuller
    return replace(fuller, recharges=item.recharges + 1) if item.recharges < limit else item


def _converted(variant: Variant, item: Item, step: Step) -> Item:
    kind = variant.magic.conversions.get(item.kind)
    if kind is None or item.artifact or item.kind.is_armor_or_barding != (step.what == "armor"):
        return item
    return replace(item, kind=kind, material=kind.usual_material)


def _marked(variant: Variant, item: Item, step: Step) -> Item:
    return (
        replace(item, object_property=variant.properties[step.what]) if item.kind.damage else item
    )


def _coated(_variant: Variant, item: Item, step: Step) -> Item:
    takes_it = Trait.POISONABLE in item.kind.traits and not item.artifact
    return replace(item, coating=Coating(step.what, step.amount)) if takes_it else item


def _proofed(_variant: Variant, item: Item, _step: Step) -> Item:
    return replace(item, proofed=True) if item.kind.is_gear and any(item.material.erodes) else item


def _destroyed(_variant: Variant, item: Item, _step: Step) -> Item | None:
    return None if item.kind.is_armor_or_barding and not item.artifact else item


ON_AN_ITEM: dict[Action, Callable[[Variant, Item, Step], Item | None]] = {
    Action.BLESS: lambda _, item, _step: _shifted(_HOLIER, item),
    Action.CURSE: lambda _, item, _step: _shifted(_UNHOLIER, item),
    Action.ENCHANT: _enchanted,
    Action.RECHARGE: _recharged,
    Action.PROOF: _proofed,
    Action.MEND: lambda _, item, _step: replace(item, erosion=UNERODED),
    Action.CONVERT: _converted,
    Action.MARK: _marked,
    Action.COAT: _coated,
    Action.DESTROY: _destroyed,
}
