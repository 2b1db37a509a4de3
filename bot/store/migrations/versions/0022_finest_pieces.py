"""The realm's records: the finest piece for each page of the cookbook."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "finest_pieces",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("page", sa.Text, nullable=False),
        sa.Column("player_id", sa.Integer),
        sa.Column("stars", sa.Integer, nullable=False),
        sa.Column("enchantment", sa.Integer, nullable=False),
        sa.Column("what", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("is_loss_untold", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_finest_pieces"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_finest_pieces_player_id", ondelete="SET NULL"
        ),
    )
    op.create_index("ix_finest_pieces_page", "finest_pieces", ["realm", "variant", "page"])
    op.create_index("ix_finest_pieces_player_id", "finest_pieces", ["player_id"])
