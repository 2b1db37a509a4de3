"""Compares `!odds dip` with recorded dips."""

from tools.recordings.asking import Asker
from tools.recordings.reading import Row
from tools.recordings.sampling import within_sampling_error

OUTCOMES = ("repaired", "blessed", "lost", "hurt", "exploded")


async def compare_dip(asker: Asker, game: str, row: Row) -> list[str]:
    question = f"odds {game} dip {row['item']} luck={row['luck']}"
    forecast = await asker.event(question, "dip_forecast")
    return [
        f"{question}: {outcome} {forecast[outcome]:.3f}, but {row[outcome]} of {row['trials']}"
        for outcome in OUTCOMES
        if not within_sampling_error(int(row[outcome]), int(row["trials"]), forecast[outcome])
    ]
