"""Leads from what people type in place of a command, such as `hi`, to the one that they want."""

import re
from dataclasses import dataclass
from functools import cache

from bot.gamedata.files import DataFiles
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.text.parse.cleanup import tidy

_LONGEST_LINE = 100


@dataclass(frozen=True, slots=True)
class Signpost:
    says: re.Pattern[str]
    reply: Reply


@cache
def all_signposts() -> tuple[Signpost, ...]:
    return tuple(
        Signpost(
            re.compile(row["says"]),
            Reply(row["reply"], suggestions=(Suggestion(row["lead"], row["to"]),)),
        )
        for row in DataFiles("help").tables["signposts"]
    )


def signpost_for(line: str) -> Reply | None:
    said = tidy(line[:_LONGEST_LINE]).casefold().replace(",", "").rstrip(" ?!.")
    return next((post.reply for post in all_signposts() if post.says.fullmatch(said)), None)
