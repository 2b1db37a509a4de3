"""Compares what is read from inventory lines and whole screens with what the games held."""

from bot.features.answers.paste.pasted_pack import read_pack
from bot.gamedata.loader import load_variant, real_game
from bot.text.parse.item import read_item
from tools.recordings.asking import Asker
from tools.recordings.reading import RECORDED, Row, plain, read_text


async def compare_line(_asker: Asker, game: str, row: Row) -> list[str]:
    variant, text = real_game(load_variant(game)), row["line"]
    pack = read_pack(variant, text)
    if (pack.understood, pack.unread) != (1, 0):
        return [f"{text}: not read"]
    read: list[tuple[str, object]] = []
    if row["artifact"] and "artifact" in row["reveals"]:
        thing = read_item(variant, text).thing
        read.append(("artifact", thing and thing.name))
    for line in pack.lines:
        item, power = line.item, line.item.object_property
        traits = {
            "base": item.kind.name,
            "material": item.material.name,
            "quantity": sum(each.item.quantity for each in pack.lines),
            "beatitude": item.beatitude,
            "enchantment": item.enchantment,
            "quality": item.quality,
            "property": power.name if power else "none",
        }
        read += [(trait, traits[trait]) for trait in row["reveals"].split(",") if trait in traits]
        read.append(("in_use", int(line.in_use)))
    return [
        f"{text}: {trait} is {value}, not {row[trait]}"
        for trait, value in read
        if plain(str(value)) != plain(row[trait])
    ]


async def compare_screen(asker: Asker, game: str, row: Row) -> list[str]:
    text = read_text(RECORDED / "screens" / f"{row['file']}.xz")
    stock = await asker.event(f"canforge {game}\n{text}", "stock")
    foretold = set(map(plain, stock["makes"]))
    least, most = (set(map(plain, row[each].split(";"))) for each in ("makes_visible", "makes"))
    if least <= foretold <= most and stock["unread"] == int(row["cut"]):
        return []
    wrong = sorted((least - foretold) | (foretold - most))
    return [f"{row['file']}: wrong about {wrong}, with {stock['unread']} unread"]
