"""The feed's transactions on the outbox. An announcement is put in words only as it goes out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.framework.channel_policy import reworded
from bot.framework.feature import Announcer
from bot.messages.announcement import Announcement, Audience
from bot.messages.buttons import Button
from bot.messages.reply import Reply
from bot.messages.request import HOME_REALM, Place
from bot.store.outbox import WaitingCue, WaitingNotice
from bot.store.transaction import Transaction
from bot.text.commands import as_command, with_prefix

_COMMAND = re.compile(r"\{!([^{}|]+)(?:\|([^{}]+))?\}")


def offer_venue(audience: Audience, place: Place, tx: Transaction) -> None:
    chosen = (
        venue for venue in tx.announcements.venues(HOME_REALM) if venue.platform is place.platform
    )
    if not any(audience.serves(venue.channel) for venue in chosen):
        tx.announcements.set_venue(HOME_REALM, place)


def in_words(
    ids: Sequence[int], announcer: Announcer, audience: Audience, now: datetime, tx: Transaction
) -> list[Announcement]:
    """Words the announcements that are still true, and drops the rest."""
    announcements = []
    for waiting in tx.outbox.find(ids):
        if isinstance(waiting, WaitingNotice):
            announcement = _notice(waiting, tx)
        else:
            announcement = announcer.in_words(waiting, audience, now, tx)
        if announcement:
            reply, board = for_audience(announcement.reply, audience), announcement.board
            board = board and replace(board, reply=for_audience(board.reply, audience))
            announcements.append(replace(announcement, reply=reply, board=board))
        else:
            tx.outbox.remove(waiting.id)
    return announcements


def for_audience(reply: Reply, audience: Audience) -> Reply:
    return reworded(reply, lambda text: with_prefix(text, audience.prefix, audience.private_prefix))


def note_sent(announcer: Announcer, announcement_id: int, now: datetime, tx: Transaction) -> None:
    for sent in tx.outbox.remove(announcement_id):
        if isinstance(sent, WaitingCue):
            announcer.note_sent(sent, now, tx)


def _notice(notice: WaitingNotice, tx: Transaction) -> Announcement | None:
    """Words a notice, unless its player has been banned meanwhile."""
    text = _COMMAND.sub(lambda found: as_command(found[1]), notice.text)
    if notice.player_id is not None:
        player = tx.players.player_with_id(notice.player_id)
        if any(player.id in ban.player_ids for ban in tx.bans(player.realm).all()):
            return None
        text = text.replace("{name}", player.name)  # Last, as a name may hold braces.
    labelled = ((line, label) for line, label in _COMMAND.findall(notice.text) if label)
    actions = tuple(Button(label, line, for_anyone=True) for line, label in labelled)
    return Announcement(notice.id, notice.channel, Reply(text, actions=actions))
