"""Holds a realm's lock, as another process would in the middle of a command."""

from contextlib import contextmanager

from bot.store.admin.engines import read_url, writing_engine
from bot.store.internals.hero_cache import HeroCache
from bot.store.transaction import Transaction


@contextmanager
def realm_held(database_url, realm):
    engine = writing_engine(read_url(database_url))
    try:
        with engine.connect() as connection:
            Transaction(connection, HeroCache(), [realm])
            yield
    finally:
        engine.dispose()
