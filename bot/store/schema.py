"""The tables as they are today. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    true,
)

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
    Column("has_gifts", Boolean, nullable=False, server_default=false()),
    Column("hears_of_gifts", Boolean, nullable=False, server_default=true()),
    Column("has_duel_news", Boolean, nullable=False, server_default=false()),
    Column("takes_duels", Boolean, nullable=False, server_default=true()),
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
    # The document still counts the fame of a season that is over.
    Column("season_ended", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("player_id", "variant", "sandbox"),
)
Index("ix_heroes_fame", heroes.c.realm, heroes.c.variant, heroes.c.fame.desc(), heroes.c.id)

# In these two, `at` is in seconds since the epoch. A row outlives its player, as does a season's.
firsts = Table(
    "firsts",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL")),
    Column("at", BigInteger, nullable=False),
)

graves = Table(
    "graves",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL")),
    Column("variant", Text, nullable=False),
    Column("killer", Text, nullable=False),
    Column("depth", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

# Those of which the receiver, `player_id`, has yet to be told.
gifts = Table(
    "gifts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("giver_id", ForeignKey("players.id", ondelete="SET NULL")),
    Column("variant", Text, nullable=False),
    Column("what", Text, nullable=False),
    # What it is from, if not from a player.
    Column("source", Text),
)

# To a duel. `player_id` is the one who was challenged.
challenges = Table(
    "challenges",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column(
        "challenger_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("variant", Text, nullable=False),
    Column("sandbox", Boolean, nullable=False),
    Column("state", Text, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("is_told", Boolean, nullable=False),
    Column("is_counted", Boolean, nullable=False),
    Column("reason", Text, nullable=False),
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
    Column("expires", BigInteger, nullable=False),
    Column("claimant", Text),
    Column("claimant_name", Text),
)

# A keyed hash of each identity that gave up its heroes, so that it never meets their dice again.
forgotten = Table(
    "forgotten",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("generation", Integer, nullable=False),
    Column("wait_ends", BigInteger),
)

# Game nights, rehearsals and dailies. Times are in seconds since the epoch.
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
    Column("deadline", Double),
    Column("paused_at", Double),
    Column("ended_at", Double),
    Column("arrivals", Integer, nullable=False),
    Column("ruleset", Text, nullable=False, server_default=""),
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

# Who on IRC has asked to be reminded of the weekly night.
reminders = Table(
    "reminders",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("nick", Text, nullable=False),
)

# Days are UTC days, by their ordinal. `tries` are those of `day`, as JSON.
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

# Each realm's latest. Times are in seconds since the epoch.
bosses = Table(
    "bosses",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("starts", BigInteger, nullable=False),
    Column("ends", BigInteger, nullable=False),
    Column("hp", Integer, nullable=False),
    Column("expected", Integer, nullable=False),
    Column("attackers", Integer, nullable=False),
    Column("wounds", Integer, nullable=False),
    Column("force", Integer, nullable=False),
    Column("fate", Text),
    Column("gone_at", BigInteger),
)

# A row outlives its player, but not its boss.
boss_attackers = Table(
    "boss_attackers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", ForeignKey("bosses.realm", ondelete="CASCADE"), nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), unique=True),
    Column("guest", Boolean, nullable=False),
    Column("variant", Text, nullable=False),
    Column("wounds", Integer, nullable=False),
    Column("last_at", BigInteger, nullable=False),
    Column("that_day", Integer, nullable=False),
)

# All timed work. `subject` is the id of what a job is about, such as a night, or else 0.
jobs = Table(
    "jobs",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("subject", Integer, primary_key=True),
    Column("due", Double, nullable=False, index=True),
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
    Column("expires", Double),
    UniqueConstraint("night_id", "platform", "cue", "round"),
    Index("ix_outbox_platform", "platform", "realm"),
    sqlite_autoincrement=True,
)

bans = Table(
    "bans",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("until", BigInteger, nullable=False),
    Column("reason", Text, nullable=False),
    Column("since", BigInteger, nullable=False, server_default="0"),
)

# Here and in the next two, a row outlives its player.
ban_marks = Table(
    "ban_marks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ban_id", ForeignKey("bans.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("digest", LargeBinary, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL")),
)

hidden_names = Table(
    "hidden_names",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("digest", LargeBinary, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL")),
)

mod_log = Table(
    "mod_log",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("moderator_id", ForeignKey("players.id", ondelete="SET NULL")),
    Column("action", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL")),
    Column("detail", Text, nullable=False),
)

# Only those that have ended.
seasons = Table(
    "seasons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("number", Integer, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
)

past_standings = Table(
    "past_standings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("season_id", ForeignKey("seasons.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("variant", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL")),
    Column("fame", Integer, nullable=False),
)

past_firsts = Table(
    "past_firsts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("season_id", ForeignKey("seasons.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("variant", Text, nullable=False),
    Column("result", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL")),
    Column("at", BigInteger, nullable=False),
)
