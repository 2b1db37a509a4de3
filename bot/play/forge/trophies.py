"""A hero's pages beside the realm's records, as `cookbook` and `recipe` show them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.framework.context import Context
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.play.hints.forging import to_forge, weapon_lost
from bot.play.hints.smithy import command_for
from bot.rules.dnethack.smithy_choices import options
from bot.rules.forge.forging import forge, hammers, pairings
from bot.rules.forge.stars import foreseen, is_flawed
from bot.rules.model.hero import Hero
from bot.rules.model.pieces import MAX_STARS, Merit, Piece
from bot.rules.model.variant import Variant
from bot.rules.play import is_allowed
from bot.store.finest import Record
from bot.store.records import Player
from bot.text.grammar import counted, listed
from bot.text.render.item_names import a_piece, item_name, starred

_SHOWN = 3


class Chance(NamedTuple):
    """A forging of ingots, or of spare and sound parts, that is sure to take a record."""

    piece: Piece
    command: str
    letters: tuple[str, ...] = ()


@dataclass(frozen=True)
class TrophyCase:
    book: Variant
    owner: Player | None
    hero: Hero | None
    records: Mapping[str, Record]

    @classmethod
    def of(cls, context: Context, book: Variant, owner: Player | None, hero: Hero | None) -> Self:
        """Reads the realm's records, unless the hero is in the sandbox."""
        finest = context.tx.finest(context.request.realm)
        return cls(book, owner, hero, {} if hero and hero.sandbox else finest.records(book.key))

    @property
    def known(self) -> frozenset[str]:
        return self.hero.forged if self.hero else frozenset()

    @property
    def pages(self) -> Mapping[str, Piece]:
        return self.hero.pages if self.hero else {}

    @property
    def held(self) -> set[str]:
        return {page for page, record in self.records.items() if record.is_held_by(self.owner)}

    def totals(self) -> str:
        """Returns `, 7 stars, 2 records`, leaving out what there is none of."""
        counts = {"star": self.hero.stars if self.hero else 0, "record": len(self.held)}
        return "".join(f", {counted(count, noun)}" for noun, count in counts.items() if count)

    def finest(self) -> Section:
        best = sorted(self.pages.values(), key=lambda piece: piece.merit, reverse=True)[:_SHOWN]
        entries = (
            starred(item_name(piece.item), piece.stars)
            + " (the record)" * (piece.page in self.held)
            for piece in best
        )
        return Section("Finest", tuple(entries))

    def marks(self, page: str) -> str:
        """Returns what follows a recipe in its chapter, as ` ✓ ★ (record: bob ★★)`."""
        stars = self.pages[page].stars if page in self.pages else 0
        own = starred("\N{CHECK MARK}" * (page in self.known), stars)
        return "".join(f" {mark}" for mark in (own, self._holder(page)) if mark)

    def _holder(self, page: str) -> str:
        if record := self.records.get(page):
            theirs = f"(record: {starred(record.smith, record.merit.stars)})"
            return "(the record)" if record.is_held_by(self.owner) else theirs
        return ""

    def within_reach(self) -> tuple[Section, tuple[Suggestion, ...]]:
        """Lists the records that the pack can take now, and then the weakest of the known pages."""
        chances = sorted(self._chances(), key=lambda chance: chance.piece.merit, reverse=True)
        known = [thing.name for thing in self.book.cookbook.things if thing.name in self.known]
        weakest = sorted(known, key=lambda page: self._merit(page) or Merit(0, 0))
        pages = dict.fromkeys([*(chance.piece.page for chance in chances), *weakest])
        entries = [f"{p} {self._holder(p) or '(unclaimed)'}" for p in pages if p not in self.held]
        return Section("Records to take", tuple(entries[:_SHOWN])), self._hint(chances)

    def _hint(self, chances: Sequence[Chance]) -> tuple[Suggestion, ...]:
        """Offers the finest piece, by a forging that spares the hero's weapon if one does."""
        if not (chances and (hero := self.hero)):
            return ()
        finest = (each for each in chances if each.piece.stars == chances[0].piece.stars)
        costed = ((weapon_lost(hero, each.letters, each.piece.item), each) for each in finest)
        lost, (piece, command, _) = min(costed, key=lambda pair: bool(pair[0]))
        lead = f"For a record, {a_piece(piece)}{f' ({lost})' * bool(lost)}:"
        return (to_forge(lead, command, piece),)

    def _merit(self, page: str) -> Merit | None:
        return self.records[page].merit if page in self.records else None

    def _chances(self) -> Iterator[Chance]:
        if not (hero := self.hero) or not (tools := hammers(hero)):
            return
        merits = {page: record.merit for page, record in self.records.items()}
        can_smith = self.book.smithing and hero.atlas.forge
        for option in options(hero, records=merits) if can_smith else ():
            if option.takes_record and option.piece.page not in self.held:
                yield Chance(option.piece, command_for(option))
        pack = hero.pack
        for one, other, recipe in pairings(hero):
            page = recipe.result.name
            is_in_use = not pack.letters_in_use.isdisjoint((one, other))
            if page in self.held or is_in_use or is_flawed(pack[one], pack[other]):
                continue
            for first, second in ((one, other), (other, one)):
                piece = foreseen(self.book, pack[first], pack[second], pack[tools[0]].beatitude)
                if piece.merit.beats(self._merit(page)) and is_allowed(hero, forge, first, second):
                    yield Chance(piece, f"forge {first} {second}", (first, second))

    def standing(self, page: str) -> str:
        """Tells the owner of their piece, of the record, and of what would beat it."""
        piece, record = self.pages.get(page), self.records.get(page)
        own = f"Your finest is {a_piece(piece)}. " if piece else ""
        if record is None:
            return f"{own}No record stands here; one star takes it."
        if not record.is_held_by(self.owner):
            own += f"The record is {record.smith}'s: {starred(record.what, record.merit.stars)}. "
        elif piece and piece.merit == record.merit:
            own = f"You hold the record, with {a_piece(piece)}. "
        else:
            own += f"You hold the record, with {starred(record.what, record.merit.stars)}. "
        return f"{own}To beat it: {_to_beat(self.book, record.merit)}."


def _to_beat(book: Variant, merit: Merit) -> str:
    most = MAX_STARS - bool(book.smithing)  # In dNetHack, no forged piece has a property.
    sharper = f"{'★' * merit.stars} at {merit.enchantment + 1:+d}"
    return f"{'★' * (merit.stars + 1)}, or {sharper}" if merit.stars < most else sharper


def scale(book: Variant) -> Section:
    house = book.house
    work = "superior or exceptional work" if book.switches.has_quality else "being erodeproof"
    work += ", as lava drunk in a fiery form makes it" * bool(book.smithing)
    precious = listed((m.name for m in book.materials.values() if m.precious), "or")
    metal = precious or "a metal that is rare for the thing, such as mithril, or for an artifact"
    entries = (
        f"★ for {metal}",
        f"★ for +{house.enchantment_for_star} or more",
        f"★ for {work}",
        *[f"★ for a property{' or a gem' * bool(book.gems)}"] * (not book.smithing),
        "★ for a blessing",
        *["A rusty or corroded part costs a star, so mend it first"] * (not book.smithing),
        "A piece that you forged gains stars as you improve it; finds and gifts earn none",
        "A record takes more stars, or as many and a higher enchantment",
        f"A star brings {house.fame_per_star} fame, and taking a page's record "
        f"{house.fame_per_record}, once a season",
    )
    return Section("Stars", entries)
