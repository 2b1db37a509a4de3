"""Compares the `item` event with each material and quality that the games allow an item."""

from math import isclose

from tools.recordings.asking import Asker
from tools.recordings.reading import Row


async def compare_material(asker: Asker, game: str, row: Row) -> list[str]:
    quality = "" if row["quality"] == "normal" else f"{row['quality']} "
    # `+0` keeps `silver armor` and its like from asking for a list.
    question = f"item {game} +0 {quality}{row['material']} {row['name']}"
    event = await asker.event(question, "item")
    answered = {figure: event[figure] for figure in ("weight", "cost", "ac")} | {
        f"{size}_{figure}": event.get(size, {}).get(figure)
        for size in ("small", "large")
        for figure in ("min", "max", "mean")
    }
    return [
        f"{question}: {figure} is {value}, not {row[figure]}"
        for figure, value in answered.items()
        if row[figure] and (value is None or not isclose(value, float(row[figure]), abs_tol=0.0001))
    ]
