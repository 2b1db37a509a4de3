"""A game night in the load: its players, who also move the clock on, and the checks of its lava."""

import asyncio
import json
import re

from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.kind import StoredEntry
from bot.features.night.rounds.lava.rounds import LavaRounds
from bot.gamedata.loader import load_ruleset
from bot.store.documents import json_converter
from tests.store.contents import contents
from tests.store.kills.players import HOST

DIPPERS = ("n0", "n1", "n2")
"""So few that a beat's line names them all."""
NIGHT_TABLES = ("entries", "jobs", "nights", "outbox", "rounds", "seats")


class Table:
    """It goes by what is stored, so that it can take up a night wherever a kill has left it."""

    def __init__(self, database_url, players, rng, clock):
        self._url, self._players, self._rng, self._clock = database_url, players, rng, clock

    async def play_an_act(self, crowd):
        """Starts a night, or else makes the moves of an anvil or a beat and lets its time pass."""
        tables, night, due = await self._next_act(crowd)
        if night is None:
            await self._players.say(crowd, "host", HOST, "!night start 2 1")
            return
        at = night["id"], night["round"]
        stays = {nick: entry["dips"] for nick, entry in _entries(tables, *at).items()}
        moves = []
        for nick in DIPPERS:
            if night["phase"] == "open" and nick not in stays:
                work = json.loads(_document(tables, *at))["best"]["work"]
                moves.append(self._players.move(crowd, "entry", nick, f"!forge {work}", (*at, 0)))
            elif stays.get(nick) == night["beat"] - 1 and self._dares(nick):
                moves.append(self._players.move(crowd, "stay", nick, "!dip", (*at, night["beat"])))
        await asyncio.gather(*moves)
        self._clock.advance_to(due)

    def _dares(self, nick):
        return nick == DIPPERS[0] or self._rng.random() < 0.8

    async def _next_act(self, crowd):
        """Waits until the channel has been told all. A bot that returns tells of an act again."""
        while True:
            has_returned = crowd.has_heard_news
            tables = contents(self._url, NIGHT_TABLES)
            night = next((row for row in tables["nights"] if row["phase"] != "ended"), None)
            due = next((job["due"] for job in tables["jobs"] if job["kind"] == "night_clock"), None)
            is_told = not any(row["night_id"] for row in tables["outbox"])
            if night is None or (
                is_told
                and (has_returned or night["phase"] == "break")
                and (due and due > self._clock())
            ):
                return tables, night, due
            await asyncio.sleep(0.02)


class Lava:
    def __init__(self):
        self.told = []
        """Each beat's line as it was heard, after its night, its round and its number."""
        self._night = self._round = 0

    def check(self, tables, stored, heard):
        for line in heard:
            if begun := re.match(r"Game night (\d+) begins", line):
                (self._night,) = (n["id"] for n in tables["nights"] if n["number"] == int(begun[1]))
            if dealt := re.match(r"Round (\d) of \d, ", line):
                self._round = int(dealt[1])
            if rolled := re.match(r"Beat (\d)\. ", line):
                # Lines without a receipt are sent again, and the next deal may have been heard.
                earlier = (t for t in self.told if t[0] == self._night and t[3].startswith(line))
                self.told.append(next(earlier, (self._night, self._round, int(rolled[1]), line)))
        _check_stays(tables, stored)
        for told in self.told:
            _check_roll(tables, *told)


def _check_stays(tables, stored):
    """A stay that was answered is among the stored commands, as any other is."""
    asked = {(*c.about[:2], c.nick): c.about[2] for c in stored if c.kind in ("entry", "stay")}
    entered = {
        (row["night_id"], row["number"], nick): entry["dips"]
        for row in tables["rounds"]
        for nick, entry in _entries(tables, row["night_id"], row["number"]).items()
    }
    assert entered == asked, f"a move was lost, or made up: {entered.items() ^ asked.items()}"


def _check_roll(tables, night_id, round_, beat, line):
    """The stored seed and moves must tell of the beat in the words that were heard."""
    (night,) = (row for row in tables["nights"] if row["id"] == night_id)
    is_rolled = (round_, beat) < (night["round"], night["beat"])
    assert is_rolled or night["phase"] in ("break", "ended"), f"not rolled in {night}: {line}"
    converter = json_converter(load_ruleset(night["ruleset"]))
    dealt = converter.loads(_document(tables, night_id, round_), Deal)
    entries = _entries(tables, night_id, round_)
    names = {entry["seat"]: nick for nick, entry in entries.items()}
    moves = [
        StoredEntry(e["seat"], round_, e["arrival"], e["work"], e["dips"], e["worth"], e["points"])
        for e in entries.values()
    ]
    lava = LavaRounds(night["ruleset"], night["seed"])
    assert beat <= lava.count_beats(dealt, moves), f"a told roll is gone: {line}"
    now = lava.tell_beat(dealt, moves, names, beat, invites=False).summary
    assert line.startswith(now), f"a told roll has changed, from {line!r} to {now!r}"


def _document(tables, night_id, round_):
    dealt = {(row["night_id"], row["number"]): row["document"] for row in tables["rounds"]}
    return dealt[night_id, round_]


def _entries(tables, night_id, round_):
    """By nick, each with its seat's number."""
    seats = {row["id"]: row for row in tables["seats"] if row["night_id"] == night_id}
    return {
        seat["name"]: {**entry, "seat": seat["number"]}
        for entry in tables["entries"]
        if entry["round"] == round_ and (seat := seats.get(entry["seat_id"]))
    }
