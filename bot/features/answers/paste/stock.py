"""The items that `canforge` and `plan` work from, with notes on what was read and left out.

They come from a typed list, a paste or the hero's pack.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.features.answers.character import UNDESCRIBED, Character
from bot.features.answers.paste.entries import ListEntry, check_length
from bot.features.answers.paste.pasted_character import character_in
from bot.features.answers.paste.pasted_pack import PackLine, PastedPack, read_pack
from bot.features.answers.paste.uncatalogued import Uncatalogued
from bot.framework.context import Context
from bot.framework.declaration import Argument, Shape
from bot.gamedata.loader import load_variant, real_games
from bot.messages.buttons import Suggestion
from bot.messages.request import Paste
from bot.play.resolve.ruleset import pasted_ruleset, ruleset_for
from bot.rules.forge.combining import can_go_into
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo, for_sender
from bot.text.grammar import counted, listed
from bot.text.parse.cleanup import name_key
from bot.text.parse.screen_marks import is_dnethack

LIST_HELP = "What is held, separated by commas; by default your last paste, or the hero's pack"
LIST_OPTION = Argument("items", LIST_HELP, Shape.OPTION_ONLY)

_HERO_WORDS = ("hero", "myhero", "thehero", "heropack", "herospack")
_MOST_QUOTED = 8


class StockSource(NamedTuple):
    """Where the items come from. Reading them is slow, and so is left for later."""

    variant: Variant
    text: str = ""
    hero: Hero | None = None
    counts_slots: bool = True
    character: Character = UNDESCRIBED
    """What the command's options say of the player."""
    check: Callable[[Iterable[Item]], None] = lambda _: None
    """It refuses a list that is a game night's open hand."""


@dataclass(frozen=True, slots=True)
class Stock:
    lines: tuple[PackLine, ...]
    hammers: tuple[PackLine, ...]
    """Those that could do the forging. One of them has to stay out of it."""
    notes: tuple[str, ...]
    """Sentences on what was read and what was left out."""
    unread: int = 0
    paste: Paste | None = None
    """The list, if it has letters that later commands may use."""
    reads_better_as: Variant | None = None
    character: Character = UNDESCRIBED
    """The player, as the options describe them or else as the paste shows them."""
    pack: PastedPack | None = None
    """All that was read from a list, forge material or not. A hero's pack has none."""

    @property
    def without_hammer(self) -> list[PackLine]:
        return [line for line in self.lines if line not in self.hammers[:1]]

    def leaves_a_hammer(self, used: Iterable[PackLine]) -> bool:
        return not self.hammers or not set(self.hammers) <= set(used)

    def other_game_hints(self, command: str, target: str = "") -> tuple[Suggestion, ...]:
        other = self.reads_better_as
        if other is None or self.paste is None:
            return ()
        line = f"{command} {other.key} {target}".rstrip()
        return (Suggestion(f"To read it as {other.title}'s:", line),)

    @property
    def other_game_warning(self) -> str:
        """It opens the answer, as all the rest may be for the wrong game."""
        other = self.reads_better_as
        return f"That looks like a pack from {other.title}." if other and self.paste else ""


def source_of(
    context: Context, variant: str, version: str, typed: str, character: Character
) -> StockSource:
    request = context.request
    if typed and request.pasted:
        raise BadInput("That gives two lists, one typed and one pasted; keep one.")
    text = typed or request.pasted
    check_length(text)
    asked = ruleset_for(context, variant, version, text)
    wants_hero = name_key(typed) in _HERO_WORDS
    check = context.registry.open_hand.list_checker(context)
    source = StockSource(asked, "", None, not request.loses_lines, character, check)
    if text and not wants_hero:
        return source._replace(text=text)
    if request.last_paste and not wants_hero:
        read_by = pasted_ruleset(context, variant, version)
        return source._replace(variant=read_by, text=request.last_paste.text)
    hero = context.existing_hero(load_variant(asked.key))
    return source._replace(variant=hero.variant if hero else asked, hero=hero)


def stock_of(source: StockSource) -> Stock:
    if source.text:
        stock = _listed_stock(source.variant, source.text, counts_slots=source.counts_slots)
    else:
        stock = _heros_stock(source.hero) if source.hero else Stock((), (), ())
    source.check(line.item for line in stock.lines)
    return replace(stock, character=source.character.over(stock.character))


def _heros_stock(hero: Hero) -> Stock:
    variant, pack = hero.variant, hero.pack
    lines = tuple(PackLine(k, item, k in pack.worn, k == pack.wielded) for k, item in pack)
    hammers = _hammers(variant, lines)
    notes = ("This goes by the hero's pack.", *_stock_notes(variant, lines, hammers))
    return Stock(lines, hammers, notes)


