"""The dice of dNetHack's odder weapons: lunar, charged, double-ended, crystal and latched."""

from collections.abc import Iterator, Sequence

from bot.rules.combat.blow import Term, flat
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Trait
from bot.rules.model.items import Item, Phase

ZEAL_FROM_ENCHANTMENT = 6
INSIGHT_FOR_BLOOD = 20
INSIGHT_FOR_FIRE = 40
RAKUYO_BLAST = DiceSpec.parse("6d6")


def own_dice(weapon: Item, usual: DiceSpec, moon: Phase, *, alone: bool) -> DiceSpec:
    """`alone` is false while two-weaponing."""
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


def zeal_of(weapon: Item) -> Trait | None:
    """A fine pure weapon hits a fifth harder at full health, and a dark one below 30%."""
    traits = weapon.kind.traits if weapon.enchantment >= ZEAL_FROM_ENCHANTMENT else frozenset()
    return next((trait for trait in (Trait.PURE, Trait.DARK) if trait in traits), None)


def is_zealous(zeal: Trait, hp: int, max_hp: int) -> bool:
    return hp >= max_hp if zeal is Trait.PURE else hp * 10 < max_hp * 3


def blasts(weapon: Item, in_hand: Sequence[Item], insight: int) -> DiceSpec | None:
    """A rakuyo's fire."""
    blades = _blades(weapon, in_hand) * (insight >= INSIGHT_FOR_FIRE)
    return RAKUYO_BLAST * blades if blades else None


def slices(weapon: Item, in_hand: Sequence[Item], insight: int) -> DiceSpec | None:
    """A rakuyo's blood, which reaches the square behind its victim."""
    blades = _blades(weapon, in_hand) * (insight >= INSIGHT_FOR_BLOOD)
    return DiceSpec((max(1, 12 + 2 * weapon.enchantment),) * blades) if blades else None


def _blades(weapon: Item, in_hand: Sequence[Item]) -> int:
    if Trait.RAKUYO not in weapon.kind.traits:
        return 0
    return sum(Trait.RAKUYO in held.kind.traits for held in in_hand)


def _swings(weapon: Item, *, alone: bool) -> int:
    return 2 if alone and {Trait.DOUBLE_ENDED, Trait.FORCE} <= weapon.kind.traits else 1
