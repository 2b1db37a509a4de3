"""Players, their heroes and their journals: read from memory if possible, and written late."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import asdict, fields, replace
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, and_, bindparam, insert, select, union, update

from bot.gamedata.loader import load_variant
from bot.messages.request import Identity
from bot.rules.core.dice import Roll
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant
from bot.store.documents import dump_hero, load_hero
from bot.store.internals.owed import HAS_SEASON_ENDED, current_season, is_owed
from bot.store.internals.write_buffer import JOURNAL_LENGTH
from bot.store.records import STAND_IN, HeroRecord, JournalEntry, Player, folded, search_key
from bot.store.schema import heroes, identities, journal, players
from bot.store.unit_of_work import UnitOfWork

MAX_NAMESAKES = 50

# Built once, as building a statement is slow.
_PLAYERS = select(*(players.c[field.name] for field in fields(Player)))
_PLAYERS_AND_IF_OWED = _PLAYERS.add_columns(is_owed(players.c.id).label("is_owed"))
_FIND_PLAYER = _PLAYERS_AND_IF_OWED.join_from(players, identities).where(
    identities.c.realm == bindparam("realm"), identities.c.key == bindparam("key")
)
_HERO = (*heroes.c["id", "dice_key", "actions", "document", "played_at"], HAS_SEASON_ENDED)
_FIND_HERO = select(*_HERO, is_owed(heroes.c.player_id).label("is_owed")).where(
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
    _PLAYERS_AND_IF_OWED.add_columns(identities.c.key, *_HERO)
    .join_from(players, identities)
    .outerjoin(heroes, _IS_CURRENT_HERO)
    .where(identities.c.realm == bindparam("realm"))
    .where(identities.c.key.in_(bindparam("keys", expanding=True)))
)


class Players:
    """Whoever is owed a payout is paid before they or a hero of theirs are returned."""

    def __init__(self, tx: UnitOfWork, pay: Callable[[int], None]) -> None:
        self._tx = tx
        self._cache = tx.cache
        self._pay = pay

    def player_with_id(self, player_id: int) -> Player:
        return Player(*self._tx.read(_PLAYERS.where(players.c.id == player_id)).one())

    def players_with_ids(self, ids: Collection[int]) -> dict[int, Player]:
        rows = self._tx.read(_PLAYERS.where(players.c.id.in_(ids))) if ids else ()
        return {row.id: Player(*row) for row in rows}

    def find_with_id(self, realm: str, player_id: int) -> Player | None:
        return next(iter(self._players_where(realm, players.c.id == player_id)), None)

    def find_player(self, realm: str, identity_key: str) -> Player | None:
        self._tx.hold(realm)
        known_id = self._cache.player_ids.get((realm, identity_key))
        if known_id == 0:
            return None
        if known_id and (player := self._cache.players.get((realm, known_id))):
            return player
        row = self._tx.read(_FIND_PLAYER, {"realm": realm, "key": identity_key}).first()
        if row is None:
            self._cache.player_ids.put((realm, identity_key), 0)
            return None
        if row.is_owed:
            self._pay(row.id)
            return self._remembered(self.player_with_id(row.id), identity_key)
        return self._remembered(Player(*row[:-1]), identity_key)

    def read_ahead(self, realm: str, identity_keys: Iterable[str]) -> None:
        """Caches these players and their current heroes with one query, and not two for each."""
        known = self._cache.player_ids
        if not (keys := [key for key in identity_keys if known.get((realm, key)) is None]):
            return
        for key in keys:
            known.put((realm, key), 0)
        width = len(fields(Player))
        for row in self._tx.read(_FIND_SPEAKERS, {"realm": realm, "keys": keys}):
            must_be_paid, key, *hero = row[width:]
            if must_be_paid:  # `find_player` does that.
                known.take((realm, key))
                continue
            player = self._remembered(Player(*row[:width]), key)
            if hero[0] is not None:
                slot = (realm, player.id, player.variant, player.sandbox)
                self._cache.heroes.put(slot, _record(load_variant(player.variant), hero))

    def _remembered(self, player: Player, identity_key: str) -> Player:
        self._cache.player_ids.put((player.realm, identity_key), player.id)
        self._cache.players.put((player.realm, player.id), player)
        return player

    def players_called(self, realm: str, name: str) -> list[Player]:
        """Finds players by the name that they are shown under, or that of any of their identities.

        `zoe` finds Zoë, unless somebody is called Zoe.
        """
        key = search_key(name)
        ids = union(
            select(players.c.id).where(players.c.realm == realm, players.c.folded_name == key),
            select(identities.c.player_id).where(
                identities.c.realm == realm, identities.c.folded_name == key
            ),
        )
        found = _PLAYERS.where(players.c.id.in_(ids)).order_by(players.c.id).limit(MAX_NAMESAKES)
        alike = [Player(*row) for row in self._tx.read(found)]
        if len(alike) < 2:
            return alike
        return [each for each in alike if folded(name) in map(folded, self.names_of(each))] or alike

    def names_of(self, player: Player) -> set[str]:
        """Returns every name by which the player can be found. They are not for showing."""
        names = select(identities.c.name).where(identities.c.player_id == player.id)
        return {player.own_name, *filter(None, self._tx.read(names).scalars())}

    def players_starting(self, realm: str, start: str) -> list[Player]:
        """Returns the players whose names start so, in order, leaving out hidden names."""
        key, name = search_key(start), players.c.folded_name
        # A range can use the index, where LIKE would read the whole realm.
        found = _PLAYERS.where(
            players.c.realm == realm, name >= key, players.c.hidden_name.is_(None)
        )
        rows = self._tx.read(found.order_by(name).limit(MAX_NAMESAKES))
        return [Player(*row) for row in rows if search_key(row.name).startswith(key)]

    def note_name(self, realm: str, identity: Identity) -> None:
        is_it = (identities.c.realm == realm, identities.c.key == identity.key)
        self._tx.write(update(identities).where(*is_it).values(_identity_names(identity)))

    def player_numbered(self, realm: str, name: str, player_id: int) -> Player | None:
        """Returns the player whom `name#id` means. A hidden name's stand-in will do."""
        if player := self.find_with_id(realm, player_id):
            names = (search_key(player.own_name), STAND_IN if player.hidden_name else None)
            return player if search_key(name) in names else None
        return None

    def guests_on(self, realm: str, host: str) -> list[Player]:
        return self._players_where(realm, players.c.host == host)

    def _players_where(self, realm: str, condition: ColumnElement[bool]) -> list[Player]:
        found = _PLAYERS.where(players.c.realm == realm, condition)
        rows = self._tx.read(found.order_by(players.c.id).limit(MAX_NAMESAKES))
        return [Player(*row) for row in rows]

    def add_player(self, realm: str, identity: Identity, variant: str) -> Player:
        player = Player(0, realm, identity.name, identity.verified, variant, sandbox=False)
        player = replace(player, host=identity.host, admin=identity.admin)
        added = insert(players).values(_player_row(player)).returning(players.c.id)
        player_id = self._tx.write(added).scalar_one()
        row = {"realm": realm, "key": identity.key, "player_id": player_id}
        self._tx.write(insert(identities).values(row | _identity_names(identity)))
        self._cache.drop_records(realm)
        self._tx.note_change(realm)
        return self._remembered(replace(player, id=player_id), identity.key)

    def save_player(self, player: Player) -> None:
        self._tx.write(update(players).where(players.c.id == player.id).values(_player_row(player)))
        self._cache.players.put((player.realm, player.id), player)
        self._cache.drop_records(player.realm)
        self._tx.note_change(player.realm)

    def find_hero(self, player: Player, variant: Variant, *, sandbox: bool) -> HeroRecord | None:
        slot = (player.realm, player.id, variant.key, sandbox)
        if unwritten := self._tx.unwritten_hero(slot):
            return unwritten
        if remembered := self._cache.heroes.get(slot):
            return remembered
        wanted = {"player_id": player.id, "variant": variant.key, "sandbox": sandbox}
        row = self._tx.read(_FIND_HERO, wanted).first()
        if row is None:
            return None
        if row.is_owed:
            self._pay(player.id)
            return self.find_hero(player, variant, sandbox=sandbox)
        record = _record(variant, row[:-1])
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
            season=current_season(player.realm),
            document=dump_hero(hero),
        )
        hero_id = self._tx.write(added.returning(heroes.c.id)).scalar_one()
        return HeroRecord(hero_id, dice_key, 0, hero)

    def save_hero(self, player: Player, record: HeroRecord) -> None:
        hero = record.hero
        slot = (player.realm, player.id, hero.variant.key, hero.sandbox)
        fame = hero.fame if player.verified and not hero.sandbox else 0
        self._tx.staged.heroes[slot] = (record, fame)
        self._cache.heroes.put(slot, record)
        self._tx.note_change(player.realm)

    def note_play(self, player: Player, now: datetime) -> None:
        """Marks their current hero. If it has just been saved, that takes no further statement."""
        if record := self.find_hero(player, load_variant(player.variant), sandbox=player.sandbox):
            self.save_hero(player, record._replace(played_at=now))

    def add_to_journal(self, hero_id: int, entry: JournalEntry) -> None:
        self._tx.staged.journal.append((hero_id, entry))

    def read_journal(self, hero_id: int) -> list[JournalEntry]:
        """Returns the latest actions, newest first."""
        latest = select(journal).where(journal.c.hero_id == hero_id)
        latest = latest.order_by(journal.c.action.desc()).limit(JOURNAL_LENGTH)
        self._tx.flush()
        return [
            JournalEntry(row.action, row.command, tuple(Roll(*r) for r in json.loads(row.rolls)))
            for row in self._tx.read(latest)
        ]


def _record(variant: Variant, columns: Sequence[Any]) -> HeroRecord:
    hero_id, dice_key, actions, document, played_at, season_ended = columns
    hero = load_hero(variant, document)
    hero = hero.in_new_season() if season_ended else hero
    return HeroRecord(hero_id, dice_key, actions, hero, played_at)


def _identity_names(identity: Identity) -> dict[str, object]:
    return {"name": identity.name, "folded_name": search_key(identity.name)}


def _player_row(player: Player) -> dict[str, object]:
    row = {column: value for column, value in asdict(player).items() if column != "id"}
    return row | {"folded_name": search_key(player.own_name)}
