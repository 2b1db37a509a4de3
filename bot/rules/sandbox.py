"""The settings of a sandbox hero that `!set` changes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.rules.character.afflictions import punished, unchained
from bot.rules.dnethack.retraining import with_calling
from bot.rules.dnethack.smithy import with_skill
from bot.rules.forge.forging import NoHammer, hammers
from bot.rules.forge.site import with_light
from bot.rules.inventory.description import CannotHave
from bot.rules.model.catalogue import Condition
from bot.rules.model.hero import MAX_LUCK, Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Beatitude
from bot.rules.model.known_map import DungeonFeature
from bot.rules.model.roles import Requirement, all_callings
from bot.rules.model.variant import Variant

MAX_CHARGES = 5
SWITCH = {"on": True, "off": False}
_LEVELS = {level.name.lower(): level for level in Skill}


@dataclass(frozen=True, slots=True)
class Dial:
    values: range | Mapping[str, Any]
    """The numbers that the setting takes, or its words and what each stands for."""
    turn: Callable[[Hero, Any], Hero]


def dials(variant: Variant) -> dict[str, Dial]:
    return {
        "luck": Dial(range(-MAX_LUCK, MAX_LUCK + 1), lambda hero, n: replace(hero, luck=n)),
        "strength": Dial(range(3, 26), lambda hero, n: replace(hero, strength=n)),
        "hp": Dial(range(1, 10_000), _set_hp),
        "depth": Dial(range(1, 100), lambda hero, n: replace(hero, depth=n)),
        "charges": Dial(range(MAX_CHARGES + 1), _set_charges),
        "hammer": Dial({str(beatitude): beatitude for beatitude in Beatitude}, _set_hammer),
        "skill": Dial(_LEVELS, _set_skill),
        "form": Dial({"normal": None, **variant.forms}, Hero.in_form),
        "forge": Dial(SWITCH, _set_forge),
        "lit": Dial(SWITCH, with_light),
        "punished": Dial(SWITCH, lambda hero, on: punished(hero) if on else unchained(hero)),
        **{str(c): Dial(SWITCH, partial(_set_condition, c)) for c in Condition},
        **_calling_dials(variant),
    }


def _calling_dials(variant: Variant) -> dict[str, Dial]:
    """Setting the role, race or alignment changes the other two only if it has to."""
    callings = all_callings(variant.callings)
    if not callings:
        return {}
    return {
        "role": Dial({c.role: Requirement(role=c.role) for c in callings}, with_calling),
        "race": Dial({c.race: Requirement(race=c.race) for c in callings}, with_calling),
        "alignment": Dial(
            {c.alignment: Requirement(alignment=c.alignment) for c in callings}, with_calling
        ),
        "dexterity": Dial(range(3, 26), lambda hero, n: replace(hero, dexterity=n)),
        "smithing": Dial({"none": None, **_LEVELS}, with_skill),
        "insight": Dial(range(101), lambda hero, n: replace(hero, insight=n)),
    }


def _set_hp(hero: Hero, hp: int) -> Hero:
    return replace(hero, hp=hp, max_hp=max(hp, hero.max_hp))


def _hammer_letter(hero: Hero) -> str:
    if letters := hammers(hero):
        return letters[0]
    raise NoHammer(hero.variant.hammer)


def _set_charges(hero: Hero, charges: int) -> Hero:
    letter = _hammer_letter(hero)
    hammer = hero.pack[letter]
    if hammer.charges is None:
        raise CannotHave(hero.variant, hammer.thing, "charges")
    return replace(hero, pack=hero.pack.put(letter, replace(hammer, charges=charges)))


def _set_hammer(hero: Hero, beatitude: Beatitude) -> Hero:
    letter = _hammer_letter(hero)
    hammer = replace(hero.pack[letter], beatitude=beatitude)
    return replace(hero, pack=hero.pack.put(letter, hammer))


def _set_skill(hero: Hero, level: Skill) -> Hero:
    practice = hero.variant.house.practice_needed.get(level, 0)
    skills = (kind.skill for kind in hero.variant.kinds.values() if kind.skill)
    return replace(hero, practice=dict.fromkeys(skills, practice))


def _set_forge(hero: Hero, present: bool) -> Hero:
    if present and hero.atlas.forge:
        return hero
    atlas = hero.atlas
    for number in atlas.numbers_of(DungeonFeature.FORGE):
        atlas = atlas.forget(number, hero.as_of)
    return replace(hero, atlas=atlas.note(hero.variant.home_forge)[0] if present else atlas)


def _set_condition(condition: Condition, hero: Hero, on: bool) -> Hero:
    return hero.with_condition(condition) if on else hero.without_condition(condition)
