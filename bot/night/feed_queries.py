"""The night feed's transactions. `bot.night.feed` says what each is for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime

from bot.messages.announcement import Announcement, Board
from bot.messages.reply import Reply
from bot.messages.request import HOME_REALM, Place, Platform
from bot.night.progress import advance
from bot.night.text.announcements import NightText
from bot.night.text.round_opening import Prefixes
from bot.rules.night.schedule import Cue, PendingCue, Phase, start_clock, tick
from bot.runtime.bounded_cache import BoundedCache
from bot.store.night.nights import Night
from bot.store.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Audience:
    platform: Platform
    prefix: str
    serves: Callable[[str], bool]
    """Whether this process can post in a channel. It is called on the writer thread."""
    private_prefix: str = ""

    @property
    def prefixes(self) -> Prefixes:
        return Prefixes(self.prefix, self.private_prefix)


def arrive(audience: Audience, now: datetime, tx: Transaction) -> bool:
    served = list(_served(audience, tx))
    for night in served:
        if night.schedule.is_open:
            number = night.schedule.round
            advance(tx, night, start_clock(night.schedule, now), now)
            others = {p.platform for p in tx.announcements.places(night.id)} - {audience.platform}
            tx.announcements.post(night.id, others, [PendingCue(Cue.NEW_DEADLINE, number)])
            tx.announcements.post(night.id, [audience.platform], [PendingCue(Cue.DEAL, number)])
    return bool(served)


def offer_venue(audience: Audience, place: Place, tx: Transaction) -> None:
    chosen = (
        venue for venue in tx.announcements.venues(HOME_REALM) if venue.platform is place.platform
    )
    if not any(audience.serves(venue.channel) for venue in chosen):
        tx.announcements.set_venue(HOME_REALM, place)


def news(audience: Audience, now: datetime, tx: Transaction) -> list[Announcement]:
    for night in _served(audience, tx):
        advance(tx, night, tick(night.schedule, now), now)
    announcements = []
    for pending in tx.announcements.pending(audience.platform):
        if audience.serves(pending.channel):
            night = tx.nights.with_id(pending.night_id)
            if night.schedule.still_needs(pending.call):
                announcements.append(NightText(tx, night, audience.prefixes, now).announce(pending))
            else:
                tx.announcements.remove(pending.id)
    return announcements


def sent(pending_id: int, _audience: Audience, now: datetime, tx: Transaction) -> None:
    if removed := tx.announcements.remove(pending_id):
        night_id, call = removed
        night = tx.nights.with_id(night_id)
        if call.cue is Cue.DEAL and night.schedule.still_needs(call):
            advance(tx, night, start_clock(night.schedule, now), now)


def boards(
    told: BoundedCache[Night, Reply], audience: Audience, now: datetime, tx: Transaction
) -> list[Board]:
    """`told` spares putting a night in words again at every poll."""
    found = []
    for stage in tx.announcements.unsettled(audience.platform):
        if audience.serves(stage.channel):
            night = tx.nights.with_id(stage.night_id)
            schedule = night.schedule
            is_ticking = schedule.is_open and not schedule.paused_at
            reply = told.get(night) or NightText(tx, night, audience.prefixes, now).board()
            told.put(night, reply)
            board = Board(
                night.id,
                stage.channel,
                stage.message,
                reply,
                deadline=schedule.deadline if is_ticking else None,
                ticket=night.ticket if schedule.is_open else "",
                final=schedule.phase is Phase.ENDED,
            )
            found.append(board)
    return found


def shown(audience: Audience, board: Board, message: str | None, tx: Transaction) -> None:
    place = Place(audience.platform, board.channel)
    tx.announcements.note_message(board.night, place, message, settled=board.final)


def _served(audience: Audience, tx: Transaction) -> Iterator[Night]:
    for night, channel in tx.nights.running_on(audience.platform):
        if audience.serves(channel):
            yield night
