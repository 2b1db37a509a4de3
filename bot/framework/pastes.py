"""Keeps each player's last pasted screen and last question, for their next commands to go on from.

A screen that arrives a line at a time is gathered here too.
"""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.framework.declaration import Invocation
from bot.framework.registry import Registry
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import Identity, LastQuestion, Paste, Request, split_command
from bot.runtime.bounded_cache import BoundedCache
from bot.text.parse import screen_marks
from bot.text.parse.cleanup import FENCE
from bot.text.parse.screen_marks import MAX_ROWS, MAX_SCREEN
from bot.text.parse.screen_rows import as_drawn, is_logged

PLAYERS_KEPT = 500
CHARACTERS_KEPT = 2_500_000
LIFETIME = timedelta(minutes=30)
LONGEST_PAUSE = timedelta(minutes=2)
"""Time enough to turn the inventory's page and copy the next."""

TOO_LONG = f"A paste holds {MAX_ROWS:,} lines or {MAX_SCREEN:,} characters; the rest is left out."

_TAKEN = Reply(
    "Go on with the paste.", suggestions=(Suggestion("At its end:", "canforge"),), quiet=True
)
_BORDER = re.compile(f"[{screen_marks.BORDERS}]")
_COUNTED = re.compile(rf"\s*{screen_marks.COUNT}")
_GAME_MESSAGE = re.compile(r'(?:You|Your|The|There|It|Hello \w+, welcome)\b.* .*[.!]|".* .*[.!]"')
_QUESTION = r"(?:What|How|Where|Which|Why|Can|Is|Does)\b[^\[]*$"
# Inside a paste: an indented line, an item in a bag, a message, or a heading of a dumplog.
_GOES_ON = re.compile(rf'\s|{screen_marks.COUNT}|(?!{_QUESTION})["A-Z](?:.* .*[^?]|.*[.!:])$')


@dataclass(slots=True)
class _Gathering:
    added_to: datetime
    rows: list[str] = field(default_factory=list)
    length: int = 0
    first_slot: str | None = None
    has_other_letters: bool = False
    """A dumplog's spells and a bag's menu have letters that are not the pack's."""
    has_items: bool = False
    overflowed: bool = False

    def add(self, row: str) -> Reply:
        self.length += len(row) + 1
        if len(self.rows) == MAX_ROWS or self.length > MAX_SCREEN:
            told, self.overflowed = self.overflowed, True
            return Reply(TOO_LONG, ok=False, quiet=told)
        self.rows.append(row)
        self.has_other_letters |= row.strip() in screen_marks.DUMPLOG_TITLES
        self.has_other_letters |= screen_marks.BAG_MENU.search(row) is not None
        return _TAKEN


@dataclass(slots=True)
class _Kept:
    rows: list[str]
    """While the paste goes on, the list that is being gathered."""
    length: int
    since: datetime
    ruleset: str = ""


