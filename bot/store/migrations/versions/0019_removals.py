"""The jobs of realms that have removed the bot, and the marks of lately forgotten players."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "stopped_jobs",
        sa.Column("realm", sa.Text),
        sa.Column("kind", sa.Text),
        sa.Column("subject", sa.Integer),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("realm", "kind", "subject", name="pk_stopped_jobs"),
    )
    op.create_table(
        "lately_forgotten",
        sa.Column("id", sa.Integer),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("name", sa.LargeBinary, nullable=False),
        sa.Column("marks", sa.Text, nullable=False),
        sa.Column("until", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_lately_forgotten"),
    )
    op.create_index("ix_lately_forgotten_realm", "lately_forgotten", ["realm"])
