"""A night's part in the feed: its announcements and board, and what follows from sending them."""

from dataclasses import replace
from datetime import datetime

from bot.messages.announcement import Announcement, Audience, Board
from bot.messages.reply import Reply, Tone
from bot.messages.request import Platform
from bot.night.daily import day_number
from bot.night.progress import advance
from bot.night.text.announcements import NightText, title_of
from bot.night.text.daily import todays_hand
from bot.night.text.round_opening import Spellers
from bot.rules.night.schedule import Cue, PendingCue, Phase, start_clock
from bot.store.night.announcements import Stage
from bot.store.night.nights import Night, NightKind
from bot.store.outbox import WaitingCue
from bot.store.transaction import Transaction


def deal_again(audience: Audience, now: datetime, tx: Transaction) -> None:
    """Each open round that the audience serves, with fresh time."""
    for night, channel in tx.nights.running_on(audience.platform):
        if audience.serves(channel) and night.schedule.is_open:
            advance(tx, night, start_clock(night.schedule, now), now)
            for place in tx.announcements.places(night.id):
                cue = Cue.DEAL if place.platform is audience.platform else Cue.NEW_DEADLINE
                tx.outbox.post_cues(night, [place], [PendingCue(cue, night.schedule.round)])


def in_words(
    waiting: WaitingCue, audience: Audience, now: datetime, tx: Transaction
) -> Announcement | None:
    """None if it is no longer true."""
    night = tx.nights.with_id(waiting.night_id)
    if night.kind is NightKind.DAILY:
        return _daily_post(waiting, night, audience, now, tx)
    if not night.schedule.still_needs(waiting.call):
        return None
    told = _text(night, audience, now, tx).announce(waiting)
    begins = waiting.call.cue is Cue.START and night.kind is NightKind.NIGHT
    servers = tx.realms.get(night.realm).servers if begins else {}
    ping = {server: tuple(settings.ping) for server, settings in servers.items()}
    return replace(told, reply=_festive(told.reply, night), ping=ping)


def note_sent(sent: WaitingCue, now: datetime, tx: Transaction) -> None:
    night = tx.nights.with_id(sent.night_id)
    if sent.call.cue is Cue.DEAL and night.schedule.still_needs(sent.call):
        advance(tx, night, start_clock(night.schedule, now), now)


def board(stage: Stage, audience: Audience, now: datetime, tx: Transaction) -> Board:
    night = tx.nights.with_id(stage.night_id)
    schedule = night.schedule
    is_ticking = schedule.is_open and not schedule.paused_at
    return Board(
        night.id,
        stage.channel,
        stage.message,
        _festive(_text(night, audience, now, tx).board(), night),
        deadline=schedule.deadline if is_ticking else None,
        ticket=night.ticket if schedule.is_open else "",
        final=schedule.phase is Phase.ENDED,
        changes=stage.changes,
    )


def _daily_post(
    waiting: WaitingCue, daily: Night, audience: Audience, now: datetime, tx: Transaction
) -> Announcement | None:
    if daily.number != day_number(now):
        return None
    reply = todays_hand(tx, daily, _spellers(audience), now)
    return Announcement(waiting.id, waiting.channel, reply, daily.ticket)


def _festive(reply: Reply, night: Night) -> Reply:
    return replace(reply, title=title_of(night), tone=Tone.OCCASION)


def _text(night: Night, audience: Audience, now: datetime, tx: Transaction) -> NightText:
    return NightText(tx, night, _spellers(audience), now)


def _spellers(audience: Audience) -> Spellers:
    public, private = audience.prefix, audience.private_prefix or audience.prefix
    has_buttons = audience.platform is Platform.DISCORD
    return Spellers(audience.speller(public), audience.speller(private), has_buttons)