class Pastes:
    """Pastes are kept in memory only, and used from the event loop alone."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._kept: BoundedCache[str, _Kept] = BoundedCache(PLAYERS_KEPT)
        self._gathering: BoundedCache[str, _Gathering] = BoundedCache(PLAYERS_KEPT)
        self._asked: BoundedCache[str, tuple[LastQuestion, datetime]] = BoundedCache(PLAYERS_KEPT)

    def keep(self, player: Identity, paste: Paste, now: datetime) -> None:
        self._put(player, _Kept([paste.text], len(paste.text), now, paste.ruleset))

    def keep_question(self, player: Identity, question: LastQuestion, now: datetime) -> None:
        self._asked.put(player.key, (question, now))

    def gather(self, player: Identity, row: str, prefix: str, now: datetime) -> Reply | None:
        """Takes a row of a screen and acknowledges it. None for any other line."""
        if self._registry.read_paste is None:
            return None
        self.drop_expired(now)
        gathering, drawn = self._gathering.get(player.key), as_drawn(row).rstrip()
        mid_paste = gathering is not None
        is_framing = FENCE.fullmatch(row.strip()) or (mid_paste and is_logged(row))
        if not (is_framing or _is_of_a_screen(self._registry, drawn, prefix, mid_paste=mid_paste)):
            return None
        row, is_a_skill = drawn, screen_marks.is_a_skill(drawn)
        # A message such as `f - a dagger.` may repeat a slot without starting the list again.
        slot = None if row.endswith(".") or is_a_skill else screen_marks.SLOT_IN_A_ROW.search(row)
        letter = slot["letter"] if slot and slot["letter"] != "#" else None
        if gathering is None or _starts_again(gathering, row, letter):
            gathering = _Gathering(now)
        gathering.added_to, gathering.first_slot = now, gathering.first_slot or letter
        self._gathering.put(player.key, gathering)
        receipt = gathering.add(row)
        # Until an item comes, what is being pasted cannot displace a pack.
        if _is_of_items(row) and not is_a_skill:
            gathering.has_items = True
            self._put(player, _Kept(gathering.rows, gathering.length, now))
        elif not gathering.has_items and (is_a_skill or screen_marks.STATUS.search(row)):
            self._add_to_kept(player, row, now)
        return receipt

    def attach(self, invocation: Invocation) -> Request:
        """Returns the request with its speaker's paste and question, if the command uses them."""
        request, now, command, _ = invocation
        player = request.identity.key
        if command is None:
            # It may be a question about the pack, or a slip that should not end the paste.
            return self._with_kept(request, now)
        if not command.uses_paste:
            return request
        gathering = self._gathering.get(player)
        if command.forgets_paste or not (
            gathering and screen_marks.missing_pages("".join(gathering.rows))
        ):
            self._gathering.take(player)
        if command.forgets_paste:
            self._kept.take(player)
            self._asked.take(player)
        return self._with_kept(request, now)

    def drop_expired(self, now: datetime) -> None:
        self._gathering.drop_oldest_while(lambda each: abs(now - each.added_to) > LONGEST_PAUSE)
        self._kept.drop_oldest_while(lambda kept: abs(now - kept.since) > LIFETIME)
        self._asked.drop_oldest_while(lambda asked: abs(now - asked[1]) > LIFETIME)

    def _with_kept(self, request: Request, now: datetime) -> Request:
        self.drop_expired(now)
        if kept := self._kept.get(request.identity.key):
            request = request._replace(last_paste=Paste("\n".join(kept.rows), kept.ruleset))
        if asked := self._asked.get(request.identity.key):
            request = request._replace(last_question=asked[0])
        return request

    def _add_to_kept(self, player: Identity, row: str, now: datetime) -> None:
        """Adds a status line or a skill that was pasted by itself to the pack that is kept."""
        kept = self._kept.get(player.key)
        text = "\n".join((*kept.rows, row)) if kept else ""
        if kept and len(text) <= MAX_SCREEN and text.count("\n") < MAX_ROWS:
            self.keep(player, Paste(text, kept.ruleset), now)

    def _put(self, player: Identity, kept: _Kept) -> None:
        self._kept.put(player.key, kept)
        self._kept.drop_oldest_while(
            lambda _: sum(each.length for each in self._kept.values()) > CHARACTERS_KEPT
        )


def _is_of_items(row: str) -> bool:
    return bool(
        screen_marks.has_slot(row) or screen_marks.CONTENTS.search(row) or _COUNTED.match(row)
    )


def _starts_again(gathering: _Gathering, row: str, letter: str | None) -> bool:
    """Tells a new list, which repeats the title or first slot, from a page that overlaps."""
    if gathering.first_slot is None:
        return False
    above = gathering.rows[-1]
    if _BORDER.search(above) and screen_marks.has_slot(above):
        return False  # A menu and a side panel can share a screen.
    is_repeat = letter == gathering.first_slot and not gathering.has_other_letters
    return is_repeat or screen_marks.TITLE.search(row) is not None


def _is_of_a_screen(registry: Registry, row: str, prefix: str, *, mid_paste: bool) -> bool:
    word = split_command(row)[0]
    has_slot = screen_marks.has_slot(row)
    # `i` is a command, and also a slot.
    command = None if has_slot and len(word) == 1 else registry.find(word.lstrip("!/"))
    if word.startswith(prefix) and word.removeprefix(prefix).isalpha():
        return False
    if screen_marks.BAG_MENU.search(row) or screen_marks.is_a_skill(row):
        return command is None or not command.uses_paste
    if command:
        # Without a prefix, `Drop what?` and `Hero the Stripling St:18` are the game's words.
        is_prose = mid_paste and row.endswith((".", "!", "?", ":", "]")) and not command.uses_paste
        return word[0].isupper() and (is_prose or screen_marks.STATUS.search(row) is not None)
    if has_slot or screen_marks.is_scenery(row):
        return True
    if mid_paste:
        return _GOES_ON.match(row) is not None
    return row.startswith("   ") or _GAME_MESSAGE.fullmatch(row.strip()) is not None
