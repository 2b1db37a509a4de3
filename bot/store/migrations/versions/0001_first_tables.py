"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _owner(table: str, column: str, parent: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{parent}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.Integer, key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "world",
        sa.Column("id", sa.Integer),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("actions", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_world"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Integer),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded_name", sa.Text, nullable=False),
        sa.Column("verified", sa.Boolean, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("sandbox", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
    )
    op.create_index("ix_players_name", "players", ["realm", "folded_name"])
    op.create_table(
        "identities",
        sa.Column("realm", sa.Text),
        sa.Column("key", sa.Text),
        _owner("identities", "player_id", "players"),
        sa.PrimaryKeyConstraint("realm", "key", name="pk_identities"),
    )
    op.create_index("ix_identities_player_id", "identities", ["player_id"])
    op.create_table(
        "heroes",
        sa.Column("id", sa.Integer),
        _owner("heroes", "player_id", "players"),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("sandbox", sa.Boolean, nullable=False),
        sa.Column("dice_key", sa.LargeBinary, nullable=False),
        sa.Column("actions", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("fame", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_heroes"),
        sa.UniqueConstraint("player_id", "variant", "sandbox", name="uq_heroes_player_id"),
    )
    op.create_index("ix_heroes_fame", "heroes", ["realm", "variant", "fame"])
    op.create_table(
        "firsts",
        sa.Column("realm", sa.Text),
        sa.Column("variant", sa.Text),
        sa.Column("result", sa.Text),
        _owner("firsts", "player_id", "players"),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("realm", "variant", "result", name="pk_firsts"),
    )
    op.create_table(
        "graves",
        sa.Column("id", sa.Integer),
        sa.Column("realm", sa.Text, nullable=False),
        _owner("graves", "player_id", "players"),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("killer", sa.Text, nullable=False),
        sa.Column("depth", sa.Integer, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_graves"),
    )
    op.create_index("ix_graves_realm", "graves", ["realm"])
    op.create_table(
        "journal",
        _owner("journal", "hero_id", "heroes"),
        sa.Column("action", sa.Integer),
        sa.Column("command", sa.Text, nullable=False),
        sa.Column("rolls", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("hero_id", "action", name="pk_journal"),
    )
    op.create_table(
        "applied_requests",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite")),
        sa.Column("key", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_applied_requests"),
        sa.UniqueConstraint("key", name="uq_applied_requests_key"),
    )
