"""The best weapons and armor, for anyone or for a role and a race."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot.features.answers.almanac import brand_forms, figures, filters
from bot.features.answers.almanac.entries import Almanac, ItemEntry, Role
from bot.features.answers.almanac.figures import DAMAGE
from bot.features.answers.almanac.replies import bonus_caveat
from bot.features.answers.character import (
    ALIGNMENTS,
    RACES,
    Character,
    for_whom,
    race_named,
    role_named,
)
from bot.features.answers.gear import use
from bot.features.answers.gear.rows import gear_rules
from bot.features.answers.gear.touch import touch
from bot.features.answers.gear.training import required_rules
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.rules.model.catalogue import Kind, Slot
from bot.rules.model.items import Item
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import capitalised, joined, listed, plural
from bot.text.vocabulary import nearest

_BRAND_FORMS = re.compile(
    r"(?:forms? (?:of|for) )?(?:(fire|frost) ?)?brand(?:'?s)?(?: forms?)?\b", re.IGNORECASE
)
_MOST_WEAPONS = 5
_MOST_IN_A_SLOT = 2
_MOST_OF_ONE_SORT = 8
_SLOTS = (Slot.SUIT, Slot.CLOAK, Slot.HELM, Slot.SHIELD, Slot.GLOVES, Slot.BOOTS, Slot.SHIRT)


def in_every_material(almanac: Almanac, wanted: str) -> list[ItemEntry]:
    """Returns the entries that pass the filters, once for each material that they allow."""
    if unknown := filters.unknown_filters(almanac, wanted):
        raise filters.no_such_filter(unknown[0])
    entries = filters.select(almanac, wanted)
    if filters.material_in(almanac, wanted) is None:
        entries = [entry.made_of(material) for entry in entries for material in entry.materials]
    return list(filter(_can_be_forged, entries)) if filters.asks_forgeable(wanted) else entries


def ranking(almanac: Almanac, wanted: str, character: Character) -> Reply:
    role = _role_of(almanac, character)
    if reply := _of_brand_forms(almanac, wanted, character):
        return reply
    names_material = filters.material_in(almanac, wanted) is not None
    usable = _usable(almanac, wanted, character)
    entries = [entry for entry in usable if role is None or _suits(role, entry)]
    weapons = [entry for entry in entries if entry.kind.skill and figures.mean_damage(entry)]
    armor = [entry for entry in entries if entry.kind.slot and _protection(entry) > 0]
    heading = f"In {almanac.variant.title}, the best {wanted}{for_whom(character)}"
    are_ordinary = not any(entry.artifact for entry in entries)
    chooses_material = almanac.game.complete and are_ordinary and not names_material
    how = "at +0" + ", in the usual material or the best metal" * chooses_material
    how += ", in the usual material" * almanac.variant.switches.has_sizes
    by_race = _left_out_for_race(almanac, character, hated=chooses_material, worn=not weapons)
    launchers = [entry for entry in entries if entry.kind.is_launcher]
    if launchers and not (armor or any(map(is_for_melee_or_wear, weapons))):
        return _of_launchers(heading, _ranked(launchers), _ranked(weapons)).followed_by(by_race)
    if weapons:
        # What is thrown or fired is ranked only when nothing else was asked for.
        weapons = _ranked(list(filter(is_for_melee_or_wear, weapons)) or weapons)
        caveat = bonus_caveat(DAMAGE, weapons) or "Artifacts are left out."
        opening = f"{heading}, by {DAMAGE.meaning} {how}."
        summary = joined(opening, caveat, role.on_weapons if role else "", by_race)
        return Reply(summary, tuple(_by_grip(weapons)))
    if armor:
        by = "AC plus DR" if almanac.variant.switches.has_damage_reduction else "AC"
        caveat = "What a piece gives, such as magic resistance, may matter more."
        caveat += " What suits a role is not counted." * bool(role and armor[0].has_build)
        summary = joined(
            f"{heading}, by {by} {how}.", caveat, role.on_armor if role else "", by_race
        )
        return Reply(summary, tuple(_by_slot(_ranked(armor))))
    refusal = f"Forgebot ranks no weapon or armor that fits {echo(wanted)}{for_whom(character)}."
    limits = (role.on_armor, role.on_weapons) if role else ()
    raise BadInput(joined(refusal, *limits, by_race))


def has_the_sort(almanac: Almanac, wanted: str) -> bool:
    """Tells whether the game has what every word asks for, such as firearms or Brand forms."""
    rest = _BRAND_FORMS.sub("", wanted) if almanac.variant.switches.has_sizes else wanted
    return not filters.unknown_filters(almanac, rest)


def _of_launchers(heading: str, launchers: list[ItemEntry], shots: list[ItemEntry]) -> Reply:
    def merit(entry: ItemEntry) -> tuple[int, int, int]:
        return entry.kind.volley, figures.to_hit(entry) or 0, entry.facts.range or 0

    def line(entry: ItemEntry) -> str:
        volley, to_hit, reach = merit(entry)
        asides = (f"volleys of {volley}" * (volley > 1), f"range {reach}" * bool(reach))
        cap = _cap(entry)
        return _line(entry, f"{to_hit:+} to hit", *asides, f"up to {cap}" if cap else "")

    top = sorted(launchers, key=merit, reverse=True)[:_MOST_WEAPONS]
    by = "volley and then to-hit" if top[0].kind.volley > 1 else "to-hit, leaving out rate of fire"
    sections = (
        Section("Launchers", tuple(map(line, top))),
        Section("Ammunition, by average damage", tuple(map(_weapon_line, shots[:_MOST_WEAPONS]))),
    )
    are_alike = len(top) > 1 and merit(top[0]) == merit(top[-1])
    how = f" tie on {by}" if are_alike else f", by {by}"
    summary = f"{heading}{how}. The damage is that of what they fire."
    return Reply(summary, sections if shots else sections[:1])


def _of_brand_forms(almanac: Almanac, wanted: str, character: Character) -> Reply | None:
    asked = _BRAND_FORMS.search(wanted)
    if not (asked and almanac.variant.switches.has_sizes):
        return None
    named = (asked[1] or "").casefold()
    brands = [b for b in almanac.variant.brands if b.name.casefold().startswith(named)]
    among = {entry.kind for entry in in_every_material(almanac, _BRAND_FORMS.sub("", wanted))}
    return brand_forms.ranking(almanac, character, list(map(Item.plain, brands)), among)


def to_cast_in(almanac: Almanac, character: Character) -> Reply:
    """Ranks the armor that does not hamper the character's spells."""
    required_rules(almanac.variant, character)
    armor = _ranked(
        entry
        for entry in _usable(almanac, "armor", character)
        if entry.kind.slot and _protection(entry) > 0 and not use.hampers_casting(character, entry)
    )
    suit = next((entry for entry in armor if entry.kind.slot is Slot.SUIT), None)
    told = f"is {suit.name}, at AC {_protection(suit)}" if suit else "is none"
    return Reply(
        f"In {almanac.variant.title}, the best suit to cast in{for_whom(character)} {told}. "
        "None of these hampers spells.",
        tuple(_by_slot(armor)),
    ).followed_by(_left_out_for_race(almanac, character, hated=True, worn=True))


