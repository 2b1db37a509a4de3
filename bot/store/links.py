"""Links between two identities that have been asked for, and not yet confirmed."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, insert, or_, select

from bot.rules.core.clock import SKEW
from bot.store.schema import links

LINK_LIFETIME = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Link:
    """A link that is waiting for its second half, or for confirmation."""

    code: str
    issuer: str
    expires: int
    claimant: str | None = None
    claimant_name: str | None = None


class Links:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def close_expired(self, now: datetime) -> None:
        """And those that a wrong clock would let live too long."""
        expires, latest = links.c.expires, now + LINK_LIFETIME + SKEW
        is_void = (expires <= now.timestamp()) | (expires > latest.timestamp())
        self._execute(delete(links).where(is_void))

    def find(self, *, code: str = "", issuer: str = "") -> Link | None:
        row = self._execute(
            select(links).where(or_(links.c.code == code, links.c.issuer == issuer))
        ).first()
        return Link(*row) if row else None

    def save(self, link: Link) -> None:
        self.close(link)
        self._execute(
            insert(links).values({column: getattr(link, column.name) for column in links.c})
        )

    def close(self, link: Link) -> None:
        self._execute(delete(links).where(links.c.issuer == link.issuer))

    def close_involving(self, key: str) -> None:
        for link in self.involving(key):
            self.close(link)

    def involving(self, key: str) -> list[Link]:
        rows = self._execute(
            select(links).where(or_(links.c.issuer == key, links.c.claimant == key))
        )
        return [Link(*row) for row in rows]
