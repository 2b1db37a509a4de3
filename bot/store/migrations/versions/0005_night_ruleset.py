"""The ruleset that dealt each night."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("nights", sa.Column("ruleset", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE nights SET ruleset = variant || '-night-1'")
