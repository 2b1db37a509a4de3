"""The replies to the three kinds of question: what is this, which are best, how do two compare."""

from collections.abc import Iterator, Sequence

from bot.almanac.cards import describe, dice, remarks, shuffled_looks
from bot.almanac.entries import Entry
from bot.almanac.figures import DAMAGE, FIGURES, Figure
from bot.almanac.search import Match, lookalikes
from bot.messages.reply import Card, Labelled, Reply, Section
from bot.text.bad_input import echo
from bot.text.grammar import capitalised, listed

MOST_LISTED = 12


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
        return Reply(f"{candidates} With that look: {does}." if does else candidates)
    (entry,) = match.entries
    others = lookalikes(match.almanac, entry)
    warning = f" Its name is also the look of the {names_of(others)}." if others else ""
    words, card = describe(entry)
    return Reply(words + warning, card=card)


def listing(wanted: str, entries: Sequence[Entry]) -> Reply:
    return Reply(f"In {entries[0].variant.title}, {wanted} ({len(entries)}): {names_of(entries)}.")


def ranking(wanted: str, figure: Figure, entries: Sequence[Entry]) -> Reply:
    top = entries[:MOST_LISTED]
    order = "lowest" if figure.lowest_first else "highest"
    title = f"First {len(top)} of {len(entries)}" if len(entries) > len(top) else f"All {len(top)}"
    return Reply(
        f"In {top[0].variant.title}, {wanted} by {figure.meaning or figure.name}, {order} first.",
        (Section(title, tuple(f"{entry.name} {figure.shown(entry)}" for entry in top)),),
    )


def comparison(first: Entry, second: Entry) -> Reply:
    pair = (first, second)
    if first.variant is second.variant:
        title, caption = f"{first.name} vs {second.name}", first.variant.title
        heading = f"In {caption}, {title}"
    else:
        title = heading = " vs ".join(f"{entry.name} in {entry.variant.title}" for entry in pair)
        caption = ""
    shared = set(remarks(first)) & set(remarks(second))
    apart = {e.name: tuple(r for r in remarks(e) if r not in shared) for e in pair}
    figures, traits = list(_figures(first, second)), list(_differing_traits(first, second))
    contrasts = [*(f"{label} {sides}" for label, sides in figures), *(sides for _, sides in traits)]
    summary = f"{heading}: {'; '.join(contrasts) or 'no figures to compare'}."
    rows = tuple(Labelled(capitalised(label), sides) for label, sides in (*figures, *traits))
    return Reply(
        summary,
        tuple(Section(name, sentences) for name, sentences in apart.items() if sentences),
        card=Card(summary, capitalised(title), caption, rows) if rows else None,
    )


def _figures(*pair: Entry) -> Iterator[Labelled]:
    if any(entry.kind.damage for entry in pair):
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
