"""The dice of dNetHack's odder weapons: lunar, charged, double-ended, mirrored and more."""

from collections.abc import Iterator, Sequence

from bot.rules.combat.blow import Term, flat
from bot.rules.combat.fighters import Fighter
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Trait
from bot.rules.model.items import INSIGHT_FOR_BLOOD, INSIGHT_FOR_FIRE, Item, Phase
from bot.rules.model.monsters import MonsterTrait

ZEAL_FROM_ENCHANTMENT = 6
RAKUYO_BLAST = DiceSpec.parse("6d6")
ENDLESS_REFLECTION = DiceSpec.parse("2d20")
_SANCTITIES = {
    Trait.PURE: ("holiness", {MonsterTrait.UNDEAD, MonsterTrait.DEMON}),
    Trait.DARK: ("unholiness", {MonsterTrait.ANGEL}),
}
_BLOODLESS = {MonsterTrait.UNDEAD, MonsterTrait.WOODEN, MonsterTrait.PLANT}


def own_dice(weapon: Item, usual: DiceSpec, moon: Phase, *, alone: bool) -> DiceSpec:
    """Returns the weapon's base dice. `alone` is false while two-weaponing."""
    if Trait.LUNAR in weapon.kind.traits:
        return DiceSpec((4 + 2 * (moon if weapon.phase is None else weapon.phase),) * 2)
    return usual * _swings(weapon, alone=alone)


def further_dice(weapon: Item, usual: DiceSpec, *, large: bool, alone: bool) -> Iterator[Term]:
    kind = weapon.kind
    both_ends = Trait.DOUBLE_ENDED in kind.traits and alone
    if weapon.charges and kind.traits & {Trait.VIBRO, Trait.FORCE}:
        # A die and a half: one more of the first die, and half its size.
        surge = DiceSpec(usual.sides[:1], usual.sides[0] // 2) * _swings(weapon, alone=alone)
        yield Term("energy" if Trait.FORCE in kind.traits else "charge", (surge,))
    extra = kind.charged_extra if weapon.charges and kind.charged_extra else kind.extra_damage
    if extra and (both_ends or Trait.DOUBLE_ENDED not in kind.traits):
        yield Term("extra", (extra[large],))
    if both_ends and Trait.RAKUYO in kind.traits:
        yield from flat("second blade", weapon.enchantment)
    if Trait.CRYSTAL in kind.traits and kind.damage:
        yield from flat("crystal", weapon.enchantment // 3)


def mirrored(weapon: Item, own: DiceSpec, foe: Fighter) -> Term | None:
    """A mirrorblade takes the dice of the foe's weapon, if they are better than its own."""
    if Trait.MIRROR not in weapon.kind.traits:
        return None
    held = [each.weapon.kind for each in foe.in_hand]
    if any(Trait.MIRROR in kind.traits for kind in held):
        return Term("endless reflection", (ENDLESS_REFLECTION,))
    theirs = [kind.damage[foe.body.large] for kind in held if kind.damage]
    theirs += [attack.damage for attack in foe.natural if attack.means.name == "weapon"]
    best = max([own, *theirs], key=lambda throw: throw.mean)
    return None if best is own else Term("mirrored weapon", (best,))


def sanctity(weapon: Item, foe: Fighter) -> str | None:
    """Names what doubles a pure or a dark weapon's blow against that foe, if anything does."""
    for trait, (cause, foes) in _SANCTITIES.items():
        if trait in weapon.kind.traits and not foes.isdisjoint(foe.body.traits):
            return cause
    return None


def zeal_of(weapon: Item) -> Trait | None:
    """A fine pure weapon hits a fifth harder at full health, and a dark one below 30%."""
    traits = weapon.kind.traits if weapon.enchantment >= ZEAL_FROM_ENCHANTMENT else frozenset()
    return next((trait for trait in (Trait.PURE, Trait.DARK) if trait in traits), None)


def is_zealous(zeal: Trait, hp: int, max_hp: int) -> bool:
    return hp >= max_hp if zeal is Trait.PURE else hp * 10 < max_hp * 3


def blasts(weapon: Item, in_hand: Sequence[Item], insight: int) -> DiceSpec | None:
    """Returns the dice of a rakuyo's fire, if the wielder has the insight for it."""
    blades = _blades(weapon, in_hand) * (insight >= INSIGHT_FOR_FIRE)
    return RAKUYO_BLAST * blades if blades else None


def slices(weapon: Item, in_hand: Sequence[Item], insight: int) -> DiceSpec | None:
    """Returns the dice of a rakuyo's blood, which reaches the square behind its victim."""
    blades = _blades(weapon, in_hand) * (insight >= INSIGHT_FOR_BLOOD)
    return DiceSpec((max(1, 12 + 2 * weapon.enchantment),) * blades) if blades else None


def blood(weapon: Item, in_hand: Sequence[Item], insight: int, foe: Fighter) -> Iterator[Term]:
    """A large foe fills the square behind it too, and so takes the blood's damage itself."""
    if foe.body.large and (throw := slices(weapon, in_hand, insight)):
        rot = foe.level if _BLOODLESS.isdisjoint(foe.body.traits) else 0
        yield Term("blood", (DiceSpec(throw.sides, rot),))


def _blades(weapon: Item, in_hand: Sequence[Item]) -> int:
    if Trait.RAKUYO not in weapon.kind.traits:
        return 0
    return sum(Trait.RAKUYO in held.kind.traits for held in in_hand)


def _swings(weapon: Item, *, alone: bool) -> int:
    return 2 if alone and {Trait.DOUBLE_ENDED, Trait.FORCE} <= weapon.kind.traits else 1
