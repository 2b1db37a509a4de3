"""What a dNetHack player brings to the forge, and what making a thing would take from it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from bot.features.answers.paste.gear import Held, held_in
from bot.features.answers.paste.stock import Stock, StockSource
from bot.features.answers.smithing.smith import Player
from bot.rules.dnethack import build, smithing, smithy
from bot.rules.model.catalogue import Kind, Material
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import HOLINESS, Beatitude, Item
from bot.rules.model.variant import Variant

HOLD_A_SWORD = ("church blade", "church-hammer")
"""Each is made with a sword inside it, which takes ingots of its own and drops out at a melting."""


class Job(NamedTuple):
    """One thing to make, of one stack of ingots."""

    made: Item
    ingot: Item
    cost: int
    held: int
    """How many such ingots there are before any melting."""
    melts: Mapping[Held, int]
    """What to melt, with the ingots that each yields."""

    @property
    def left(self) -> int:
        """The ingots left over, or below zero those missing."""
        return self.held + sum(self.melts.values()) - self.cost


@dataclass(frozen=True)
class Workshop:
    player: Player
    pieces: tuple[Held, ...]
    """All but the ingots, and what is in bags."""
    ingots: Mapping[Item, int]
    """The count of each sort. Those that differ in beatitude do not stack."""
    hero: Hero | None = None
    """Whose pack it is, if it is no real game's."""
    spared: frozenset[Held] = frozenset()
    """These are idle, but have a use."""
    level: Skill | None = None
    """The Smithing to go by, if not the smith's present level."""

    @property
    def variant(self) -> Variant:
        return self.player.variant

    @cached_property
    def smith(self) -> smithing.Smith:
        player, carried = self.player, frozenset(piece.item.kind for piece in self.pieces)
        smith = smithing.Smith(player.smithing, player.skilled_in, carried, player.character.role)
        smith = smithy.as_smith(self.hero) if self.hero else smith
        return smith if self.level is None else replace(smith, skill=self.level)

    @cached_property
    def hammer(self) -> Held | None:
        """The smithing hammer to make things with."""
        hammers = (piece for piece in self.pieces if piece.item.kind is self.variant.hammer)
        return max(hammers, key=lambda p: HOLINESS[p.item.beatitude], default=None)

    @cached_property
    def dipping_hammer(self) -> Held | None:
        """The one-handed hammer to wield for a dip. In a typed list, a war hammer is scrap."""
        return self.hammer or next(iter(self._one_handed_hammers), None)

    @cached_property
    def _one_handed_hammers(self) -> list[Held]:
        return [
            piece
            for piece in self.pieces
            if piece.letter and self.variant.is_hammer(piece.item)
            if not self.player.needs_both_hands(piece.item)
        ]

    def is_the_only_hammer(self, piece: Held) -> bool:
        """The hammer in hand cannot be dipped, so work on this piece would take a second."""
        return piece is self.dipping_hammer and set(self._one_handed_hammers) <= {piece}

    @cached_property
    def yields(self) -> dict[Held, Item]:
        """The ingots of each idle piece that would melt."""
        variant, skill = self.variant, self.smith.skill
        return {
            piece: self._melted(piece)
            for piece in self.pieces
            if piece.is_idle and piece.is_known and piece is not self.dipping_hammer
            if not smithing.wont_melt(variant, skill, piece.item)
        }

    @cached_property
    def scrap(self) -> dict[Held, Item]:
        """The yields that an answer may spend: plain gear, and whatever was typed to be spent."""
        tables = smithing.tables_of(self.variant)
        return {
            piece: ingots
            for piece, ingots in self.yields.items()
            if piece not in self.spared
            if not piece.letter
            or (piece.item.kind.is_gear and tables.can_ever_make(piece.item.kind))
        }

    @cached_property
    def metals(self) -> list[Material]:
        at_hand = {ingot.material for ingot in (*self.ingots, *self.scrap.values())}
        return [metal for metal in smithing.metals(self.variant) if metal in at_hand]

    def knows(self, kind: Kind) -> bool:
        """Tells whether the kind is surely identified, which the hammer requires."""
        if self.hero or self.player.knows_from_the_start(kind):
            return True
        return any(piece.item.kind is kind and piece.shows_its_kind for piece in self.pieces)

    def pattern_for(self, kind: Kind) -> Held | None:
        """Returns the weapon that has to stay in the pack, for want of skill with its like."""
        if not kind.skill or kind.skill in self.smith.skilled_in:
            return None
        alike = (piece for piece in self.pieces if piece.item.kind is kind)
        return min(alike, key=lambda piece: piece in self.scrap, default=None)

    def job(self, kind: Kind, metal: Material, count: int = 1) -> Job:
        """Returns the way to make it that lacks the fewest ingots, and then is best blessed."""
        plain, pattern = Item(smithing.tables_of(self.variant).ingot, metal), self.pattern_for(kind)
        fitted = self.player.fitted(kind, metal).times(count)
        cost = build.weight_of(fitted)
        # A cursed hammer is to be uncursed first.
        is_blessed = self.hammer and self.hammer.item.beatitude is Beatitude.BLESSED
        hammer = Beatitude.BLESSED if is_blessed else Beatitude.UNCURSED

        def of(beatitude: Beatitude) -> Job:
            ingot = replace(plain, beatitude=beatitude)
            made = smithing.product(self.variant, self.smith.skill, kind, ingot, hammer)
            held = self.ingots.get(ingot, 0)
            scrap = {
                piece: ingots.quantity
                for piece, ingots in self.scrap.items()
                if (ingots.material, ingots.beatitude) == (metal, beatitude)
                and piece is not pattern
            }
            melts = _fewest_to_melt(_plainest(scrap, cost - held), cost - held)
            return Job(replace(made, size=fitted.size, quantity=count), ingot, cost, held, melts)

        jobs = map(of, (Beatitude.UNCURSED, Beatitude.BLESSED, Beatitude.CURSED))
        return max(jobs, key=_rank)

    def after(self, job: Job) -> Self:
        pieces = tuple(piece for piece in self.pieces if piece not in job.melts)
        return replace(self, pieces=pieces, ingots={**self.ingots, job.ingot: job.left})

    def sparing(self, pieces: Iterable[Held | None]) -> Self:
        return replace(self, spared=self.spared.union(filter(None, pieces)))

    def _melted(self, piece: Held) -> Item:
        ingots = smithing.melted(self.variant, self.smith.skill, piece.item)
        if self.hero:
            return replace(ingots, beatitude=Beatitude.UNCURSED)
        is_hollow = piece.item.kind.name in HOLD_A_SWORD or not piece.item.kind.is_gear
        return ingots if is_hollow or not piece.weight else ingots.times(piece.weight)


