"""Payouts, proposals in place of challenges, records, removed realms, and a night's beats."""

import sqlalchemy as sa
from alembic import op

from bot.store.schema import metadata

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
_NEW_COLUMNS = (
    ("heroes", "season", sa.Integer, "1"),
    ("heroes", "played_at", sa.Double, "0"),
    ("players", "has_spare", sa.Boolean, sa.false()),
    ("bosses", "odd_day", sa.Integer, "6"),
    ("boss_attackers", "boss", sa.Integer, "0"),
    ("careers", "keepsakes", sa.Text, "[]"),
    ("nights", "beat", sa.Integer, "0"),
    ("nights", "has_lobby", sa.Boolean, sa.false()),
    ("entries", "move", sa.Text, "{}"),
    ("entries", "is_done", sa.Boolean, sa.false()),
)


def upgrade() -> None:
    _add_tables()
    for table, column, kind, default in _NEW_COLUMNS:
        op.add_column(table, sa.Column(column, kind, nullable=False, server_default=default))
    for table, column in _UNINDEXED:
        op.create_index(f"ix_{table}_{column}", table, [column])
    _number_seasons()
    _open_payouts_on_bosses()
    _turn_challenges_into_proposals()


def _add_tables() -> None:
    new = sa.MetaData(naming_convention=metadata.naming_convention)
    new.reflect(op.get_bind(), only=["players"])

    def table(name: str, *parts: sa.schema.SchemaItem) -> None:
        sa.Table(name, new, *parts).create(op.get_bind())

    table(
        "payouts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("realm", sa.Text, nullable=False, index=True),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double),
        sa.Column("season", sa.Integer),
        sa.Column("fame", sa.Integer),
        sa.Column("source", sa.Text),
        sa.Column("what", sa.Text),
        sa.Column("torches", sa.Integer),
        sa.Column("deed", sa.Text),
    )
    table(
        "dues",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("payout_id", sa.ForeignKey("payouts.id", ondelete="CASCADE"), nullable=False),
        _owner("player_id"),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("fame", sa.Integer),
        sa.UniqueConstraint("payout_id", "player_id"),
    )
    table(
        "proposals",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("realm", sa.Text, nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        _owner("sender_id"),
        _owner("player_id"),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("sandbox", sa.Boolean, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("since", sa.BigInteger, nullable=False),
        sa.Column("is_told", sa.Boolean, nullable=False),
        sa.Column("is_counted", sa.Boolean, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
    )
    table(
        "finest_pieces",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("realm", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("page", sa.Text, nullable=False),
        sa.Column("player_id", sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
        sa.Column("stars", sa.Integer, nullable=False),
        sa.Column("enchantment", sa.Integer, nullable=False),
        sa.Column("what", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("is_loss_untold", sa.Boolean, nullable=False),
        sa.Index("ix_finest_pieces_page", "realm", "variant", "page"),
    )
    table(
        "stopped_jobs",
        sa.Column("realm", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("subject", sa.Integer, primary_key=True),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
    )
    table(
        "lately_forgotten",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("realm", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.LargeBinary, nullable=False),
        sa.Column("marks", sa.Text, nullable=False),
        sa.Column("until", sa.BigInteger, nullable=False),
    )
    table(
        "early_joins",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("realm", sa.Text, nullable=False, index=True),
        _owner("player_id"),
    )
    table(
        "opened_hands",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )


def _owner(name: str) -> sa.Column[int]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(name, player, nullable=False, index=True)


def _number_seasons() -> None:
    op.drop_index("ix_heroes_fame", "heroes")
    op.execute(
        "UPDATE heroes SET season = CASE WHEN season_ended THEN 0 ELSE 1 + ("
        "SELECT coalesce(max(number), 0) FROM seasons WHERE seasons.realm = heroes.realm) END"
    )
    op.drop_column("heroes", "season_ended")
    op.execute("CREATE INDEX ix_heroes_fame ON heroes (realm, variant, season, fame DESC, id)")


def _open_payouts_on_bosses() -> None:
    op.execute(
        "UPDATE boss_attackers "
        "SET boss = (SELECT number FROM bosses WHERE bosses.realm = boss_attackers.realm)"
    )
    op.drop_index("ix_boss_attackers_realm", "boss_attackers")
    op.execute(
        "CREATE INDEX ix_boss_attackers_wounds "
        "ON boss_attackers (realm, boss, guest, wounds DESC, id)"
    )
    op.execute(
        "INSERT INTO payouts (realm, is_open) SELECT realm, TRUE FROM bosses WHERE fate IS NULL"
    )
    op.execute(
        "INSERT INTO dues (payout_id, player_id, variant) SELECT payouts.id, player_id, variant "
        "FROM payouts JOIN boss_attackers USING (realm) WHERE player_id IS NOT NULL"
    )


def _turn_challenges_into_proposals() -> None:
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
