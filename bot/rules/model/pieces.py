"""A forged piece, as a cookbook page keeps it and as a hero knows it among their items."""

from dataclasses import dataclass

from bot.rules.model.items import Item

MAX_STARS = 5


@dataclass(frozen=True, slots=True, order=True)
class Merit:
    """How fine a piece is. Of two with equal stars, the higher enchantment is the finer."""

    stars: int
    enchantment: int

    def beats(self, other: "Merit | None") -> bool:
        """A page or a record takes at least one star, and a tie takes neither."""
        return self.stars > 0 and (other is None or self > other)


@dataclass(frozen=True, slots=True)
class Piece:
    item: Item
    stars: int

    @property
    def page(self) -> str:
        return self.item.thing.name

    @property
    def merit(self) -> Merit:
        return Merit(self.stars, self.item.enchantment)


@dataclass(frozen=True, slots=True)
class OwnWork:
    """What a hero remembers of an item that they forged. The item itself bears no mark."""

    page: str
    best: Merit
    """The finest that it has been."""
    flawed: bool = False
    """A part was eroded when it went in."""
