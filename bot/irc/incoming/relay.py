"""The lines of a bridge, which speaks for many people through one nick."""

import re
import unicodedata
from dataclasses import dataclass

from bot.irc.protocol.wire import clip

LONGEST_NAME = 64
_SHOWN_NAME_BYTES = 48

_RELAYED = re.compile(
    r"(?:\[(?P<network>[\w.-]{1,32})\]\s*)?(?P<name><[^>]*>|\[[^]]*\])\s+(?P<text>.*)"
)
# A reply starts with the name, and other bots obey a line that starts with one of these.
_COMMAND_SIGNS = "!#$%&*+,-./:;=?~ "


@dataclass(frozen=True, slots=True)
class Relayed:
    network: str
    """Empty if the bridge does not say."""
    name: str
    text: str

    @property
    def shown_name(self) -> str:
        return clip(self.name.lstrip(_COMMAND_SIGNS), _SHOWN_NAME_BYTES)


def read_relayed(line: str) -> Relayed | None:
    """Read `<name> text` or `[name] text`, perhaps after `[network]`. None without a name."""
    if not (found := _RELAYED.fullmatch(line)):
        return None
    relayed = Relayed(found["network"] or "", _undecorated(found["name"][1:-1]), found["text"])
    return relayed if relayed.shown_name and len(relayed.name) <= LONGEST_NAME else None


def _undecorated(name: str) -> str:
    """Bridges add `@` as a badge, and invisible characters so as not to highlight a namesake."""
    kept = (letter for letter in name if letter != "@" and unicodedata.category(letter) != "Cf")
    return " ".join("".join(kept).split())
