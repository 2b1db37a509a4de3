"""An empty database in memory, for look-ups to consult while the real one is away."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from sqlalchemy import Engine, StaticPool, create_engine, insert

from bot.store.internals.hero_cache import HeroCache
from bot.store.schema import metadata, world
from bot.store.transaction import Transaction

T = TypeVar("T")


class EmptyDatabase:
    """The database is made when it is first needed, and serves one thread at a time."""

    def run(self, work: Callable[[Transaction], T]) -> T:
        """Runs the work, and commits nothing."""
        with self._engine.connect() as connection:
            return work(Transaction(connection, HeroCache(), realms=[]))

    @cached_property
    def _engine(self) -> Engine:
        engine = create_engine(
            "sqlite://",
            connect_args={"check_same_thread": False},
            paramstyle="named",
            poolclass=StaticPool,
        )
        with engine.begin() as connection:
            metadata.create_all(connection)
            connection.execute(insert(world).values(id=1, secret=""))
        return engine
