"""Challenges to a duel, and whether a player takes them."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    for name, default in (("has_duel_news", sa.false()), ("takes_duels", sa.true())):
        op.add_column(
            "players", sa.Column(name, sa.Boolean, nullable=False, server_default=default)
        )
    op.create_table(
        "challenges",
        sa.Column("id", sa.Integer),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("challenger_id", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("sandbox", sa.Boolean, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("since", sa.BigInteger, nullable=False),
        sa.Column("is_told", sa.Boolean, nullable=False),
        sa.Column("is_counted", sa.Boolean, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_challenges"),
        sa.ForeignKeyConstraint(
            ["challenger_id"], ["players.id"], "fk_challenges_challenger_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], "fk_challenges_player_id", ondelete="CASCADE"
        ),
        sa.Index("ix_challenges_realm", "realm"),
        sa.Index("ix_challenges_challenger_id", "challenger_id"),
        sa.Index("ix_challenges_player_id", "player_id"),
    )
