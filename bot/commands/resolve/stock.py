"""The items that `canforge` and `plan` work from: a list, a paste or the hero's pack."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Shape
from bot.commands.resolve.ruleset import asked_ruleset, pasted_ruleset
from bot.gamedata.loader import all_variants, load_variant, real_games
from bot.messages.reply import Suggestion
from bot.messages.request import Paste
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.grammar import listed
from bot.text.parse.cleanup import name_key
from bot.text.render.pack_notes import reading_notes, stock_notes
from bot.text.screen.entries import check_length
from bot.text.screen.pasted_pack import PackLine, PastedPack, read_pack

LIST_HELP = "What is held, separated by commas; by default your last paste, or the hero's pack"
LIST_OPTION = Argument("items", LIST_HELP, Shape.OPTION_ONLY)

_HERO_WORDS = ("hero", "myhero", "thehero", "heropack", "herospack")


class Source(NamedTuple):
    """Where the items come from. Reading them is slow, and so is left for later."""

    variant: Variant
    text: str = ""
    hero: Hero | None = None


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
        return (Suggestion(f"It looks like a pack from {other.title}:", line),)


def with_recipes(variant: Variant) -> Variant:
    if not variant.cookbook.recipes:
        keys = listed((other.key for other in all_variants() if other.cookbook.recipes), "or")
        raise BadInput(
            f"Forgebot has no recipes for {variant.title}, of which it covers dipping, quaffing "
            f"and reshaping a Brand; put {keys} after the command's name."
        )
    return variant


def source_of(context: Context, variant: str, version: str, typed: str) -> Source:
    request = context.request
    if typed and request.pasted:
        raise BadInput("That gives two lists, one typed and one pasted; keep one.")
    asked, text = asked_ruleset(context, variant, version), typed or request.pasted
    wants_hero = name_key(typed) in _HERO_WORDS
    if text and not wants_hero:
        check_length(text)
        return Source(with_recipes(asked), text)
    if request.last_paste and not wants_hero:
        read_by = pasted_ruleset(context, variant, version)
        return Source(with_recipes(read_by), request.last_paste.text)
    hero = context.existing_hero(load_variant(asked.key))
    return Source(with_recipes(hero.variant if hero else asked), hero=hero)


def stock_of(source: Source) -> Stock:
    variant, text, hero = source
    if text:
        return _listed_stock(variant, text)
    if hero is None:
        return Stock((), (), ())
    pack = hero.pack
    lines = tuple(PackLine(k, item, k in pack.worn, k == pack.wielded) for k, item in pack)
    hammers = _hammers(variant, lines)
    notes = ("This goes by the hero's pack.", *stock_notes(variant, lines, hammers))
    return Stock(lines, hammers, notes)


def _listed_stock(variant: Variant, text: str) -> Stock:
    pack = read_pack(variant, text)
    if not (pack.understood or pack.unread):
        raise BadInput(
            "There is no item in that; list items by name, paste lines such as "
            "a - 3 daggers, or give no list to use your last paste."
        )
    lines = tuple(pack.lines)
    hammers = _hammers(variant, (*pack.artifact_hammers, *lines))
    notes = (*reading_notes(pack), *stock_notes(variant, lines, hammers))
    other = _better_reader(variant, pack)
    paste = Paste(text, variant.ruleset) if pack.is_printed and (pack.understood or other) else None
    return Stock(lines, hammers, notes, pack.unread, paste, other)


def _hammers(variant: Variant, lines: Iterable[PackLine]) -> tuple[PackLine, ...]:
    """The wielded one alone, if there is one."""
    # A hammer in a typed list, which has no letters, is there to be forged.
    hammers = tuple(
        line
        for line in lines
        if variant.forges_with(line.item) and (line.letter or line.item.kind.max_charges)
    )
    return tuple(line for line in hammers if line.in_hand)[:1] or hammers


def _better_reader(variant: Variant, pack: PastedPack) -> Variant | None:
    """Another game, if it knows the first few lines that this one does not."""
    sample = "\n".join(f"# - {entry.text}" for entry in pack.unknown[:5] if entry.is_printed)
    others = (game for game in real_games(first=variant)[1:] if game.cookbook.recipes)
    return next((game for game in others if sample and not read_pack(game, sample).unread), None)
