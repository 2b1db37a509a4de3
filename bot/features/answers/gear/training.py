"""Answers on a role's and a race's skills, and on fighting with two weapons."""

from collections.abc import Iterator

from bot.features.answers.almanac import figures
from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.character import UNDESCRIBED, Character, Strength, race_and_role
from bot.features.answers.gear import use
from bot.features.answers.gear.rows import GearRules, gear_rules
from bot.features.answers.gear.touch import alignment_of, is_adopted, touch
from bot.features.answers.gear.use import LEVELS, TWO_WEAPONS, skill_cap
from bot.rules.model.catalogue import Category
from bot.rules.model.items import Beatitude
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.grammar import capitalised, listed, with_article

_GREATEST_STRENGTH = Strength(25)


def not_in_this_game(variant: Variant, character: Character) -> str:
    """Says that the game lacks the character's role or race, or else nothing."""
    rules, roles = gear_rules(variant), load_almanac(variant).game.roles
    if character.role and character.role not in roles:
        return f"{variant.title} has no {character.role} role."
    if rules and character.race and character.race not in rules.races:
        return f"{variant.title} has no {character.race} heroes."
    return ""


def required_rules(variant: Variant, character: Character = UNDESCRIBED) -> GearRules:
    """Refuses a game whose rules Forgebot lacks, and a character that the game cannot have."""
    if (rules := gear_rules(variant)) is None:
        raise BadInput(f"Forgebot does not know {variant.title}'s rules on who can use what.")
    if stranger := not_in_this_game(variant, character):
        raise BadInput(stranger)
    return rules


def cap_text(variant: Variant, character: Character, skill: str) -> str:
    """Words the cap, as in `a Valkyrie can reach Basic in saber`."""
    if cap := skill_cap(variant, character, skill):
        return f"{race_and_role(character)} can reach {cap.title()} in {skill}"
    return f"{race_and_role(character)} is restricted in {skill}, and so stays Unskilled"


def can_train(variant: Variant, character: Character, skill: str, level: str | None = None) -> str:
    """Answers how far a skill can be trained, or whether to one of `LEVELS`.

    With no role, it says which roles can.
    """
    required_rules(variant, character)
    if character.role is None:
        return _who_can_train(variant, character, skill, level or LEVELS[1])
    cap, told = skill_cap(variant, character, skill), cap_text(variant, character, skill)
    is_enough = LEVELS.index(cap or LEVELS[0]) >= LEVELS.index(level or LEVELS[0])
    verdict = "In" if level is None else "Yes, in" if is_enough else "No, in"
    if cap and not is_enough:
        told = told.replace(" can reach ", " can reach only ")
    weapons = {entry.kind.skill for entry in load_almanac(variant).entries.values()}
    gift = " A god's gift of such a weapon allows Basic." * (not cap and skill in weapons)
    return f"{verdict} {variant.title} {told}.{gift}"


def all_caps(variant: Variant, character: Character) -> str:
    """Lists every skill that the character's role can train, from the highest cap down."""
    required_rules(variant, character)
    if character.role is None:
        raise BadInput("Name a role too, as in role=valkyrie.")
    caps = {skill: skill_cap(variant, character, skill) for skill in sorted(use.skills_of(variant))}
    levels = _by_level(caps, LEVELS[1], "in")
    return f"In {variant.title}, {race_and_role(character)} can reach {levels}."


def can_pair(variant: Variant, character: Character, *weapons: ItemEntry) -> str:
    """Answers whether the character can fight with two weapons: any, one named, or a pair.

    The first of a pair is in the main hand.
    """
    rules = required_rules(variant, character)
    if character.role is None and not weapons:
        return _who_can_train(variant, character, TWO_WEAPONS, LEVELS[1])
    if reason := pairing_barred(variant, character, *weapons):
        return f"No, in {variant.title} {reason}."
    what = listed(weapon.name for weapon in weapons)
    verdict = f"Yes, in {variant.title} you can " + (f"two-weapon {what}" if what else "two-weapon")
    sides = [_side(character, weapon) for weapon in weapons]
    if len(sides) > 1 and all(sides):
        verdict += f", as they are both {sides[0]}" if len(set(sides)) == 1 else ""
    if character.role:
        role = f"{capitalised(cap_text(variant, character, TWO_WEAPONS))}."
    else:
        unable = [
            name
            for name, each in load_almanac(variant).game.roles.items()
            if not each.level_in(TWO_WEAPONS)
        ]
        role = f"{capitalised(with_article(listed(unable, 'or')))} cannot two-weapon at all."
    shield = f"You can wear no shield{' but bracers' * bool(rules.bracers)}."
    return " ".join([f"{verdict}.", *_drawbacks(rules, character, weapons), role, shield])


