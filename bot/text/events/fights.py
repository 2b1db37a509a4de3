"""Words for a fight: who won, and what decided it."""

from bot.rules.combat.encounter import Fought
from bot.rules.combat.verdict import Sway
from bot.rules.guardians.challenge import (
    GuardianBeaten,
    GuardianScarred,
    NoGuardian,
    NotAtItsDoor,
    OnItsGuard,
    SlippedBy,
)
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import capitalised, counted, duration
from bot.text.render.item_names import the_item

# For the speaker's win, and for their loss.
_REASONS = {
    Sway.HARM: ("the {} tells", "the foe's {} tells"),
    Sway.DEFENCE: ("{} turns the worst aside", "the foe's {} turns the worst aside"),
    Sway.DELAY: ("the {} buys time", "too many turns are lost to the {}"),
    Sway.HEALING: ("wounds close as fast as they come", "its wounds close too fast"),
    Sway.ARMOR: ("the armor holds", "too few blows get through"),
    Sway.SPEED: ("the quicker hand wins", "it is simply too quick"),
    Sway.FORCE: ("plain hard blows settle it", "it hits harder"),
}
_FOILS = {
    "incorporeal": "the blade passes straight through",
    "thick-skinned": "the weapon is too soft for such a hide",
    "sharp": "an edge finds little but gaps between its bones",
    "blunt": "a blunt weapon only bruises the bark",
}
_CAUSES = {
    "artifact": "artifact's power",
    "blessed": "blessing",
    "blunt": "blunt weapon",
    "cursed": "curse",
    "exceptional": "workmanship",
    "expert": "long practice",
    "skilled": "practice",
    "spell": "magic",
    "superior": "workmanship",
    "mineral": "stone",
    "against plant": "sickle's edge",
    "against wooden": "axe",
    "psychic": "grip on the mind",
    "sonic": "scream",
}


def reason_for(fought: Fought) -> str:
    sway, cause = fought.reason
    if sway is Sway.FOILED:
        return _FOILS[cause]
    return _REASONS[sway][not fought.won].format(_CAUSES.get(cause, cause.removeprefix("hated ")))


@narrate.register
def _(event: Fought) -> Told:
    weapon = f" with {the_item(event.weapon)}" if event.weapon and event.won else ""
    hp = "; HP {}/{}".format(*event.hp) if event.hp else ""
    verb = "beats" if event.won else "retreats from"
    return Told(f"{verb} {event.called}{weapon} ({reason_for(event)}{hp})")


@narrate.register
def _(event: GuardianBeaten) -> Told:
    return Told()


@narrate.register
def _(event: GuardianScarred) -> Told:
    left = counted(event.tries_left, "more try")
    return Told(
        then=f"It keeps the scars. A rematch in {duration(event.rematch_in)}; "
        f"{left} will find a way round."
    )


@narrate.register
def _(event: SlippedBy) -> Told:
    return Told("finds a way round it")


@explain.register
def _(refusal: NoGuardian, voice: Voice) -> str:
    if voice.sandbox:
        return f"No guardian is that deep; {voice.spell('set depth 1')} goes back to the first."
    return "Every guardian has been passed, and the way to the bottom is open."


@explain.register
def _(refusal: NotAtItsDoor, voice: Voice) -> str:
    guardian = refusal.guardian
    return (
        f"{capitalised(guardian.monster.called)} bars depth {guardian.depth}, and the hero is only "
        f"at {refusal.depth}; {voice.spell('explore all')} leads down, and "
        f"{voice.spell('scout')} sizes it up."
    )


@explain.register
def _(refusal: OnItsGuard, voice: Voice) -> str:
    return (
        f"The {refusal.guardian.monster.name} is on its guard for {duration(refusal.rematch_in)}; "
        f"{voice.spell('scout')} says what to forge meanwhile."
    )
