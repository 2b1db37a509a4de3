"""A revision and a count of actions for each realm, in place of the world's.

Without those two columns, an older process that is still running fails and changes nothing.
"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "realm_revisions",
        sa.Column("realm", sa.Text),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("actions", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("realm", name="pk_realm_revisions"),
    )
    op.execute("INSERT INTO realm_revisions SELECT 'home', 1, actions FROM world")
    op.execute(
        "INSERT INTO realm_revisions SELECT DISTINCT realm, 1, 0 FROM players WHERE realm <> 'home'"
    )
    op.drop_column("world", "actions")
    op.drop_column("world", "revision")
