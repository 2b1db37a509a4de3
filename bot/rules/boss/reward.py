"""What each attacker gets when a boss falls. None of it can be given away, or crowds a pack."""

from dataclasses import replace
from datetime import datetime

from bot.rules.boss.tables import BossRules
from bot.rules.character.recovery import recovered
from bot.rules.model.hero import Deed, Hero


def rewarded(rules: BossRules, hero: Hero, now: datetime) -> Hero:
    """One reward's torches fit above the usual limit, so that a full supply wastes none."""
    hero, reward = recovered(hero, now), rules.reward
    torches = min(hero.torches, hero.variant.house.max_torches) + reward.torches
    return replace(hero, torches=torches, laurels=hero.laurels + reward.fame).having_done(Deed.BOSS)
