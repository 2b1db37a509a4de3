"""The replies about items: what this is, which are best, how two compare, what gives a power."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from bot.features.answers.almanac import figures
from bot.features.answers.almanac.cards import (
    describe,
    dice,
    in_play,
    remarks,
    shuffled_looks,
    source_of,
)
from bot.features.answers.almanac.entries import Almanac, ItemEntry
from bot.features.answers.almanac.figures import DAMAGE, FIGURES, Measure
from bot.features.answers.almanac.search import Match, lookalikes
from bot.messages.blocks import Figure, Figures, Heading, Section
from bot.messages.json_forms import Json
from bot.messages.reply import Reply
from bot.rules.model.items import Item
from bot.text.grammar import capitalised, joined, listed
from bot.text.parse.cleanup import name_key
from bot.text.render.item_names import material_adjective

MOST_LISTED = 12
_LONGEST_LIST = 64
_WAYS = ("Items", "Scales, once merged", "Artifacts in use", "Artifacts carried", "Properties")
_ITEM, _MERGED, _IN_USE, _CARRIED, _PROPERTY = _WAYS
_SHORTHAND = {
    "mr": "magic resistance",
    "fa": "free action",
    "tc": "teleport control",
    "esp": "telepathy",
    "flight": "flying",
    "res": "resistance",
    "regen": "regeneration",
}


def names_of(entries: Sequence[ItemEntry], conjunction: str = "and") -> str:
    return listed((entry.name for entry in entries), conjunction, at_most=MOST_LISTED)


def explanation(match: Match) -> Reply:
    where, group = f"In {match.almanac.variant.title},", match.group
    if group and match.label not in group.looks:
        looks = f"Their looks are shuffled: {shuffled_looks(group)}." if group.looks else ""
        members = f"{where} {group.name}: {names_of(match.entries)}."
        return Reply(joined(members, group.summary, group.rule, looks))
    if len(match.entries) > 1:
        candidates = f'{where} "{match.label}" may be {names_of(match.entries, "or")}.'
        does = group and group.effects.get(match.label)
        return Reply(f"{candidates} With that look: {does} (look-up only)." if does else candidates)
    (entry,) = match.entries
    if entry.is_house_made:
        return Reply(f"{where} there is no {entry.name}. {' '.join(in_play(entry))}")
    others = lookalikes(match.almanac, entry)
    warning = f"Its name is also the look of the {names_of(others)}." if others else ""
    measured = {
        "kind": "item",
        "name": entry.name,
        "weight": figures.weight(entry),
        "cost": figures.cost(entry),
        "ac": figures.armor(entry),
        **_dnethack_json(entry),
        **dict(
            zip(("small", "large"), map(figures.spread_json, figures.spreads(entry)), strict=False)
        ),
    }
    return replace(describe(entry).followed_by(warning), events=(measured,))


def _dnethack_json(entry: ItemEntry) -> Json:
    if not entry.variant.switches.has_damage_reduction:
        return {}
    dr, mc = figures.damage_reduction(entry), figures.magic_cancellation(entry)
    return {"dr": dr, "mc": mc, "rules": source_of(entry).ruleset}


def of_a_property(almanac: Almanac, text: str) -> Reply | None:
    name = text.casefold().removeprefix("of ")
    if (facts := almanac.game.properties.get(name)) is None:
        return None
    gives = facts.gives
    if facts.on_weapons:
        gives = f"armor {facts.gives}, and a weapon {facts.on_weapons}"
    return Reply(f"In {almanac.variant.title}, the object property {name} gives {gives}.")


def listing(wanted: str, entries: Sequence[ItemEntry]) -> Reply:
    """Lists the entries, with what is usually of the material before what only can be."""
    heading = f"In {entries[0].variant.title}, {wanted} ({len(entries)})"
    can_be = [e for e in entries if e.item.material is not Item.plain(e.thing).material]
    usual = [entry for entry in entries if entry not in can_be]
    if not can_be:
        return Reply(f"{heading}: {_kinds(usual)}.")
    material = can_be[0].item.material.name
    usually = f"Usually {material}: {_kinds(usual)}. " if usual else ""
    return Reply(f"{heading}. {usually}Can be {material}: {_kinds(can_be)}.")


def ranking(wanted: str, figure: Measure, entries: Sequence[ItemEntry]) -> Reply:
    top = entries[:MOST_LISTED]
    order = "lowest" if figure.lowest_first else "highest"
    title = f"First {len(top)} of {len(entries)}" if len(entries) > len(top) else f"All {len(top)}"
    by = figure.meaning or figure.name
    opening = f"In {top[0].variant.title}, {wanted} by {by}, {order} first."
    return Reply(
        joined(opening, bonus_caveat(figure, top)),
        (Section(title, tuple(f"{entry.name} {figure.shown(entry)}" for entry in top)),),
    )


def bonus_caveat(figure: Measure, entries: Sequence[ItemEntry]) -> str:
    """Returns a sentence on how artifacts' bonuses are counted, or nothing."""
    if figure.from_dice and any(entry.powers and entry.kind.damage for entry in entries):
        return "Artifacts' damage bonuses are counted as if not resisted, but banes are not."
    if figure.from_dice and any(entry.has_build and entry.item.brand for entry in entries):
        return "A Brand's bonus is counted as if not resisted."
    return ""


