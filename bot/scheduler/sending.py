"""The feed's transactions on the outbox. An announcement is put in words only as it goes out."""

import re
from collections.abc import Sequence
from datetime import datetime

from bot.messages.announcement import Announcement, Audience
from bot.messages.reply import Reply
from bot.messages.request import HOME_REALM, Place
from bot.night import announcing
from bot.store.outbox import WaitingCue, WaitingNotice, WaitingWeekly
from bot.store.transaction import Transaction

_COMMAND = re.compile(r"\{!([^{}]+)\}")


def offer_venue(audience: Audience, place: Place, tx: Transaction) -> None:
    chosen = (
        venue for venue in tx.announcements.venues(HOME_REALM) if venue.platform is place.platform
    )
    if not any(audience.serves(venue.channel) for venue in chosen):
        tx.announcements.set_venue(HOME_REALM, place)


def in_words(
    ids: Sequence[int], audience: Audience, now: datetime, tx: Transaction
) -> list[Announcement]:
    """Those that are no longer true are dropped."""
    announcements = []
    for waiting in tx.outbox.find(ids):
        if isinstance(waiting, WaitingNotice):
            announcement = _notice(waiting, audience, tx)
        elif isinstance(waiting, WaitingWeekly):
            announcement = announcing.weekly_in_words(waiting, audience, now, tx)
        else:
            announcement = announcing.in_words(waiting, audience, now, tx)
        if announcement:
            announcements.append(announcement)
        else:
            tx.outbox.remove(waiting.id)
    return announcements


def note_sent(announcement_id: int, now: datetime, tx: Transaction) -> None:
    for sent in tx.outbox.remove(announcement_id):
        if isinstance(sent, WaitingCue):
            announcing.note_sent(sent, now, tx)


def _notice(notice: WaitingNotice, audience: Audience, tx: Transaction) -> Announcement | None:
    """None if its player has been banned meanwhile."""
    text = _COMMAND.sub(lambda found: audience.speller(audience.prefix)(found[1]), notice.text)
    if notice.player_id is not None:
        player = tx.players.player_with_id(notice.player_id)
        if any(player.id in ban.player_ids for ban in tx.bans(player.realm).all()):
            return None
        text = text.replace("{name}", player.name)  # Last, as a name may hold braces.
    return Announcement(notice.id, notice.channel, Reply(text))
