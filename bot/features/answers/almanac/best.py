"""The best weapons and armor, for anyone or for a role."""

from collections.abc import Iterable, Iterator, Sequence

from bot.features.answers.almanac import figures, filters
from bot.features.answers.almanac.entries import Almanac, ItemEntry, Role
from bot.features.answers.almanac.figures import DAMAGE
from bot.features.answers.almanac.loading import almanacs_from
from bot.features.answers.almanac.replies import bonus_caveat
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.rules.character.defence import defence_of
from bot.rules.model.catalogue import Category, Kind, Slot
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import capitalised, listed, plural, with_article
from bot.text.vocabulary import nearest

_MOST_WEAPONS = 5
_MOST_IN_A_SLOT = 2
_MOST_OF_ONE_SORT = 8
_SLOTS = (Slot.SUIT, Slot.CLOAK, Slot.HELM, Slot.SHIELD, Slot.GLOVES, Slot.BOOTS, Slot.SHIRT)
_SHORTEST_ABBREVIATION = 3


def best_forgeable(variant: Variant, category: Category) -> Item | None:
    """Returns the best weapon or armor, artifacts apart, that the real game can forge."""
    entries = in_every_material(almanacs_from(variant)[0], f"forgeable {category}")
    return next((entry.item for entry in _ranked(filter(is_for_melee_or_wear, entries))), None)


def in_every_material(almanac: Almanac, wanted: str) -> list[ItemEntry]:
    """Returns the entries that pass the filters, once for each material that they allow."""
    if unknown := filters.unknown_filters(almanac, wanted):
        raise filters.no_such_filter(unknown[0])
    entries = filters.select(almanac, wanted)
    if filters.material_in(almanac, wanted) is None:
        entries = [entry.made_of(material) for entry in entries for material in entry.materials]
    return list(filter(_can_be_forged, entries)) if filters.asks_forgeable(wanted) else entries


def ranking(almanac: Almanac, wanted: str, role_name: str | None) -> Reply:
    name, role = _role_named(almanac, role_name) if role_name else ("", None)
    names_material = filters.material_in(almanac, wanted) is not None
    entries = [
        entry
        for entry in in_every_material(almanac, wanted)
        if _is_worth_having(entry)
        and (names_material or _is_of_a_likely_material(entry))
        and (role is None or role.suits(entry.item))
    ]
    weapons = [entry for entry in entries if entry.kind.skill and figures.mean_damage(entry)]
    armor = [entry for entry in entries if entry.kind.slot and _protection(entry) > 0]
    whose = f" for {with_article(name)}" if role else ""
    heading = f"In {almanac.variant.title}, the best {wanted}{whose}"
    are_ordinary = not any(entry.artifact for entry in entries)
    chooses_material = almanac.game.complete and are_ordinary and not names_material
    how = "at +0" + ", in the usual material or the best metal" * chooses_material
    if weapons:
        # What is thrown or fired is ranked only when nothing else was asked for.
        weapons = _ranked(list(filter(is_for_melee_or_wear, weapons)) or weapons)
        caveat = bonus_caveat(DAMAGE, weapons) or " Artifacts are left out."
        summary = f"{heading}, by {DAMAGE.meaning} {how}.{caveat} {role.on_weapons if role else ''}"
        return Reply(summary.rstrip(), tuple(_by_grip(weapons, role)))
    if armor:
        by = "AC plus DR" if almanac.variant.switches.has_damage_reduction else "AC"
        caveat = "What a piece gives, such as magic resistance, may matter more."
        summary = f"{heading}, by {by} {how}. {caveat} {role.on_armor if role else ''}"
        return Reply(summary.rstrip(), tuple(_by_slot(_ranked(armor))))
    limits = f" {role.on_armor} {role.on_weapons}".rstrip() if role else ""
    raise BadInput(f"Forgebot ranks no weapon or armor that fits {echo(wanted)}{whose}.{limits}")


