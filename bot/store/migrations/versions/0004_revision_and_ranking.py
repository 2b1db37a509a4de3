"""A count of changes, for the writer's memory, and an index in the order that `fame` reads."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("world", sa.Column("revision", sa.BigInteger, nullable=False, server_default="0"))
    op.drop_index("ix_heroes_fame", "heroes")
    op.create_index("ix_heroes_fame", "heroes", ["realm", "variant", sa.desc("fame"), "id"])
