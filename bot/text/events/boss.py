"""Words for an attack on the boss, and for its refusals."""

from bot.rules.boss.attack import BossStruck
from bot.rules.boss.refusals import Barred, BossIsDown, CannotAttack, NoAttacksLeft
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import capitalised, listed
from bot.text.render.boss import called, span, times
from bot.text.render.item_names import the_item

_BARRED = {
    Barred.SANDBOX: "Nothing from the sandbox can hurt the boss; {leave} first.",
    Barred.GUEST_FROM_SAME_HOST: (
        "A guest from your host has attacked this boss already; log in, or use that nick."
    ),
    Barred.TOO_MANY_GUESTS: "This boss has met as many guests as it will; log in to attack it.",
    Barred.LATELY_FORGOTTEN: (
        "An account can attack no boss for a while after being forgotten; {data} says how long."
    ),
}


@narrate.register
def _(event: BossStruck) -> Told:
    boss = event.boss
    weapon = the_item(event.weapon) if event.weapon else "bare hands"
    helps = (
        *[f"the {event.weakness} tells"] * bool(event.weakness),
        *[f"it is tiring, so blows count {times(event.multiplier)}"] * (event.multiplier > 1),
    )
    why = f": {listed(helps)}" * bool(helps)
    hp = " (HP {}/{})".format(*event.hp) if event.hp else ""
    deed = f"hits {event.called} for {event.wounds} with {weapon}{why}{hp}"
    if not boss.hp_left:
        return Told(deed, "It falls!")
    grows = f" grows by {event.growth} to meet a new foe, and" * bool(event.growth)
    return Told(deed, f"It{grows} has {boss.hp_left} of {boss.hp} left.")


@explain.register
def _(refusal: CannotAttack, voice: Voice) -> str:
    commands = {"leave": voice.spell("sandbox off"), "data": voice.spell("mydata")}
    return _BARRED[refusal.cause].format(**commands)


@explain.register
def _(refusal: BossIsDown, voice: Voice) -> str:
    name = capitalised(called(refusal.kind))
    return f"{name} has fallen; the next boss comes in {span(refusal.next_in)}."


@explain.register
def _(refusal: NoAttacksLeft, voice: Voice) -> str:
    return f"Today's {refusal.a_day} attacks are spent; more come in {span(refusal.more_in)}."
