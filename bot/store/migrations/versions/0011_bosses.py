"""The weekly boss, its attackers, and gifts that come from no player."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("gifts", sa.Column("source", sa.Text))
    op.create_table(
        "bosses",
        sa.Column("realm", sa.Text),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("starts", sa.BigInteger, nullable=False),
        sa.Column("ends", sa.BigInteger, nullable=False),
        sa.Column("hp", sa.Integer, nullable=False),
        sa.Column("expected", sa.Integer, nullable=False),
        sa.Column("attackers", sa.Integer, nullable=False),
        sa.Column("wounds", sa.Integer, nullable=False),
        sa.Column("force", sa.Integer, nullable=False),
        sa.Column("fate", sa.Text),
        sa.Column("gone_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("realm", name="pk_bosses"),
    )
    op.create_table(
        "boss_attackers",
        sa.Column("id", sa.Integer),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("player_id", sa.Integer),
        sa.Column("guest", sa.Boolean, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("wounds", sa.Integer, nullable=False),
        sa.Column("last_at", sa.BigInteger, nullable=False),
        sa.Column("that_day", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_boss_attackers"),
        sa.ForeignKeyConstraint(
            ["realm"], ["bosses.realm"], "fk_boss_attackers_realm", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], "fk_boss_attackers_player_id", ondelete="SET NULL"
        ),
        sa.UniqueConstraint("player_id", name="uq_boss_attackers_player_id"),
        sa.Index("ix_boss_attackers_realm", "realm"),
    )
