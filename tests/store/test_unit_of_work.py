"""What a transaction keeps of a command's writes, and how it stores them."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import select

from bot.store.schema import as_stored, forgotten

pytestmark = pytest.mark.storage


def note(tx, name, **more):
    tx.upsert(forgotten, {"digest": name, "generation": 1, **more})


async def test_upkeep_outlasts_a_refusal_unless_it_follows_the_commands_own_write(game):
    def refused(tx):
        tx.begin_command()
        with tx.upkeep():
            note(tx, b"before")
        assert not tx.has_staged
        note(tx, b"own")
        with tx.upkeep():
            note(tx, b"after")
        tx.drop()
        return tx.read(select(forgotten.c.digest)).scalars().all()

    assert await game._writer.run(refused, "home") == [b"before"]


async def test_a_lock_taken_after_a_dropped_write_must_be_taken_again(game):
    def refused(tx):
        tx.begin_command()
        tx.hold("early")
        note(tx, b"own")
        tx.hold("late")
        tx.drop()
        return [realm for realm in ("home", "early", "late") if tx.hold(realm)]

    assert await game._writer.run(refused, "home") == ["late"]


async def test_an_upsert_changes_only_its_columns_and_a_time_is_stored_in_seconds(game):
    moment = datetime(1970, 1, 2, 0, 0, 1, 900_000, UTC)
    columns = (*forgotten.c["generation", "wait_ends"], as_stored(forgotten.c.wait_ends))

    def twice(tx):
        note(tx, b"ann", wait_ends=moment)
        note(tx, b"ann", generation=2)
        return [tx.read(select(column)).scalar_one() for column in columns]

    assert await game._writer.run(twice, "home") == [2, moment.replace(microsecond=0), 86_401]
