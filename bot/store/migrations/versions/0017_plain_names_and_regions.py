"""Names as a plain keyboard types them, and EST and MST as the clocks of their regions."""

import json

import sqlalchemy as sa
from alembic import op

from bot.store.records import search_key

revision = "0017"
down_revision = "0016"

# Of the short names that could be stored, only these have no summer time where their regions do.
_REGIONS = {"EST": "America/New_York", "MST": "America/Denver"}


def upgrade() -> None:
    _refold(
        "SELECT id, COALESCE(hidden_name, name) AS name, folded_name FROM players",
        "UPDATE players SET folded_name = :plain WHERE id = :id",
    )
    _refold(
        "SELECT realm, key, name, folded_name FROM identities WHERE name IS NOT NULL",
        "UPDATE identities SET folded_name = :plain WHERE realm = :realm AND key = :key",
    )
    _move_realms()
    _move_weekly_nights()


def _refold(reading: str, writing: str) -> None:
    execute = op.get_bind().execute
    rows = (
        {**row, "plain": search_key(row["name"])} for row in execute(sa.text(reading)).mappings()
    )
    if changed := [row for row in rows if row["plain"] != row["folded_name"]]:
        execute(sa.text(writing), changed)


def _move_realms() -> None:
    execute = op.get_bind().execute
    for key, stored in execute(sa.text("SELECT key, settings FROM realms")).all():
        settings = json.loads(stored)
        if region := _REGIONS.get(settings.get("timezone")):
            execute(
                sa.text("UPDATE realms SET settings = :settings WHERE key = :key"),
                {"key": key, "settings": json.dumps(settings | {"timezone": region})},
            )


def _move_weekly_nights() -> None:
    """The next night may now be an hour sooner. A job that runs early only sets itself again."""
    execute = op.get_bind().execute
    sooner = sa.text(
        "UPDATE jobs SET due = due - 3600 WHERE kind IN ('weekly_night', 'weekly_reminder') "
        "AND realm IN (SELECT realm FROM weekly_nights WHERE zone = :short)"
    )
    moved = sa.text("UPDATE weekly_nights SET zone = :region WHERE zone = :short")
    for short, region in _REGIONS.items():
        execute(sooner, {"short": short})
        execute(moved, {"short": short, "region": region})
