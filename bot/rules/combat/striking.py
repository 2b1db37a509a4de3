"""An attack on the practice dummy. The first hit of each weapon always lands."""

from dataclasses import dataclass, replace

from bot.rules.combat.damage import UNARMED, bonuses_apply, class_bonus, one_hit
from bot.rules.combat.target import Dummy, Part, rolled, total
from bot.rules.core.dice import DiceSpec
from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Slot, Trait
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item, Quality
from bot.rules.model.pack import Pack
from bot.rules.model.turn import Turn

ATTACK_COST = 12
SWIFT_SAVES = 2
DOUBLE_ENDED_COSTS = 3
DUMMY_ARMOR_CLASS = 10
SKILL_TO_HIT = {Skill.SKILLED: 2, Skill.EXPERT: 3}
SKILL_DAMAGE = {Skill.SKILLED: 1, Skill.EXPERT: 2}
QUALITY_TO_HIT = {Quality.INFERIOR: -2, Quality.EXCEPTIONAL: 1}
INSIGHT_FOR_BLOOD = 20
INSIGHT_FOR_FIRE = 40
RAKUYO_BLAST = DiceSpec.parse("6d6")


@dataclass(frozen=True, slots=True)
class Blow:
    weapon: Item | None
    parts: tuple[Part, ...]
    to_hit: int = 0
    shot: Item | None = None
    hits: int = 1
    tries: int = 1
    study: int = 0
    behind: Part | None = None
    """What reaches the square behind the dummy."""

    @property
    def damage(self) -> int:
        return max(1, total(list(self.parts)))


@dataclass(frozen=True)
class Struck(Event):
    dummy: Dummy
    blows: tuple[Blow, ...]
    cost: int


def strike(turn: Turn, dummy: Dummy) -> None:
    pack = turn.pack
    letters = [letter for letter in (pack.wielded or _worn_brand(pack), pack.offhand) if letter]
    weapons = [pack[letter] for letter in letters]
    blows = [_blow(turn, weapon, dummy, weapons) for weapon in weapons]
    for letter, blow in zip(letters, blows, strict=True):
        item = pack[letter]
        if item.charges and (item.kind.damage or item.kind.fires):
            turn.pack = turn.pack.put(
                letter, replace(item, charges=max(0, item.charges - blow.hits))
            )
    blows = blows or [Blow(None, (rolled(turn.dice, "", UNARMED),))]
    turn.report(Struck(dummy, tuple(blows), _cost(pack, weapons)))


def _cost(pack: Pack, weapons: list[Item]) -> int:
    """A swift Brand counts wherever it is in use: it is in the off hand only beside its twin."""
    brands = (item.brand for item in pack.in_use)
    traits = weapons[0].kind.traits if weapons else frozenset()
    is_swift = any(brand and brand.swift for brand in brands) or traits & {Trait.PURE, Trait.DARK}
    both_ends = Trait.DOUBLE_ENDED in traits and len(weapons) == 1
    return ATTACK_COST - SWIFT_SAVES * bool(is_swift) + DOUBLE_ENDED_COSTS * both_ends


def _worn_brand(pack: Pack) -> str | None:
    """Gauntlets or a ring strike with an empty hand."""
    on_hand = (k for k in sorted(pack.worn) if pack[k].kind.slot in (Slot.GLOVES, Slot.RING))
    return next((k for k in on_hand if pack[k].brand), None)


def _blow(turn: Turn, weapon: Item, dummy: Dummy, in_hand: list[Item]) -> Blow:
    kind, alone = weapon.kind, len(in_hand) == 1
    shot = _shot(turn.hero, weapon)
    skill = turn.hero.skill(kind.skill) if kind.skill else Skill.BASIC
    parts = one_hit(turn, weapon, shot, dummy, alone=alone)
    parts.append(Part(skill.name.lower(), SKILL_DAMAGE.get(skill, 0)))
    to_hit = _to_hit(turn, weapon, shot, dummy) + SKILL_TO_HIT.get(skill, 0)

    tries, hits = kind.volley if shot else max(weapon.heads, kind.heads), 1
    for _ in range(tries - 1):
        if turn.dice.roll(20, "further hit") + to_hit > DUMMY_ARMOR_CLASS:
            hits += 1
            further = total(one_hit(turn, weapon, shot, dummy, alone=alone))
            parts.append(Part(f"hit {hits}", max(1, further)))

    behind = None
    if Trait.RAKUYO in kind.traits:
        blades = sum(Trait.RAKUYO in held.kind.traits for held in in_hand)
        if turn.hero.insight >= INSIGHT_FOR_BLOOD:
            slices = DiceSpec((max(1, 12 + 2 * weapon.enchantment),) * blades)
            behind = rolled(turn.dice, "blood", slices)
        if turn.hero.insight >= INSIGHT_FOR_FIRE and dummy.takes_element:
            parts.append(rolled(turn.dice, "fire", RAKUYO_BLAST * blades * dummy.takes_element))
    shown = tuple(part for part in parts if part.amount or part.throw)
    return Blow(weapon, shown, to_hit, shot, hits, tries, kind.study * hits, behind)


def _shot(hero: Hero, launcher: Item) -> Item | None:
    """What it fires, which the dummy gives back. With nothing to fire it is only a club."""
    if launcher.charges == 0:
        return None
    kinds = [hero.variant.kinds[name] for name in launcher.kind.fires]
    beams = (Item.plain(kind) for kind in kinds if Trait.BEAM in kind.traits)
    carried = (item.times(1) for _, item in hero.pack if item.kind in kinds and not item.artifact)
    return next(beams, None) or next(carried, None)


def _to_hit(turn: Turn, weapon: Item, shot: Item | None, dummy: Dummy) -> int:
    artifact = weapon.artifact
    bonus = class_bonus(turn.variant, shot or weapon, dummy)
    to_hit = bonus.to_hit if bonus else 0
    for item in filter(None, (weapon, shot)):
        to_hit += item.kind.to_hit + item.enchantment + QUALITY_TO_HIT.get(item.quality, 0)
    if artifact and artifact.to_hit and bonuses_apply(artifact, dummy):
        to_hit += turn.dice.total(artifact.to_hit, "to-hit")
    return to_hit
