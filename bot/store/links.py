"""Links between two identities that have been asked for, and not yet confirmed."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, or_, select

from bot.rules.core.clock import latest_credible
from bot.store.schema import links
from bot.store.unit_of_work import UnitOfWork

LINK_LIFETIME = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Link:
    """A link that is waiting for its second half, or for confirmation."""

    code: str
    issuer: str
    expires: datetime
    claimant: str | None = None
    claimant_name: str | None = None


def is_void(now: datetime) -> ColumnElement[bool]:
    """Matches a link that has expired, or that a wrong clock would let live too long."""
    return (links.c.expires <= now) | (links.c.expires > latest_credible(now) + LINK_LIFETIME)


class Links:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def find(self, now: datetime, *, code: str = "", issuer: str = "") -> Link | None:
        is_it = or_(links.c.code == code, links.c.issuer == issuer)
        row = self._tx.read(select(links).where(is_it, ~is_void(now))).first()
        return Link(*row) if row else None

    def save(self, link: Link) -> None:
        self._tx.upsert(links, asdict(link), key=["issuer"])

    def close(self, link: Link) -> None:
        self._tx.write(delete(links).where(links.c.issuer == link.issuer))

    def close_involving(self, key: str) -> None:
        for link in self.involving(key):
            self.close(link)

    def involving(self, key: str) -> list[Link]:
        rows = self._tx.read(
            select(links).where(or_(links.c.issuer == key, links.c.claimant == key))
        )
        return [Link(*row) for row in rows]
