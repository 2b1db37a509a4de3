"""When each hero was last played, and which players have a spare one to choose about."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("heroes", sa.Column("played_at", sa.Double, nullable=False, server_default="0"))
    op.add_column(
        "players", sa.Column("has_spare", sa.Boolean, nullable=False, server_default=sa.false())
    )
