"""A night's part in the feed: its announcements and board, and what follows from sending them."""

from dataclasses import replace
from datetime import datetime

from bot.messages.announcement import Announcement, Audience, Board, Calendar
from bot.messages.reply import Reply, Tone
from bot.messages.request import Platform
from bot.night.daily import day_number
from bot.night.progress import advance
from bot.night.text import weekly as weekly_words
from bot.night.text.announcements import NightText, title_of
from bot.night.text.daily import todays_hand
from bot.night.text.round_opening import Spellers
from bot.rules.night.schedule import Cue, PendingCue, Phase, start_clock
from bot.rules.night.weekly import REMINDER_LEAD
from bot.store.night.announcements import Stage
from bot.store.night.nights import Night, NightKind
from bot.store.outbox import WaitingCue, WaitingWeekly, WeeklyCue
from bot.store.transaction import Transaction


def deal_again(audience: Audience, now: datetime, tx: Transaction) -> None:
    """Each open round or lobby that the audience serves, with fresh time."""
    for night, channel in tx.nights.running_on(audience.platform):
        schedule = night.schedule
        in_lobby = schedule.phase is Phase.LOBBY and not schedule.is_too_late_to_start(now)
        if audience.serves(channel) and (schedule.is_open or in_lobby):
            advance(tx, night, start_clock(schedule, now), now)
            for place in tx.announcements.places(night.id):
                is_dealt = schedule.is_open and place.platform is audience.platform
                call = PendingCue(Cue.DEAL if is_dealt else Cue.NEW_DEADLINE, schedule.round)
                tx.outbox.post_cues(night, [place], [call])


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
    ping = _ping(tx, night.realm) if begins else {}
    return replace(told, reply=_festive(told.reply, night), ping=ping)


def weekly_in_words(
    waiting: WaitingWeekly, audience: Audience, now: datetime, tx: Transaction
) -> Announcement | None:
    """None for a reminder of a night that has been moved or turned off since."""
    realm, weekly = waiting.realm, tx.weekly(waiting.realm).night()
    if waiting.cue is WeeklyCue.CALENDAR:
        upcoming = weekly_words.calendar_entry(weekly, now) if weekly else None
        calendar = Calendar(weekly_words.TITLE, now, upcoming)
        return Announcement(waiting.id, waiting.channel, Reply(""), calendar=calendar)
    if weekly is None or weekly.when.first_after(now) - now > REMINDER_LEAD:
        return None
    reply = weekly_words.reminder(weekly, now, audience.speller(audience.prefix))
    nicks = tuple(tx.weekly(realm).nicks_to_remind())
    return Announcement(waiting.id, waiting.channel, reply, ping=_ping(tx, realm), nicks=nicks)


def note_sent(sent: WaitingCue, now: datetime, tx: Transaction) -> None:
    night = tx.nights.with_id(sent.night_id)
    clock_starts_at = Cue.START if night.schedule.phase is Phase.LOBBY else Cue.DEAL
    if sent.call.cue is clock_starts_at and night.schedule.still_needs(sent.call):
        advance(tx, night, start_clock(night.schedule, now), now)


def board(stage: Stage, audience: Audience, now: datetime, tx: Transaction) -> Board:
    night = tx.nights.with_id(stage.night_id)
    schedule = night.schedule
    is_ticking = (schedule.is_open or schedule.phase is Phase.LOBBY) and not schedule.paused_at
    return Board(
        night.id,
        stage.channel,
        stage.message,
        _festive(_text(night, audience, now, tx).board(), night),
        deadline=schedule.deadline if is_ticking else None,
        ticket=night.ticket if schedule.is_open else "",
        final=schedule.is_over,
        changes=stage.changes,
    )


def _daily_post(
    waiting: WaitingCue, daily: Night, audience: Audience, now: datetime, tx: Transaction
) -> Announcement | None:
    if daily.number != day_number(now):
        return None
    reply = todays_hand(tx, daily, _spellers(audience), now)
    return Announcement(waiting.id, waiting.channel, reply, daily.ticket)


def _ping(tx: Transaction, realm: str) -> dict[str, tuple[str, ...]]:
    return {server: tuple(own.ping) for server, own in tx.realms.get(realm).servers.items()}


def _festive(reply: Reply, night: Night) -> Reply:
    return replace(reply, title=title_of(night), tone=Tone.OCCASION)


def _text(night: Night, audience: Audience, now: datetime, tx: Transaction) -> NightText:
    return NightText(tx, night, _spellers(audience), now)


def _spellers(audience: Audience) -> Spellers:
    public, private = audience.prefix, audience.private_prefix or audience.prefix
    has_buttons = audience.platform is Platform.DISCORD
    return Spellers(audience.speller(public), audience.speller(private), has_buttons)
