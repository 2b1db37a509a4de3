"""The tables as they are today. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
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
    Column("actions", BigInteger, nullable=False),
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
    Index("ix_players_name", "realm", "folded_name"),
)

identities = Table(
    "identities",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("key", Text, primary_key=True, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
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
    UniqueConstraint("player_id", "variant", "sandbox"),
    Index("ix_heroes_fame", "realm", "variant", "fame"),
)

# In these two, `at` is in seconds since the epoch.
firsts = Table(
    "firsts",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("at", BigInteger, nullable=False),
)

graves = Table(
    "graves",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("realm", Text, nullable=False, index=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("variant", Text, nullable=False),
    Column("killer", Text, nullable=False),
    Column("depth", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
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
)
