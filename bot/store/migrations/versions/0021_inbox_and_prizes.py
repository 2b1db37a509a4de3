"""Challenges become one kind of proposal, with one flag for all news. Payouts hold their prizes."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    _add_proposals()
    op.execute(
        "INSERT INTO proposals (realm, player_id, variant, sandbox, since, is_told, is_counted, "
        "kind, sender_id, detail, state, outcome) "
        "SELECT realm, player_id, variant, sandbox, since, is_told, is_counted, "
        "'challenge', challenger_id, reason, "
        "CASE WHEN state IN ('won', 'lost', 'drawn') THEN 'accepted' ELSE state END, "
        "CASE WHEN state IN ('won', 'lost', 'drawn') THEN state ELSE '' END "
        "FROM challenges ORDER BY id"
    )
    op.drop_table("challenges")
    op.execute("ALTER TABLE players RENAME COLUMN has_gifts TO has_news")
    op.execute("UPDATE players SET has_news = TRUE WHERE has_duel_news")
    op.drop_column("players", "has_duel_news")
    op.add_column("payouts", sa.Column("torches", sa.Integer))
    op.add_column("payouts", sa.Column("deed", sa.Text))
    op.execute("UPDATE payouts SET torches = 12, deed = 'boss' WHERE source IS NOT NULL")


def _add_proposals() -> None:
    sides = ("sender_id", "player_id")
    required = {
        "realm": sa.Text,
        "kind": sa.Text,
        "sender_id": sa.Integer,
        "player_id": sa.Integer,
        "variant": sa.Text,
        "sandbox": sa.Boolean,
        "state": sa.Text,
        "since": sa.BigInteger,
        "is_told": sa.Boolean,
        "is_counted": sa.Boolean,
        "outcome": sa.Text,
        "detail": sa.Text,
    }
    op.create_table(
        "proposals",
        sa.Column("id", sa.Integer),
        *(sa.Column(name, kind, nullable=False) for name, kind in required.items()),
        sa.PrimaryKeyConstraint("id", name="pk_proposals"),
        *(
            sa.ForeignKeyConstraint(
                [side], ["players.id"], name=f"fk_proposals_{side}", ondelete="CASCADE"
            )
            for side in sides
        ),
    )
    for column in ("realm", *sides):
        op.create_index(f"ix_proposals_{column}", "proposals", [column])
