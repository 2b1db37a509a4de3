"""The words of a round: the lava's lines, its jokes, and the result."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from bot.features.night.rounds.forge.dealing import shuffled
from bot.features.night.rounds.forge.text import best_text, fitting
from bot.features.night.rounds.kind import MAX_ROUNDS, AnvilPiece
from bot.features.night.rounds.lava.beats import POTS, Beat, LavaStakes, PlayedRound, load_stakes
from bot.features.night.scores import THE_BEST, Result
from bot.gamedata.files import DataFiles
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.rules.core.dice import SeededDice, derive_key
from bot.rules.model.catalogue import Category
from bot.text.commands import as_command, as_private_command
from bot.text.grammar import listed, plural
from bot.text.render.item_names import an_item, item_name

NAMES_SHOWN = 3
"""Of a group in a sentence, where the last may be a count of the rest."""
WORST_SHOWN = 2
BEST_SHOWN = 3
ANY = "any"
"""The list of tellings that suits every disaster."""
STANDINGS_ROOM = 1500
"""In characters."""


def stakes_text(stakes: LavaStakes, pieces: int) -> str:
    disasters = sum(faces for row, faces in stakes.table.items() if row not in POTS)
    pot, most = stakes.share * pieces, stakes.pay(pieces, 1)
    cap = f" (up to {most} each)" * (most < pot)
    return (
        f"Each beat is one roll for all who dip. They share {pot} points{cap}, but {disasters} "
        f"times in {sum(stakes.table.values())} each loses those gains and {stakes.fine} more."
    )


class Narrator:
    """Tells of one round's lava. A seat without a name is counted, but never mentioned."""

    def __init__(
        self, ruleset: str, seed: str, played: PlayedRound, names: Mapping[int, str]
    ) -> None:
        self._stakes = load_stakes(ruleset)
        self._seed = seed
        self._deal, self._pieces, self._lava = played
        self._names = names

    def opening(self, *, invites: bool = True) -> Reply:
        """Shows the pieces, worst first, and states the stakes."""
        if not self._pieces:
            return Reply("The anvil closes with nothing on it.")
        pieces = Section("Worst first", self._parade())
        return Reply("To the lava!", (pieces, self._invitation()) if invites else (pieces,))

    def beat(self, number: int, *, invites: bool = True) -> Reply:
        """Tells of a beat in one line, in which nothing depends on a later one."""
        beat = self._lava.beats[number - 1]
        sentences = [f"Beat {number}.", self._outcome(beat), self._banking(beat)]
        if invites and not beat.is_last:
            ask = "Last one?" if number + 1 == self._stakes.beats else "Again?"
            sentences.append(f"{ask} {as_command('dip')}")
        return Reply(" ".join(filter(None, sentences)))

    def ending(self, standings: Sequence[Result]) -> Reply:
        """Tells of the quaff and the best answer, then of the standings with this round in them."""
        entries = self._places(standings)
        table = (Section("Standings", entries),) if entries else ()
        return Reply(f"{self._quaff()} {best_text(self._deal)}".lstrip(), table)

    def _parade(self) -> tuple[str, ...]:
        smiths: dict[AnvilPiece, list[int]] = defaultdict(list)
        for seat, piece in self._pieces.items():
            smiths[piece].append(seat)
        entries = [
            f"{an_item(piece.item)} by {self._who(smiths[piece])} ({piece.points})"
            for piece in sorted(smiths, key=lambda piece: piece.worth)
        ]
        if len(between := entries[WORST_SHOWN:-BEST_SHOWN]) > 1:
            entries[WORST_SHOWN:-BEST_SHOWN] = [f"{len(between)} more designs"]
        return tuple(entries)

    def _invitation(self) -> Section:
        stakes = self._stakes
        rules = stakes_text(stakes, len(self._pieces))
        quaff = (
            f"Behind? Once a night, {as_command('quaff')} doubles your round 1 time in "
            f"{stakes.quaff_one_in}, or else wipes it."
        )
        call = (
            f"Say nothing to keep your points, {as_command('dip')} for one beat, "
            f"or for three {as_command('dip 3')}"
        )
        return Section("Stakes", (rules, *[quaff] * (self._deal.number > 1), call))

    def _outcome(self, beat: Beat) -> str:
        if beat.row is None:
            return telling(self._seed, "beats", "nobody", self._deal.number)
        if beat.is_disaster:
            return self._disaster(beat)
        turn = self._deal.number * self._stakes.beats + beat.number
        news = telling(self._seed, "beats", beat.row, turn)
        if beat.is_last:
            return f"{news} That's time: {self._do(beat.dippers, 'bank')} {beat.after:+}."
        return f"{news} {self._do(self._in_turn(beat), 'stand')} at {beat.after:+}."

    def _disaster(self, beat: Beat) -> str:
        fall = f"from {beat.before:+} to {beat.after}" if beat.before else f"to {beat.after}"
        seats = self._in_turn(beat)
        cost = f"{self._do(seats, 'drop')} {fall}."
        victim = next((seat for seat in seats if seat in self._names), None)
        if victim is None:
            return f"Disaster! {cost}"
        piece = self._pieces[victim]
        name = item_name(piece.item.times(1))
        story = disaster_telling(self._seed, self._deal.number, beat, piece).format(
            name=self._names[victim], piece=plural(name) if piece.item.quantity > 1 else name
        )
        return f"{story} {cost}"

    def _banking(self, beat: Beat) -> str:
        if beat.number == 1:
            return f"{self._who(beat.bankers)} kept clear." if beat.bankers and beat.row else ""
        if not beat.bankers:
            return ""
        luck = ", just in time" * beat.is_disaster
        return f"{self._who(beat.bankers)} banked {beat.before:+}{luck}."

    def _quaff(self) -> str:
        seats, is_survived = self._lava.quaffers, self._lava.is_quaff_survived
        if not seats:
            return ""
        story = telling(
            self._seed, "quaff", "survived" if is_survived else "died", self._deal.number
        )
        result = "Double points this round." if is_survived else "No points this round."
        return f"{self._do(seats, 'quaff')} the lava. {story} {result}"

    def _places(self, standings: Sequence[Result]) -> tuple[str, ...]:
        scores = self._lava.scores
        gained = {seat: f" ({scores[seat].points:+})" for seat in scores if self._deal.number > 1}
        every = tuple(
            f"{place}. {self._names[seat]} {points}{gained.get(seat, '')}"
            for place, (seat, points, _) in enumerate(standings, start=1)
            if seat in self._names
        )
        shown = fitting(every, STANDINGS_ROOM)
        rest = f"{len(every) - len(shown)} more; for yours, {as_private_command('night result')}"
        return shown if shown == every else (*shown, rest)

    def _in_turn(self, beat: Beat) -> tuple[int, ...]:
        """Rotates the dippers, so that the same few are not always the ones named."""
        start = (self._deal.number + beat.number * NAMES_SHOWN) % len(beat.dippers)
        is_a_list = len(beat.dippers) <= NAMES_SHOWN and not beat.is_disaster
        return beat.dippers if is_a_list else beat.dippers[start:] + beat.dippers[:start]

    def _who(self, seats: Sequence[int]) -> str:
        named = [self._names[seat] for seat in seats if seat in self._names]
        if not named:
            return "someone" if len(seats) == 1 else f"{len(seats)} smiths"
        shown = named if len(seats) <= NAMES_SHOWN else named[: NAMES_SHOWN - 1]
        rest = len(seats) - len(shown)
        return listed([*shown, *[f"{rest} more"] * bool(rest)])

    def _do(self, seats: Sequence[int], verb: str) -> str:
        return f"{self._who(seats)} {verb}{'s' * (len(seats) == 1)}"


