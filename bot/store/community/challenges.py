"""Challenges to a duel. One stays after it is answered, to be told of and to set the next wait."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, insert, or_, select, update

from bot.store.internals.bounds import keep_newest
from bot.store.players import Players
from bot.store.records import Player
from bot.store.schema import challenges

OPEN_FOR = timedelta(days=1)
KEPT_FOR = timedelta(days=7)
KEPT_IN_A_REALM = 5000


class State(StrEnum):
    """The values are stored. The last three are as the challenger fared."""

    UNANSWERED = auto()
    WITHDRAWN = auto()
    DECLINED = auto()
    WON = auto()
    LOST = auto()
    DRAWN = auto()


@dataclass(frozen=True, slots=True)
class Challenge:
    challenger: Player
    challenged: Player
    variant: str
    sandbox: bool
    since: datetime
    """When it came to be in its state."""
    state: State = State.UNANSWERED
    is_told: bool = False
    """Whether its `listener` has heard of that state."""
    is_counted: bool = False
    reason: str = ""
    """What decided the duel, in words that name nobody."""
    id: int = 0

    @property
    def lapses(self) -> datetime:
        return self.since + OPEN_FOR

    def is_open(self, now: datetime) -> bool:
        return self.state is State.UNANSWERED and now < self.lapses

    @property
    def listener(self) -> Player:
        return self.challenged if self.state is State.UNANSWERED else self.challenger

    def rival_of(self, player: Player) -> Player:
        return self.challenged if player.id == self.challenger.id else self.challenger


class Challenges:
    def __init__(self, connection: Connection, players: Players) -> None:
        self._connection = connection
        self._players = players

    def involving(self, player: Player, now: datetime) -> list[Challenge]:
        """On either side, oldest first."""
        found = select(challenges).where(
            or_(challenges.c.challenger_id == player.id, challenges.c.player_id == player.id),
            _is_kept(now),
        )
        rows = self._connection.execute(found.order_by(challenges.c.id)).all()
        ids = {player_id for row in rows for player_id in (row.challenger_id, row.player_id)}
        players = self._players.players_with_ids(ids)
        return [_challenge(row, players) for row in rows]

    def add(self, challenge: Challenge) -> None:
        realm, execute = challenge.challenger.realm, self._connection.execute
        execute(delete(challenges).where(challenges.c.realm == realm, ~_is_kept(challenge.since)))
        execute(insert(challenges).values(_row(challenge)))
        keep_newest(self._connection, challenges, realm, KEPT_IN_A_REALM)
        self._flag(challenge.listener, has_news=True)

    def save(self, challenge: Challenge) -> None:
        """A duel that does not count sets no wait, so it goes once it has been told."""
        is_it = challenges.c.id == challenge.id
        was_fought = challenge.state in (State.WON, State.LOST, State.DRAWN)
        if was_fought and challenge.is_told and not challenge.is_counted:
            self._connection.execute(delete(challenges).where(is_it))
        else:
            self._connection.execute(update(challenges).where(is_it).values(_row(challenge)))
        if not challenge.is_told:
            self._flag(challenge.listener, has_news=True)

    def take_news(self, player: Player, now: datetime) -> list[Challenge]:
        """Those of which the player has yet to hear. They count as told from now on."""
        involved = self.involving(player, now)
        news = [each for each in involved if not each.is_told and each.listener.id == player.id]
        for challenge in news:
            self.save(replace(challenge, is_told=True))
        self._flag(player, has_news=False)
        return news

    def _flag(self, player: Player, *, has_news: bool) -> None:
        stored = self._players.player_with_id(player.id)  # The caller's copy may be out of date.
        self._players.save_player(replace(stored, has_duel_news=has_news))


def _is_kept(now: datetime) -> ColumnElement[bool]:
    """One from far in the future was made under a wrong clock, and would never lapse."""
    since = challenges.c.since
    return (since > _seconds(now - KEPT_FOR)) & (since <= _seconds(now + OPEN_FOR))


def _seconds(moment: datetime) -> int:
    return int(moment.timestamp())


def _row(challenge: Challenge) -> dict[str, object]:
    return {
        "realm": challenge.challenger.realm,
        "challenger_id": challenge.challenger.id,
        "player_id": challenge.challenged.id,
        "variant": challenge.variant,
        "sandbox": challenge.sandbox,
        "state": challenge.state,
        "since": _seconds(challenge.since),
        "is_told": challenge.is_told,
        "is_counted": challenge.is_counted,
        "reason": challenge.reason,
    }


def _challenge(row: Row[Any], players: dict[int, Player]) -> Challenge:
    return Challenge(
        players[row.challenger_id],
        players[row.player_id],
        row.variant,
        row.sandbox,
        datetime.fromtimestamp(row.since, UTC),
        State(row.state),
        row.is_told,
        row.is_counted,
        row.reason,
        row.id,
    )
