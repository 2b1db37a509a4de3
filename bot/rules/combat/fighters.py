"""The two sides of a fight, each described alike: a hero, a monster or the dummy."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import NamedTuple

from bot.rules.character.attributes import dexterity_of, held_powers, knacks_of
from bot.rules.character.defence import total_armor, total_defence
from bot.rules.combat.missiles import best_missile, shot_for
from bot.rules.model.bestiary import Harm, Knack, NaturalAttack, Species
from bot.rules.model.catalogue import Slot, Trait
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item, Phase
from bot.rules.model.monsters import Monster
from bot.rules.model.pack import Pack
from bot.rules.model.variant import Variant

NORMAL_SPEED = 12
ATTACK_COST = 12
UNARMORED = 10
_SWIFT_SAVES = 2
_DOUBLE_ENDED_COSTS = 3
_SPEED_CHANGES = {Knack.SPEED: 8, Knack.HEELS: -2, Knack.LETHARGY: -3}
A_HEROS_AIM = 3
_A_MONSTERS_AIM = 9
_ARMOR_IN_FULL = 8
_LEAST_HP = 3
_PLACES_STRUCK = 3  # A blow meets the DR of only the part of the body that it hits.
_A_NEW_MOON = datetime(2000, 1, 6, 18, 14, tzinfo=UTC)
_LUNATION = timedelta(days=29.530588853)


class Armament(NamedTuple):
    """A weapon as someone holds it."""

    weapon: Item
    skill: Skill = Skill.BASIC
    shot: Item | None = None
    """The ammunition that it fires, which is picked up again afterwards."""


@dataclass(frozen=True, slots=True)
class Fighter:
    called: str
    body: Monster
    hp: int = field(compare=False)
    max_hp: int = field(compare=False)
    """Hit points are left out of comparisons, so cached tactics are reused as wounds mount."""
    aim: int = 0
    """Added to the foe's AC and the weapon's bonus, it gives the faces of a d20 that hit."""
    speed: int = NORMAL_SPEED
    cost: int = ATTACK_COST
    in_hand: tuple[Armament, ...] = ()
    missile: Armament | None = None
    """What is thrown or fired as the foe closes in."""
    volleys: int = 0
    natural: tuple[NaturalAttack, ...] = ()
    dr: int = 0
    mc: int = 0
    resists: frozenset[str] = frozenset()
    weak_to: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()
    knacks: frozenset[Knack] = frozenset()
    banes: frozenset[str] = frozenset()
    """The kinds of monster against which a worn artifact doubles every blow."""
    level: int = 0
    strength: int = 0
    dexterity: int = 0
    has_free_hand: bool = False
    """It holds no shield and no second weapon."""
    sneaks: bool = False
    insight: int = 0
    moon: Phase = Phase.HALF
    injects: Harm | None = None
    """What a signet ring adds to a bare fist."""
    is_hero: bool = False
    is_boss: bool = False
    """It is a whole realm's foe, which nothing kills outright."""
    drops: int = 0
    """The finds that it lets fall, however the fight ends."""
    held_back: float = 0
    """The turns that pass before it first acts. If there are any, it also loses its opening."""