def character_named(almanac: Almanac, text: str) -> Character:
    """Reads words such as `lawful dwarf valk`."""
    roles = almanac.game.roles
    names = {form: n for n, r in roles.items() for form in (n, plural(n), *r.aliases)}
    words = text.replace("dark elf", "drow").split()
    alignment = words.pop(0) if words[0] in ALIGNMENTS else None
    race = None
    if words and not (role_named(" ".join(words)) or nearest(" ".join(words), names)):
        race = race_named(words[0]) or nearest(words[0], {plural(each): each for each in RACES})
    rest = " ".join(words[bool(race) :])
    role = (role_named(rest) or nearest(rest, names)) if rest else None
    if rest and role not in roles:
        raise BadInput(
            f"{echo(rest)} is no role or race in {almanac.variant.title}; choose "
            f"{listed(roles, 'or')}. For a monster, write vs in place of for."
        )
    return Character(role, race, alignment)


def _role_of(almanac: Almanac, character: Character) -> Role | None:
    if gear_rules(almanac.variant):
        required_rules(almanac.variant, character)
    elif character.role and almanac.game.roles and character.role not in almanac.game.roles:
        raise BadInput(f"{almanac.variant.title} has no {character.role}.")
    return almanac.game.role_of(character)


def _suits(role: Role, entry: ItemEntry) -> bool:
    if not entry.kind.skill:
        return role.suits(entry.item)
    return bool(_cap(entry) or not role.skills) and not role.offends(entry.item)


