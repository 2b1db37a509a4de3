"""Payouts and their dues, each hero's season, and the day of a boss's week when clocks change."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

_UNINDEXED = (
    ("ban_marks", "player_id"),
    ("firsts", "player_id"),
    ("gifts", "giver_id"),
    ("graves", "player_id"),
    ("hidden_names", "player_id"),
    ("mod_log", "moderator_id"),
    ("mod_log", "player_id"),
    ("past_firsts", "player_id"),
    ("past_standings", "player_id"),
)


def upgrade() -> None:
    _number_seasons()
    _number_attackers()
    _add_payouts()
    op.add_column("bosses", _number("odd_day", 6))
    for table, column in _UNINDEXED:
        op.create_index(f"ix_{table}_{column}", table, [column])


def _number(name: str, default: int) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False, server_default=str(default))


def _number_seasons() -> None:
    op.drop_index("ix_heroes_fame", "heroes")
    op.add_column("heroes", _number("season", 1))
    op.execute(
        "UPDATE heroes SET season = CASE WHEN season_ended THEN 0 ELSE 1 + ("
        "SELECT coalesce(max(number), 0) FROM seasons WHERE seasons.realm = heroes.realm) END"
    )
    op.drop_column("heroes", "season_ended")
    ranking = ["realm", "variant", "season", sa.text("fame DESC"), "id"]
    op.create_index("ix_heroes_fame", "heroes", ranking)  # type: ignore[arg-type]


def _number_attackers() -> None:
    op.add_column("boss_attackers", _number("boss", 0))
    op.execute(
        "UPDATE boss_attackers "
        "SET boss = (SELECT number FROM bosses WHERE bosses.realm = boss_attackers.realm)"
    )
    op.drop_index("ix_boss_attackers_realm", "boss_attackers")
    ranking = ["realm", "boss", "guest", sa.text("wounds DESC"), "id"]
    op.create_index("ix_boss_attackers_wounds", "boss_attackers", ranking)  # type: ignore[arg-type]


def _add_payouts() -> None:
    op.create_table(
        "payouts",
        sa.Column("id", sa.Integer),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double),
        sa.Column("season", sa.Integer),
        sa.Column("fame", sa.Integer),
        sa.Column("source", sa.Text),
        sa.Column("what", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_payouts"),
    )
    op.create_index("ix_payouts_realm", "payouts", ["realm"])
    op.create_table(
        "dues",
        sa.Column("id", sa.Integer),
        sa.Column("payout_id", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("fame", sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_dues"),
        sa.ForeignKeyConstraint(
            ["payout_id"], ["payouts.id"], name="fk_dues_payout_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_dues_player_id", ondelete="CASCADE"
        ),
        sa.UniqueConstraint("payout_id", "player_id", name="uq_dues_payout_id"),
    )
    op.create_index("ix_dues_player_id", "dues", ["player_id"])
    op.execute(
        "INSERT INTO payouts (realm, is_open) SELECT realm, TRUE FROM bosses WHERE fate IS NULL"
    )
    op.execute(
        "INSERT INTO dues (payout_id, player_id, variant) SELECT payouts.id, player_id, variant "
        "FROM payouts JOIN boss_attackers USING (realm) WHERE player_id IS NOT NULL"
    )
