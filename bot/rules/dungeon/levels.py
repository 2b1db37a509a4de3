"""Generates the features of a new level."""

from dataclasses import dataclass

from bot.rules.core.dice import Dice
from bot.rules.model.catalogue import Kind
from bot.rules.model.house_rules import Dungeon, SpecialLevel
from bot.rules.model.known_map import DungeonFeature, Site


@dataclass(frozen=True, slots=True)
class Level:
    name: str | None
    sites: tuple[Site, ...]
    prize: Kind | None = None


def generate_level(dungeon: Dungeon, depth: int, dice: Dice, *, descending: bool) -> Level:
    """A special level lies on the way down. A hero who stays at its depth finds ordinary ones."""
    for special in dungeon.special_levels:
        if descending and special.depth == depth:
            return _special_level(special, dice)
    rooms = (room_site(dungeon, depth, dice) for _ in range(dice.total(dungeon.rooms, "rooms")))
    return Level(None, tuple(site for site in rooms if site))


def room_site(dungeon: Dungeon, depth: int, dice: Dice) -> Site | None:
    table: dict[DungeonFeature | None, int] = {
        feature: faces
        for feature, faces in dungeon.room_features.items()
        if feature is not DungeonFeature.FORGE or depth >= dungeon.forges_from_depth
    }
    feature = dice.pick(table | {None: dungeon.room_odds - sum(table.values())}, "room")
    if feature is None:
        return None
    dark = feature is DungeonFeature.FORGE and dice.chance(dungeon.dark_chance, "darkness")
    return Site(feature, depth, lit=not dark)


def _special_level(special: SpecialLevel, dice: Dice) -> Level:
    name = f"{special.name} ({dice.choose(special.maps, 'map')})" if special.maps else special.name
    place = f"{name} (site {dice.roll(special.spots, 'spot')})" if special.spots > 1 else name
    forges = (
        Site(DungeonFeature.FORGE, special.depth, place)
        for chance in special.forges
        if dice.chance(chance, "forge")
    )
    return Level(name, tuple(forges), special.prize)
