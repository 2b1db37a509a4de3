"""Each identity's own name, so that a linked or renamed player can be found by it."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("identities", sa.Column("name", sa.Text))
    op.add_column("identities", sa.Column("folded_name", sa.Text))
    op.create_index("ix_identities_name", "identities", ["realm", "folded_name"])
    op.execute(
        "UPDATE identities SET (name, folded_name) = "
        "(SELECT COALESCE(hidden_name, name), folded_name FROM players WHERE id = player_id)"
    )
