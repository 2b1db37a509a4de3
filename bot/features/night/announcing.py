"""A night's part in the feed: its announcements and board, and what follows from sending them."""

from dataclasses import replace
from datetime import datetime

from bot.features.night.daily import day_number
from bot.features.night.progress import advance, bring_to, post_cues, set_timers
from bot.features.night.schedule import REMINDER_LEAD, Cue, NightPhase, PendingCue, start_clock
from bot.features.night.store.nights import Night, NightKind, Nights
from bot.features.night.store.weekly import Weekly
from bot.features.night.text import weekly as weekly_words
from bot.features.night.text.announcements import NightText, Surface
from bot.features.night.text.board import BoardText
from bot.features.night.text.daily import todays_hand
from bot.features.night.weekly import WeeklyCue, update_calendar
from bot.messages.announcement import Act, Announcement, Audience, Board, Calendar
from bot.messages.reply import Reply
from bot.messages.request import Platform
from bot.store.announcements import NightStage
from bot.store.outbox import WaitingCue
from bot.store.transaction import Transaction

_ACTS = {
    NightPhase.LOBBY: Act.LOBBY,
    NightPhase.OPEN: Act.ANVIL,
    NightPhase.CLOSING: Act.ANVIL,
    NightPhase.LAVA: Act.LAVA,
}


def deal_again(night_id: int, audience: Audience, now: datetime, tx: Transaction) -> None:
    """Gives the night's lobby, anvil or beat fresh time."""
    night = Nights(tx).with_id(night_id)
    schedule = night.schedule
    if schedule.is_in_play or (
        schedule.phase is NightPhase.LOBBY and not schedule.is_too_late_to_start(now)
    ):
        advance(tx, night, start_clock(schedule, now), now)
        for place in tx.announcements.places(night.id):
            is_dealt = schedule.is_in_play and place.platform is audience.platform
            again = schedule.starting_cue if is_dealt else None
            post_cues(tx, night, [place], [again or PendingCue(Cue.NEW_DEADLINE, schedule.round)])


def in_words(
    waiting: WaitingCue, audience: Audience, now: datetime, tx: Transaction
) -> Announcement | None:
    """Returns a cue's announcement, or None if it is no longer true."""
    if waiting.night_id is None:
        return _weekly_in_words(waiting, audience, now, tx)
    night = Nights(tx).with_id(waiting.night_id)
    if night.is_daily:
        return _daily_post(waiting, night, audience, now, tx)
    pending = PendingCue.named(waiting.cue, waiting.round)
    if not night.schedule.still_needs(pending):
        return None
    told = NightText(tx, night, _surface(audience), now).announce(waiting, pending)
    begins = pending.cue is Cue.START and night.kind is NightKind.NIGHT
    ping = _ping(tx, night.realm) if begins else {}
    drawn = _board_for(night, pending, now, tx) if audience.platform is Platform.DISCORD else None
    return replace(told, ping=ping, board=drawn)


def _board_for(night: Night, pending: PendingCue, now: datetime, tx: Transaction) -> Board | None:
    """Returns the board that says what the cue does, unless that has a message of its own."""
    schedule = night.schedule
    is_starting = pending == schedule.starting_cue
    if pending.cue is Cue.PODIUM or (pending.cue is Cue.START and not is_starting):
        return None
    if is_starting:  # The countdown shows the clock that sending this will start.
        night = replace(night, schedule=start_clock(schedule, now).schedule)
    stage = tx.announcements.stage(night.id, Platform.DISCORD)
    return _board(tx, night, stage, min(pending.round, schedule.round))


def _weekly_in_words(
    waiting: WaitingCue, audience: Audience, now: datetime, tx: Transaction
) -> Announcement | None:
    """Returns None for a reminder of a night that has since been moved or turned off."""
    realm, weekly = waiting.realm, Weekly(tx, waiting.realm).night()
    if waiting.cue == WeeklyCue.CALENDAR:
        upcoming = weekly_words.calendar_entry(weekly, now) if weekly else None
        calendar = Calendar(weekly_words.TITLE, now, upcoming)
        return Announcement(waiting.id, waiting.channel, Reply(""), calendar=calendar)
    if weekly is None or weekly.when.first_after(now) - now > REMINDER_LEAD:
        return None
    reply = weekly_words.reminder(weekly, now)
    nicks = tuple(Weekly(tx, realm).to_remind(audience.platform))
    return Announcement(waiting.id, waiting.channel, reply, ping=_ping(tx, realm), nicks=nicks)


def note_sent(sent: WaitingCue, now: datetime, tx: Transaction) -> None:
    if sent.night_id is None:
        return
    night, pending = Nights(tx).with_id(sent.night_id), PendingCue.named(sent.cue, sent.round)
    if pending == night.schedule.starting_cue:
        night = advance(tx, night, start_clock(night.schedule, now), now)
    if night.schedule.is_in_lava:
        set_timers(tx, night, now)  # The beat may have been waiting for this channel.


def board(stage: NightStage, tx: Transaction) -> Board:
    night = Nights(tx).with_id(stage.night_id)
    return _board(tx, night, stage, night.schedule.round)


def _board(tx: Transaction, night: Night, stage: NightStage, number: int) -> Board:
    schedule = night.schedule
    act = _ACTS.get(schedule.phase, Act.RESULT) if number == schedule.round else Act.RESULT
    return Board(
        night.id,
        stage.channel,
        stage.message,
        BoardText(tx, night, number).reply(),
        deadline=None if act is Act.RESULT or schedule.paused_at else schedule.deadline,
        round=number,
        act=act,
        changes=stage.changes,
    )


def _daily_post(
    waiting: WaitingCue, daily: Night, audience: Audience, now: datetime, tx: Transaction
) -> Announcement | None:
    if daily.number != day_number(tx, daily.realm, now):
        return None
    reply = todays_hand(tx, daily, _surface(audience), now, is_a_post=True)
    return Announcement(waiting.id, waiting.channel, reply, daily.ticket)


def _ping(tx: Transaction, realm: str) -> dict[str, tuple[str, ...]]:
    return {server: tuple(own.ping) for server, own in tx.realms.get(realm).servers.items()}


def _surface(audience: Audience) -> Surface:
    platform, enters_aside = audience.platform, bool(audience.private_prefix)
    return Surface(platform is Platform.DISCORD, enters_aside, platform is Platform.IRC)


def catch_up(tx: Transaction, realm: str, now: datetime) -> None:
    """Tells a server that has added the bot again of its weekly night and any running one."""
    if Weekly(tx, realm).night():
        update_calendar(tx, realm, now)
    if night := Nights(tx).under_way(realm, now):
        for place in tx.announcements.places(night.id):
            bring_to(tx, night, place, now)