def comparison(first: ItemEntry, second: ItemEntry) -> Reply:
    pair = (first, second)
    names = [name_beside(first, second), name_beside(second, first)]
    if first.variant is second.variant:
        title, caption = " vs ".join(names), first.variant.title
        heading = f"In {caption}, {title}"
    else:
        names = [f"{entry.name} in {entry.variant.title}" for entry in pair]
        title = heading = " vs ".join(names)
        caption = ""
    shared = set(remarks(first)) & set(remarks(second))
    apart = {
        name: tuple(remark for remark in remarks(entry) if remark not in shared)
        for name, entry in zip(names, pair, strict=True)
    }
    numbers, traits = list(_figures(first, second)), list(_differing_traits(first, second))
    contrasts = [*(f"{label} {sides}" for label, sides in numbers), *(sides for _, sides in traits)]
    summary = f"{heading}: {'; '.join(contrasts) or 'no figures to compare'}."
    rows = tuple(Figure(capitalised(label), sides) for label, sides in (*numbers, *traits))
    return Reply(
        summary,
        tuple(Section(name, sentences) for name, sentences in apart.items() if sentences),
        spread=(Heading(capitalised(title), caption), Figures("", rows)) if rows else (),
    ).followed_by(bonus_caveat(DAMAGE, pair))


def name_beside(entry: ItemEntry, other: ItemEntry) -> str:
    is_alike = entry.thing is other.thing and entry.material is not other.material
    return _with_material(entry) if is_alike else entry.name


def _figures(*pair: ItemEntry) -> Iterator[tuple[str, str]]:
    if any(map(figures.mean_damage, pair)):
        yield "dice", " vs ".join(dice(entry, "{}/{}") for entry in pair)
    for figure in FIGURES:
        if figure is not DAMAGE and any(figure.of(entry) is not None for entry in pair):
            yield figure.name, " vs ".join(map(figure.shown, pair))


def _differing_traits(*pair: ItemEntry) -> Iterator[tuple[str, str]]:
    materials = [entry.material.name for entry in pair if entry.material]
    hands = [
        "two-handed" if figures.is_two_handed(e) else "one-handed" for e in pair if e.kind.skill
    ]
    for label, sides in (("material", materials), ("grip", hands)):
        if len(set(sides)) > 1:
            yield label, " vs ".join(sides)


def _with_material(entry: ItemEntry) -> str:
    """Names the entry with its material, even the usual one, which is otherwise unsaid."""
    if entry.item.material is not entry.kind.usual_material:
        return entry.name
    named = f"{material_adjective(entry.item.material)} {entry.kind.name}"
    return entry.name.replace(entry.kind.name, named)


def _kinds(entries: Iterable[ItemEntry]) -> str:
    return listed((entry.thing.name for entry in entries), at_most=_LONGEST_LIST)


def sources_of(almanac: Almanac, text: str) -> Reply | None:
    """Lists what gives a power. A partial table gives None, as its list would seem whole."""
    sources, gift = _sources(almanac), gift_named(almanac, text)
    if gift is None or not almanac.game.complete:
        return None
    return Reply(
        f"In {almanac.variant.title}, these give {gift} while worn, wielded or carried.",
        tuple(Section(way, tuple(sources[gift][way])) for way in _WAYS if way in sources[gift]),
    )


def gift_named(almanac: Almanac, text: str) -> str | None:
    words = (_SHORTHAND.get(word, word) for word in text.casefold().split())
    return _gift_names(almanac).get(name_key(" ".join(words)))


def gifts_of(entry: ItemEntry) -> set[str]:
    """Returns what the item gives in any way, its properties included."""
    is_armor = entry.kind.is_armor_or_barding
    lent = {each.gives for each in entry.property_facts if is_armor or not each.on_weapons}
    return lent.union(*(gifts for _, gifts in _gifts(entry)))


@cache
def _gift_names(almanac: Almanac) -> dict[str, str]:
    return {name_key(gift): gift for gift in _sources(almanac)}


@cache
def _sources(almanac: Almanac) -> dict[str, dict[str, list[str]]]:
    """Indexes names by the power that they give, and then by how it is had."""
    sources: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for entry in almanac.entries.values():
        for way, gifts in _gifts(entry):
            for gift in dict.fromkeys(gifts):
                sources[gift].setdefault(way, []).append(entry.name)
    for name, facts in almanac.game.properties.items():
        bearer = " on armor" * bool(facts.on_weapons)
        sources[facts.gives].setdefault(_PROPERTY, []).append(name + bearer)
    return dict(sources)


def _gifts(entry: ItemEntry) -> Iterator[tuple[str, tuple[str, ...]]]:
    if entry.powers:
        yield _IN_USE, (*entry.facts.gives, *entry.powers.wielded)
        yield _CARRIED, entry.powers.carried
    elif not (entry.artifact or entry.is_house_made):
        yield _ITEM, entry.facts.gives or entry.kind.powers
        yield _MERGED, entry.facts.gives_merged
