"""A boss's arrival, fall and escape. Each shares a transaction with its notice, job and rewards."""

from datetime import datetime

from bot.features.boss import text as words
from bot.features.boss.rules import Boss, next_boss
from bot.features.boss.store import Bosses, load_boss_rules
from bot.messages.request import Place
from bot.rules.model.hero import Deed
from bot.store.jobs import Job, JobKind
from bot.store.payouts import Prize
from bot.store.records import Player
from bot.store.transaction import Transaction


def end_week(tx: Transaction, job: Job, now: datetime) -> None:
    """Brings the next boss. If nobody attacked the last, none comes until a player asks."""
    if last := Bosses(tx, job.realm).latest():
        last = _see_off(tx, job.realm, last, now)
        if last.attackers:
            _bring_next(tx, job.realm, last, now)


def this_weeks(tx: Transaction, realm: str, now: datetime, shown_in: Place | None = None) -> Boss:
    """Returns the current boss, bringing it now if the realm was idle or the job is late.

    Its arrival is not announced in the channel where it is about to be shown.
    """
    last = Bosses(tx, realm).latest()
    if last and last.is_current(now):
        return last
    with tx.upkeep():  # It is the realm's, whoever happens to ask first.
        return _bring_next(tx, realm, last and _see_off(tx, realm, last, now), now, shown_in)


def celebrate(tx: Transaction, boss: Boss, slayer: Player, now: datetime) -> None:
    """Pays and announces a fall. That happens once, as no attack can follow the felling one."""
    rules, realm = load_boss_rules(), slayer.realm
    source, what = words.victory(rules, boss), words.reward(rules)
    prize = Prize(rules.reward.fame, rules.reward.torches, Deed.BOSS, source, what)
    tx.payouts.earn_open(realm, prize, now)
    tx.payouts.pay(slayer.id, is_told=True)
    # As with feats, a guest's name is not broadcast.
    about = slayer if slayer.verified else None
    _announce(tx, realm, words.fall(rules, boss, is_named=bool(about)), now, about)


def _see_off(tx: Transaction, realm: str, boss: Boss, now: datetime) -> Boss:
    if boss.fate is None:
        boss = boss.escaped()
        Bosses(tx, realm).save(boss)
        _announce(tx, realm, words.escape(load_boss_rules(), boss), now)
    return boss


def _bring_next(
    tx: Transaction, realm: str, last: Boss | None, now: datetime, shown_in: Place | None = None
) -> Boss:
    rules = load_boss_rules()
    boss = next_boss(rules, last, now, tx.realms.get(realm).zone)
    Bosses(tx, realm).replace_with(boss)
    tx.jobs.schedule(Job(realm, JobKind.BOSS_WEEK), boss.ends)
    if last:
        tx.jobs.schedule(Job(realm, JobKind.PAYOUTS), now)
    places = tx.announcements.venues_and_terminal(realm)
    tx.outbox.post_notice(realm, words.arrival(rules, boss), now, but=shown_in, places=places)
    return boss


def _announce(
    tx: Transaction, realm: str, text: str, now: datetime, about: Player | None = None
) -> None:
    places = tx.announcements.venues_and_terminal(realm)
    tx.outbox.post_notice(realm, text, now, about, places=places)
