"""Who may attack this boss, and the record of an attack. The command and its hint both ask here."""

from datetime import datetime

from bot.gamedata.boss import load_boss_rules
from bot.rules.boss.attack import BossStruck
from bot.rules.boss.refusals import Barred, BossIsDown, CannotAttack, NoAttacksLeft
from bot.rules.boss.week import Boss, Tally, attacks_left
from bot.rules.core.outcomes import Refusal
from bot.store.records import Player
from bot.store.transaction import Transaction


def obstacle(
    tx: Transaction, boss: Boss, player: Player, tally: Tally | None, now: datetime
) -> Refusal | None:
    rules, bosses = load_boss_rules(), tx.bosses(player.realm)
    if boss.fate:
        return BossIsDown(rules.kind_of(boss.number), boss.ends - now)
    if not attacks_left(rules, boss, tally, now):
        return NoAttacksLeft(rules.attacks_a_day, boss.day_ends(now) - now)
    # Every new nick is a new guest, who would bring attacks, hit points and a reward.
    if tally is None and not player.verified:
        if player.host and bosses.has_guest_from(player.host):
            return CannotAttack(Barred.GUEST_FROM_SAME_HOST)
        if bosses.guests() >= rules.max_guests:
            return CannotAttack(Barred.TOO_MANY_GUESTS)
    return None


def record(
    tx: Transaction, player: Player, before: Tally | None, struck: BossStruck, now: datetime
) -> Tally:
    tally = Tally(player.variant, struck.wounds, now, that_day=1)
    tally = before.as_of(struck.boss, now).joined_with(tally, struck.boss) if before else tally
    bosses = tx.bosses(player.realm)
    bosses.save(struck.boss)
    bosses.save_tally(player, tally)
    return tally
