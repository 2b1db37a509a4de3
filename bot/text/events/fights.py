"""Words for a fight (who won, and what decided it) and for a blow at the practice dummy."""

from collections import Counter
from collections.abc import Iterator

from bot.rules.combat.encounter import Fought
from bot.rules.combat.fighters import Armament
from bot.rules.combat.striking import DamagePart, Nature, Struck, Swing
from bot.rules.combat.verdict import Factor
from bot.rules.guardians import challenge
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, narrate, narrate_as
from bot.text.grammar import capitalised, counted, duration, joined, listed
from bot.text.render.item_names import a_thing, the_item

# For the speaker's win, and for their loss.
_REASONS = {
    Factor.HARM: ("thanks to the {}", "the foe's {} is too much"),
    Factor.DEFENCE: ("protected by {}", "the foe is protected by its {}"),
    Factor.DELAY: ("the {} slows the foe", "too many turns are lost to the {}"),
    Factor.HEALING: ("by healing faster", "the foe heals too fast"),
    Factor.ARMOR: ("thanks to better armor", "the foe's armor is too good"),
    Factor.SPEED: ("by being quicker", "the foe is too quick"),
    Factor.FORCE: ("by hitting harder", "the foe hits harder"),
}
_FOILS = {
    "incorporeal": "the blade passes straight through",
    "thick-skinned": "the weapon is too soft for such a hide",
    "sharp": "blades slip between its bones, so it takes a blunt weapon",
    "blunt": "a blunt weapon only bruises bark, so it takes an axe",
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
    factor, cause = fought.reason
    if factor is Factor.FOILED:
        return _FOILS[cause]
    return _REASONS[factor][not fought.won].format(_CAUSES.get(cause, cause.removeprefix("hated ")))


narrate_as(challenge.GuardianBeaten)
narrate_as(challenge.SlippedBy, "slips past it")


@narrate.register
def _(event: Fought) -> Told:
    weapon = f" with {the_item(event.weapon)}" if event.weapon and event.won else ""
    hp = "; your HP {}/{}".format(*event.hp) if event.hp else ""
    verb = "beats" if event.won else "retreats from"
    return Told(f"{verb} {event.called}{weapon} ({reason_for(event)}{hp})")


@narrate.register
def _(event: challenge.GuardianScarred) -> Told:
    mercy = " Lose once more, and you slip past." * (event.tries_left == 1)
    return Told(then=f"It stays wounded; try again in {duration(event.rematch_in)}.{mercy}")


@explain.register
def _(refusal: challenge.NoGuardian, voice: Voice) -> str:
    if voice.sandbox:
        return f"No guardian is that deep; {as_command('set depth 1')} goes back to the first."
    return "Every guardian has been passed, and the way to the bottom is open."


@explain.register
def _(refusal: challenge.NotAtItsDoor, voice: Voice) -> str:
    guardian = refusal.guardian
    search = (
        f"About 1 torch in {round(1 / refusal.stairs_chance)} finds the stairs here, "
        f"with {as_command('explore all')}."
    )
    return joined(
        f"{capitalised(guardian.monster.called)} bars depth {guardian.depth}, and the hero is only "
        f"at {refusal.depth}; {as_command('scout')} sizes it up.",
        capitalised(narrate(refusal.hindrance).then) if refusal.hindrance else search,
    )


@explain.register
def _(refusal: challenge.OnItsGuard, voice: Voice) -> str:
    return (
        f"The {refusal.guardian.monster.name} is on its guard for {duration(refusal.rematch_in)}; "
        f"{as_command('scout')} says what to forge meanwhile."
    )


@narrate.register
def _(event: Struck) -> Told:
    dummy = event.dummy
    nature = None if dummy.nature is Nature.PLAIN else dummy.nature
    kind = joined(dummy.size, nature, dummy.foe)
    blows = listed(f"with {_weapon(b, event.insight)} for {b.damage}" for b in event.blows)
    workings = " ".join(f"{'; '.join(_workings(blow))}." for blow in event.blows)
    cost = f"It costs {event.cost} movement."
    return Told(f"hits a {kind} dummy {blows}", f"{workings} {cost}{_opening(event.opening)}")


def _weapon(blow: Swing, insight: int) -> str:
    weapon = the_item(blow.weapon, insight) if blow.weapon else "a bare fist"
    return f"{a_thing(blow.shot.kind)} from {weapon}" if blow.shot else weapon


def _opening(opening: tuple[Armament, ...]) -> str:
    attacks = [
        f"{counted(count, 'attack')} with {the_item(held.weapon)}"
        for held, count in Counter(opening).items()
    ]
    return f" A fight would open at a distance: {listed(attacks)}." if attacks else ""


def _workings(blow: Swing) -> Iterator[str]:
    yield f"Damage: {', '.join(map(_term, blow.parts))}"
    if blow.weapon and blow.weapon.brand:
        yield "energy type, which no weapon resistance stops"
    if blow.tries > 1:
        yield f"{blow.hits} of {blow.tries} hit"
    if blow.study:
        yield f"+{blow.study} study"
    if blow.behind:
        yield f"{_term(blow.behind)} behind it"
    yield f"to hit {blow.to_hit:+}"


def _term(part: DamagePart) -> str:
    amount = f"{part.throw}={part.amount}" if part.throw else f"{part.amount:+}"
    return f"{amount} {part.source}".strip()
