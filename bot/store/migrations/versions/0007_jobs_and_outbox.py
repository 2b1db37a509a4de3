"""The table of due jobs, an outbox that takes a realm's notices, and boards that count changes."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_DAY = 24 * 3600


def upgrade() -> None:
    op.add_column("stages", sa.Column("changes", sa.Integer, nullable=False, server_default="0"))
    _rebuild_outbox()
    _create_jobs()


def _rebuild_outbox() -> None:
    waiting = sa.text(
        "SELECT nights.realm, outbox.platform, channel, outbox.night_id, cue, outbox.round"
        " FROM outbox JOIN nights ON nights.id = outbox.night_id"
        " JOIN stages ON stages.night_id = nights.id AND stages.platform = outbox.platform"
        " ORDER BY outbox.id"
    )
    unsent = [dict(row) for row in op.get_bind().execute(waiting).mappings()]
    op.drop_table("outbox")
    outbox = op.create_table(
        "outbox",
        sa.Column("id", sa.Integer),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("realm", "platform", "channel")),
        sa.Column("night_id", sa.Integer),
        sa.Column("cue", sa.Text),
        sa.Column("round", sa.Integer),
        sa.Column("text", sa.Text),
        sa.Column("player_id", sa.Integer),
        sa.Column("expires", sa.Double),
        sa.PrimaryKeyConstraint("id", name="pk_outbox"),
        sa.UniqueConstraint("night_id", "platform", "cue", "round", name="uq_outbox_night_id"),
        sa.ForeignKeyConstraint(
            ["night_id"], ["nights.id"], "fk_outbox_night_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], "fk_outbox_player_id", ondelete="CASCADE"
        ),
        sa.Index("ix_outbox_platform", "platform", "realm"),
        sa.Index("ix_outbox_player_id", "player_id"),
        sqlite_autoincrement=True,
    )
    op.bulk_insert(outbox, unsent)


def _create_jobs() -> None:
    op.create_table(
        "jobs",
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("subject", sa.Integer, nullable=False),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("realm", "kind", "subject", name="pk_jobs"),
        sa.Index("ix_jobs_due", "due"),
    )
    # Run early, a night's clock only works out when it is really due.
    op.execute(
        "INSERT INTO jobs SELECT realm, 'night_clock', id, 0, 0 FROM nights"
        " WHERE kind != 'daily' AND phase != 'ended'"
    )
    expiry = sa.text(
        "INSERT INTO jobs"
        " SELECT realm, 'night_expiry', id, COALESCE(ended_at, paused_at, deadline, :now) + :day, 0"
        " FROM nights WHERE id IN (SELECT night_id FROM stages WHERE platform != 'console')"
    )
    op.execute(expiry.bindparams(now=time.time(), day=_DAY))
