"""When a ban was made, which shows one that was made under a wrong clock."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("bans", sa.Column("since", sa.BigInteger, nullable=False, server_default="0"))
