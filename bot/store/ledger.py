"""Reads and writes within one transaction. Statements are built once, as building them is slow."""

import json
import re
from dataclasses import asdict, fields, replace

from sqlalchemy import Connection, bindparam, insert, select, update

from bot.request import Identity
from bot.rules.dice import Roll
from bot.rules.hero import Hero
from bot.rules.variant import Variant
from bot.store.accounts import Accounts
from bot.store.careers import Careers
from bot.store.chronicle import Chronicle
from bot.store.deferred import JOURNAL_LENGTH, Deferred
from bot.store.documents import dump_hero, load_hero
from bot.store.inspection import stats_of
from bot.store.memory import Memory
from bot.store.night_table import NightTable
from bot.store.nights import Night, Nights
from bot.store.prepared import Prepared
from bot.store.records import HeroRecord, JournalEntry, Player, Stats
from bot.store.schema import applied_requests, heroes, identities, journal, players, world
from bot.store.stages import Stages

MAX_NAMESAKES = 50

_LOCK_WORLD = Prepared(select(world.c.secret, world.c.revision).with_for_update())
_MOVE_WORLD_ON = Prepared(
    update(world).values(actions=world.c.actions + bindparam("count"), revision=bindparam("next"))
)
_PLAYERS = select(*(players.c[field.name] for field in fields(Player)))
_FIND_PLAYER = _PLAYERS.join(identities).where(
    identities.c.realm == bindparam("realm"), identities.c.key == bindparam("key")
)
_FIND_HERO = select(heroes.c.id, heroes.c.dice_key, heroes.c.actions, heroes.c.document).where(
    heroes.c.player_id == bindparam("player_id"),
    heroes.c.variant == bindparam("variant"),
    heroes.c.sandbox == bindparam("sandbox"),
)
_FIND_REQUEST = Prepared(
    select(applied_requests.c.id).where(applied_requests.c.key == bindparam("key"))
)


class Ledger:
    """Making one waits until no other process has one. `finish` must come before the commit."""

    def __init__(self, connection: Connection, memory: Memory) -> None:
        self._connection = connection
        self._execute = connection.execute
        self._memory = memory
        self._deferred = Deferred()
        self._actions = 0
        self._has_changed = False
        locked = _LOCK_WORLD.run(connection).one()
        self._revision: int = locked.revision
        self.secret: str = locked.secret
        """What all dice derive from."""
        if memory.revision != self._revision:
            memory.clear()
        memory.revision = None  # Until the commit, it is ahead of the database.

    def finish(self) -> int:
        """Returns the revision that the commit will make."""
        self._deferred.write(self._connection)
        if self._has_changed:
            self._revision += 1
            _MOVE_WORLD_ON.run(self._connection, {"count": self._actions, "next": self._revision})
        return self._revision

    @property
    def accounts(self) -> Accounts:
        return Accounts(self._up_to_date(), on_change=self._forget)

    def chronicle(self, realm: str) -> Chronicle:
        return Chronicle(self._connection, realm, write_heroes=self._up_to_date)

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
        memory = self._memory
        known_id = memory.player_ids.get((realm, identity_key))
        if known_id and (player := memory.players.get(known_id)):
            return player
        row = self._execute(_FIND_PLAYER, {"realm": realm, "key": identity_key}).first()
        if row is None:
            return None
        player = Player(*row)
        memory.player_ids.put((realm, identity_key), player.id)
        memory.players.put(player.id, player)
        return player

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
        self._memory.players.put(player.id, player)
        self._has_changed = True

    def find_hero(self, player: Player, variant: Variant, *, sandbox: bool) -> HeroRecord | None:
        slot = (player.id, variant.key, sandbox)
        if unwritten := self._deferred.heroes.get(slot):
            return unwritten[0]
        if remembered := self._memory.heroes.get(slot):
            return remembered
        wanted = {"player_id": player.id, "variant": variant.key, "sandbox": sandbox}
        row = self._execute(_FIND_HERO, wanted).first()
        if row is None:
            return None
        record = HeroRecord(row.id, row.dice_key, row.actions, load_hero(variant, row.document))
        self._memory.heroes.put(slot, record)
        return record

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
        hero = record.hero
        slot = (player.id, hero.variant.key, hero.sandbox)
        fame = hero.fame if player.verified and not hero.sandbox else 0
        self._deferred.heroes[slot] = (record, fame)
        self._memory.heroes.put(slot, record)
        self._has_changed = True

    def add_to_journal(self, hero_id: int, entry: JournalEntry) -> None:
        self._deferred.journal.append((hero_id, entry))

    def read_journal(self, hero_id: int) -> list[JournalEntry]:
        """The latest actions, newest first."""
        latest = select(journal).where(journal.c.hero_id == hero_id)
        latest = latest.order_by(journal.c.action.desc()).limit(JOURNAL_LENGTH)
        return [
            JournalEntry(row.action, row.command, tuple(Roll(*r) for r in json.loads(row.rolls)))
            for row in self._up_to_date().execute(latest)
        ]

    def was_applied(self, request_id: str) -> bool:
        if request_id in self._deferred.request_ids:
            return True
        return _FIND_REQUEST.run(self._connection, {"key": request_id}).first() is not None

    def mark_applied(self, request_id: str | None) -> None:
        """Count a command that changed something, and remember its id if it has one."""
        self._actions += 1
        self._has_changed = True
        if request_id is not None:
            self._deferred.request_ids.append(request_id)

    def stats(self) -> Stats:
        stored = stats_of(self._connection)
        return stored._replace(actions=stored.actions + self._actions)

    def _up_to_date(self) -> Connection:
        """For whatever reads heroes or their journals by SQL."""
        self._deferred.write(self._connection)
        return self._connection

    def _forget(self) -> None:
        self._memory.clear()
        self._has_changed = True


def _folded(name: str) -> str:
    """Without spaces, so that any name can be typed as one word."""
    return re.sub(r"\s", "", name).casefold()


def _player_row(player: Player) -> dict[str, object]:
    row = {column: value for column, value in asdict(player).items() if column != "id"}
    return row | {"folded_name": _folded(player.name)}
