"""Players' identities: uniting two of them, and exporting or forgetting a player."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Select, Table, delete, insert, select, update

from bot.messages.request import HOME_REALM
from bot.store.community.bosses import Bosses
from bot.store.internals.realm_locks import RealmLocks
from bot.store.night.careers import Careers
from bot.store.night.daily_records import DailyRecords
from bot.store.records import Player, folded
from bot.store.schema import (
    ban_marks,
    bans,
    boss_attackers,
    careers,
    challenges,
    daily_records,
    entries,
    firsts,
    forgotten,
    gifts,
    graves,
    heroes,
    hidden_names,
    identities,
    journal,
    mod_log,
    nights,
    outbox,
    past_firsts,
    past_standings,
    players,
    reminders,
    seats,
)

Row = dict[str, Any]

WAIT = timedelta(days=7)
"""After being forgotten. Without it, starting afresh would be a source of torches and gifts."""

_OWNED = (
    identities,
    heroes,
    firsts,
    graves,
    gifts,
    challenges,
    seats,
    reminders,
    outbox,
    mod_log,
    past_standings,
    past_firsts,
    boss_attackers,
)

# An entry's points are settled when it is made, and would give away its dips. Which moderator
# acted on a player is that moderator's own business.
_UNSEEN = frozenset((heroes.c.dice_key, entries.c.points, mod_log.c.moderator_id))


def _bans_on(player_ids: list[int]) -> Select[Any]:
    marked = select(ban_marks.c.ban_id).where(ban_marks.c.player_id.in_(player_ids))
    return select(bans).where(bans.c.id.in_(marked))


class Accounts:
    def __init__(self, connection: Connection, locks: RealmLocks) -> None:
        self._connection = connection
        self._execute = connection.execute
        self._locks = locks
        self._careers = Careers(connection)

    def keys_of(self, player: Player) -> list[str]:
        return list(
            self._execute(
                select(identities.c.key).where(identities.c.player_id == player.id)
            ).scalars()
        )

    def rename(self, player: Player, old_key: str, new_key: str) -> None:
        is_it = (identities.c.player_id == player.id, identities.c.key == old_key)
        self._execute(update(identities).where(*is_it).values(key=new_key))
        self._locks.forget()

    def generation(self, digest: bytes) -> int:
        """How often the identity with this digest has started afresh."""
        return (
            self._execute(
                select(forgotten.c.generation).where(forgotten.c.digest == digest)
            ).scalar()
            or 0
        )

    def wait_ends(self, digest: bytes) -> datetime | None:
        """The end of the identity's last wait after being forgotten, which may be past."""
        found = select(forgotten.c.wait_ends).where(forgotten.c.digest == digest)
        seconds = self._execute(found).scalar()
        return datetime.fromtimestamp(seconds, UTC) if seconds else None

    def retire(self, digest: bytes, wait_ends: datetime | None = None) -> None:
        ends = wait_ends or self.wait_ends(digest)
        row = {
            "generation": self.generation(digest) + 1,
            "wait_ends": ends and int(ends.timestamp()),
        }
        self._execute(delete(forgotten).where(forgotten.c.digest == digest))
        self._execute(insert(forgotten).values(digest=digest, **row))

    def shorten_wait(self, digest: bytes, ends: datetime) -> None:
        waiting = update(forgotten).where(forgotten.c.digest == digest)
        self._execute(waiting.values(wait_ends=int(ends.timestamp())))

    def unite(self, kept: Player, other: Player) -> None:
        """Make `other` part of `kept`. Where both have a hero, that of `other` goes."""
        slots = select(heroes.c.variant, heroes.c.sandbox).where(heroes.c.player_id == kept.id)
        for variant, sandbox in self._execute(slots).all():
            rival = (
                heroes.c.player_id == other.id,
                heroes.c.variant == variant,
                heroes.c.sandbox == sandbox,
            )
            self._execute(delete(heroes).where(*rival))
        self._careers.join(kept, other)
        DailyRecords(self._connection).join(kept, other)
        Bosses(self._connection, kept.realm).join(kept, other)
        moderated = update(mod_log).where(mod_log.c.moderator_id == other.id)
        self._execute(moderated.values(moderator_id=kept.id))
        self._execute(update(gifts).where(gifts.c.giver_id == other.id).values(giver_id=kept.id))
        both = (kept.id, other.id)
        is_mutual = (challenges.c.challenger_id.in_(both), challenges.c.player_id.in_(both))
        self._execute(delete(challenges).where(*is_mutual))
        made = update(challenges).where(challenges.c.challenger_id == other.id)
        self._execute(made.values(challenger_id=kept.id))
        notices = {
            "has_gifts": kept.has_gifts or other.has_gifts,
            "hears_of_gifts": kept.hears_of_gifts and other.hears_of_gifts,
            "has_duel_news": kept.has_duel_news or other.has_duel_news,
            "takes_duels": kept.takes_duels and other.takes_duels,
        }
        self._execute(update(players).where(players.c.id == kept.id).values(notices))
        if other.hidden_name:
            hidden = kept.hidden()
            names = {"name": hidden.name, "hidden_name": hidden.hidden_name}
            self._execute(update(players).where(players.c.id == kept.id).values(names))
        for table in (*_OWNED, hidden_names):
            self._execute(
                update(table).where(table.c.player_id == other.id).values(player_id=kept.id)
            )
        self._execute(delete(players).where(players.c.id == other.id))
        self._locks.forget()

    def add_identity(self, player: Player, key: str, name: str) -> None:
        row = {"realm": player.realm, "key": key, "name": name, "folded_name": folded(name)}
        self._execute(insert(identities).values(player_id=player.id, **row))
        self._locks.forget()

    def everywhere(self, key: str) -> list[int]:
        """The players of this identity and of any linked to it, in every realm.

        Those realms are then held, and so is the home realm, whose lock guards the links.
        """
        own = select(identities.c.player_id).where(identities.c.key == key)
        keys = select(identities.c.key).where(identities.c.player_id.in_(own))
        found = select(identities.c.player_id, identities.c.realm).where(identities.c.key.in_(keys))
        realms = {row.player_id: row.realm for row in self._execute(found)}
        if self._locks.hold(*{HOME_REALM, *realms.values()}):
            return self.everywhere(key)
        return sorted(realms)

    def export(self, player_id: int) -> Row:
        """All but what would show its owner rolls to come."""
        (player,) = self._rows(players, "id", player_id)
        owned = {
            table.name: self._rows(table, "player_id", player_id)
            for table in (*_OWNED, careers, daily_records)
        }
        for record in owned["daily_records"]:
            record["tries"] = json.loads(record["tries"])
        for hero in owned["heroes"]:
            actions = self._rows(journal, "hero_id", hero["id"])
            hero["document"] = json.loads(hero["document"])
            hero["journal"] = [entry | {"rolls": json.loads(entry["rolls"])} for entry in actions]
        for seat in owned["seats"]:
            seat["entries"] = self._rows(entries, "seat_id", seat["id"])
        owned["gifts_given"] = self._rows(gifts, "giver_id", player_id)
        owned["challenges_made"] = self._rows(challenges, "challenger_id", player_id)
        owned["bans"] = [dict(row) for row in self._execute(_bans_on([player_id])).mappings()]
        deeds = select(mod_log.c.at, mod_log.c.action).where(mod_log.c.moderator_id == player_id)
        owned["as_moderator"] = [dict(row) for row in self._execute(deeds).mappings()]
        return player | owned

    def forget(self, player_ids: list[int]) -> set[str]:
        """Delete the players. Returns their identities."""
        keys = set(
            self._execute(
                select(identities.c.key).where(identities.c.player_id.in_(player_ids))
            ).scalars()
        )
        # In a finished night the seat stays, without a name, so that the others keep their places.
        theirs = seats.c.player_id.in_(player_ids)
        unfinished = select(nights.c.id).where(nights.c.ended_at.is_(None))
        self._execute(delete(seats).where(theirs, seats.c.night_id.in_(unfinished)))
        self._execute(update(seats).where(theirs).values(name=None))
        # A ban and its line in the log stay, without the words that could tell whose they were.
        their_bans = _bans_on(player_ids).with_only_columns(bans.c.id).correlate(None)
        self._execute(update(bans).where(bans.c.id.in_(their_bans)).values(reason=""))
        self._execute(update(mod_log).where(mod_log.c.player_id.in_(player_ids)).values(detail=""))
        self._execute(delete(players).where(players.c.id.in_(player_ids)))
        self._locks.forget()
        return keys

    def _rows(self, table: Table, column: str, value: int) -> list[Row]:
        shown = (shown for shown in table.c if shown not in _UNSEEN)
        owned = select(*shown).where(table.c[column] == value)
        return [dict(row) for row in self._execute(owned.order_by(*table.primary_key)).mappings()]