def _listed_stock(variant: Variant, text: str, *, counts_slots: bool) -> Stock:
    pack = read_pack(variant, text)
    if not (pack.understood or pack.unread):
        raise BadInput(
            "There is no item in that; list items by name, paste lines such as "
            "a - 3 daggers, or give no list to use your last paste."
        )
    lines = tuple(pack.lines)
    hammers = _hammers(variant, (*pack.artifact_hammers, *lines))
    notes = (
        *reading_notes(pack, counts_slots=counts_slots),
        *_stock_notes(variant, lines, hammers),
    )
    other = _better_reader(variant, pack, text)
    paste = Paste(text, variant.ruleset) if pack.is_printed and (pack.understood or other) else None
    character = character_in(variant, text)
    return Stock(lines, hammers, notes, pack.unread, paste, other, character, pack)


def _hammers(variant: Variant, lines: Iterable[PackLine]) -> tuple[PackLine, ...]:
    """Returns the hammers that could forge, or the wielded one alone if there is one."""
    # A hammer in a typed list, which has no letters, is there to be forged.
    hammers = tuple(
        line
        for line in lines
        if variant.forges_with(line.item) and (line.letter or line.item.kind.max_charges)
    )
    return tuple(line for line in hammers if line.in_hand)[:1] or hammers


def _better_reader(variant: Variant, pack: PastedPack, text: str) -> Variant | None:
    """Returns another game that knows the first few lines that this one does not."""
    sample = "\n".join(f"# - {entry.text}" for entry in pack.unknown[:5] if entry.is_printed)
    others = real_games(first=variant)[1:]
    if is_dnethack(text):
        return next((game for game in others if game.smithing), None)
    return next((game for game in others if sample and _knows_all(game, sample)), None)


def _knows_all(variant: Variant, text: str) -> bool:
    pack = read_pack(variant, text)
    return not (pack.unread or pack.uncatalogued)


def reading_notes(pack: PastedPack, *, counts_slots: bool = True) -> Iterator[str]:
    bags = f", {pack.in_bags} of them in bags" if pack.in_bags else ""
    yield f"Read {counted(pack.understood, 'item')}{bags}."
    if pack.missing_pages:
        yield f"The paste lacks page {listed(map(str, pack.missing_pages), at_most=4)}."
    elif pack.missing_slots and counts_slots:
        yield f"The paste lacks {pack.missing_slots} of the pack's {pack.slots} slots."
    if pack.guesses:
        yield f"Taking {listed(pack.guesses, at_most=3)}."
    for verdict, entries in (
        ("Not understood", pack.unknown),
        ("Left out, as another line has the same letter", pack.replaced),
        ("Cut off too soon to tell", pack.cut_off),
    ):
        if entries:
            yield f"{verdict}: {_quoted(entries)}."
    if pack.cut_but_clear:
        yield f"Cut off, but read by what is left: {_named(pack.cut_but_clear)}."
    if pack.unclear:
        phrases = list(dict.fromkeys(pack.unclear))
        more = f"; and {len(phrases) - 3} more" if len(phrases) > 3 else ""
        yield f"Left out as unclear: {'; '.join(phrases[:3])}{more}."
    if pack.artifacts:
        yield f"No recipe uses {listed(dict.fromkeys(pack.artifacts), 'or', at_most=3)}."
    yield from _uncatalogued_notes(pack)
    if pack.scaled:
        yield f"No forge takes armor with dragon scales: {_named(pack.scaled)}."


def _uncatalogued_notes(pack: PastedPack) -> Iterator[str]:
    for verdict, sort in (
        ("Artifacts with no figures here", Uncatalogued.ARTIFACT),
        ("Not in the tables, so not melted", Uncatalogued.TRINKET),
    ):
        if entries := [entry for entry in pack.uncatalogued.get(sort, ()) if not entry.in_bag]:
            yield f"{verdict}: {_named(entries)}."


def _stock_notes(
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
    """Tells whether recipes call for the item's kind, and none would take this one."""
    recipes = variant.cookbook.using(item.thing)
    return bool(recipes) and not any(can_go_into(variant, recipe, item) for recipe in recipes)


def _quoted(entries: Sequence[ListEntry]) -> str:
    """Quotes the first few entries. For the rest, a letter is enough to find the line by."""
    first, rest = entries[:_MOST_QUOTED], entries[_MOST_QUOTED:]
    quoted = (f"{e.letter}) {echo(e.text)}" if e.letter else echo(e.text) for e in first)
    return for_sender(listed([*quoted, *_names(rest)]), counted(len(entries), "item"))


def _named(entries: Iterable[ListEntry]) -> str:
    return listed(_names(entries))


def _names(entries: Iterable[ListEntry]) -> Iterator[str]:
    return (entry.letter or echo(entry.text) for entry in entries)
