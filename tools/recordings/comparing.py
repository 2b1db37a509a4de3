"""Runs one comparison over the rows of a recording."""

from collections.abc import Awaitable, Callable, Iterable

from tools.recordings.asking import Asker, NoAnswerError
from tools.recordings.reading import Row

Comparison = Callable[[Asker, str, Row], Awaitable[list[str]]]
"""Lists what is answered wrongly of one row. The text names the game: `hackem 1.2.2`."""


async def disagreements(
    compare: Comparison, asker: Asker, game: str, rows: Iterable[Row]
) -> list[str]:
    """One line for each row that Forgebot answers otherwise than the game did."""
    lines = []
    for row in rows:
        try:
            faults = await compare(asker, game, row)
        except NoAnswerError as error:
            faults = [str(error)]
        if faults:
            lines.append("; ".join(faults))
    return lines
