"""What an effect does, in words that come from its steps."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from bot.rules.combat.readied import IN_A_FIGHT
from bot.rules.model.catalogue import Kind
from bot.rules.model.effects import Action, Effect, Step
from bot.rules.model.items import Beatitude
from bot.text.grammar import counted, duration, listed, plural, with_article

# By the action, with its `what` or the sign of its amount where those change the wording.
_NOTES = {
    "heal": "heals {n} hit points",
    "heal 0": "heals every wound",
    "heal piety": "heals a hit point for each point of piety",
    "cure": "cures being {what}",
    "cure 0": "clears the head",
    "restore": "restores strength",
    "feed": "gives {n} nutrition, which wounds need to heal",
    "energize": "gives {n} energy",
    "energize -": "drains all energy",
    "afflict": "leaves the hero {what}",
    "hurt": "explodes for {n} damage",
    "lend": "gives {what} for {minutes}",
    "lend antimagic": "gives magic resistance, and stops spells, for {minutes}",
    "lend antimagic 0": "ends antimagic",
    "uncurse": "uncurses the pack",
    "unchain": "unlocks a ball and chain",
    "punish": "chains the reader to an iron ball",
    "polymorph": "changes the hero's form",
    "lend fire-resistance": "resists fire for {minutes}",
    "practise": "gives {n} practice with the weapon in hand",
    "level": "gives an experience level",
    "luck": "gives {n} Luck",
    "sin": "counts as {sins}",
    "sin -": "atones for {sins}",
    "piety": "gives {n} piety",
    "piety -": "costs {n} piety",
    "piety half": "halves piety",
    "wish": "grants one wish",
    "identify": "teaches a form for a Brand",
    "light": "lights a dark forge",
    "darken": "darkens a lit forge",
    "reveal": "puts {a_what} on the map",
    "find": "turns up {finds}",
    "quake": "may swallow the forge",
    "torch": "saves a torch",
    "descend": "takes the hero a level down, if nothing bars the way",
    "summon": "calls up a monster to fight",
    "ward any": "teaches a ward and readies it, at strength {n}",
    "ward any 0": "draws only the illusion of a ward",
    "ward unknown": "teaches a new ward and readies it",
    "ward known": "readies a known ward that suits the next guardian, at strength {n}",
    "erase": "wipes out what is readied",
    "bless": "lifts a curse from an item, or else blesses it",
    "curse": "takes a blessing from an item, or else curses it",
    "enchant weapon": "gives a weapon +{n}",
    "enchant armor": "gives a piece of armor +{n}",
    "recharge": "recharges a tool or weapon",
    "proof": "proofs a weapon or armor against erosion",
    "mend": "mends an eroded item",
    "convert armor": "turns dragon scales into a shield",
    "convert ammunition": "turns rocks into bullets, and bullets into shells or rockets and back",
    "mark": "gives a weapon {what}",
    "coat": "coats a blade, point or signet ring with {n} doses of {what}",
    "destroy": "destroys a piece of armor, even one that is stuck on",
    "harm": "deals {n}+ {what} damage",
    "slay": "kills the foe (a boss takes {n}+ {what} damage)",
    "tame": "stops every attack",
    "plunder": "makes the foe drop {finds}",
    "hold": "holds the foe off for {turns}",
    "slow": "slows the foe by {n}%",
    "haste": "speeds the hero by {n}%",
    "protect": "gives {n} AC",
    "resist": "resists {what}",
    "expose": "strips the foe of {n} AC",
    "expose resistances": "strips the foe of its resistances and {n} AC",
    "disarm": "disarms the foe",
    "cancel": "takes away the foe's special attacks",
    "ally": "brings an ally that strikes for 1d{n}",
}
_QUICKENED = {Action.HEAL: "wounds heal", Action.ENERGIZE: "energy returns"}


def step_note(step: Step) -> str:
    what, amount = step.what.replace("-", " "), abs(step.amount)
    sign = "-" if step.amount < 0 else "0" if not (step.amount or step.what) else ""
    narrowings = (f"{step.what} {step.amount}", step.what, sign)
    keys = (f"{step.action} {narrowing}" for narrowing in narrowings)
    wording = next((_NOTES[key] for key in keys if key in _NOTES), None) or _NOTES[step.action]
    note = wording.format(
        n=amount,
        what=what,
        a_what=with_article(what or "place"),
        minutes=duration(timedelta(minutes=amount)),
        turns=counted(amount, "turn"),
        sins=counted(amount, "sin"),
        finds=counted(amount, {"": "find", "food": "piece of food"}.get(what, what)),
    )
    foes = f" against {listed(map(_kind_of_foe, step.foes))}" if step.foes else ""
    return " ".join(f"{f'1 time in {step.one_in}' * (step.one_in > 1)} {note}{foes}".split())


def steps_note(steps: Iterable[Step]) -> str:
    steps = list(steps)
    now = [step_note(step) for step in steps if step.action not in IN_A_FIGHT]
    later = [step_note(step) for step in steps if step.action in IN_A_FIGHT]
    readied = f"{listed(later)} at the next guardian or boss" if later else ""
    return "; it also ".join(filter(None, (readied, listed(now))))


def effect_note(effect: Effect, beatitude: Beatitude) -> str:
    note = steps_note(effect.steps_in(effect.case_for({beatitude})))
    if effect.level:
        return f"teaches a level {effect.level} spell that {note}"
    other = effect.needs or effect.spends
    note += f", with {with_article(other)}" if other else ""
    if effect.quickens:
        note += f"; while it is carried, {_QUICKENED[effect.quickens]} twice as fast"
    return note


def case_notes(effect: Effect) -> Iterator[str]:
    if words := dict.fromkeys(word for case in effect.cases for word in case.split()):
        yield f"That changes with being {listed(words, 'or')}."


def spell_name(book: Kind | str) -> str:
    return (book if isinstance(book, str) else book.name).removeprefix("spellbook of ")


def _kind_of_foe(kind: str) -> str:
    return (
        f"the {kind}"
        if kind in ("undead", "lawful", "neutral", "chaotic", "thick-skinned")
        else plural(kind)
    )