def monster_fighter(species: Species, hp: int | None = None) -> Fighter:
    """Describes a monster, by default with the average hit points for its level."""
    hp = hp or max(_LEAST_HP, species.level * 9 // 2)
    return Fighter(
        species.called,
        species.body,
        hp,
        hp,
        aim=species.level + _A_MONSTERS_AIM,
        speed=species.speed,
        natural=species.attacks,
        resists=species.resists,
        weak_to=species.weak_to,
        kinds=species.kinds | set(species.body.traits),
        knacks=species.knacks,
        level=species.level,
    )


def hero_fighter(hero: Hero, level: int | None = None) -> Fighter:
    """Describes a hero as they are now, with their gear and their wounds."""
    pack, level = hero.pack, level or hero.level
    stamina = 1 + (level - 1) * hero.variant.combat.stamina_per_level
    powers = [power for power, _ in held_powers(hero)]
    knacks = knacks_of(hero)
    in_hand = letters_in_hand(pack)
    weapons, missile = [pack[letter] for letter in in_hand], best_missile(hero, in_hand)
    defence = total_defence(hero)
    has_dr = hero.variant.switches.has_damage_reduction
    worn_artifacts = (pack[letter].artifact for letter in pack.worn)
    return Fighter(
        "the smith",
        Monster("smith", armor_class(defence.ac if has_dr else total_armor(hero), level)),
        hp=ceil(hero.hp * stamina),
        max_hp=ceil(hero.max_hp * stamina),
        aim=level + A_HEROS_AIM + hero.luck // 3,
        speed=NORMAL_SPEED + sum(_SPEED_CHANGES.get(knack, 0) for knack in knacks),
        cost=_cost(pack, weapons),
        in_hand=tuple(armament(hero, weapon) for weapon in weapons),
        missile=armament(hero, missile.weapon) if missile else None,
        volleys=missile.volleys if missile else 0,
        natural=tuple(worn_attacks(hero)),
        dr=max(0, defence.dr) // _PLACES_STRUCK if has_dr else 0,
        mc=defence.mc,
        resists=frozenset(
            [*(name for power in powers for name in power.resists), *["fire"] * hero.resists_fire]
        ),
        knacks=knacks,
        banes=frozenset(kind for worn in worn_artifacts if worn for kind in worn.bane_of),
        level=level,
        strength=hero.strength,
        dexterity=dexterity_of(hero),
        has_free_hand=not (pack.offhand or pack.has_shield_on),
        sneaks=hero.has_role("Convict"),
        insight=hero.insight,
        moon=moon_phase(hero.as_of),
        injects=coating_of(hero.variant, pack[ring]) if (ring := coated_ring(pack)) else None,
        is_hero=True,
    )


def armor_class(armor: int, level: int) -> int:
    """Armor has diminishing returns, or a well-dressed hero could hardly be touched."""
    counted = min(armor, _ARMOR_IN_FULL) + max(0, armor - _ARMOR_IN_FULL) // 3
    return UNARMORED - counted - level // 3


def letters_in_hand(pack: Pack) -> list[str]:
    """A Brand that is worn as gauntlets or a ring strikes with an empty hand."""
    on_hand = (k for k in sorted(pack.worn) if pack[k].kind.slot in (Slot.GLOVES, Slot.RING))
    first = pack.wielded or next((letter for letter in on_hand if pack[letter].brand), None)
    return [letter for letter in (first, pack.offhand) if letter]


def coated_ring(pack: Pack) -> str | None:
    return min((letter for letter in pack.worn if pack[letter].coating), default=None)


def coating_of(variant: Variant, item: Item) -> Harm | None:
    return variant.combat.harms[item.coating.harm] if item.coating else None


def armament(hero: Hero, weapon: Item) -> Armament:
    skill = hero.skill(weapon.kind.skill) if weapon.kind.skill else Skill.BASIC
    return Armament(weapon.times(1), skill, shot_for(hero, weapon))


def moon_phase(now: datetime) -> Phase:
    age = ((now - _A_NEW_MOON) / _LUNATION) % 1
    return Phase(round((1 - abs(2 * age - 1)) * Phase.FULL))


def _cost(pack: Pack, weapons: list[Item]) -> int:
    """Returns the time that an attack takes. A swift Brand shortens it from either hand."""
    brands = (item.brand for item in pack.in_use)
    traits = weapons[0].kind.traits if weapons else frozenset()
    is_swift = any(brand and brand.swift for brand in brands) or traits & {Trait.PURE, Trait.DARK}
    both_ends = Trait.DOUBLE_ENDED in traits and len(weapons) == 1
    return ATTACK_COST - _SWIFT_SAVES * bool(is_swift) + _DOUBLE_ENDED_COSTS * both_ends


def worn_attacks(hero: Hero) -> Iterator[NaturalAttack]:
    for power, _ in held_powers(hero):
        if power.attack and (power.attack.means.ranged or hero.pack.weapon is None):
            yield power.attack
    kinds = (hero.pack[letter].kind for letter in hero.pack.worn)
    colors = {kind.slot: kind.name.partition(" dragon scale")[0] for kind in kinds}
    color, breaths = colors.get(Slot.SHIELD, ""), hero.variant.combat.breaths
    if color in breaths and color == colors.get(Slot.SUIT):
        yield breaths[color]
