"""Compares `!odds affix` with recorded affixings."""

from bot.console.json_lines import Json
from tools.recordings.asking import Asker, NoAnswerError
from tools.recordings.reading import Row
from tools.recordings.sampling import within_sampling_error

OUTCOMES = ("affixed", "gem_lost", "gem_and_weapon_lost", "refused")


async def compare_affixing(asker: Asker, game: str, row: Row) -> list[str]:
    question = (
        f"odds {game} affix {row['gem']} + {row['weapon']} "
        f"hammer={row['hammer']} luck={row['luck']} dexterity={row['dexterity']}"
    )
    reply = await asker.reply(question)
    # An unidentified gem has a forecast for each thing that it may be.
    names = (row["gem_type"], f"{row['gem_type']} stone")
    forecast = next((event for event in reply["events"] if event.get("gem") in names), None)
    if forecast is None:
        raise NoAnswerError(f"{question}: {reply['text']}")
    faults = [
        f"{question}: {outcome} {forecast[outcome]:.3f}, but {row[outcome]} of {row['trials']}"
        for outcome in OUTCOMES
        if not within_sampling_error(int(row[outcome]), int(row["trials"]), forecast[outcome])
    ]
    if (made := forecast["result"]) and not _is_as_printed(made, row["result"]):
        faults.append(f"{question}: makes {made}, but {row['result']}")
    return faults


def _is_as_printed(item: Json, printed: str) -> bool:
    count = printed.split()[0]
    return (
        f" {item['stud']}-studded " in printed
        and f" {item['enchantment']:+} " in printed
        and item["quantity"] == (int(count) if count.isdigit() else 1)
        and (item["property"] or "") == printed.partition(" of ")[2]
    )