def off_hand_load(variant: Variant, character: Character, weapon: ItemEntry) -> str:
    """Answers what it takes to bear the weapon's weight in the off hand."""
    if reason := pairing_barred(variant, character, weapon):
        return f"In {variant.title} {reason}."
    name = f"In {variant.title}, {weapon.name}"
    if need := _need_of_off_hand(required_rules(variant, character), character, weapon):
        return f"{name} is heavy for the off hand: {need}. An overloaded hand nearly always misses."
    return f"{name} is light enough for your off hand."


def pairing_barred(variant: Variant, character: Character, *weapons: ItemEntry) -> str:
    """Returns why the character cannot fight with these as two weapons, or else nothing."""
    rules = required_rules(variant, character)
    if character.role and not skill_cap(variant, character, TWO_WEAPONS):
        return f"{with_article(character.role)} cannot use two weapons at once"
    for weapon in weapons:
        if not (weapon.kind.skill and weapon.kind.category in (Category.WEAPON, Category.TOOL)):
            return f"{weapon.name} does not count as a weapon for two-weaponing"
        if use.needs_both_hands(character, weapon):
            return f"{weapon.name} takes both hands"
        if reason := use.barred(character, weapon):
            return f"you cannot wield {weapon.name}: {reason}"
    return _why_they_do_not_pair(rules, character, *weapons[:2]) if weapons[1:] else ""


def _why_they_do_not_pair(
    rules: GearRules, character: Character, first: ItemEntry, second: ItemEntry
) -> str:
    if {_side(character, first), _side(character, second)} == {"lawful", "chaotic"}:
        sides = listed(f"{each.name} is {_side(character, each)}" for each in (first, second))
        return f"a lawful and a chaotic artifact never pair: {sides}"
    if rules.temper(second).jealous:
        return f"{second.name} refuses the off hand"
    if rules.temper(first).jealous and second.artifact:
        return f"{first.name} refuses to pair with an artifact"
    if second.item.beatitude is Beatitude.CURSED:
        return "a cursed weapon slips from the off hand"
    return ""


def _drawbacks(
    rules: GearRules, character: Character, weapons: tuple[ItemEntry, ...]
) -> Iterator[str]:
    for weapon in weapons:
        if (met := touch(character, weapon)) and met.blasted:
            yield f"{weapon.name} can blast you, as {listed(met.grudges)}."
        elif use.hatred(character, weapon):
            yield f"The {weapon.item.material.name} of {weapon.name} burns your bare hand."
    if weapons[1:] and (need := _need_of_off_hand(rules, character, weapons[1])):
        yield f"With {weapons[1].name} in the off hand you nearly always miss, as {need}."
        other = _need_of_off_hand(rules, character, weapons[0])
        if other != need and (figures.weight(weapons[0]) or 0) < (figures.weight(weapons[1]) or 0):
            yield f"Put the lighter {weapons[0].name} there{f', though {other}' * bool(other)}."


def _need_of_off_hand(rules: GearRules, character: Character, weapon: ItemEntry) -> str:
    """Returns what it takes to swing so heavy a second weapon, or nothing if it is light enough."""
    weight, limits = figures.weight(weapon) or 0, rules.heaviest_off_hand
    can_muscle = weight <= rules.heaviest_off_hand_for_the_strong
    is_strong = character.race == "giant" or character.strength == _GREATEST_STRENGTH
    level = next((name for name, limit in limits.items() if weight <= limit), None)
    if not limits or level == LEVELS[0] or (is_strong and can_muscle):
        return ""
    means = [*([f"{level.title()} two-weapon skill"] if level else []), *["Str 25"] * can_muscle]
    return f"its weight of {weight} " + (f"takes {listed(means, 'or')}" if means else "is too much")


def _side(character: Character, weapon: ItemEntry) -> str | None:
    """Returns an artifact's alignment in this character's game."""
    if not weapon.artifact:
        return None
    own = alignment_of(character) if is_adopted(character, weapon) else None
    return own or weapon.facts.alignment


def _who_can_train(variant: Variant, character: Character, skill: str, least: str) -> str:
    caps = {
        role: skill_cap(variant, Character(role, character.race), skill)
        for role in load_almanac(variant).game.roles
    }
    told = _by_level(caps, least, "for")
    if not told:
        return f"In {variant.title}, no role can reach {least.title()} in {skill}."
    return f"In {variant.title}, the skill in {skill} goes up to {told}."


def _by_level(caps: dict[str, str | None], least: str, preposition: str) -> str:
    levels = reversed(LEVELS[LEVELS.index(least) :])
    names = {level: [name for name, cap in caps.items() if cap == level] for level in levels}
    return "; ".join(
        f"{level.title()} {preposition} {listed(each)}" for level, each in names.items() if each
    )
