"""A night's coming beat and whether it had a lobby, and the rest of each entry's move."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("nights", sa.Column("beat", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "nights", sa.Column("has_lobby", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("entries", sa.Column("move", sa.Text, nullable=False, server_default="{}"))
    op.add_column(
        "entries", sa.Column("is_done", sa.Boolean, nullable=False, server_default=sa.false())
    )
