"""What a monster is like to fight, in a few phrases."""

from collections.abc import Iterator

from bot.rules.combat.fighters import NORMAL_SPEED
from bot.rules.model.bestiary import Guardian, Knack, Species
from bot.rules.model.monsters import MonsterTrait
from bot.rules.model.variant import Variant
from bot.text.grammar import capitalised, listed

_STEP = 5  # percent
_ELEMENTS = ("fire", "cold", "shock", "acid")
_OPENINGS = {
    MonsterTrait.SKELETAL: "blunt weapons",
    MonsterTrait.WOODEN: "axes",
    MonsterTrait.UNDEAD: "blessed weapons",
    MonsterTrait.DEMON: "blessed weapons",
    MonsterTrait.ANGEL: "cursed weapons",
}


def about(chance: float) -> str:
    """Rounds a sampled chance to 5%, and never to certainty."""
    percent = round(chance * 100 / _STEP) * _STEP
    return {0: f"under {_STEP}%", 100: f"over {100 - _STEP}%"}.get(percent, f"about {percent}%")


def weaknesses(variant: Variant, species: Species) -> list[str]:
    body, kinds = species.body, species.kinds | set(species.body.traits)
    openings = (_OPENINGS[trait] for trait in body.traits if trait in _OPENINGS)
    banes = (a.name for a in variant.artifacts.values() if not kinds.isdisjoint(a.bane_of))
    return list(dict.fromkeys([*body.hates, *sorted(species.weak_to), *openings, *banes]))


def bars_the_way(variant: Variant, guardian: Guardian) -> str:
    feared = weaknesses(variant, guardian.monster)[:2]
    fears = f", and fears {listed(feared)}" if feared else ""
    return f"{capitalised(guardian.monster.called)} bars depth {guardian.depth}{fears}"


def nature(variant: Variant, species: Species, hp: int) -> Iterator[str]:
    yield f"{hp} HP, AC {species.body.ac}"
    if species.speed != NORMAL_SPEED:
        yield "fast" if species.speed > NORMAL_SPEED else "slow"
    if Knack.REGENERATION in species.knacks:
        yield "heals as it fights"
    if harms := dict.fromkeys(attack.harm.name for attack in species.attacks if attack.harm):
        yield f"attacks with {listed(harms)}"
    if resisted := [element for element in _ELEMENTS if element in species.resists]:
        yield f"resists {listed(resisted)}"
    if feared := weaknesses(variant, species):
        yield f"fears {listed(feared)}"
