"""The piece that a route is sure to give, and the order of its last pair that gives the finest."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import inherited
from bot.rules.forge.forging import hammer_beatitude
from bot.rules.forge.stars import as_piece, foreseen
from bot.rules.making.routes import Part, Route
from bot.rules.model.catalogue import Material
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.pieces import Piece
from bot.rules.model.variant import Variant
from bot.rules.surplus.worth import worth

_foreseen = lru_cache(maxsize=4096)(foreseen)


def piece_of(hero: Hero, route: Route) -> Piece:
    """Refuses as a forge would, if the route has a pair that no forge takes."""
    return _forged(hero.variant, route, hammer_beatitude(hero))


def _forged(variant: Variant, step: Route, hammer: Beatitude) -> Piece:
    def brought(part: Part) -> Item:
        item = _forged(variant, part, hammer).item if isinstance(part, Route) else part.item
        return item.times(step.recipe.needs(item.thing))

    return _foreseen(variant, brought(step.first), brought(step.second), hammer)


def finest(hero: Hero, routes: Iterable[Route], material: Material | None = None) -> Route | None:
    """Returns the route that gives the finest piece, with its last pair in the better order."""
    best, best_rank = None, None
    for route in routes:
        hammer = hammer_beatitude(hero)
        for way in (route, Route(route.recipe, route.second, route.first, route.item)):
            with suppress(Refusal):
                piece = _forged(hero.variant, way, hammer)
                rank = (piece.merit, piece.item.forgeable, worth(hero.variant, piece.item).points)
                if material in (None, piece.item.material) and (not best_rank or rank > best_rank):
                    best, best_rank = way, rank
    return best


@lru_cache(maxsize=4096)
def prospects(variant: Variant, part: Item) -> tuple[Piece, ...]:
    """Returns roughly what the part would make with a plain partner, wherever that has a star.

    A metal that is common in the part may be rare in the result, as silver is for a saber.
    """
    pieces = {}
    for recipe in variant.cookbook.using(part.thing):
        partner = Item.plain(recipe.partner_of(part.thing).thing)
        made = inherited(variant, recipe, partner, part)
        pieces[recipe.result] = as_piece(variant, replace(made, quality=part.quality))
    return tuple(piece for piece in pieces.values() if piece.stars)