def _rank(job: Job) -> tuple[int, int]:
    return min(0, job.left), HOLINESS[job.made.beatitude] if job.left >= 0 else 0


def _plainest(scrap: Mapping[Held, int], needed: int) -> Mapping[Held, int]:
    """Leaves out the enchanted pieces, from the best down, while the rest would be enough."""
    for most in sorted({max(0, piece.item.enchantment) for piece in scrap}):
        plainer = {piece: n for piece, n in scrap.items() if piece.item.enchantment <= most}
        if sum(plainer.values()) >= needed:
            return plainer
    return scrap


def _fewest_to_melt(scrap: Mapping[Held, int], needed: int) -> dict[Held, int]:
    """Takes the heaviest pieces until one would do, and then the lightest that does."""
    melts, rest = {}, sorted(scrap, key=scrap.__getitem__)
    while rest and needed > 0:
        piece = next((each for each in rest if scrap[each] >= needed), rest[-1])
        rest.remove(piece)
        melts[piece] = scrap[piece]
        needed -= scrap[piece]
    return melts


def workshop_of(source: StockSource, stock: Stock) -> Workshop:
    variant, hero = source.variant, source.hero
    if stock.pack:
        pieces = list(held_in(variant, stock.pack))
    else:
        pieces = [Held(line.letter, line.item, is_idle=not line.in_use) for line in stock.lines]
    ingot, ingots = smithing.tables_of(variant).ingot, Counter[Item]()
    for item in (piece.item for piece in pieces if piece.item.kind is ingot):
        # A hero may pool stacks.
        beatitude = Beatitude.UNCURSED if hero else item.beatitude
        ingots[Item(ingot, item.material, beatitude=beatitude)] += item.quantity
    others = tuple(piece for piece in pieces if piece.item.kind is not ingot)
    return Workshop(Player(variant, stock.character), others, ingots, hero)
