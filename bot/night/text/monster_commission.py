"""The commission against a monster, with what each metal of the hand adds to a weapon's worth."""

from collections.abc import Iterator

from bot.rules.combat.blow import Term
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.commissions import WORTH_OF_DAMAGE
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.reach import reach_of
from bot.text.grammar import with_article
from bot.text.render.item_names import material_adjective

_EDGES = {("piercing", "slashing"): "sharp", ("bludgeoning",): "blunt"}


def monster_commission(variant: Variant, dealt: Round, foe: Monster) -> str:
    metal = dealt.commission.metal
    hate = _amount(Term("", variant.combat.blows.hated[metal.name]))
    extras = "".join(f"; {extra}" for extra in _other_extras(variant, dealt))
    return (
        f"Forge the weapon that hurts {with_article(foe.name)} most. Worth: {WORTH_OF_DAMAGE} "
        f"times its average damage, so {WORTH_OF_DAMAGE} more per plus; {hate} if "
        f"{material_adjective(metal)}, which it hates{extras}."
    )


def _other_extras(variant: Variant, dealt: Round) -> Iterator[str]:
    """Only those that some weapon from this hand would get."""
    weapons = [item for item in reach_of(variant, dealt.hand).pieces if item.kind.damage]
    for row in variant.combat.blows.by_material:
        amount = _amount(Term("", row.damage, row.penalty))
        edge = _EDGES.get(row.damage_types) or " or ".join(row.damage_types)
        for material in dict.fromkeys(weapon.material for weapon in filter(row.suits, weapons)):
            again = " again" * (material is dealt.commission.metal)
            yield f"{amount}{again} if {material_adjective(material)}" + f" and {edge}" * bool(edge)


def _amount(term: Term) -> str:
    worth = round(WORTH_OF_DAMAGE * term.mean)
    return f"{abs(worth)} {'less' if worth < 0 else 'more'}"
