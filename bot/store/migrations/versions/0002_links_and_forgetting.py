"""Link codes, forgotten identities, and finding an identity in every realm."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_index("ix_identities_key", "identities", ["key"])
    op.create_table(
        "links",
        sa.Column("code", sa.Text),
        sa.Column("issuer", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.Column("claimant", sa.Text),
        sa.Column("claimant_name", sa.Text),
        sa.PrimaryKeyConstraint("code", name="pk_links"),
        sa.UniqueConstraint("issuer", name="uq_links_issuer"),
    )
    op.create_table(
        "forgotten",
        sa.Column("digest", sa.LargeBinary),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_forgotten"),
    )
