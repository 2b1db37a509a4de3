"""The tables as they are today. A change here needs a migration; a test compares the two."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
    true,
    type_coerce,
)


class Timestamp(TypeDecorator[datetime]):
    """An aware datetime, stored as seconds since the epoch."""

    impl: Any = Double
    cache_ok = True

    def process_bind_param(self, value: datetime | None, _dialect: Dialect) -> float | None:
        return None if value is None else value.timestamp()

    def process_result_value(self, value: float | None, _dialect: Dialect) -> datetime | None:
        return None if value is None else datetime.fromtimestamp(value, UTC)


class WholeTimestamp(Timestamp):
    """A timestamp that is rounded down to the second."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, _dialect: Dialect) -> int | None:
        return None if value is None else int(value.timestamp())


def as_stored(column: Column[Any]) -> ColumnElement[Any]:
    """Selects a timestamp as its number of seconds, and any other column as it is."""
    if isinstance(column.type, Timestamp):
        return type_coerce(column, column.type.impl).label(column.name)
    return column


metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

# A single row.
world = Table(
    "world",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("secret", Text, nullable=False),
)

# A realm gets its row at its first change. `actions` counts the commands that changed it.
realm_revisions = Table(
    "realm_revisions",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("actions", BigInteger, nullable=False),
)

