"""Bans, hidden names, the moderators' log and seasons."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("players", sa.Column("hidden_name", sa.Text))
    op.add_column("players", sa.Column("host", sa.Text))
    op.add_column("players", _flag("admin"))
    op.add_column("heroes", _flag("season_ended"))
    _create(
        "bans",
        _needed("realm", sa.Text),
        _needed("until", sa.BigInteger),
        _needed("reason", sa.Text),
    )
    _create(
        "ban_marks",
        _part_of("bans", "ban_id"),
        _needed("digest", sa.LargeBinary),
        _mention("player_id"),
    )
    _create(
        "hidden_names",
        _needed("realm", sa.Text),
        _needed("digest", sa.LargeBinary),
        _mention("player_id"),
    )
    _create(
        "mod_log",
        _needed("realm", sa.Text),
        _needed("at", sa.BigInteger),
        _mention("moderator_id"),
        _needed("action", sa.Text),
        _mention("player_id"),
        _needed("detail", sa.Text),
    )
    _create(
        "seasons",
        _needed("realm", sa.Text),
        _needed("number", sa.Integer),
        _needed("ended_at", sa.BigInteger),
    )
    _create(
        "past_standings",
        _part_of("seasons", "season_id"),
        _needed("variant", sa.Text),
        _part_of("players", "player_id"),
        _needed("fame", sa.Integer),
    )
    _create(
        "past_firsts",
        _part_of("seasons", "season_id"),
        _needed("variant", sa.Text),
        _needed("result", sa.Text),
        _part_of("players", "player_id"),
        _needed("at", sa.BigInteger),
    )


def _create(table: str, *columns: sa.Column[Any]) -> None:
    """With an id, and an index on its first column, by which it is read."""
    for column in columns:
        for key in column.foreign_keys:
            key.name = f"fk_{table}_{column.name}"
    key_column = sa.Column("id", sa.Integer), sa.PrimaryKeyConstraint("id", name=f"pk_{table}")
    op.create_table(table, *key_column, *columns)
    op.create_index(f"ix_{table}_{columns[0].name}", table, [columns[0].name])


def _needed(name: str, kind: type[sa.types.TypeEngine[Any]]) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _part_of(table: str, name: str) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, owner, nullable=False)


def _mention(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey("players.id", ondelete="SET NULL"))
