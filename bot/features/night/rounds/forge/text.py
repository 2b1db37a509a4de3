"""A hand in words: its commission, its recipes, and the announcement that deals it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from bot.features.night.rounds.forge.commissions import (
    RATES,
    WORTH_OF_ANY_OTHER,
    WORTH_OF_DAMAGE,
    Commission,
    Criterion,
    suits,
)
from bot.features.night.rounds.forge.dealing import Deal, ForgeRound
from bot.features.night.rounds.forge.entry import Hand, forgings_of, written
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.scoring import DISASTER_CHANCE, MAX_DIPS, REPAIR_CHANCE
from bot.features.night.rounds.forge.solver import RecipeSide, RecipeStep, reach_of
from bot.messages.blocks import ItemRow, Items, Section
from bot.messages.json_forms import Json, item_json
from bot.rules.combat.blow import Term
from bot.rules.forge.combining import inherited
from bot.rules.model.items import Item
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant
from bot.text.commands import as_command, as_private_command
from bot.text.grammar import listed, with_article
from bot.text.render.item_names import (
    a_thing,
    an_item,
    ingredients_of,
    item_name,
    lettered,
    material_adjective,
)

RECIPES_ROOM = 260
"""In characters. An IRC line holds about 400."""
_ASKS = {
    Criterion.WEAPON: (
        "the hardest-hitting weapon. Worth: its top damage to small and large foes, summed"
    ),
    Criterion.ARMOR: "the best armor. Worth: its armor points",
    Criterion.PRICE: "the most expensive piece. Worth: its shop price",
}
_EDGES = {("piercing", "slashing"): "sharp", ("bludgeoning",): "blunt"}


def deal_sections(
    variant: Variant, deal: Deal, *, has_buttons: bool, with_help: bool
) -> tuple[Section, ...]:
    """Words a deal. Without help, it still has all that changes from one round to the next."""
    example = as_private_command(f"forge {poorest_work(variant, deal)}")
    how = (
        *["Your latest piece is your entry, and can go into the next."] * with_help,
        *rules_of(variant, deal),
        f"A poor one to beat: {example}",
    )
    return hand_section(deal), _recipes(variant, deal, has_buttons=has_buttons), Section("How", how)


def rules_of(variant: Variant, dealt: Deal) -> Iterator[str]:
    yield inheritance_text(variant, dealt)
    if isinstance(dealt, ForgeRound):
        yield dips_text(dealt)


def best_text(dealt: Deal) -> str:
    best = dealt.best
    return f"The best was {best.work}, {an_item(best.item)} worth {best.worth}."


def dealt_event(dealt: Deal) -> Json:
    commission = dealt.commission
    return {
        "kind": "round_dealt",
        "round": dealt.number,
        "hand": [item_json(letter, item) for letter, item in dealt.hand.items()],
        "aim": commission.aim,
        "metal": commission.metal.name,
        "named": commission.named.name if commission.named else None,
        "monster": commission.foe.name if commission.foe else None,
    }


def commission_text(variant: Variant, dealt: Deal) -> str:
    commission = dealt.commission
    if commission.foe:
        return _monster_commission(variant, dealt, commission.foe)
    metal, rates = material_adjective(commission.metal), RATES[commission.aim]
    if named := commission.named:
        worth = load_night_ruleset(variant.ruleset).worth_of_the_named
        ask = (
            f"{a_thing(named, metal)}. Worth: {worth} for any "
            f"{named.name}, else {WORTH_OF_ANY_OTHER}"
        )
    else:
        ask = _ASKS[commission.aim]
    return f"Forge {ask}, {rates.per_plus} more per +1, {rates.for_metal} more if {metal}."


def hand_section(dealt: Deal) -> Section:
    return Section("Hand", tuple(lettered(letter, item) for letter, item in dealt.hand.items()))


def hand_in_icons(hand: Hand) -> Items:
    return Items("Hand", tuple(ItemRow(item_name(item), item, k) for k, item in hand.items()))


def inheritance_text(variant: Variant, dealt: Deal) -> str:
    """Says what passes to a result, with each exception that this hand can meet."""
    lost = listed(dict.fromkeys(_pluses_lost(variant, dealt)), "or")
    but = f" (but not {lost})" * bool(lost)
    return (
        f"A piece keeps the higher enchantment{but}, "
        "and the second part's metal if it can, else the first's."
    )


def _pluses_lost(variant: Variant, dealt: Deal) -> Iterator[str]:
    for step in reach_of(variant, dealt.hand).steps:
        for side, other in ((step.first, step.second), (step.second, step.first)):
            part = replace(Item.plain(side.thing), enchantment=1)
            made = inherited(variant, step.recipe, part, Item.plain(other.thing))
            has_plus = any(dealt.hand[letter].enchantment for letter in side.letters)
            if (has_plus or side.can_be_forged) and not made.enchantment:
                yield f"from {part.kind.category} to {made.kind.category}"


def dips_text(dealt: ForgeRound) -> str:
    gain, loss = dealt.stakes
    return (
        f"Dips in the lava (0 to {MAX_DIPS}) are a gamble: {REPAIR_CHANCE.numerator} in "
        f"{REPAIR_CHANCE.denominator} repair the piece, for +{gain}% points each, but 1 in "
        f"{1 / DISASTER_CHANCE} is a disaster that leaves you at -{loss}%."
    )


def poorest_work(variant: Variant, dealt: Deal) -> str:
    """Returns the valid entry of the least worth, as in `a+e`."""
    ruleset = load_night_ruleset(variant.ruleset)
    *_, poorest = min(
        (worth, forgings_of(work), written(work))
        for item, work in reach_of(variant, dealt.hand).pieces.items()
        if (worth := dealt.commission.worth(ruleset, item)) is not None
    )
    return poorest


def _recipes(variant: Variant, deal: Deal, *, has_buttons: bool) -> Section:
    if has_buttons:
        return Section("Recipes", (f"Tap Recipes, or use {as_command('hand')}.",))
    steps = reach_of(variant, deal.hand).steps
    every = recipe_section("Recipes", variant, deal.commission, steps)
    shown = fitting(every.entries, RECIPES_ROOM)
    # To point at the last one would take as much room as to list it.
    if (left := len(every.entries) - len(shown)) <= 1:
        return every
    return Section(every.title, (*shown, f"{as_command('hand')} lists {left} more recipes"))


def fitting(entries: tuple[str, ...], room: int) -> tuple[str, ...]:
    """Returns as many of the first entries as fit, with a separator after each."""
    lengths = accumulate(len(entry) + len(", ") for entry in entries)
    return entries[: sum(length <= room for length in lengths)]


def recipe_section(
    title: str,
    variant: Variant,
    commission: Commission,
    steps: Iterable[RecipeStep],
    *,
    by_name: bool = False,
) -> Section:
    """Lists recipes, by default with the hand's own letters: `knife + e = spetum (16)`."""
    ruleset = load_night_ruleset(variant.ruleset)
    # A named commission states both of its base worths itself.
    has_worths = commission.aim is not Criterion.NAMED

    def line(step: RecipeStep) -> str:
        kind = Item.plain(step.recipe.result).kind
        is_worth_something = has_worths and suits(ruleset, commission.aim, kind)
        worth = f" ({commission.base_worth(ruleset, kind)})" if is_worth_something else ""
        parts = ingredients_of(step.recipe) if by_name else _parts(step)
        return f"{parts} = {kind.name}{worth}"

    return Section(title + " (base worth)" * has_worths, tuple(map(line, steps)))


def _parts(step: RecipeStep) -> str:
    first, second = step.first, step.second
    if first == second and len(first.letters) == 2 and not first.can_be_forged:
        return " + ".join(first.letters)
    return f"{_source(first)} + {_source(second)}"


def _source(part: RecipeSide) -> str:
    """Returns the part's letter if only one piece will do, and else its name."""
    is_one_piece = len(part.letters) == 1 and not part.can_be_forged
    return part.letters[0] if is_one_piece else part.thing.name


def _monster_commission(variant: Variant, dealt: Deal, foe: Monster) -> str:
    metal = dealt.commission.metal
    hate = _amount(Term("", variant.combat.blows.hated[metal.name]))
    extras = "".join(f"; {extra}" for extra in _other_extras(variant, dealt))
    return (
        f"Forge the weapon that hurts {with_article(foe.name)} most. Worth: {WORTH_OF_DAMAGE} "
        f"times its average damage, so {WORTH_OF_DAMAGE} more per +1; {hate} if "
        f"{material_adjective(metal)}, which it hates{extras}."
    )


def _other_extras(variant: Variant, dealt: Deal) -> Iterator[str]:
    """Yields the bonuses of metals that some weapon from this hand would get."""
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
