"""Says what was made of a list: how much was read, and what was left out and why."""

from collections.abc import Iterable, Iterator, Sequence

from bot.rules.forge.combining import can_go_into
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import echo
from bot.text.grammar import counted, listed
from bot.text.screen.entries import Entry
from bot.text.screen.pasted_pack import PackLine, PastedPack

_MOST_QUOTED = 8


def reading_notes(pack: PastedPack) -> Iterator[str]:
    bags = f", {pack.in_bags} of them in bags" if pack.in_bags else ""
    yield f"Read {counted(pack.understood, 'item')}{bags}."
    if pack.missing_pages:
        yield f"The paste lacks page {listed(map(str, pack.missing_pages), at_most=4)}."
    if pack.guesses:
        yield f"Taking {listed(pack.guesses, at_most=3)}."
    if pack.unknown:
        yield f"Not understood: {_quoted(pack.unknown)}."
    if pack.cut_off:
        yield f"Cut off too soon to tell: {_quoted(pack.cut_off)}."
    if pack.cut_but_clear:
        yield f"Cut off, but read by what is left: {_named(pack.cut_but_clear)}."
    if pack.unclear:
        phrases = list(dict.fromkeys(pack.unclear))
        more = f"; and {len(phrases) - 3} more" if len(phrases) > 3 else ""
        yield f"Left out as unclear: {'; '.join(phrases[:3])}{more}."
    if pack.artifacts:
        yield f"No recipe uses {listed(dict.fromkeys(pack.artifacts), 'or', at_most=3)}."
    if pack.scaled:
        yield f"No forge takes armor with dragon scales: {_named(pack.scaled)}."


def stock_notes(
    variant: Variant, lines: Sequence[PackLine], hammers: Sequence[PackLine]
) -> Iterator[str]:
    cookbook = variant.cookbook
    if len(hammers) == 1 and cookbook.using(hammers[0].item.thing):
        yield f"Hammer {hammers[0].letter} is kept to forge with."
    useless = [line for line in lines if _is_useless(variant, line.item)]
    for verdict, is_workable in (
        ("Not metal, so of no use", False),
        ("Indestructible, and would blow the forge up", True),
    ):
        meant = (line for line in useless if line.item.forgeable is is_workable)
        if names := dict.fromkeys(line.letter or line.item.thing.name for line in meant):
            yield f"{verdict}: {listed(names, at_most=6)}."


def _is_useless(variant: Variant, item: Item) -> bool:
    """Whether recipes call for its kind, and none would take this one."""
    recipes = variant.cookbook.using(item.thing)
    return bool(recipes) and not any(can_go_into(variant, recipe, item) for recipe in recipes)


def _quoted(entries: Sequence[Entry]) -> str:
    """Past the first few, a letter is enough to find the line by."""
    first, rest = entries[:_MOST_QUOTED], entries[_MOST_QUOTED:]
    quoted = (f"{e.letter}) {echo(e.text)}" if e.letter else echo(e.text) for e in first)
    return listed([*quoted, *_names(rest)])


def _named(entries: Iterable[Entry]) -> str:
    return listed(_names(entries))


def _names(entries: Iterable[Entry]) -> Iterator[str]:
    return (entry.letter or echo(entry.text) for entry in entries)
