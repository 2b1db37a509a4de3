"""Compares the `swing` event with whole attacks in the games."""

from math import sqrt

from tools.recordings.asking import Asker
from tools.recordings.reading import Row
from tools.recordings.sampling import STANDARD_ERRORS, within_sampling_error

_ROUNDING = 0.0005
_HERO = "role=valkyrie race=human alignment=neutral"


async def compare_swing(asker: Asker, game: str, row: Row) -> list[str]:
    hero = " ".join(f"{name}={row[name]}" for name in ("xl", "str", "dex", "luck", "skill"))
    question = f"item {game} {row['weapon']} vs {row['monster']} {hero} {_HERO}"
    event = await asker.event(question, "swing")
    trials, hits, slain = (int(row[name]) for name in ("trials", "hits", "slain"))
    faults = []
    if not within_sampling_error(hits, trials, event["hit"]):
        faults.append(f"hit is {event['hit']}, not {hits} in {trials}")
    if not within_sampling_error(slain, hits, event["slays"]):
        faults.append(f"slays is {event['slays']}, not {slain} in {hits}")
    if hits - slain > 1:
        margin = STANDARD_ERRORS * float(row["sd"]) / sqrt(hits - slain) + _ROUNDING
        if abs(event["mean"] - float(row["mean"])) > margin:
            faults.append(f"mean is {event['mean']}, not {row['mean']}")
    return [f"{question}: {fault}" for fault in faults]
