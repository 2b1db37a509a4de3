"""Recorded forgings against the `forecast` event, and packs against the `stock` event."""

from tools.recordings.asking import Asker
from tools.recordings.reading import Row, plain, read_mapping
from tools.recordings.sampling import within_sampling_error

_TRAITS = (
    *("result", "quantity", "material", "beatitude"),
    *("enchantment", "property", "quality", "cooled"),
)


async def compare_forging(asker: Asker, game: str, row: Row) -> list[str]:
    line = f"odds {game} {row['first']} + {row['second']} hammer={row['hammer']} forge={row['lit']}"
    return await _compare_traits(asker, line, row, _TRAITS)


async def compare_reforging(asker: Asker, game: str, row: Row) -> list[str]:
    """Of weapons that are studded with gems."""
    line = f"odds {game} {row['first']} + {row['second']}"
    return await _compare_traits(asker, line, row, ("result", "property"))


async def _compare_traits(asker: Asker, line: str, row: Row, traits: tuple[str, ...]) -> list[str]:
    chances = (await asker.event(line, "forecast"))["chances"]
    faults = []
    for trait in traits:
        counts = {plain(value): int(count) for value, count in read_mapping(row[trait]).items()}
        odds = {plain(value): chance for value, chance in chances.get(trait, {}).items()}
        if not all(
            within_sampling_error(counts.get(value, 0), int(row["trials"]), odds.get(value, 0))
            for value in counts | odds
        ):
            faults.append(f"{trait} was {counts}, not {odds}")
    return [line, *faults] if faults else []


async def compare_pack(asker: Asker, game: str, row: Row) -> list[str]:
    line = f"canforge {game} " + row["lines"].replace("|", "\n")
    stock = await asker.event(line, "stock")
    made = set(map(plain, read_mapping(row["makes"]).values()))
    foretold = set(map(plain, stock["makes"]))
    if made == foretold and not stock["unread"]:
        return []
    return [row["lines"], f"wrong about {sorted(made ^ foretold)}", f"{stock['unread']} unread"]
