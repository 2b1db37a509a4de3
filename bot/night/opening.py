"""Makes a new night, for a host or for the weekly job. Dealing it is left to the caller."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from bot.gamedata.nights import load_workshop
from bot.messages.request import Place
from bot.night.progress import advance, set_timers
from bot.rules.core.dice import derive_key
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.dealing import Round, deal_night
from bot.rules.night.schedule import Phase, Schedule, stop
from bot.store.night.nights import Night, NightKind
from bot.store.transaction import Transaction

_SEED_BYTES = 16


def new_night(
    tx: Transaction, realm: str, kind: NightKind, rules: Variant, schedule: Schedule, now: datetime
) -> Night:
    number = _next_number(tx, realm, kind)
    # With the time in it, restoring a backup cannot bring back a seed that was revealed since.
    seed = derive_key(tx.secret, kind, realm, number, now)[:_SEED_BYTES].hex()
    return Night(realm, kind, number, rules, seed, schedule)


def deal(night: Night) -> list[Round]:
    return deal_night(load_workshop(night.variant.ruleset), night.seed, night.schedule.rounds)


def hold(
    tx: Transaction, night: Night, dealt: Sequence[Round], places: Iterable[Place], now: datetime
) -> Night:
    """Store it, and end any night that is running. Nothing is announced until its first move."""
    if running := tx.nights.running(night.realm):
        advance(tx, running, stop(running.schedule), now)
    number = _next_number(tx, night.realm, night.kind)
    night = tx.nights.add(replace(night, number=number), dealt)
    for place in places:
        tx.announcements.set_place(night.id, place)
    set_timers(tx, night, now)
    return night


def _next_number(tx: Transaction, realm: str, kind: NightKind) -> int:
    """A night that was called off gives up its number, and with it its place among those kept."""
    last = tx.nights.latest(realm, kind)
    return last.number + (last.schedule.phase is not Phase.CALLED_OFF) if last else 1