@cache
def load_tellings() -> dict[str, dict[str, list[str]]]:
    return DataFiles("night").tables


def telling(seed: str, table: str, row: str, turn: int) -> str:
    """Returns a list's joke for a turn. None comes twice before all have come once."""
    lines = shuffled(load_tellings()[table][row], _dice(seed, table, row))
    return lines[turn % len(lines)]


def disaster_telling(seed: str, round_: int, beat: Beat, piece: AnvilPiece) -> str:
    """Returns a line with `{name}` and `{piece}` in it, which no other round of the night has."""
    cause, holds = str(beat.row), circumstances(beat, piece)
    lists = load_tellings()[cause]
    special = [(when, line) for when in lists if when != ANY for line in lists[when]]
    own = shuffled(special, _dice(seed, cause))[round_ - 1 :: MAX_ROUNDS]
    return next((line for when, line in own if holds[when]), telling(seed, cause, ANY, round_))


def circumstances(beat: Beat, piece: AnvilPiece) -> dict[str, bool]:
    return {
        "weapon": piece.item.kind.category is Category.WEAPON,
        "armor": piece.item.kind.category is Category.ARMOR,
        "best": piece.points == THE_BEST,
        "poor": 2 * piece.points < THE_BEST,
        "first": beat.number == 1,
        "fourth": beat.number == 4,
        "alone": len(beat.dippers) == 1 and bool(beat.bankers),
    }


def _dice(seed: str, *names: str) -> SeededDice:
    return SeededDice(derive_key(seed, "tellings", *names), 0)
