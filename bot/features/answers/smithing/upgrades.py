"""Chooses the best thing to do at a dNetHack forge for the weapon hand and each slot of armor."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto
from statistics import fmean
from typing import NamedTuple

from bot.features.answers.almanac.brand_forms import RankedForm, ranked_forms
from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.paste.gear import HAND, Held, Place, Use, place_of
from bot.features.answers.smithing.workshop import HOLD_A_SWORD, Job, Workshop
from bot.rules.dnethack import build, smithing
from bot.rules.model.catalogue import Kind, Slot, Trait
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.roles import IllegalCalling

# DR counts only where a blow lands. These shares are a judgement, and no rule.
_SUIT_COVERS, _OTHER_ARMOR_COVERS = 0.6, 0.2
_SHUN_METAL = ("Healer", "Monk", "Wizard")
_HUMBLE = ("leather", "cloth", "wood")


class Action(StrEnum):
    FORGE = auto()
    IMPROVE = auto()
    MEND = auto()
    RESHAPE = auto()


class Gain(NamedTuple):
    damage: float = 0
    ac: int = 0
    dr: int = 0


class SmithyUpgrade(NamedTuple):
    action: Action
    item: Item
    gain: Gain
    old: Held | None
    """What it is measured against."""
    dipped: Held | None = None
    job: Job | None = None

    @property
    def worth(self) -> float:
        return _worth(self.gain, self.item.kind)


def advise(shop: Workshop, closed: set[Place]) -> list[SmithyUpgrade]:
    """Returns upgrades that can all be done, in the order given, which is best first.

    A closed place may hold something that was not read, so only what is seen there is improved.
    """
    reshapings = [each for piece in shop.pieces if (each := _reshaping(shop, piece))]
    shop = shop.sparing(shop.pattern_for(each.item.kind) for each in reshapings)
    olds = {place: _in_use(shop, place) for place in (HAND, *Slot)}
    shop = shop.sparing((*olds.values(), *unused(shop)))
    upgrades: list[SmithyUpgrade] = []
    while options := [
        option
        for place, old in olds.items()
        for option in _options(shop, place, old, is_closed=place in closed)
    ]:
        # Of two that are as good, the one that takes fewer ingots wins.
        best = max(options, key=lambda each: (each.worth, -each.job.cost if each.job else 0))
        upgrades.append(best)
        olds = {place: old for place, old in olds.items() if place != place_of(best.item.kind)}
        if shop.player.needs_both_hands(best.item) and best.item.kind.skill:
            olds.pop(Slot.SHIELD, None)
        elif best.item.kind.slot is Slot.SHIELD and not any(_shields(shop)):
            shop = replace(
                shop, pieces=(*shop.pieces, Held(None, best.item, Use.WORN, is_idle=False))
            )
        shop = shop.after(best.job) if best.job else shop.sparing([best.dipped])
    for each in reshapings:
        upgrades.insert(sum(other.worth > each.worth for other in upgrades), each)
    return upgrades


def unused(shop: Workshop) -> Iterator[Held]:
    """Yields each slot's best spare, if it beats what is worn with no work at all."""
    for slot in Slot:
        old = _in_use(shop, slot)
        best = max(_spares(shop, slot, old), key=lambda p: strength_of(shop, p.item), default=None)
        if best and _worth(_gain(shop, best.item, old), best.item.kind) > 0:
            yield best


def brand_forms(shop: Workshop, brand: Item) -> list[RankedForm]:
    """Ranks the forms by as much of the character as makes a legal one."""
    who, almanac = shop.player.character, load_almanac(shop.variant)
    for known in (who, replace(who, alignment=None), replace(who, alignment=None, race=None)):
        with suppress(IllegalCalling):
            forms = ranked_forms(almanac, known, brand)
            return [form for form in forms if _is_for_melee(shop, form.brand)]
    return []


def strength_of(shop: Workshop, item: Item) -> float:
    return _worth(_figures(shop, item), item.kind)


def _in_use(shop: Workshop, place: Place) -> Held | None:
    """At a forge the hammer may be in hand, and then the best other weapon stands in."""
    fitting = _fitting(shop, place)
    if place != HAND:
        return next((piece for piece in fitting if piece.use is Use.WORN), None)
    return max(
        fitting,
        key=lambda p: (p.use is Use.WIELDED, not p.is_idle, _figures(shop, p.item)),
        default=None,
    )


def _fitting(shop: Workshop, place: Place) -> list[Held]:
    gear = (piece for piece in shop.pieces if piece.item.kind is not shop.variant.hammer)
    return [piece for piece in gear if place_of(piece.item.kind) == place]


def _options(
    shop: Workshop, place: Place, old: Held | None, *, is_closed: bool
) -> Iterator[SmithyUpgrade]:
    if old and not (is_closed and old.is_idle) and (work := _dipping(shop, old, old)):
        yield work
    if (is_closed and not (old and old.use is Use.WORN)) or (old and not _is_ordinary(shop, old)):
        return
    spares = _spares(shop, place, old)
    options = [*(_dipping(shop, piece, old) for piece in spares), *_forgings(shop, place, old)]
    to_beat = max((_worth(_gain(shop, p.item, old), p.item.kind) for p in spares), default=0)
    yield from (o for o in options if o and o.worth > max(0, to_beat) and min(o.gain) >= 0)


