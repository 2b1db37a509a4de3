"""Gift notices, records that outlive a forgotten player, and the wait after being forgotten."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for name, default in (("has_gifts", sa.false()), ("hears_of_gifts", sa.true())):
        op.add_column(
            "players", sa.Column(name, sa.Boolean, nullable=False, server_default=default)
        )
    op.add_column("forgotten", sa.Column("wait_ends", sa.BigInteger))
    op.create_table(
        "gifts",
        sa.Column("id", sa.Integer),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("giver_id", sa.Integer),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("what", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_gifts"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], "fk_gifts_player_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["giver_id"], ["players.id"], "fk_gifts_giver_id", ondelete="SET NULL"
        ),
        sa.Index("ix_gifts_player_id", "player_id"),
    )
    for table in ("firsts", "graves", "past_firsts", "past_standings"):
        key = f"fk_{table}_player_id"
        with op.batch_alter_table(table) as batch:
            batch.drop_constraint(key, type_="foreignkey")
            batch.alter_column("player_id", existing_type=sa.Integer, nullable=True)
            batch.create_foreign_key(key, "players", ["player_id"], ["id"], ondelete="SET NULL")
