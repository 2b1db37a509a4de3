"""Remembers for a few minutes who has opened the daily hand."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam, select

from bot.store.schema import opened_hands
from bot.store.unit_of_work import UnitOfWork

STAYS_OPEN = timedelta(minutes=10)

# Built once, as every typed forge and dip asks.
_EXPIRY = select(opened_hands.c.expires).filter_by(digest=bindparam("digest"))


class OpenedHands:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def note(self, digest: bytes, now: datetime) -> None:
        self._tx.upsert(opened_hands, {"digest": digest, "expires": now + STAYS_OPEN})

    def when(self, digest: bytes, now: datetime) -> datetime | None:
        """Returns when the hand was opened, if it is still open."""
        expires: datetime | None = self._tx.read(_EXPIRY, {"digest": digest}).scalar()
        return expires - STAYS_OPEN if expires and now < expires <= now + STAYS_OPEN else None
