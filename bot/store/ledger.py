"""Reads and writes within one transaction. Statements are built once, as building them is slow."""

import json
import re
from dataclasses import asdict, fields, replace

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from bot.request import Identity
from bot.rules.dice import Roll
from bot.rules.hero import Hero
from bot.rules.variant import Variant
from bot.store.accounts import Accounts
from bot.store.careers import Careers
from bot.store.chronicle import Chronicle
from bot.store.documents import dump_hero, load_hero
from bot.store.night_table import NightTable
from bot.store.nights import Night, Nights
from bot.store.records import HeroRecord, JournalEntry, Player, Stats
from bot.store.schema import applied_requests, heroes, identities, journal, players, world
from bot.store.stages import Stages

JOURNAL_LENGTH = 20
MAX_NAMESAKES = 50
REQUESTS_REMEMBERED = 10_000
# Old rows go at every so many new ones, which spares most commands a statement.
PRUNE_EVERY = 20

_PLAYERS = select(*(players.c[field.name] for field in fields(Player)))
_FIND_PLAYER = _PLAYERS.join(identities).where(
    identities.c.realm == bindparam("realm"), identities.c.key == bindparam("key")
)
_FIND_HERO = select(heroes.c.id, heroes.c.dice_key, heroes.c.actions, heroes.c.document).where(
    heroes.c.player_id == bindparam("player_id"),
    heroes.c.variant == bindparam("variant"),
    heroes.c.sandbox == bindparam("sandbox"),
)
_SAVE_HERO = update(heroes).where(heroes.c.id == bindparam("hero_id"))
_ADD_TO_JOURNAL = insert(journal)
_FIND_REQUEST = select(applied_requests.c.id).where(applied_requests.c.key == bindparam("key"))
_ADD_REQUEST = insert(applied_requests).returning(applied_requests.c.id)
_COUNT_ACTION = update(world).values(actions=world.c.actions + 1)


class Ledger:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._execute = connection.execute

    @property
    def accounts(self) -> Accounts:
        return Accounts(self._connection)

    def chronicle(self, realm: str) -> Chronicle:
        return Chronicle(self._connection, realm)

    @property
    def nights(self) -> Nights:
        return Nights(self._connection)

    def table(self, night: Night) -> NightTable:
        return NightTable(self._connection, night)

    @property
    def stages(self) -> Stages:
        return Stages(self._connection)

    @property
    def careers(self) -> Careers:
        return Careers(self._connection)

    def player_with_id(self, player_id: int) -> Player:
        return Player(*self._execute(_PLAYERS.where(players.c.id == player_id)).one())

    def find_player(self, realm: str, identity_key: str) -> Player | None:
        row = self._execute(_FIND_PLAYER, {"realm": realm, "key": identity_key}).first()
        return Player(*row) if row else None

    def players_called(self, realm: str, name: str) -> list[Player]:
        is_called = (players.c.realm == realm, players.c.folded_name == _folded(name))
        rows = self._execute(_PLAYERS.where(*is_called).order_by(players.c.id).limit(MAX_NAMESAKES))
        return [Player(**row) for row in rows.mappings()]

    def add_player(self, realm: str, identity: Identity, variant: str) -> Player:
        player = Player(0, realm, identity.name, identity.verified, variant, sandbox=False)
        added = insert(players).values(_player_row(player)).returning(players.c.id)
        player_id = self._execute(added).scalar_one()
        self._execute(insert(identities).values(realm=realm, key=identity.key, player_id=player_id))
        return replace(player, id=player_id)

    def save_player(self, player: Player) -> None:
        self._execute(update(players).where(players.c.id == player.id).values(_player_row(player)))

    def find_hero(self, player: Player, variant: Variant, *, sandbox: bool) -> HeroRecord | None:
        wanted = {"player_id": player.id, "variant": variant.key, "sandbox": sandbox}
        row = self._execute(_FIND_HERO, wanted).first()
        if row is None:
            return None
        return HeroRecord(row.id, row.dice_key, row.actions, load_hero(variant, row.document))

    def add_hero(self, player: Player, hero: Hero, dice_key: bytes) -> HeroRecord:
        added = insert(heroes).values(
            player_id=player.id,
            variant=hero.variant.key,
            sandbox=hero.sandbox,
            dice_key=dice_key,
            actions=0,
            realm=player.realm,
            fame=0,
            document=dump_hero(hero),
        )
        hero_id = self._execute(added.returning(heroes.c.id)).scalar_one()
        return HeroRecord(hero_id, dice_key, 0, hero)

    def save_hero(self, player: Player, record: HeroRecord) -> None:
        fame = record.hero.fame if player.verified and not record.hero.sandbox else 0
        values = {"actions": record.actions, "fame": fame, "document": dump_hero(record.hero)}
        self._execute(_SAVE_HERO, {"hero_id": record.id, **values})

    def add_to_journal(self, hero_id: int, entry: JournalEntry) -> None:
        row = {"hero_id": hero_id, **entry._asdict(), "rolls": json.dumps(entry.rolls)}
        self._execute(_ADD_TO_JOURNAL, row)
        if entry.action % PRUNE_EVERY == 0:
            is_old = journal.c.action <= entry.action - JOURNAL_LENGTH
            self._execute(delete(journal).where(journal.c.hero_id == hero_id, is_old))

    def read_journal(self, hero_id: int) -> list[JournalEntry]:
        """The latest actions, newest first."""
        latest = select(journal).where(journal.c.hero_id == hero_id)
        rows = self._execute(latest.order_by(journal.c.action.desc()).limit(JOURNAL_LENGTH))
        return [
            JournalEntry(row.action, row.command, tuple(Roll(*r) for r in json.loads(row.rolls)))
            for row in rows
        ]

    def was_applied(self, request_id: str) -> bool:
        return self._execute(_FIND_REQUEST, {"key": request_id}).first() is not None

    def mark_applied(self, request_id: str | None) -> None:
        """Count a command that changed something, and remember its id if it has one."""
        self._execute(_COUNT_ACTION)
        if request_id is None:
            return
        number = self._execute(_ADD_REQUEST, {"key": request_id}).scalar_one()
        if number % PRUNE_EVERY == 0:
            is_old = applied_requests.c.id <= number - REQUESTS_REMEMBERED
            self._execute(delete(applied_requests).where(is_old))

    def stats(self) -> Stats:
        player_count = select(func.count()).select_from(players).scalar_subquery()
        return Stats(*self._execute(select(player_count, world.c.actions)).one())


def _folded(name: str) -> str:
    """Without spaces, so that any name can be typed as one word."""
    return re.sub(r"\s", "", name).casefold()


def _player_row(player: Player) -> dict[str, object]:
    row = {column: value for column, value in asdict(player).items() if column != "id"}
    return row | {"folded_name": _folded(player.name)}