realms = Table(
    "realms",
    metadata,
    Column("key", Text, primary_key=True),
    Column("settings", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("folded_name", Text, nullable=False),
    Column("verified", Boolean, nullable=False),
    Column("variant", Text, nullable=False),
    Column("sandbox", Boolean, nullable=False),
    # While a name is hidden it waits here, and `name` is a stand-in that any query may show.
    Column("hidden_name", Text),
    Column("host", Text),
    Column("admin", Boolean, nullable=False, server_default=false()),
    Column("has_news", Boolean, nullable=False, server_default=false()),
    Column("hears_of_gifts", Boolean, nullable=False, server_default=true()),
    Column("takes_duels", Boolean, nullable=False, server_default=true()),
    Column("has_spare", Boolean, nullable=False, server_default=false()),
    Index("ix_players_name", "realm", "folded_name"),
)

identities = Table(
    "identities",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("key", Text, primary_key=True, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    # What they last played under from here. It finds them, and is never shown.
    Column("name", Text),
    Column("folded_name", Text),
    Index("ix_identities_name", "realm", "folded_name"),
)

# A spare hero's `variant` has `/` and its id added, which keeps it out of play and of the rankings.
heroes = Table(
    "heroes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("variant", Text, nullable=False),
    Column("sandbox", Boolean, nullable=False),
    Column("dice_key", LargeBinary, nullable=False),
    Column("actions", Integer, nullable=False),
    Column("document", Text, nullable=False),
    # The player's realm again, for the index. Fame is 0 for a hero who is not ranked.
    Column("realm", Text, nullable=False),
    Column("fame", Integer, nullable=False),
    # The realm's when it was last saved. The fame of any but the current one counts for nothing.
    Column("season", Integer, nullable=False, server_default="1"),
    # A direct message continues the realm where this is latest.
    Column("played_at", Timestamp, nullable=False, server_default="0"),
    UniqueConstraint("player_id", "variant", "sandbox"),
)
Index(
    "ix_heroes_fame",
    heroes.c.realm,
    heroes.c.variant,
    heroes.c.season,
    heroes.c.fame.desc(),
    heroes.c.id,
)

# In these two, a row outlives its player, as does a season's.
firsts = Table(
    "firsts",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("at", WholeTimestamp, nullable=False),
)

graves = Table(
    "graves",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("variant", Text, nullable=False),
    Column("killer", Text, nullable=False),
    Column("depth", Integer, nullable=False),
    Column("at", WholeTimestamp, nullable=False),
)

# Every piece that has held a record this season. A row outlives its player.
finest_pieces = Table(
    "finest_pieces",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("page", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("stars", Integer, nullable=False),
    Column("enchantment", Integer, nullable=False),
    Column("what", Text, nullable=False),
    Column("at", WholeTimestamp, nullable=False),
    # It has been beaten, and its smith has yet to hear.
    Column("is_loss_untold", Boolean, nullable=False),
    Index("ix_finest_pieces_page", "realm", "variant", "page"),
)

# Those of which the receiver, `player_id`, has yet to be told.
gifts = Table(
    "gifts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("giver_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("variant", Text, nullable=False),
    Column("what", Text, nullable=False),
    # What it is from, if not from a player.
    Column("source", Text),
)

# What one player asks of another, such as a duel. `player_id` is the one who is asked.
proposals = Table(
    "proposals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("sender_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("variant", Text, nullable=False),
    Column("sandbox", Boolean, nullable=False),
    Column("state", Text, nullable=False),
    Column("since", WholeTimestamp, nullable=False),
    Column("is_told", Boolean, nullable=False),
    Column("is_counted", Boolean, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("detail", Text, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    Column("hero_id", ForeignKey("heroes.id", ondelete="CASCADE"), primary_key=True),
    Column("action", Integer, primary_key=True),
    Column("command", Text, nullable=False),
    Column("rolls", Text, nullable=False),
)

applied_requests = Table(
    "applied_requests",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("key", Text, nullable=False, unique=True),
)

links = Table(
    "links",
    metadata,
    Column("code", Text, primary_key=True),
    Column("issuer", Text, nullable=False, unique=True),
    Column("expires", WholeTimestamp, nullable=False),
    Column("claimant", Text),
    Column("claimant_name", Text),
)

# A keyed hash of each identity that gave up its heroes, so that it never meets their dice again.
forgotten = Table(
    "forgotten",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("generation", Integer, nullable=False),
    Column("wait_ends", WholeTimestamp),
)

# Game nights, rehearsals and dailies. `length` is in seconds.
nights = Table(
    "nights",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("variant", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("length", Double, nullable=False),
    Column("round", Integer, nullable=False),
    Column("phase", Text, nullable=False, index=True),
    Column("deadline", Timestamp),
    Column("paused_at", Timestamp),
    Column("ended_at", Timestamp),
    Column("arrivals", Integer, nullable=False),
    Column("ruleset", Text, nullable=False, server_default=""),
    Column("beat", Integer, nullable=False, server_default="0"),
    Column("has_lobby", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("realm", "kind", "number"),
    sqlite_autoincrement=True,
)

rounds = Table(
    "rounds",
    metadata,
    Column("night_id", ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("document", Text, nullable=False),
)

# A player's part in one night. A forgotten player's seat has neither player nor name.
seats = Table(
    "seats",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("night_id", ForeignKey("nights.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("name", Text),
    Column("variant", Text, nullable=False),
    UniqueConstraint("night_id", "number"),
)

entries = Table(
    "entries",
    metadata,
    Column("seat_id", ForeignKey("seats.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("arrival", Integer, nullable=False),
    Column("work", Text, nullable=False),
    Column("dips", Integer, nullable=False),
    Column("worth", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    # The rest of the move, as JSON. `work` is empty while its steps have made no piece.
    Column("move", Text, nullable=False, server_default="{}"),
    Column("is_done", Boolean, nullable=False, server_default=false()),
)

careers = Table(
    "careers",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("realm", Text, nullable=False),
    Column("nights", Integer, nullable=False),
    Column("podiums", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("famed_on", Integer, nullable=False),
    Column("keepsakes", Text, nullable=False, server_default="[]"),
    Index("ix_careers_hall", "realm", "wins", "points"),
)

# `time` is local, as HH:MM. Monday is 0.
weekly_nights = Table(
    "weekly_nights",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("weekday", Integer, nullable=False),
    Column("time", Text, nullable=False),
    Column("zone", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("length", Double, nullable=False),
)

# Who has joined the weekly night before its lobby has opened.
early_joins = Table(
    "early_joins",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
)

# Who has asked to be reminded of the weekly night. In Discord, `nick` is their identity's key.
reminders = Table(
    "reminders",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("nick", Text, nullable=False),
)

# A keyed hash of each identity whose `forge` means the daily hand for the moment.
opened_hands = Table(
    "opened_hands",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("expires", WholeTimestamp, nullable=False),
)

# Days are the numbers of daily hands. `tries` are those of `day`, as JSON.
daily_records = Table(
    "daily_records",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Integer, nullable=False),
    Column("tries", Text, nullable=False),
    Column("solved_on", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("longest_streak", Integer, nullable=False),
)

# Where a realm's nights and notices are announced.
venues = Table(
    "venues",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("platform", Text, primary_key=True),
    Column("channel", Text, nullable=False),
)

# Where one night is held. `settled` says that its status message shows all of its `changes`.
stages = Table(
    "stages",
    metadata,
    Column("night_id", ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True),
    Column("platform", Text, primary_key=True),
    Column("channel", Text, nullable=False),
    Column("message", Text),
    Column("settled", Boolean, nullable=False),
    Column("changes", Integer, nullable=False, server_default="0"),
    Index("ix_stages_unsettled", "platform", "settled"),
)

# Each realm's latest.
bosses = Table(
    "bosses",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("starts", WholeTimestamp, nullable=False),
    Column("ends", WholeTimestamp, nullable=False),
    Column("hp", Integer, nullable=False),
    Column("expected", Integer, nullable=False),
    Column("attackers", Integer, nullable=False),
    Column("wounds", Integer, nullable=False),
    Column("force", Integer, nullable=False),
    Column("fate", Text),
    Column("gone_at", WholeTimestamp),
    Column("odd_day", Integer, nullable=False, server_default="6"),
)

# A row outlives its player. Those whose `boss` is not the realm's latest wait to be deleted.
boss_attackers = Table(
    "boss_attackers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", ForeignKey("bosses.realm", ondelete="CASCADE"), nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), unique=True),
    Column("guest", Boolean, nullable=False),
    Column("variant", Text, nullable=False),
    Column("wounds", Integer, nullable=False),
    Column("last_at", WholeTimestamp, nullable=False),
    Column("that_day", Integer, nullable=False),
    Column("boss", Integer, nullable=False, server_default="0"),
)
Index(
    "ix_boss_attackers_wounds",
    *boss_attackers.c["realm", "boss", "guest"],
    boss_attackers.c.wounds.desc(),
    boss_attackers.c.id,
)

# A reward that many earn at once. A boss's is open for as long as the boss may yet fall. A closed
# one is earned if it has a time, and void otherwise. It is deleted after the last of its dues.
payouts = Table(
    "payouts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("is_open", Boolean, nullable=False),
    Column("at", Timestamp),
    Column("season", Integer),
    # The most that any of its dues brings.
    Column("fame", Integer),
    # Only one that was open has these four. The first two are the words for its notice.
    Column("source", Text),
    Column("what", Text),
    Column("torches", Integer),
    Column("deed", Text),
)

# A player's unpaid share of a payout. Its fame is the payout's unless it has its own.
dues = Table(
    "dues",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("payout_id", ForeignKey("payouts.id", ondelete="CASCADE"), nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("variant", Text, nullable=False),
    Column("fame", Integer),
    UniqueConstraint("payout_id", "player_id"),
)

# All timed work. `subject` is the id of what a job is about, such as a night, or else 0.
jobs = Table(
    "jobs",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("subject", Integer, primary_key=True),
    Column("due", Timestamp, nullable=False, index=True),
    Column("failures", Integer, nullable=False),
)

# The jobs of a realm whose server has removed the bot, as they stood then.
stopped_jobs = Table(
    "stopped_jobs",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("subject", Integer, primary_key=True),
    Column("due", Timestamp, nullable=False),
    Column("failures", Integer, nullable=False),
)

# What is still to be announced. An id is never used again, so a late receipt removes no newer row.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False),
    Column("platform", Text, nullable=False),
    Column("channel", Text, nullable=False),
    # A night's cue has these three (the weekly night's has only `cue`, and `expires`),
    Column("night_id", ForeignKey("nights.id", ondelete="CASCADE")),
    Column("cue", Text),
    Column("round", Integer),
    # and a notice these. It goes when the player whom it names does.
    Column("text", Text),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), index=True),
    Column("expires", Timestamp),
    UniqueConstraint("night_id", "platform", "cue", "round"),
    Index("ix_outbox_platform", "platform", "realm"),
    sqlite_autoincrement=True,
)

bans = Table(
    "bans",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("until", WholeTimestamp, nullable=False),
    Column("reason", Text, nullable=False),
    Column("since", WholeTimestamp, nullable=False, server_default="0"),
)

# Keyed hashes of a forgotten player's name and of what a ban would hold them by, the latter in hex.
lately_forgotten = Table(
    "lately_forgotten",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("name", LargeBinary, nullable=False),
    Column("marks", Text, nullable=False),
    Column("until", WholeTimestamp, nullable=False),
)

# Here and in the next two, a row outlives its player.
ban_marks = Table(
    "ban_marks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ban_id", ForeignKey("bans.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("digest", LargeBinary, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
)

hidden_names = Table(
    "hidden_names",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("digest", LargeBinary, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
)

mod_log = Table(
    "mod_log",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("at", WholeTimestamp, nullable=False),
    Column("moderator_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("action", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("detail", Text, nullable=False),
)

# Only those that have ended.
seasons = Table(
    "seasons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("number", Integer, nullable=False),
    Column("ended_at", WholeTimestamp, nullable=False),
)

past_standings = Table(
    "past_standings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("season_id", ForeignKey("seasons.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("variant", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("fame", Integer, nullable=False),
)

past_firsts = Table(
    "past_firsts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("season_id", ForeignKey("seasons.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("variant", Text, nullable=False),
    Column("result", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("at", WholeTimestamp, nullable=False),
)
