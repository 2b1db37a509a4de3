"""Asks the game as a script would, and reads the answer of `forgebot play --json`."""

import json
from typing import Any

from bot.console.json_lines import Json, json_line
from bot.console.session import Session
from bot.game import Game


class NoAnswerError(Exception):
    """The reply lacks the event that was asked for. The message is the reply's text."""


class Asker:
    def __init__(self, game: Game) -> None:
        self._session = Session(game, "asker", "!")

    async def reply(self, line: str) -> Json:
        return json.loads(json_line(await self._session.answer(line), "!"))

    async def event(self, line: str, kind: str) -> dict[str, Any]:
        reply = await self.reply(line)
        for event in reply["events"]:
            if event["kind"] == kind:
                return event
        raise NoAnswerError(f"{line}: {reply['text']}")
