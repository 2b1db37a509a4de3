"""The damage of one hit, term by term, without the wielder's skill."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from bot.rules.character.gear import damage_bonus
from bot.rules.combat.target import Dummy, Nature, Part, rolled, total
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Artifact, Trait
from bot.rules.model.dnethack_tables import ClassBonus
from bot.rules.model.items import Item, Phase
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant

UNARMED = DiceSpec.parse("1d2")
ZEAL_FROM_ENCHANTMENT = 6
_A_NEW_MOON = datetime(2000, 1, 6, 18, 14, tzinfo=UTC)
_LUNATION = timedelta(days=29.530588853)


def moon_phase(now: datetime) -> Phase:
    age = ((now - _A_NEW_MOON) / _LUNATION) % 1
    return Phase(round((1 - abs(2 * age - 1)) * Phase.FULL))


def class_bonus(variant: Variant, weapon: Item, dummy: Dummy) -> ClassBonus | None:
    bonuses = (b for b in variant.class_bonuses if b.skill == weapon.kind.skill)
    return next((bonus for bonus in bonuses if dummy.foe in bonus.foes), None)


def one_hit(
    turn: Turn, weapon: Item, shot: Item | None, dummy: Dummy, *, alone: bool
) -> list[Part]:
    """`shot` is what a launcher fires; `alone` is false while two-weaponing."""
    hitter = shot or weapon
    parts = list(_base(turn, hitter, dummy, alone=alone))
    base = max(1, total(parts))
    if bonus := class_bonus(turn.variant, hitter, dummy):
        parts += [Part(f"against {dummy.foe}", base)] * bonus.doubles
        parts += [rolled(turn.dice, f"against {dummy.foe}", bonus.damage)] if bonus.damage else []
    if hitter.poisoned and dummy.nature is not Nature.RESISTANT:
        parts.append(rolled(turn.dice, "poison", turn.house.poison_damage))
    if (power := hitter.object_property) and power.on_armor and dummy.takes_element:
        parts.append(
            rolled(turn.dice, power.name, turn.house.property_damage * dummy.takes_element)
        )
    if weapon.artifact:
        parts += _artifact(turn, weapon.artifact, dummy, base)
    if zeal := _zeal(turn, weapon):
        parts.append(Part(zeal, total(parts) // 5))
    return parts


def bonuses_apply(artifact: Artifact, dummy: Dummy) -> bool:
    return not artifact.bane_of or dummy.nature is Nature.VULNERABLE


def _base(turn: Turn, weapon: Item, dummy: Dummy, *, alone: bool) -> Iterator[Part]:
    kind, dice = weapon.kind, turn.dice
    both_ends = Trait.DOUBLE_ENDED in kind.traits and alone
    throw = dummy.die_for(kind.damage) if kind.damage else UNARMED
    if Trait.LUNAR in kind.traits:
        phase = moon_phase(turn.now) if weapon.phase is None else weapon.phase
        throw = DiceSpec((4 + 2 * phase,) * 2)
    swings = 2 if both_ends and Trait.FORCE in kind.traits else 1
    yield rolled(dice, "", throw * swings)

    if weapon.charges and kind.traits & {Trait.VIBRO, Trait.FORCE}:
        # A die and a half: one more of the first die, and half its size.
        surge = DiceSpec(throw.sides[:1], throw.sides[0] // 2) * swings
        yield rolled(dice, "energy" if Trait.FORCE in kind.traits else "charge", surge)
    extra = kind.charged_extra if weapon.charges and kind.charged_extra else kind.extra_damage
    if extra and (both_ends or Trait.DOUBLE_ENDED not in kind.traits):
        yield rolled(dice, "extra", dummy.die_for(extra))

    if kind.damage or weapon.artifact:
        yield Part("weapon", damage_bonus(weapon))
    if both_ends and Trait.RAKUYO in kind.traits:
        yield Part("second blade", weapon.enchantment)
    if Trait.CRYSTAL in kind.traits and kind.damage:
        yield Part("crystal", weapon.enchantment // 3)


def _artifact(turn: Turn, artifact: Artifact, dummy: Dummy, base: int) -> Iterator[Part]:
    if not bonuses_apply(artifact, dummy):
        return
    source = artifact.element or ("bane" if artifact.bane_of else "artifact")
    times = dummy.takes_element if artifact.element and not artifact.bane_of else 1
    brand = artifact.brand
    if times and (artifact.doubles or brand):
        yield Part(source, base * times)
    if times and (extra := brand.elemental if brand else artifact.extra_damage):
        yield rolled(turn.dice, source, extra * times)
    if brand and brand.physical:
        yield rolled(turn.dice, "physical", brand.physical * max(1, times))


def _zeal(turn: Turn, weapon: Item) -> Trait | None:
    """A fine pure weapon hits a fifth harder at full health, and a dark one below 30%."""
    hero, traits = turn.hero, weapon.kind.traits
    if weapon.enchantment < ZEAL_FROM_ENCHANTMENT:
        return None
    if Trait.PURE in traits and hero.hp == hero.max_hp:
        return Trait.PURE
    return Trait.DARK if Trait.DARK in traits and hero.hp * 10 < hero.max_hp * 3 else None
