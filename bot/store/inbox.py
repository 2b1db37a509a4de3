"""What a player is told at their next command: gifts, and proposals and the answers to them.

A gift's notice is deleted once it is told. A proposal stays for a week after it is answered, as it
sets the wait before the next. `Player.has_news` spares every other command a look in here.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from sqlalchemy import ColumnElement, Row, delete, func, insert, select, update

from bot.store.mentions import MENTION
from bot.store.records import Player
from bot.store.schema import gifts, players, proposals

if TYPE_CHECKING:
    from bot.store.transaction import Transaction

GIFTS_TOLD = 3
"""This many of the newest are told. One more is kept, to show that there were others."""
OPEN_FOR = timedelta(days=1)
KEPT_FOR = timedelta(days=7)
KEPT_IN_A_REALM = 5000


class Gift(NamedTuple):
    giver: str
    variant: str
    what: str


class ProposalState(StrEnum):
    """The values are stored."""

    UNANSWERED = auto()
    WITHDRAWN = auto()
    DECLINED = auto()
    ACCEPTED = auto()


@dataclass(frozen=True, slots=True)
class Proposal:
    """Something that one player asks of another, such as a challenge to a duel."""

    kind: str
    sender: Player
    receiver: Player
    variant: str
    sandbox: bool
    since: datetime
    """When it came to be in its state."""
    state: ProposalState = ProposalState.UNANSWERED
    is_told: bool = False
    """Whether its `listener` has heard of that state."""
    is_counted: bool = False
    """Whether accepting it earned anything, which its kind may limit between two players."""
    outcome: str = ""
    """Its kind's word for how it turned out for the sender."""
    detail: str = ""
    """Whatever else its kind has to keep. It must name nobody."""
    id: int = 0

    @property
    def lapses(self) -> datetime:
        return self.since + OPEN_FOR

    def is_open(self, now: datetime) -> bool:
        return self.state is ProposalState.UNANSWERED and now < self.lapses

    @property
    def listener(self) -> Player:
        return self.receiver if self.state is ProposalState.UNANSWERED else self.sender

    def other_than(self, player: Player) -> Player:
        return self.receiver if player.id == self.sender.id else self.sender


class Inbox:
    def __init__(self, tx: "Transaction") -> None:
        self._tx = tx

    def add_gift(self, receiver: Player, giver: Player | str, variant: str, what: str) -> None:
        """The giver is a player, or the words for whatever else the gift came from."""
        origin = {"source": giver} if isinstance(giver, str) else {"giver_id": giver.id}
        gift = {"player_id": receiver.id, "variant": variant, "what": what}
        self._tx.write(insert(gifts).values(**gift, **origin))
        theirs = select(gifts.c.id).filter_by(player_id=receiver.id).order_by(gifts.c.id.desc())
        self._tx.write(delete(gifts).where(gifts.c.id.in_(theirs.offset(GIFTS_TOLD + 1))))
        self.note_news(receiver)

    def add_proposal(self, proposal: Proposal) -> None:
        realm = proposal.sender.realm
        self._tx.write(delete(proposals).filter_by(realm=realm).where(~is_kept(proposal.since)))
        self._tx.write(insert(proposals).values(_row(proposal)))
        self._tx.keep_newest(proposals, realm, KEPT_IN_A_REALM)
        self.note_news(proposal.receiver)

    def save(self, proposal: Proposal) -> None:
        """An accepted proposal that does not count sets no wait, so it is deleted once told."""
        is_it = proposals.c.id == proposal.id
        is_accepted = proposal.state is ProposalState.ACCEPTED
        if is_accepted and proposal.is_told and not proposal.is_counted:
            self._tx.write(delete(proposals).where(is_it))
        else:
            self._tx.write(update(proposals).where(is_it).values(_row(proposal)))
        if not proposal.is_told:
            self.note_news(proposal.listener)

    def proposals_of(self, player: Player, now: datetime) -> list[Proposal]:
        """Returns the proposals that the player sent or received, oldest first."""
        is_theirs = (proposals.c.sender_id == player.id) | (proposals.c.player_id == player.id)
        found = select(proposals).where(is_theirs, is_kept(now)).order_by(proposals.c.id)
        rows = self._tx.read(found).all()
        ids = {player_id for row in rows for player_id in (row.sender_id, row.player_id)}
        by_id = self._tx.players.players_with_ids(ids)
        return [_proposal(row, by_id) for row in rows]

    def take(self, player: Player, now: datetime) -> tuple[list[Gift], list[Proposal]]:
        """Returns what the player has yet to hear of, oldest first, and counts it as told."""
        is_theirs = gifts.c.player_id == player.id
        waiting = select(func.coalesce(gifts.c.source, MENTION), gifts.c.variant, gifts.c.what)
        waiting = waiting.outerjoin_from(gifts, players, players.c.id == gifts.c.giver_id)
        given = [Gift(*row) for row in self._tx.read(waiting.where(is_theirs).order_by(gifts.c.id))]
        self._tx.write(delete(gifts).where(is_theirs))
        theirs = self.proposals_of(player, now)
        news = [each for each in theirs if not each.is_told and each.listener.id == player.id]
        for proposal in news:
            self.save(replace(proposal, is_told=True))
        self.note_news(player, has_news=False)
        return given, news

    def note_news(self, player: Player, *, has_news: bool = True) -> None:
        """Sets whether the player's next command looks for news, here or elsewhere."""
        stored = self._tx.players.player_with_id(player.id)  # The caller's copy may be out of date.
        self._tx.players.save_player(replace(stored, has_news=has_news))


def is_kept(now: datetime) -> ColumnElement[bool]:
    """A proposal from far in the future was made under a wrong clock, and would never lapse."""
    return (proposals.c.since > now - KEPT_FOR) & (proposals.c.since <= now + OPEN_FOR)


_PLAIN = ("kind", "variant", "sandbox", "since", "is_told", "is_counted", "outcome", "detail")


def _row(proposal: Proposal) -> dict[str, object]:
    sender, receiver = proposal.sender, proposal.receiver
    sides = {"realm": sender.realm, "sender_id": sender.id, "player_id": receiver.id}
    return {name: getattr(proposal, name) for name in (*_PLAIN, "state")} | sides


def _proposal(row: Row[Any], by_id: dict[int, Player]) -> Proposal:
    return Proposal(
        id=row.id,
        sender=by_id[row.sender_id],
        receiver=by_id[row.player_id],
        state=ProposalState(row.state),
        **{name: getattr(row, name) for name in _PLAIN},
    )