def _role_named(almanac: Almanac, text: str) -> tuple[str, Role]:
    roles = almanac.game.roles
    names = {form: n for n, r in roles.items() for form in (n, plural(n), *r.aliases)}
    begun = [name for name in roles if name.casefold().startswith(text)]
    is_abbreviation = len(begun) == 1 and len(text) >= _SHORTEST_ABBREVIATION
    name = begun[0] if is_abbreviation else nearest(text, names)
    if name is None:
        raise BadInput(
            f"{echo(text)} is no role in {almanac.variant.title}; choose {listed(roles, 'or')}. "
            "Race is not considered. For a monster, write vs in place of for."
        )
    return name, roles[name]


def _can_be_forged(entry: ItemEntry) -> bool:
    # A result takes its material from one of its parts.
    material = entry.item.material
    parts = (p for recipe in entry.variant.cookbook.making(entry.thing) for p in recipe.things)
    is_handed_down = any(isinstance(part, Kind) and material in part.made_of for part in parts)
    return entry.artifact is not None or (material.forgeable and is_handed_down)


def _is_worth_having(entry: ItemEntry) -> bool:
    return (entry.artifact is not None or entry.facts.wishable) and not entry.facts.harmful


def _is_of_a_likely_material(entry: ItemEntry) -> bool:
    # Otherwise glass, which shatters, and dragonhide, which takes a wish, would head every list.
    material = entry.item.material
    return bool(entry.artifact) or material is entry.kind.usual_material or material.forgeable


def is_for_melee_or_wear(entry: ItemEntry) -> bool:
    return not (entry.kind.missile or entry.kind.is_launcher)


def _ranked(entries: Iterable[ItemEntry]) -> list[ItemEntry]:
    """Returns the best entry for each thing, best first."""
    best: dict[str, ItemEntry] = {}
    for entry in sorted(entries, key=_merit, reverse=True):
        best.setdefault(entry.thing.name, entry)
    return list(best.values())


def _merit(entry: ItemEntry) -> tuple[float, ...]:
    """Ties go to MC and powers, then to the usual material, then to the hardest metal."""
    material = entry.item.material
    return (
        DAMAGE.of(entry) or _protection(entry),
        figures.magic_cancellation(entry) or 0,
        bool(entry.facts.gives),
        material is entry.kind.usual_material,
        material.metal,
        material.hardness,
    )


def _protection(entry: ItemEntry) -> int:
    return (figures.armor(entry) or 0) + defence_of(entry.item).dr * (not entry.game.complete)


def _by_grip(weapons: Sequence[ItemEntry], role: Role | None) -> Iterator[Section]:
    for grip in sorted({_grip(weapon.kind) for weapon in weapons}):
        top = [weapon for weapon in weapons if _grip(weapon.kind) == grip][:_MOST_WEAPONS]
        yield Section(grip, tuple(_weapon_line(weapon, role) for weapon in top))


def _grip(kind: Kind) -> str:
    return "Thrown or fired" if kind.missile else "Two-handed" if kind.two_handed else "One-handed"


def _weapon_line(entry: ItemEntry, role: Role | None) -> str:
    level = f"up to {role.level_in(entry.kind.skill)}" if role else ""
    return _line(entry, DAMAGE.shown(entry), level)


def _by_slot(armor: Sequence[ItemEntry]) -> Iterator[Section]:
    slots = [slot for slot in _SLOTS if any(entry.kind.slot is slot for entry in armor)]
    most = _MOST_IN_A_SLOT if slots[1:] else _MOST_OF_ONE_SORT
    for slot in slots:
        top = [entry for entry in armor if entry.kind.slot is slot][:most]
        yield Section(capitalised(slot), tuple(map(_armor_line, top)))


def _armor_line(entry: ItemEntry) -> str:
    mc = figures.magic_cancellation(entry)
    return _line(entry, _protection(entry), f"MC {mc}" if mc else "", *entry.facts.gives)


def _line(entry: ItemEntry, figure: object, *asides: str) -> str:
    extras = ", ".join(filter(None, (*asides, *(group.drawback for group in entry.groups))))
    return f"{entry.name} {figure}" + f" ({extras})" * bool(extras)
