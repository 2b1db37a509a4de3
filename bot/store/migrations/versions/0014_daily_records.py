"""Each player's tries at the daily hand, and their streak."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "daily_records",
        sa.Column("player_id", sa.Integer),
        sa.Column("day", sa.Integer, nullable=False),
        sa.Column("tries", sa.Text, nullable=False),
        sa.Column("solved_on", sa.Integer, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("longest_streak", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_daily_records"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], "fk_daily_records_player_id", ondelete="CASCADE"
        ),
    )
