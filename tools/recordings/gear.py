"""Compares the `item` and `touch` events with armor that was worn and artifacts touched."""

from math import sqrt

from tools.recordings.asking import Asker
from tools.recordings.reading import Row
from tools.recordings.sampling import STANDARD_ERRORS, within_sampling_error

_SPREAD_OF_A_BLAST = 0.28
"""No standard deviation was recorded. A sum of four or more dice has at most this over its mean."""
_ROUNDING = 0.05


async def compare_wearing(asker: Asker, game: str, row: Row) -> list[str]:
    question = f"item {game} {row['item']} race={row['race']}"
    ac = (await asker.event(question, "item"))["ac"]
    return [] if ac == int(row["ac"]) else [f"{question}: ac is {ac}, not {row['ac']}"]


async def compare_touching(asker: Asker, game: str, row: Row) -> list[str]:
    hero = f"role=valkyrie race={row['race']} alignment={row['alignment']}"
    question = f"item {game} {row['artifact']} {hero}"
    event = await asker.event(question, "touch")
    faults = [
        f"{outcome} is {event[outcome]}, not {row[outcome]} in {row['trials']}"
        for outcome in ("blasted", "refused")
        if not within_sampling_error(int(row[outcome]), int(row["trials"]), event[outcome])
    ]
    if blasts := int(row["blasted"]):
        mean = event["mean_blast"] or 0
        margin = STANDARD_ERRORS * _SPREAD_OF_A_BLAST * mean / sqrt(blasts) + _ROUNDING
        if abs(mean - float(row["mean_blast"])) > margin:
            faults.append(f"mean_blast is {mean}, not {row['mean_blast']}")
    return [f"{question}: {fault}" for fault in faults]
