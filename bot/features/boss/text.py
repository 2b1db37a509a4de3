"""Words about the boss. An announcement is one line, written as `Context.announce` says."""

from datetime import timedelta
from functools import cache

from bot.features.boss.rules import (
    DAY,
    Barred,
    Boss,
    BossIsDown,
    BossKind,
    BossRules,
    BossStruck,
    CannotAttack,
    NoAttacksLeft,
)
from bot.gamedata.loader import VARIANT_KEYS, load_variant
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import capitalised, counted, duration, listed
from bot.text.render.item_names import the_item

_TIMES = {2: "double", 3: "treble"}


@cache
def called(kind: BossKind) -> str:
    """Returns the boss's name, which is the same in every variant."""
    return load_variant(VARIANT_KEYS[0]).bestiary[kind.name].called


def as_subject(kind: BossKind) -> str:
    return capitalised(called(kind))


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
        f"{as_subject(kind)} comes for a week, and is weak to {weakness(kind)}. "
        "Anyone may {!boss attack|Attack}."
    )


def fall(rules: BossRules, boss: Boss, *, is_named: bool) -> str:
    slayer = "{name}" if is_named else "a guest"
    return f"{as_subject(rules.kind_of(boss.number))} falls to {slayer}. {spoils(rules)}"


def spoils(rules: BossRules) -> str:
    return f"Everyone who attacked it gets {reward(rules)}."


def escape(rules: BossRules, boss: Boss) -> str:
    name = as_subject(rules.kind_of(boss.number))
    if not boss.attackers:
        call = "{!boss|Call the next boss}"
        return f"{name} leaves unchallenged. The next will wait until someone asks for {call}."
    return f"{name} escapes, with {boss.hp_left} of {boss.hp} hit points left."


_BARRED = {
    Barred.SANDBOX: "Nothing from the sandbox can hurt the boss; {leave} first.",
    Barred.GUEST_FROM_SAME_HOST: (
        "A guest from your host has attacked this boss already; log in, or use that nick."
    ),
    Barred.TOO_MANY_GUESTS: "This boss has met as many guests as it will; log in to attack it.",
    Barred.LATELY_FORGOTTEN: (
        "An account can attack no boss for a while after being forgotten, nor can a guest on a "
        "forgotten guest's host; {data} says how long."
    ),
}


@narrate.register
def _(event: BossStruck) -> Told:
    boss = event.boss
    weapon = the_item(event.weapon) if event.weapon else "bare hands"
    helps = (
        *[f"it fears the {event.weakness}"] * bool(event.weakness),
        *[f"it is tiring, so blows count {times(event.multiplier)}"] * (event.multiplier > 1),
    )
    why = f": {listed(helps)}" * bool(helps)
    hp = " (your HP {}/{})".format(*event.hp) if event.hp else ""
    deed = f"hits {event.called} for {event.wounds} with {weapon}{why}{hp}"
    if not boss.hp_left:
        return Told(deed, "It falls!")
    grows = f" (a new attacker adds {event.growth})" * bool(event.growth)
    return Told(deed, f"It has {boss.hp_left} of {boss.hp} left{grows}.")


@explain.register
def _(refusal: CannotAttack, voice: Voice) -> str:
    return _BARRED[refusal.cause].format(leave=as_command("sandbox off"), data=as_command("mydata"))


@explain.register
def _(refusal: BossIsDown, voice: Voice) -> str:
    return f"{as_subject(refusal.kind)} has fallen; the next boss comes in {span(refusal.next_in)}."


@explain.register
def _(refusal: NoAttacksLeft, voice: Voice) -> str:
    return f"Today's {refusal.a_day} attacks are spent; more come in {span(refusal.more_in)}."
