"""Players, their heroes and their journals: read from memory if possible, and written late."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, fields, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, bindparam, insert, select, union, update

from bot.gamedata.loader import load_variant
from bot.messages.request import Identity
from bot.rules.core.dice import Roll
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant
from bot.store.documents import dump_hero, load_hero
from bot.store.internals.hero_cache import HeroCache
from bot.store.internals.realm_locks import RealmLocks
from bot.store.internals.write_buffer import JOURNAL_LENGTH, WriteBuffer
from bot.store.records import STAND_IN, HeroRecord, JournalEntry, Player, folded
from bot.store.schema import heroes, identities, journal, players

MAX_NAMESAKES = 50

# Built once, as building a statement is slow.
_PLAYERS = select(*(players.c[field.name] for field in fields(Player)))
_FIND_PLAYER = _PLAYERS.join(identities).where(
    identities.c.realm == bindparam("realm"), identities.c.key == bindparam("key")
)
_HERO = (heroes.c.id, heroes.c.dice_key, heroes.c.actions, heroes.c.document, heroes.c.season_ended)
_FIND_HERO = select(*_HERO).where(
    heroes.c.player_id == bindparam("player_id"),
    heroes.c.variant == bindparam("variant"),
    heroes.c.sandbox == bindparam("sandbox"),
)
_IS_CURRENT_HERO = and_(
    heroes.c.player_id == players.c.id,
    heroes.c.variant == players.c.variant,
    heroes.c.sandbox == players.c.sandbox,
)
_FIND_SPEAKERS = (
    _PLAYERS.add_columns(identities.c.key, *_HERO)
    .join_from(players, identities)
    .outerjoin(heroes, _IS_CURRENT_HERO)
    .where(identities.c.realm == bindparam("realm"))
    .where(identities.c.key.in_(bindparam("keys", expanding=True)))
)


class Players:
    def __init__(
        self, connection: Connection, cache: HeroCache, buffer: WriteBuffer, locks: RealmLocks
    ) -> None:
        self._execute = connection.execute
        self._cache = cache
        self._buffer = buffer
        self._locks = locks

    def player_with_id(self, player_id: int) -> Player:
        return Player(*self._execute(_PLAYERS.where(players.c.id == player_id)).one())

    def players_with_ids(self, ids: Collection[int]) -> dict[int, Player]:
        rows = self._execute(_PLAYERS.where(players.c.id.in_(ids))) if ids else ()
        return {row.id: Player(*row) for row in rows}

    def find_with_id(self, realm: str, player_id: int) -> Player | None:
        return next(iter(self._players_where(realm, players.c.id == player_id)), None)

    def find_player(self, realm: str, identity_key: str) -> Player | None:
        self._locks.hold(realm)
        known_id = self._cache.player_ids.get((realm, identity_key))
        if known_id == 0:
            return None
        if known_id and (player := self._cache.players.get((realm, known_id))):
            return player
        row = self._execute(_FIND_PLAYER, {"realm": realm, "key": identity_key}).first()
        if row is None:
            self._cache.player_ids.put((realm, identity_key), 0)
            return None
        return self._remembered(Player(*row), identity_key)

    def read_ahead(self, realm: str, identity_keys: Iterable[str]) -> None:
        """With their current heroes, in one query where finding each would take two."""
        known = self._cache.player_ids
        if not (keys := [key for key in identity_keys if known.get((realm, key)) is None]):
            return
        for key in keys:
            known.put((realm, key), 0)
        width = len(fields(Player))
        for row in self._execute(_FIND_SPEAKERS, {"realm": realm, "keys": keys}):
            key, *hero = row[width:]
            player = self._remembered(Player(*row[:width]), key)
            if any(hero):
                slot = (realm, player.id, player.variant, player.sandbox)
                self._cache.heroes.put(slot, _record(load_variant(player.variant), hero))

    def _remembered(self, player: Player, identity_key: str) -> Player:
        self._cache.player_ids.put((player.realm, identity_key), player.id)
        self._cache.players.put((player.realm, player.id), player)
        return player

    def players_called(self, realm: str, name: str) -> list[Player]:
        """By the name that they are shown under, or that of any of their identities."""
        key = folded(name)
        ids = union(
            select(players.c.id).where(players.c.realm == realm, players.c.folded_name == key),
            select(identities.c.player_id).where(
                identities.c.realm == realm, identities.c.folded_name == key
            ),
        )
        found = _PLAYERS.where(players.c.id.in_(ids)).order_by(players.c.id).limit(MAX_NAMESAKES)
        return [Player(*row) for row in self._execute(found)]

    def names_of(self, player: Player) -> set[str]:
        """For finding them, and never for showing."""
        names = select(identities.c.name).where(identities.c.player_id == player.id)
        return {player.own_name, *filter(None, self._execute(names).scalars())}

    def players_starting(self, realm: str, start: str) -> list[Player]:
        """In the order of their names, and none whose name is hidden."""
        key, name = folded(start), players.c.folded_name
        # A range can use the index, where LIKE would read the whole realm.
        found = _PLAYERS.where(
            players.c.realm == realm, name >= key, players.c.hidden_name.is_(None)
        )
        rows = self._execute(found.order_by(name).limit(MAX_NAMESAKES))
        return [Player(*row) for row in rows if folded(row.name).startswith(key)]

    def note_name(self, realm: str, identity: Identity) -> None:
        is_it = (identities.c.realm == realm, identities.c.key == identity.key)
        self._execute(update(identities).where(*is_it).values(_identity_names(identity)))

    def player_numbered(self, realm: str, name: str, player_id: int) -> Player | None:
        """The one whom `name#id` means. A hidden name's stand-in will do."""
        if player := self.find_with_id(realm, player_id):
            names = (folded(player.own_name), STAND_IN if player.hidden_name else None)
            return player if folded(name) in names else None
        return None

    def guests_on(self, realm: str, host: str) -> list[Player]:
        return self._players_where(realm, players.c.host == host)

    def _players_where(self, realm: str, condition: ColumnElement[bool]) -> list[Player]:
        found = _PLAYERS.where(players.c.realm == realm, condition)
        rows = self._execute(found.order_by(players.c.id).limit(MAX_NAMESAKES))
        return [Player(*row) for row in rows]

    def add_player(self, realm: str, identity: Identity, variant: str) -> Player:
        player = Player(0, realm, identity.name, identity.verified, variant, sandbox=False)
        player = replace(player, host=identity.host, admin=identity.admin)
        added = insert(players).values(_player_row(player)).returning(players.c.id)
        player_id = self._execute(added).scalar_one()
        row = {"realm": realm, "key": identity.key, "player_id": player_id}
        self._execute(insert(identities).values(row | _identity_names(identity)))
        self._locks.note_change(realm)
        return self._remembered(replace(player, id=player_id), identity.key)

    def save_player(self, player: Player) -> None:
        self._execute(update(players).where(players.c.id == player.id).values(_player_row(player)))
        self._cache.players.put((player.realm, player.id), player)
        self._locks.note_change(player.realm)

    def find_hero(self, player: Player, variant: Variant, *, sandbox: bool) -> HeroRecord | None:
        slot = (player.realm, player.id, variant.key, sandbox)
        if unwritten := self._buffer.unwritten_hero(slot):
            return unwritten
        if remembered := self._cache.heroes.get(slot):
            return remembered
        wanted = {"player_id": player.id, "variant": variant.key, "sandbox": sandbox}
        row = self._execute(_FIND_HERO, wanted).first()
        if row is None:
            return None
        record = _record(variant, row)
        self._cache.heroes.put(slot, record)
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
        slot = (player.realm, player.id, hero.variant.key, hero.sandbox)
        fame = hero.fame if player.verified and not hero.sandbox else 0
        self._buffer.save_hero(slot, record, fame)
        self._cache.heroes.put(slot, record)
        self._locks.note_change(player.realm)

    def add_to_journal(self, hero_id: int, entry: JournalEntry) -> None:
        self._buffer.add_to_journal(hero_id, entry)

    def read_journal(self, hero_id: int) -> list[JournalEntry]:
        """The latest actions, newest first."""
        latest = select(journal).where(journal.c.hero_id == hero_id)
        latest = latest.order_by(journal.c.action.desc()).limit(JOURNAL_LENGTH)
        self._buffer.write()
        return [
            JournalEntry(row.action, row.command, tuple(Roll(*r) for r in json.loads(row.rolls)))
            for row in self._execute(latest)
        ]


def _record(variant: Variant, columns: Sequence[Any]) -> HeroRecord:
    hero_id, dice_key, actions, document, season_ended = columns
    hero = load_hero(variant, document)
    return HeroRecord(hero_id, dice_key, actions, hero.in_new_season() if season_ended else hero)


def _identity_names(identity: Identity) -> dict[str, object]:
    return {"name": identity.name, "folded_name": folded(identity.name)}


def _player_row(player: Player) -> dict[str, object]:
    row = {column: value for column, value in asdict(player).items() if column != "id"}
    return row | {"folded_name": folded(player.own_name)}
