"""Compares Forgebot's tables with the games' own, of objects, artifacts, monsters and recipes."""

from bot.features.answers.almanac import figures
from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.almanac.loading import load_almanac
from bot.gamedata.loader import load_variant, real_game
from bot.gamedata.reference import load_monsters
from tools.recordings.asking import Asker, NoAnswerError
from tools.recordings.reading import Row, plain


async def compare_object(_asker: Asker, game: str, row: Row) -> list[str]:
    entry = _entry(game, row["printed"], row["name"])
    held: dict[str, object] = {"weight": figures.weight(entry), "cost": figures.cost(entry)}
    if entry.kind.is_gear and entry.kind.slot:
        held["ac"] = entry.kind.armor
    # The games weigh what their tables list at 0 as 1.
    return _differences(row | {"weight": "1"} if row["weight"] == "0" else row, held)


async def compare_artifact(_asker: Asker, game: str, row: Row) -> list[str]:
    entry = _entry(game, row["name"])
    held: dict[str, object] = {
        "weight": figures.weight(entry),
        "cost": figures.cost(entry),
        "material": entry.item.material.name,
        "alignment": entry.facts.alignment,
        "role": entry.powers and entry.powers.role,
        "race": entry.powers and entry.powers.race,
    }
    return _differences(row, held)


async def compare_monster(_asker: Asker, game: str, row: Row) -> list[str]:
    for monster in load_monsters(real_game(load_variant(game))):
        if monster.name == row["name"] and monster.symbol in (None, row["symbol"]):
            held = {name: getattr(monster, name) for name in ("level", "mr", "size")}
            return _differences(row, held | {"ac_at_level": monster.ac})
    raise NoAnswerError(f"{row['name']}: no such monster")


async def compare_recipe(_asker: Asker, game: str, row: Row) -> list[str]:
    made = [
        sorted((plain(thing.name), count) for thing, count in (recipe.first, recipe.second))
        for recipe in real_game(load_variant(game)).cookbook.recipes
        if plain(recipe.result.name) == plain(row["name"])
    ]
    return [] if ingredients(row) in made else [f"{row['name']} takes {made}, not {row['detail']}"]


def ingredients(row: Row) -> list[tuple[str, int]]:
    parts = (part.split(" ", 1) for part in row["detail"].split(" + "))
    return sorted((plain(name), int(count)) for count, name in parts)


def _entry(game: str, *names: str) -> ItemEntry:
    entries = load_almanac(real_game(load_variant(game))).entries
    by_name = {plain(name): entry for name, entry in entries.items()}
    if found := [by_name[name] for name in map(plain, names) if name in by_name]:
        return found[0]
    raise NoAnswerError(f"{names[0]}: no entry")


def _differences(row: Row, held: dict[str, object]) -> list[str]:
    """An empty cell is for what each game invents anew, and so matches anything."""
    return [
        f"{row['name']}: {column} is {value}, not {row[column]}"
        for column, value in held.items()
        if row[column] and plain(str(value or 0)) != plain(row[column])
    ]
