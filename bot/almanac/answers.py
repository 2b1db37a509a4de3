"""The replies to the three kinds of question: what is this, which are best, how do two compare."""

from collections.abc import Iterable, Iterator, Sequence

from bot.almanac import measures
from bot.almanac.cards import describe, dice, in_play, remarks, shuffled_looks
from bot.almanac.entries import Almanac, Entry
from bot.almanac.figures import DAMAGE, FIGURES, Figure
from bot.almanac.search import Match, lookalikes
from bot.messages.reply import Card, Labelled, Reply, Section
from bot.rules.core.answers import ItemMeasured
from bot.rules.model.items import Item
from bot.text.bad_input import echo
from bot.text.grammar import capitalised, listed
from bot.text.render.item_names import material_adjective

MOST_LISTED = 12
_LONGEST_LIST = 64


def names_of(entries: Sequence[Entry], conjunction: str = "and") -> str:
    return listed((entry.name for entry in entries), conjunction, at_most=MOST_LISTED)


def explanation(match: Match) -> Reply:
    where, group = f"In {match.almanac.variant.title},", match.group
    if group and match.label not in group.looks:
        looks = f"Their looks are shuffled: {shuffled_looks(group)}." if group.looks else ""
        members = f"{where} {group.name}: {names_of(match.entries)}."
        return Reply(" ".join(filter(None, (members, group.summary, group.rule, looks))))
    if len(match.entries) > 1:
        candidates = f"{where} {echo(match.label)} may be {names_of(match.entries, 'or')}."
        does = group and group.effects.get(match.label)
        return Reply(f"{candidates} With that look: {does} (look-up only)." if does else candidates)
    (entry,) = match.entries
    if entry.is_house_made:
        return Reply(f"{where} there is no {entry.name}. {' '.join(in_play(entry))}")
    others = lookalikes(match.almanac, entry)
    warning = f" Its name is also the look of the {names_of(others)}." if others else ""
    measured = ItemMeasured(
        entry.name,
        measures.weight(entry),
        measures.cost(entry),
        measures.armor(entry),
        measures.spreads(entry),
    )
    words, card = describe(entry)
    return Reply(words + warning, card=card, events=(measured,))


def of_a_property(almanac: Almanac, text: str) -> Reply | None:
    name = text.casefold().removeprefix("of ")
    if (facts := almanac.game.properties.get(name)) is None:
        return None
    gives = facts.gives
    if facts.on_weapons:
        gives = f"armor {facts.gives}, and a weapon {facts.on_weapons}"
    return Reply(f"In {almanac.variant.title}, the object property {name} gives {gives}.")


def listing(wanted: str, entries: Sequence[Entry]) -> Reply:
    """What is usually of the material asked for comes before what only can be."""
    heading = f"In {entries[0].variant.title}, {wanted} ({len(entries)})"
    can_be = [e for e in entries if e.item.material is not Item.plain(e.thing).material]
    usual = [entry for entry in entries if entry not in can_be]
    if not can_be:
        return Reply(f"{heading}: {_kinds(usual)}.")
    material = can_be[0].item.material.name
    usually = f"Usually {material}: {_kinds(usual)}. " if usual else ""
    return Reply(f"{heading}. {usually}Can be {material}: {_kinds(can_be)}.")


def ranking(wanted: str, figure: Figure, entries: Sequence[Entry]) -> Reply:
    top = entries[:MOST_LISTED]
    order = "lowest" if figure.lowest_first else "highest"
    title = f"First {len(top)} of {len(entries)}" if len(entries) > len(top) else f"All {len(top)}"
    by = figure.meaning or figure.name
    return Reply(
        f"In {top[0].variant.title}, {wanted} by {by}, {order} first.{bonus_caveat(figure, top)}",
        (Section(title, tuple(f"{entry.name} {figure.shown(entry)}" for entry in top)),),
    )


def bonus_caveat(figure: Figure, entries: Iterable[Entry]) -> str:
    """A sentence with a space before it, or nothing."""
    if figure.from_dice and any(entry.powers for entry in entries):
        return " Artifacts' damage bonuses are counted as if not resisted, but banes are not."
    return ""


def comparison(first: Entry, second: Entry) -> Reply:
    pair = (first, second)
    names = [entry.name for entry in pair]
    if first.thing is second.thing and first.material is not second.material:
        names = [_with_material(entry) for entry in pair]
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
    figures, traits = list(_figures(first, second)), list(_differing_traits(first, second))
    contrasts = [*(f"{label} {sides}" for label, sides in figures), *(sides for _, sides in traits)]
    summary = f"{heading}: {'; '.join(contrasts) or 'no figures to compare'}."
    rows = tuple(Labelled(capitalised(label), sides) for label, sides in (*figures, *traits))
    return Reply(
        summary + bonus_caveat(DAMAGE, pair),
        tuple(Section(name, sentences) for name, sentences in apart.items() if sentences),
        card=Card(summary, capitalised(title), caption, rows) if rows else None,
    )


def _figures(*pair: Entry) -> Iterator[Labelled]:
    if any(map(measures.mean_damage, pair)):
        yield Labelled("dice", " vs ".join(dice(entry.kind, "{}/{}") for entry in pair))
    for figure in FIGURES:
        if figure is not DAMAGE and any(figure.of(entry) is not None for entry in pair):
            yield Labelled(figure.name, " vs ".join(map(figure.shown, pair)))


def _differing_traits(*pair: Entry) -> Iterator[Labelled]:
    materials = [entry.material.name for entry in pair if entry.material]
    hands = ["two-handed" if e.kind.two_handed else "one-handed" for e in pair if e.kind.skill]
    for label, sides in (("material", materials), ("grip", hands)):
        if len(set(sides)) > 1:
            yield Labelled(label, " vs ".join(sides))


def _with_material(entry: Entry) -> str:
    """The usual material goes unsaid in a name, but here it is the point."""
    if entry.item.material is not entry.kind.usual_material:
        return entry.name
    named = f"{material_adjective(entry.item.material)} {entry.kind.name}"
    return entry.name.replace(entry.kind.name, named)


def _kinds(entries: Iterable[Entry]) -> str:
    return listed((entry.thing.name for entry in entries), at_most=_LONGEST_LIST)
