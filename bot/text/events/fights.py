"""Words for a fight: who won, and what decided it."""

from bot.rules.combat.encounter import Fought
from bot.rules.combat.verdict import Sway
from bot.text.events.registry import Told, narrate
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
    hp = " (HP {}/{})".format(*event.hp) if event.hp else ""
    verb = "beats" if event.won else "retreats from"
    return Told(f"{verb} {event.called}{weapon}", f"{reason_for(event)}{hp}.")
