"""The herald's work, each piece within a transaction. `bot.night.feed` says what each is for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime

from bot.messages.announcement import Announcement, Board
from bot.messages.reply import Reply
from bot.messages.request import HOME_REALM, Place, Platform
from bot.night.progress import advance
from bot.night.text.announcements import Teller
from bot.night.text.round_opening import Manner
from bot.rules.night.schedule import Call, Cue, Phase, start_clock, tick
from bot.runtime.bounded_cache import Recent
from bot.store.night.nights import Night
from bot.store.transaction import Ledger


@dataclass(frozen=True, slots=True)
class Audience:
    platform: Platform
    prefix: str
    serves: Callable[[str], bool]
    """Whether this process can post in a channel. It is called on the writer thread."""
    private_prefix: str = ""

    @property
    def manner(self) -> Manner:
        return Manner(self.prefix, self.private_prefix)


def arrive(audience: Audience, now: datetime, ledger: Ledger) -> bool:
    served = list(_served(audience, ledger))
    for night in served:
        if night.schedule.is_open:
            number = night.schedule.round
            advance(ledger, night, start_clock(night.schedule, now), now)
            others = {p.platform for p in ledger.stages.places(night.id)} - {audience.platform}
            ledger.stages.post(night.id, others, [Call(Cue.NEW_DEADLINE, number)])
            ledger.stages.post(night.id, [audience.platform], [Call(Cue.DEAL, number)])
    return bool(served)


def offer_venue(audience: Audience, place: Place, ledger: Ledger) -> None:
    chosen = (
        venue for venue in ledger.stages.venues(HOME_REALM) if venue.platform is place.platform
    )
    if not any(audience.serves(venue.channel) for venue in chosen):
        ledger.stages.set_venue(HOME_REALM, place)


def news(audience: Audience, now: datetime, ledger: Ledger) -> list[Announcement]:
    for night in _served(audience, ledger):
        advance(ledger, night, tick(night.schedule, now), now)
    announcements = []
    for pending in ledger.stages.pending(audience.platform):
        if audience.serves(pending.channel):
            night = ledger.nights.with_id(pending.night_id)
            if night.schedule.still_needs(pending.call):
                announcements.append(Teller(ledger, night, audience.manner, now).announce(pending))
            else:
                ledger.stages.remove(pending.id)
    return announcements


def sent(pending_id: int, _audience: Audience, now: datetime, ledger: Ledger) -> None:
    if removed := ledger.stages.remove(pending_id):
        night_id, call = removed
        night = ledger.nights.with_id(night_id)
        if call.cue is Cue.DEAL and night.schedule.still_needs(call):
            advance(ledger, night, start_clock(night.schedule, now), now)


def boards(
    told: Recent[Night, Reply], audience: Audience, now: datetime, ledger: Ledger
) -> list[Board]:
    """`told` spares putting a night in words again at every poll."""
    found = []
    for stage in ledger.stages.unsettled(audience.platform):
        if audience.serves(stage.channel):
            night = ledger.nights.with_id(stage.night_id)
            schedule = night.schedule
            is_ticking = schedule.is_open and not schedule.paused_at
            reply = told.get(night) or Teller(ledger, night, audience.manner, now).board()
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


def shown(audience: Audience, board: Board, message: str | None, ledger: Ledger) -> None:
    place = Place(audience.platform, board.channel)
    ledger.stages.note_message(board.night, place, message, settled=board.final)


def _served(audience: Audience, ledger: Ledger) -> Iterator[Night]:
    for night, channel in ledger.nights.running_on(audience.platform):
        if audience.serves(channel):
            yield night
