"""Leads from what people type in place of a command, such as `hi`, to the one that they want."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from bot.gamedata.files import DataFiles
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.text.commands import with_commands_marked
from bot.text.parse.cleanup import tidy

_LONGEST_LINE = 100


@dataclass(frozen=True, slots=True)
class Signpost:
    says: re.Pattern[str]
    reply: str
    lead: str
    to: str
    answers_a_player: bool = False
    """The words may answer another player, whose question is then repeated instead."""


@cache
def all_signposts() -> tuple[Signpost, ...]:
    return tuple(
        Signpost(**row | {"says": re.compile(row["says"], re.IGNORECASE | re.ASCII)})
        for row in DataFiles("help").tables["signposts"]
    )


def signpost_for(line: str, reminders: Callable[[], list[str]] = list) -> Reply | None:
    said = tidy(line[:_LONGEST_LINE]).replace(",", "").rstrip(" ?!.")
    for post in all_signposts():
        if found := post.says.fullmatch(said):
            if post.answers_a_player and (waiting := reminders()):
                return Reply(" ".join(waiting))
            hint = Suggestion(post.lead, found.expand(post.to))
            return Reply(with_commands_marked(post.reply), suggestions=(hint,))
    return None