def _cap(entry: ItemEntry) -> str | None:
    who, skill = entry.wearer, entry.kind.skill or ""
    if entry.has_build:
        return entry.game.skill_caps(who).get(skill)
    return use.skill_cap(entry.variant, who, skill) if who.role else None


def _usable(almanac: Almanac, wanted: str, character: Character) -> list[ItemEntry]:
    names_material = filters.material_in(almanac, wanted) is not None
    return [
        entry.worn_by(character)
        for entry in in_every_material(almanac, wanted)
        if _is_worth_having(entry)
        and (names_material or _is_of_a_likely_material(entry))
        and (names_material or entry.artifact or not use.hatred(character, entry))
        and not (character and use.barred(character, entry))
    ]


def _left_out_for_race(almanac: Almanac, character: Character, *, hated: bool, worn: bool) -> str:
    """Returns sentences on what the race cannot wear, and on what hurts it."""
    rules = gear_rules(almanac.variant)
    if rules is None:
        return ""
    bars = [row.bars for row in rules.limits if worn and row.bars and character.race in row.races]
    bars += [
        f"{row.items[0]} is left out, as it hurts you"
        for row in rules.hatreds.values()
        if hated and character.race in row.races
    ]
    return " ".join(f"{capitalised(bar)}." for bar in bars)


def _can_be_forged(entry: ItemEntry) -> bool:
    if entry.variant.smithing:
        return True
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
    return (figures.armor(entry) or 0) + figures.defence(entry).dr * (not entry.game.complete)


def _by_grip(weapons: Sequence[ItemEntry]) -> Iterator[Section]:
    for grip in sorted(set(map(_grip, weapons))):
        top = [weapon for weapon in weapons if _grip(weapon) == grip][:_MOST_WEAPONS]
        yield Section(grip, tuple(map(_weapon_line, top)))


def _grip(entry: ItemEntry) -> str:
    if entry.kind.missile:
        return "Thrown or fired"
    return "Two-handed" if use.needs_both_hands(entry.wearer, entry) else "One-handed"


def _weapon_line(entry: ItemEntry) -> str:
    cap = _cap(entry)
    return _line(entry, DAMAGE.shown(entry), f"up to {cap}" if cap else "")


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
    drawbacks = (*(group.drawback for group in entry.groups), _harm(entry))
    extras = ", ".join(filter(None, (*asides, *drawbacks)))
    return f"{entry.name} {figure}" + f" ({extras})" * bool(extras)


def _harm(entry: ItemEntry) -> str:
    who, powers = entry.wearer, entry.powers
    if who and powers and (met := touch(who, entry)) and met.blasted:
        if who.race is None and powers.race and len(met.grudges) == 1 and powers.intelligent:
            return f"blasts all but the {powers.race} race"
        return "blasts you"
    return "burns your bare skin" if use.hatred(who, entry) else ""