def _spares(shop: Workshop, place: Place, old: Held | None) -> list[Held]:
    idle = (piece for piece in _fitting(shop, place) if piece is not old and piece.is_idle)
    return [piece for piece in idle if piece.is_known and _would_do(shop, piece.item, old)]


def _dipping(shop: Workshop, piece: Held, old: Held | None) -> SmithyUpgrade | None:
    work = smithing.worked(shop.variant, shop.smith.skill, piece.item)
    gain = _gain(shop, work.item, old)
    if piece.is_unidentified or not (work.practice and any(gain)):
        return None
    return SmithyUpgrade(
        Action.IMPROVE if work.improved else Action.MEND, work.item, gain, old, piece
    )


def _forgings(shop: Workshop, place: Place, old: Held | None) -> Iterator[SmithyUpgrade]:
    variant = shop.variant
    for kind in smithing.makeable(variant, shop.smith) if shop.metals else ():
        is_odd = kind.name in HOLD_A_SWORD or smithing.is_future(variant, kind)
        if place_of(kind) != place or is_odd or kind is variant.hammer or not shop.knows(kind):
            continue
        for metal in shop.metals:
            job = shop.job(kind, metal)
            if job.left >= 0 and _would_do(shop, job.made, old):
                yield SmithyUpgrade(
                    Action.FORGE, job.made, _gain(shop, job.made, old), old, job=job
                )


def _is_ordinary(shop: Workshop, piece: Held) -> bool:
    """Tells whether its figures are all that would be lost with it."""
    item, kind = piece.item, piece.item.kind
    if item.artifact or item.object_property or not piece.is_known:
        return False
    is_humble = kind.usual_material.name in _HUMBLE and not (kind.powers or kind.grants)
    return is_humble or smithing.tables_of(shop.variant).can_ever_make(kind)


def _would_do(shop: Workshop, item: Item, old: Held | None) -> bool:
    """Tells whether the character could use the item as well as the old one."""
    player, kind = shop.player, item.kind
    if item.beatitude is Beatitude.CURSED or player.hates(item.material):
        return False
    if kind.slot:
        is_first_metal = not (old and old.item.material.metal)
        if item.size != player.size or (is_first_metal and player.character.role in _SHUN_METAL):
            return False
        if kind.slot is Slot.SHIELD and _hands_are_full(shop):
            return False
        return not old or kind.mc >= old.item.kind.mc
    if not _is_for_melee(shop, item):
        return False
    if old is None or old.item.kind.skill == kind.skill:
        return True
    new_level, old_level = player.skill_with(kind), player.skill_with(old.item.kind)
    return new_level is not None and new_level >= (
        Skill.SKILLED if old_level is None else old_level
    )


def _is_for_melee(shop: Workshop, item: Item) -> bool:
    has_one_hand = any(_shields(shop)) or any(p.use is Use.OTHER_HAND for p in shop.pieces)
    is_too_big = has_one_hand and shop.player.needs_both_hands(item)
    return not (is_too_big or Trait.REACH_ONLY in item.kind.traits or item.kind.skill == "lance")


def _shields(shop: Workshop) -> Iterator[Held]:
    return (piece for piece in _fitting(shop, Slot.SHIELD) if piece.use is Use.WORN)


def _hands_are_full(shop: Workshop) -> bool:
    weapon = _in_use(shop, HAND)
    takes_both = weapon is not None and shop.player.needs_both_hands(weapon.item)
    return takes_both or any(piece.use is Use.OTHER_HAND for piece in shop.pieces)


def _reshaping(shop: Workshop, piece: Held) -> SmithyUpgrade | None:
    """Returns the best form that the Brand can take now, if that beats its present one."""
    brand = piece.item
    if not (brand.brand and piece.is_known and place_of(brand.kind) == HAND):
        return None
    forms, smith = brand_forms(shop, brand), shop.smith
    now = next(
        (f.damage for f in forms if f.brand.kind is brand.kind), _figures(shop, brand).damage
    )
    for form in forms:
        kind = form.brand.kind
        is_open = shop.knows(kind) and (kind in smith.patterns or kind.skill in smith.skilled_in)
        if is_open and form.damage > now:
            return SmithyUpgrade(Action.RESHAPE, form.brand, Gain(form.damage - now), piece, piece)
    return None


def _figures(shop: Workshop, item: Item) -> Gain:
    if not item.kind.slot:
        return Gain(fmean(build.mean_damage(item, large=large) for large in (False, True)))
    ac, dr, _ = build.defence_of(item)
    if item.kind.slot is Slot.SHIELD:
        ac = max(0, ac + item.size - shop.player.size)
    return Gain(ac=ac, dr=dr)


def _gain(shop: Workshop, item: Item, old: Held | None) -> Gain:
    new, was = _figures(shop, item), _figures(shop, old.item) if old else Gain()
    return Gain(new.damage - was.damage, new.ac - was.ac, new.dr - was.dr)


def _worth(gain: Gain, kind: Kind) -> float:
    covers = _SUIT_COVERS if kind.slot is Slot.SUIT else _OTHER_ARMOR_COVERS
    return gain.damage + gain.ac + gain.dr * covers
