"""One attack on the boss: a short fight, whose damage sets the wound."""

from dataclasses import dataclass, replace
from math import sqrt

from bot.rules.boss.tables import BossKind, BossRules
from bot.rules.boss.weakness import weakness_in
from bot.rules.boss.week import Boss, joined
from bot.rules.character.best_gear import weapons_by_might
from bot.rules.combat.arming import armed_for, bite, wielding
from bot.rules.combat.encounter import engage
from bot.rules.combat.fighters import Fighter, letters_in_hand, monster_fighter
from bot.rules.core.outcomes import Event
from bot.rules.model.bestiary import Means, NaturalAttack
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant

_MOST_DAMAGE = 2000  # in one fight, which is far beyond any hero
_SWIPE = Means("swipe")


@dataclass(frozen=True)
class BossStruck(Event):
    boss: Boss
    """As the attack left it."""
    called: str
    weapon: Item | None
    wounds: int
    weakness: str | None
    multiplier: int
    """For its being tired."""
    growth: int
    hp: tuple[int, int] | None
    """What the hero has left, and of how many, if the fight hurt."""


def attack(turn: Turn, rules: BossRules, boss: Boss, *, is_first: bool) -> None:
    """`is_first` says that the player has not attacked this boss before."""
    kind, usual = rules.kind_of(boss.number), turn.pack
    turn.hero = drawn_against(rules, turn.hero, kind)
    weapon = weapon_of(turn.hero)
    fought = engage(
        turn, as_fighter(rules, turn.variant, kind), rules.turns, is_sudden=True, is_awaited=True
    )
    turn.pack = replace(turn.pack, wielded=usual.wielded, offhand=usual.offhand, worn=usual.worn)

    force = round(_force(rules, fought.dealt))
    weakness = weakness_in(turn.variant, weapon, kind) if weapon else None
    multiplier = rules.day_multipliers[boss.day(turn.now)]
    wounds = force * multiplier * _percent(rules, weakness) // 100
    met = joined(rules, boss, force, turn.now) if is_first else boss
    left = met.wounded(wounds, force, turn.now)
    # The fight was a part of the realm's, which is won only when the boss falls.
    turn.events[turn.events.index(fought)] = replace(fought, won=not left.hp_left, dealt=wounds)
    growth = met.hp - boss.hp
    turn.report(
        BossStruck(left, fought.called, weapon, wounds, weakness, multiplier, growth, fought.hp)
    )


def as_fighter(rules: BossRules, variant: Variant, kind: BossKind) -> Fighter:
    species = variant.bestiary[kind.name]
    return replace(
        monster_fighter(species, _MOST_DAMAGE),
        body=replace(species.body, ac=rules.ac),
        aim=rules.aim,
        speed=rules.speed,
        natural=(NaturalAttack(_SWIPE, rules.blow),),
    )


def drawn_against(rules: BossRules, hero: Hero, kind: BossKind) -> Hero:
    """With the weapon that they would take to any fight, unless one with the weakness does more."""
    suited = (k for k in weapons_by_might(hero) if weakness_in(hero.variant, hero.pack[k], kind))
    usual = armed_for(hero, as_fighter(rules, hero.variant, kind))
    options = [usual, *(wielding(hero, letter) for letter in suited)]
    return max(options, key=lambda armed: promise(rules, hero, weapon_of(armed), kind))


def promise(rules: BossRules, hero: Hero, weapon: Item | None, kind: BossKind) -> float:
    """Roughly the wound that the hero would make with it."""
    if weapon is None:
        return 0
    damage = bite(hero, weapon, as_fighter(rules, hero.variant, kind)) * rules.turns
    return _force(rules, damage) * _percent(rules, weakness_in(hero.variant, weapon, kind)) / 100


def weapon_of(hero: Hero) -> Item | None:
    return next((hero.pack[letter] for letter in letters_in_hand(hero.pack)), None)


def _force(rules: BossRules, damage: float) -> float:
    return rules.least_force + rules.force_per_root * sqrt(damage)


def _percent(rules: BossRules, weakness: str | None) -> int:
    return rules.weakness_percent if weakness else 100
