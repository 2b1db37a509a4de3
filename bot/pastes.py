"""Gathers a pack that arrives one inventory line at a time, for commands that take a list."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.commands.arguments import MAX_LIST
from bot.commands.registry import find_command
from bot.recent import Recent
from bot.reply import Reply
from bot.request import Identity, Request
from bot.text.typed import tidy

MAX_LINES = 100
PLAYERS_KEPT = 500
LIFETIME = timedelta(minutes=30)
LONGEST_PAUSE = timedelta(minutes=2)
"""Time enough to turn the inventory's page and copy the next."""

TOO_LONG = f"A paste holds {MAX_LINES} lines or {MAX_LIST} characters, so the rest is left out."

_OVERFLOW_SLOT = "#"  # The one slot that a pack can show more than once.
_ITEM = re.compile(r"(?P<slot>[a-zA-Z$#])\s-\s+\S.*")
_HEADING = re.compile(
    r"""
    ( Inventory: | Coins | Amulets | Weapons | Armor | Comestibles | Scrolls | Spellbooks | Potions
    | Rings | Wands | Tools | Gems(/Stones)? | Boulders/Statues | Iron\ balls | Chains | Venoms
    )(\s+\('.'\))?  # An option adds the class's symbol.
    """,
    re.VERBOSE,
)
_PAGE_END = re.compile(r"\(end\)|\([0-9]+ of [0-9]+\)|--More--")


@dataclass(slots=True)
class _Paste:
    added_to: datetime
    lines: list[str] = field(default_factory=list)
    slots: set[str] = field(default_factory=set)
    used: bool = False
    overflowed: bool = False

    def goes_on_with(self, slot: str, now: datetime) -> bool:
        repeated = slot in self.slots and slot != _OVERFLOW_SLOT
        return not (self.used or repeated or now - self.added_to > LONGEST_PAUSE)

    def add(self, slot: str, lines: list[str], now: datetime) -> Reply:
        self.added_to = now
        self.slots.add(slot)
        longer = self.lines + lines
        if self.overflowed or len(longer) > MAX_LINES or len("\n".join(longer)) > MAX_LIST:
            told, self.overflowed = self.overflowed, True
            return Reply(TOO_LONG, ok=False, quiet=told)
        self.lines = longer
        return Reply(f"Slot {slot} is now in your pasted pack.", quiet=True)


def takes_list(request: Request) -> bool:
    command = find_command(request.command)
    return command is not None and command.takes_list


class Pastes:
    """Each player's latest paste. They are kept in memory only."""

    def __init__(self) -> None:
        self._pastes: Recent[str, _Paste] = Recent(PLAYERS_KEPT)
        # A heading waits for an item, so that on its own it cannot displace a pack.
        self._headings: Recent[str, str] = Recent(PLAYERS_KEPT)

    def gather(self, player: Identity, line: str, now: datetime) -> Reply | None:
        """Take a line of an inventory and acknowledge it. None for any other line."""
        if item := _ITEM.fullmatch(tidy(line)):
            return self._add_item(player.key, item["slot"], line, now)
        if _HEADING.fullmatch(line):
            self._headings.put(player.key, line)
        elif not _PAGE_END.fullmatch(line):
            return None
        return Reply("Go on with the paste.", quiet=True)

    def attach(self, request: Request, now: datetime) -> Request:
        """The request with its speaker's paste, if the command has a use for one."""
        command, player = find_command(request.command), request.identity.key
        if command and command.forgets_paste:
            self._pastes.take(player)
        self._pastes.drop_oldest_while(lambda paste: now - paste.added_to > LIFETIME)
        paste = self._pastes.get(player)
        has_use = command is not None and (command.takes_list or command.sees_paste)
        if paste is None or not has_use:
            return request
        paste.used = True
        return request._replace(pasted="\n".join(paste.lines))

    def _add_item(self, player: str, slot: str, line: str, now: datetime) -> Reply:
        paste = self._pastes.get(player)
        if paste is None or not paste.goes_on_with(slot, now):
            paste = _Paste(now)
        self._pastes.put(player, paste)
        heading = self._headings.take(player)
        return paste.add(slot, [heading, line] if heading else [line], now)
