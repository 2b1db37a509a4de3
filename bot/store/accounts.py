"""Players' identities: uniting two of them, and exporting or forgetting a player."""

import json
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Select, Table, delete, insert, or_, select, update

from bot.gamedata.loader import load_variant
from bot.messages.request import HOME_REALM
from bot.rules.core.clock import is_ahead, latest_credible
from bot.store.documents import load_hero
from bot.store.inbox import ProposalState
from bot.store.records import OwnHero, Player, search_key
from bot.store.schema import (
    as_stored,
    ban_marks,
    bans,
    boss_attackers,
    careers,
    daily_records,
    dues,
    early_joins,
    entries,
    finest_pieces,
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
    proposals,
    reminders,
    seats,
)
from bot.store.unit_of_work import UnitOfWork

Row = dict[str, Any]

WAIT = timedelta(days=7)
"""The wait after being forgotten, without which a fresh start would bring torches and gifts."""

_OWNED = (
    identities,
    heroes,
    firsts,
    finest_pieces,
    graves,
    gifts,
    proposals,
    seats,
    reminders,
    early_joins,
    outbox,
    mod_log,
    past_standings,
    past_firsts,
    dues,
)

REASSIGNED = (
    *(table.c.player_id for table in (*_OWNED, hidden_names, ban_marks)),
    mod_log.c.moderator_id,
    gifts.c.giver_id,
    proposals.c.sender_id,
)
"""The columns in which uniting two players puts one's id for the other's."""
COMBINED = (careers.c.player_id, daily_records.c.player_id, boss_attackers.c.player_id)
"""Those whose rows a feature adds up first. A test fails if a player column is in neither."""

_SPARE_MARK = "/"
_IS_SPARE = heroes.c.variant.contains(_SPARE_MARK)
# Heroes from before times were kept go by how much they have been played.
_LAST_PLAYED_FIRST = (heroes.c.played_at.desc(), heroes.c.actions.desc(), heroes.c.id.desc())

# An entry's points are settled when it is made, and would give away its dips. Which moderator
# acted on a player is that moderator's own business.
_UNSEEN = frozenset((heroes.c.dice_key, entries.c.points, mod_log.c.moderator_id))


def _bans_on(player_ids: list[int]) -> Select[Any]:
    marked = select(ban_marks.c.ban_id).where(ban_marks.c.player_id.in_(player_ids))
    return select(*map(as_stored, bans.c)).where(bans.c.id.in_(marked))


