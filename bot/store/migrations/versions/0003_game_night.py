"""Game nights: their rounds, players, entries, channels and announcements, and careers."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _create_nights()
    _create_players_parts()
    _create_announcing()


def _create_nights() -> None:
    op.create_table(
        "nights",
        sa.Column("id", sa.Integer),
        *_required(sa.Text, "realm", "kind"),
        *_required(sa.Integer, "number"),
        *_required(sa.Text, "variant", "seed"),
        *_required(sa.Integer, "rounds"),
        *_required(sa.Double, "length"),
        *_required(sa.Integer, "round"),
        *_required(sa.Text, "phase"),
        sa.Column("deadline", sa.Double),
        sa.Column("paused_at", sa.Double),
        sa.Column("ended_at", sa.Double),
        *_required(sa.Integer, "arrivals"),
        sa.PrimaryKeyConstraint("id", name="pk_nights"),
        sa.UniqueConstraint("realm", "kind", "number", name="uq_nights_realm"),
        sa.Index("ix_nights_phase", "phase"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "rounds",
        *_required(sa.Integer, "night_id", "number"),
        *_required(sa.Text, "document"),
        sa.PrimaryKeyConstraint("night_id", "number", name="pk_rounds"),
        _belongs_to("rounds", "night_id", "nights.id"),
    )


def _create_players_parts() -> None:
    op.create_table(
        "seats",
        sa.Column("id", sa.Integer),
        *_required(sa.Integer, "night_id", "number"),
        sa.Column("player_id", sa.Integer),
        sa.Column("name", sa.Text),
        *_required(sa.Text, "variant"),
        sa.PrimaryKeyConstraint("id", name="pk_seats"),
        sa.UniqueConstraint("night_id", "number", name="uq_seats_night_id"),
        sa.Index("ix_seats_player_id", "player_id"),
        _belongs_to("seats", "night_id", "nights.id"),
        _belongs_to("seats", "player_id", "players.id", ondelete="SET NULL"),
    )
    op.create_table(
        "entries",
        *_required(sa.Integer, "seat_id", "round", "arrival"),
        *_required(sa.Text, "work"),
        *_required(sa.Integer, "dips", "worth", "points"),
        sa.PrimaryKeyConstraint("seat_id", "round", name="pk_entries"),
        _belongs_to("entries", "seat_id", "seats.id"),
    )
    op.create_table(
        "careers",
        *_required(sa.Integer, "player_id"),
        *_required(sa.Text, "realm"),
        *_required(sa.Integer, "nights", "podiums", "wins", "points", "famed_on"),
        sa.PrimaryKeyConstraint("player_id", name="pk_careers"),
        sa.Index("ix_careers_hall", "realm", "wins", "points"),
        _belongs_to("careers", "player_id", "players.id"),
    )


def _create_announcing() -> None:
    op.create_table(
        "venues",
        *_required(sa.Text, "realm", "platform", "channel"),
        sa.PrimaryKeyConstraint("realm", "platform", name="pk_venues"),
    )
    op.create_table(
        "stages",
        *_required(sa.Integer, "night_id"),
        *_required(sa.Text, "platform", "channel"),
        sa.Column("message", sa.Text),
        *_required(sa.Boolean, "settled"),
        sa.PrimaryKeyConstraint("night_id", "platform", name="pk_stages"),
        sa.Index("ix_stages_unsettled", "platform", "settled"),
        _belongs_to("stages", "night_id", "nights.id"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer),
        *_required(sa.Integer, "night_id"),
        *_required(sa.Text, "platform", "cue"),
        *_required(sa.Integer, "round"),
        sa.PrimaryKeyConstraint("id", name="pk_outbox"),
        sa.UniqueConstraint("night_id", "platform", "cue", "round", name="uq_outbox_night_id"),
        _belongs_to("outbox", "night_id", "nights.id"),
        sqlite_autoincrement=True,
    )


def _required(kind: type[sa.types.TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _belongs_to(
    table: str, column: str, owner: str, ondelete: str = "CASCADE"
) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [owner], f"fk_{table}_{column}", ondelete=ondelete)
