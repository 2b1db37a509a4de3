"""Each realm's weekly game night, and who on IRC wants a reminder of it."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "weekly_nights",
        sa.Column("realm", sa.Text),
        sa.Column("weekday", sa.Integer, nullable=False),
        sa.Column("time", sa.Text, nullable=False),
        sa.Column("zone", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("length", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("realm", name="pk_weekly_nights"),
    )
    op.create_table(
        "reminders",
        sa.Column("id", sa.Integer),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("nick", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reminders"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], "fk_reminders_player_id", ondelete="CASCADE"
        ),
        sa.Index("ix_reminders_realm", "realm"),
        sa.Index("ix_reminders_player_id", "player_id"),
    )
