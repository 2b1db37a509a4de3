"""Who has joined the weekly night before its lobby, and the keepsakes of a night's winners."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.create_table(
        "early_joins",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_early_joins"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_early_joins_player_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_early_joins_realm", "early_joins", ["realm"])
    op.create_index("ix_early_joins_player_id", "early_joins", ["player_id"])
    op.add_column("careers", sa.Column("keepsakes", sa.Text, nullable=False, server_default="[]"))
