"""The log, which holds neither secrets nor chat.

Forgebot's own calls pass neither. What others wrote cannot be vouched for, so it is cut down here:
a traceback loses every message but a `ForgebotError`'s, and a library's record its text arguments.
"""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from bot.errors import ForgebotError

log = logging.getLogger(__name__)

_OWN_LOGGER = "bot"
_WITHHELD = "[withheld]"
_SHORT = 5
"""A secret of up to this many characters may well be a word, or part of one."""


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)  # Another handler may be yet to see it.
        is_own = record.name.partition(".")[0] == _OWN_LOGGER
        text = self._own_message(record) if is_own else _outline(record)
        if record.exc_info and (error := record.exc_info[1]):
            text += "\n" + "".join(_traceback(error, self._secrets, set())).rstrip()
        # A gap in the log's fixed words would give a short secret away, so those are left alone.
        record.msg = masked(text, (secret for secret in self._secrets if len(secret) > _SHORT))
        record.args = record.exc_info = record.exc_text = None
        return super().format(record)

    def _own_message(self, record: logging.LogRecord) -> str:
        if isinstance(record.args, tuple):
            record.args = tuple(
                masked(str(value), self._secrets) if isinstance(value, str | Exception) else value
                for value in record.args
            )
        return record.getMessage()


def set_up_logging(level: str = "info", secrets: Iterable[str] = ()) -> None:
    """The level is for Forgebot's own loggers: libraries log whole messages when they debug."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger(_OWN_LOGGER).setLevel(level.upper())
    # Python would print these itself, with their messages.
    threading.excepthook = lambda died: log.error("A thread died", exc_info=died.exc_value)
    sys.unraisablehook = lambda lost: log.error("A clean-up failed", exc_info=lost.exc_value)


def masked(text: str, secrets: Iterable[str]) -> str:
    """Hides the secrets in text that quotes a server, which may repeat what it was sent."""
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) > _SHORT:
            text = text.replace(secret, _WITHHELD)
        elif secret:
            # Only as a word of its own, and not as a channel's name, which is no secret.
            text = re.sub(rf"(?<![\w#]){re.escape(secret)}(?!\w)", _WITHHELD, text)
    return text


def _outline(record: logging.LogRecord) -> str:
    """Returns a library's message with only its numbers filled in."""
    template = str(record.msg)
    if not record.args:
        # asyncio, for one, fills in its own: a call's arguments in brackets, and more lines below.
        return re.split(r"[(<\n]", template, maxsplit=1)[0]
    try:
        return template % tuple(
            argument if isinstance(argument, int | float) else _WITHHELD for argument in record.args
        )
    except TypeError:
        return template


def _traceback(error: BaseException, secrets: Sequence[str], seen: set[int]) -> Iterator[str]:
    """Formats a traceback without others' messages: `KeyError`, for one, quotes its key."""
    seen.add(id(error))
    earlier = [error.__cause__ or (None if error.__suppress_context__ else error.__context__)]
    if isinstance(error, BaseExceptionGroup):
        earlier += error.exceptions
    for cause in earlier:
        if cause is not None and id(cause) not in seen:
            yield from _traceback(cause, secrets, seen)
            yield "\nThat led to:\n\n"
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    yield f": {masked(str(error), secrets)}\n" if isinstance(error, ForgebotError) else "\n"
