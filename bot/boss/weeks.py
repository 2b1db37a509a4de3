"""A boss's arrival, fall and escape. Each shares a transaction with its notice, job and rewards."""

from datetime import datetime

from bot.gamedata.boss import load_boss_rules
from bot.gamedata.loader import load_variant
from bot.rules.boss.reward import rewarded
from bot.rules.boss.week import Boss, next_boss
from bot.store.jobs import Job, JobKind
from bot.store.records import Player
from bot.store.transaction import Transaction
from bot.text.render import boss as words


def end_week(tx: Transaction, job: Job, now: datetime) -> None:
    """After a boss that nobody attacked, no other comes until a player asks for one."""
    if last := tx.bosses(job.realm).latest():
        last = _see_off(tx, job.realm, last, now)
        if last.attackers:
            _bring_next(tx, job.realm, last, now)


def this_weeks(tx: Transaction, realm: str, now: datetime) -> Boss:
    """It comes now if the realm was idle, or if the job is late."""
    last = tx.bosses(realm).latest()
    if last and last.is_current(now):
        return last
    with tx.upkeep():  # It is the realm's, whoever happens to ask first.
        return _bring_next(tx, realm, last and _see_off(tx, realm, last, now), now)


def celebrate(tx: Transaction, boss: Boss, slayer: Player, now: datetime) -> None:
    """Only the attack that fells a boss calls this, and none can follow it. So it pays once."""
    rules, realm = load_boss_rules(), slayer.realm
    for player_id, variant in tx.bosses(realm).to_reward():
        player = tx.players.player_with_id(player_id)
        if record := tx.players.find_hero(player, load_variant(variant), sandbox=False):
            hero = rewarded(rules, record.hero, now)
            tx.players.save_hero(player, record._replace(hero=hero))
            if player.hears_of_gifts and player.id != slayer.id:
                tx.gifts.add(player, words.victory(rules, boss), variant, words.reward(rules))
    # As with feats, a guest's name is not broadcast.
    about = slayer if slayer.verified else None
    _announce(tx, realm, words.fall(rules, boss, is_named=bool(about)), now, about)


def _see_off(tx: Transaction, realm: str, boss: Boss, now: datetime) -> Boss:
    if boss.fate is None:
        boss = boss.escaped()
        tx.bosses(realm).save(boss)
        _announce(tx, realm, words.escape(load_boss_rules(), boss), now)
    return boss


def _bring_next(tx: Transaction, realm: str, last: Boss | None, now: datetime) -> Boss:
    rules = load_boss_rules()
    boss = next_boss(rules, last, now, tx.realms.get(realm).zone)
    tx.bosses(realm).replace_with(boss)
    tx.jobs.schedule(Job(realm, JobKind.BOSS_WEEK), boss.ends)
    _announce(tx, realm, words.arrival(rules, boss), now)
    return boss


def _announce(
    tx: Transaction, realm: str, text: str, now: datetime, about: Player | None = None
) -> None:
    places = tx.announcements.venues_and_terminal(realm)
    tx.outbox.post_notice(realm, text, now, about, places=places)
