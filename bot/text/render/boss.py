"""Words about the boss. An announcement is one line, written as `Context.announce` says."""

from datetime import timedelta
from functools import cache

from bot.gamedata.loader import VARIANT_KEYS, load_variant
from bot.rules.boss.tables import BossKind, BossRules
from bot.rules.boss.week import DAY, Boss
from bot.text.grammar import capitalised, counted, duration

_TIMES = {2: "double", 3: "treble"}


@cache
def called(kind: BossKind) -> str:
    """Every variant has the same name for it."""
    return load_variant(VARIANT_KEYS[0]).bestiary[kind.name].called


def weakness(kind: BossKind) -> str:
    return f"{kind.material} and {kind.element}"


def reward(rules: BossRules) -> str:
    return f"{counted(rules.reward.torches, 'torch')} and {rules.reward.fame} fame"


def times(multiplier: int) -> str:
    return _TIMES.get(multiplier, f"{multiplier} times")


def span(time: timedelta) -> str:
    return counted(round(time / DAY), "day") if time > 2 * DAY else duration(time)


def victory(rules: BossRules, boss: Boss) -> str:
    return f"the victory over {called(rules.kind_of(boss.number))}"


def arrival(rules: BossRules, boss: Boss) -> str:
    kind = rules.kind_of(boss.number)
    return (
        f"{capitalised(called(kind))} comes for a week, and is weak to {weakness(kind)}. "
        "Anyone may {!boss attack}."
    )


def fall(rules: BossRules, boss: Boss, *, is_named: bool) -> str:
    return (
        f"{capitalised(called(rules.kind_of(boss.number)))} falls to "
        f"{'{name}' if is_named else 'a guest'}. {spoils(rules)}"
    )


def spoils(rules: BossRules) -> str:
    return f"Everyone who attacked it gets {reward(rules)}."


def escape(rules: BossRules, boss: Boss) -> str:
    name = capitalised(called(rules.kind_of(boss.number)))
    if not boss.attackers:
        return f"{name} leaves unchallenged. The next will wait until someone asks for {{!boss}}."
    return f"{name} escapes, with {boss.hp_left} of {boss.hp} hit points left."
