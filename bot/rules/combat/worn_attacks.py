"""The attacks that a hero has from what they wear."""

from collections.abc import Iterator

from bot.rules.character.powers import held_powers
from bot.rules.model.bestiary import NaturalAttack
from bot.rules.model.catalogue import Slot
from bot.rules.model.hero import Hero


def worn_attacks(hero: Hero) -> Iterator[NaturalAttack]:
    for power, _ in held_powers(hero):
        if power.attack and (power.attack.means.ranged or hero.pack.weapon is None):
            yield power.attack
    kinds = (hero.pack[letter].kind for letter in hero.pack.worn)
    colors = {kind.slot: kind.name.partition(" dragon scale")[0] for kind in kinds}
    color, breaths = colors.get(Slot.SHIELD, ""), hero.variant.combat.breaths
    if color in breaths and color == colors.get(Slot.SUIT):
        yield breaths[color]
