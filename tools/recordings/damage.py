"""Compares the `damage` event with the blows that the games struck."""

from math import isclose

from tools.recordings.asking import Asker
from tools.recordings.reading import Row


async def compare_damage(asker: Asker, game: str, row: Row) -> list[str]:
    # The two forms of a were-creature are told apart by their symbols.
    form = f" ({row['symbol']})" if row["monster"].startswith("were") else ""
    question = f"item {game} {row['weapon']} vs {row['monster']}{form}"
    event = await asker.event(question, "damage")
    return [
        f"{question}: {figure} is {event[figure]}, not {row[f'exact_{figure}']}"
        for figure in ("min", "max", "mean")
        if not isclose(event[figure], float(row[f"exact_{figure}"]), abs_tol=0.0001)
    ]
