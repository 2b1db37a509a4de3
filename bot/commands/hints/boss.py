"""The hint that ends a visit. It reads the realm, so it is sought only when the advice runs out."""

from datetime import datetime, timedelta

from bot.boss.attacks import obstacle
from bot.gamedata.boss import load_boss_rules
from bot.messages.reply import Suggestion
from bot.store.records import Player
from bot.store.transaction import Transaction
from bot.text.grammar import capitalised
from bot.text.render.boss import called

BETWEEN_VISITS = timedelta(hours=3)
"""So a visit is led to one attack, and the day's other is left for the next."""

_ATTACK = "boss attack"


def boss_hints(tx: Transaction, player: Player, now: datetime) -> tuple[Suggestion, ...]:
    bosses = tx.bosses(player.realm)
    boss = bosses.latest()
    if boss is None or not boss.is_current(now):
        return (Suggestion("A boss waits to be challenged:", _ATTACK),)
    tally = bosses.tally_of(player)
    has_just_attacked = tally and abs(now - tally.last_at) < BETWEEN_VISITS
    if has_just_attacked or obstacle(tx, boss, player, tally, now):
        return ()
    name = capitalised(called(load_boss_rules().kind_of(boss.number)))
    return (Suggestion(f"{name} has {boss.hp_left} hit points left:", _ATTACK),)