class Accounts:
    def __init__(self, tx: UnitOfWork) -> None:
        self._tx = tx

    def keys_of(self, player: Player) -> list[str]:
        keys = select(identities.c.key).where(identities.c.player_id == player.id)
        return list(self._tx.read(keys).scalars())

    def rename(self, player: Player, old_key: str, new_key: str) -> None:
        is_it = (identities.c.player_id == player.id, identities.c.key == old_key)
        self._tx.write(update(identities).where(*is_it).values(key=new_key))
        self._tx.invalidate()

    def generation(self, digest: bytes) -> int:
        """Returns how often the identity with this digest has started afresh."""
        return self._tx.read(select(forgotten.c.generation).filter_by(digest=digest)).scalar() or 0

    def wait_ends(self, digest: bytes, now: datetime) -> datetime | None:
        """Returns when the identity's wait after being forgotten ends, unless it is over."""
        found = select(forgotten.c.wait_ends).filter_by(digest=digest)
        ends: datetime | None = self._tx.read(found).scalar()
        if ends and is_ahead(ends - WAIT, now):
            ends = now + WAIT
            with self._tx.upkeep():
                self._tx.write(update(forgotten).filter_by(digest=digest).values(wait_ends=ends))
        return ends if ends and ends > now else None

    def retire(self, digest: bytes, wait_ends: datetime | None = None) -> None:
        """Gives the identity's next heroes new dice. Without a new wait, an earlier one stays."""
        row = {"digest": digest, "generation": self.generation(digest) + 1}
        self._tx.upsert(forgotten, row | ({"wait_ends": wait_ends} if wait_ends else {}))

    def unite(self, kept: Player, other: Player) -> None:
        """Makes `other` part of `kept`. Where both have a hero, that of `other` goes."""
        slots = select(heroes.c.variant, heroes.c.sandbox).where(heroes.c.player_id == kept.id)
        for variant, sandbox in self._tx.read(slots).all():
            rival = (
                heroes.c.player_id == other.id,
                heroes.c.variant == variant,
                heroes.c.sandbox == sandbox,
            )
            self._tx.write(delete(heroes).where(*rival))
        own = select(dues.c.payout_id).filter_by(player_id=kept.id).correlate(None)
        self._tx.write(delete(dues).where(dues.c.player_id == other.id, dues.c.payout_id.in_(own)))
        both = (kept.id, other.id)
        is_mutual = (proposals.c.sender_id.in_(both), proposals.c.player_id.in_(both))
        self._tx.write(delete(proposals).where(*is_mutual))
        notices = {
            "has_news": kept.has_news or other.has_news,
            "hears_of_gifts": kept.hears_of_gifts and other.hears_of_gifts,
            "takes_duels": kept.takes_duels and other.takes_duels,
            "has_spare": select(heroes).where(heroes.c.player_id.in_(both), _IS_SPARE).exists(),
        }
        self._tx.write(update(players).where(players.c.id == kept.id).values(notices))
        if other.hidden_name:
            hidden = kept.hidden()
            names = {"name": hidden.name, "hidden_name": hidden.hidden_name}
            self._tx.write(update(players).where(players.c.id == kept.id).values(names))
        for column in REASSIGNED:
            self._tx.write(update(column.table).where(column == other.id).values({column: kept.id}))
        self._tx.write(delete(players).where(players.c.id == other.id))
        self._drop_doubles(kept.id)
        self._tx.invalidate()

    def _drop_doubles(self, player_id: int) -> None:
        """Where one person would now be listed twice, the better or newer row stays."""
        past = past_standings.c
        standings = select(past.id, past.season_id, past.variant).where(past.player_id == player_id)
        self._keep_first(past_standings, standings.order_by(past.fame.desc(), past.id))
        # A night's seats stay, as its fingerprint covers them. Points would give away the dips.
        dailies = select(seats.c.id, seats.c.night_id).join(nights).outerjoin(entries)
        dailies = dailies.where(seats.c.player_id == player_id, nights.c.kind == "daily")
        self._keep_first(seats, dailies.order_by(entries.c.worth.desc().nulls_last(), seats.c.id))
        sides = (proposals.c.sender_id, proposals.c.player_id)
        waiting = select(proposals.c.id, proposals.c.kind, *sides)
        waiting = waiting.filter_by(state=ProposalState.UNANSWERED)
        waiting = waiting.where(or_(*(side == player_id for side in sides)))
        self._keep_first(proposals, waiting.order_by(proposals.c.id.desc()))

    def _keep_first(self, table: Table, rows: Select[Any]) -> None:
        """Of rows that differ only in the id that they start with, deletes all but the first."""
        firsts_seen: dict[tuple[object, ...], int] = {}
        found = self._tx.read(rows).all()
        if doubles := [
            row[0] for row in found if firsts_seen.setdefault(row[1:], row[0]) != row[0]
        ]:
            self._tx.write(delete(table).where(table.c.id.in_(doubles)))

    def set_spares_aside(self, one: Player, other: Player) -> None:
        """Where both have a hero, the one that was played less lately becomes a spare."""
        theirs = select(heroes.c.id, heroes.c.variant, heroes.c.sandbox, heroes.c.player_id)
        theirs = theirs.where(heroes.c.player_id.in_((one.id, other.id)))
        rows = self._tx.read(theirs.order_by(*_LAST_PLAYED_FIRST)).all()
        taken = set()
        for hero_id, variant, sandbox, _ in rows:
            if (variant, sandbox) in taken:
                self._set_variant(hero_id, f"{variant}{_SPARE_MARK}{hero_id}")
            taken.add((variant, sandbox))
        if rows and rows[0].player_id == other.id:
            current = {"variant": other.variant, "sandbox": other.sandbox}
            self._tx.write(update(players).where(players.c.id == one.id).values(current))

    def keep_only(self, player: Player, own: OwnHero) -> None:
        """Puts that hero in play, and deletes the player's others in the same game."""
        variant, theirs = own.hero.variant.key, heroes.c.player_id == player.id
        is_rival = or_(
            heroes.c.variant == variant, heroes.c.variant.startswith(variant + _SPARE_MARK)
        )
        others = delete(heroes).where(theirs, is_rival, heroes.c.id != own.id)
        self._tx.write(others.where(heroes.c.sandbox == own.hero.sandbox))
        self._set_variant(own.id, variant)
        has_spare = select(heroes).where(theirs, _IS_SPARE).exists()
        self._tx.write(update(players).where(players.c.id == player.id).values(has_spare=has_spare))
        self._tx.invalidate()

    def _set_variant(self, hero_id: int, variant: str) -> None:
        self._tx.write(update(heroes).where(heroes.c.id == hero_id).values(variant=variant))

    def heroes_of(self, player_ids: list[int]) -> list[OwnHero]:
        """Returns the players' heroes, spare ones too, by realm and then by age."""
        theirs = select(heroes).where(heroes.c.player_id.in_(player_ids))
        found = []
        for row in self._tx.read(theirs.order_by(heroes.c.realm, heroes.c.id)):
            variant, is_spare, _ = row.variant.partition(_SPARE_MARK)
            hero = load_hero(load_variant(variant), row.document)
            found.append(OwnHero(row.id, row.realm, hero, bool(is_spare)))
        return found

    def realms_by_last_play(self, key: str, now: datetime) -> list[str]:
        """Returns the identity's realms, latest first. A time from a wrong clock is ignored."""
        is_past = heroes.c.played_at <= latest_credible(now)
        theirs = identities.outerjoin(heroes, heroes.c.player_id == identities.c.player_id)
        found = select(identities.c.realm).select_from(theirs).where(identities.c.key == key)
        ordered = found.order_by(
            is_past.desc().nulls_last(), *_LAST_PLAYED_FIRST, identities.c.realm
        )
        return list(dict.fromkeys(self._tx.read(ordered).scalars()))

    def add_identity(self, player: Player, key: str, name: str) -> None:
        row = {"realm": player.realm, "key": key, "name": name, "folded_name": search_key(name)}
        self._tx.write(insert(identities).values(player_id=player.id, **row))
        self._tx.invalidate()

    def everywhere(self, key: str) -> list[int]:
        """Returns the players of this identity and of any linked to it, in every realm.

        Those realms are then held, and so is the home realm, whose lock guards the links.
        """
        own = select(identities.c.player_id).where(identities.c.key == key)
        keys = select(identities.c.key).where(identities.c.player_id.in_(own))
        found = select(identities.c.player_id, identities.c.realm).where(identities.c.key.in_(keys))
        realms = {row.player_id: row.realm for row in self._tx.read(found)}
        if self._tx.hold(*{HOME_REALM, *realms.values()}):
            return self.everywhere(key)
        return sorted(realms)

    def export(self, player_id: int) -> Row:
        """Returns all that is stored of a player, except what would reveal rolls to come."""
        (player,) = self._rows(players, "id", player_id)
        owned = {
            table.name: self._rows(table, "player_id", player_id)
            for table in (*_OWNED, *(column.table for column in COMBINED))
        }
        for record in owned["daily_records"]:
            record["tries"] = json.loads(record["tries"])
        for career in owned["careers"]:
            career["keepsakes"] = json.loads(career["keepsakes"])
        for hero in owned["heroes"]:
            actions = self._rows(journal, "hero_id", hero["id"])
            hero["document"] = json.loads(hero["document"])
            hero["journal"] = [entry | {"rolls": json.loads(entry["rolls"])} for entry in actions]
        for seat in owned["seats"]:
            seat["entries"] = self._rows(entries, "seat_id", seat["id"])
        owned["gifts_given"] = self._rows(gifts, "giver_id", player_id)
        owned["proposals_made"] = self._rows(proposals, "sender_id", player_id)
        owned["bans"] = [dict(row) for row in self._tx.read(_bans_on([player_id])).mappings()]
        deeds = select(as_stored(mod_log.c.at), mod_log.c.action).where(
            mod_log.c.moderator_id == player_id
        )
        owned["as_moderator"] = [dict(row) for row in self._tx.read(deeds).mappings()]
        return player | owned

    def forget(self, player_ids: list[int]) -> None:
        # Once an anvil has closed, its entries and their seats stay, without a name: the others'
        # places, and their shares at the lava, depend on them.
        theirs = seats.c.player_id.in_(player_ids)
        at_the_anvil = (nights.c.round == entries.c.round, nights.c.phase.in_(("open", "closing")))
        unplayed = select(seats.c.id).join(nights).where(theirs, *at_the_anvil).correlate(entries)
        self._tx.write(delete(entries).where(entries.c.seat_id.in_(unplayed)))
        unfinished = select(nights.c.id).where(nights.c.ended_at.is_(None))
        has_played = select(entries).where(entries.c.seat_id == seats.c.id).exists()
        self._tx.write(delete(seats).where(theirs, seats.c.night_id.in_(unfinished), ~has_played))
        self._tx.write(update(seats).where(theirs).values(name=None))
        # A ban and its line in the log stay, without the words that could tell whose they were.
        their_bans = _bans_on(player_ids).with_only_columns(bans.c.id).correlate(None)
        self._tx.write(update(bans).where(bans.c.id.in_(their_bans)).values(reason=""))
        self._tx.write(update(mod_log).where(mod_log.c.player_id.in_(player_ids)).values(detail=""))
        self._tx.write(delete(players).where(players.c.id.in_(player_ids)))
        self._tx.invalidate()

    def _rows(self, table: Table, column: str, value: int) -> list[Row]:
        shown = (as_stored(shown) for shown in table.c if shown not in _UNSEEN)
        owned = select(*shown).where(table.c[column] == value)
        return [dict(row) for row in self._tx.read(owned.order_by(*table.primary_key)).mappings()]
