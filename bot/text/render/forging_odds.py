"""The odds of a forging, in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from bot.messages.reply import Reply, Section
from bot.rules.exact_odds.forging import Forging, forging_odds, grouped
from bot.rules.model.items import Beatitude, Item, Quality
from bot.rules.model.variant import Variant
from bot.text.grammar import listed
from bot.text.render.chances import chance_text
from bot.text.render.item_names import item_name

Odds = Mapping[Forging, Fraction]


def forging_forecast(
    variant: Variant, first: Item, second: Item, hammers: Sequence[Beatitude]
) -> Reply:
    by_hammer = {hammer: forging_odds(variant, first, second, hammer) for hammer in hammers}
    hammer = Beatitude.UNCURSED if Beatitude.UNCURSED in hammers else hammers[0]
    forward, backward = by_hammer[hammer], forging_odds(variant, second, first, hammer)
    if _result(forward) == _result(backward):
        outcome = f"either order makes {_result(forward)}"
    else:
        outcome = f"this order makes {_result(forward)}; the other makes {_result(backward)}"

    sentences = [f"In {variant.title}, {outcome}.", *_notes(variant, first, second, forward)]
    qualities = tuple(
        f"{hammer} hammer {_qualities(odds, forward)}" for hammer, odds in by_hammer.items()
    )
    made = next(iter(forward)).item
    has_quality = variant.switches.has_quality and made.kind.is_gear and not made.artifact
    return Reply(" ".join(sentences), (Section("Quality", qualities),) if has_quality else ())


def _result(odds: Odds) -> str:
    """What is made. Quality, batch size and a rolled material are told apart from it."""
    items = [outcome.item for outcome in odds]
    item = replace(items[0], quality=Quality.NORMAL, quantity=1)
    rolled = len({other.material for other in items}) > 1
    name = item_name(replace(item, material=item.kind.usual_material) if rolled else item)
    plain = [
        "" if rolled or item.material.name in name or item.artifact else item.material.name,
        "uncursed" if item.beatitude is Beatitude.UNCURSED else "",
        "+0" if item.kind.enchantable and not item.enchantment else "",
    ]
    return f"{name} ({', '.join(filter(None, plain))})" if any(plain) else name


def _qualities(odds: Odds, usual: Odds) -> str:
    enchantment = next(iter(usual)).item.enchantment
    shares = grouped(odds, lambda outcome: (outcome.item.quality, outcome.item.enchantment))
    return ", ".join(
        f"{'' if chance == 1 else chance_text(chance) + ' '}{quality}"
        f"{'' if left == enchantment else f' but {left:+}'}"
        for (quality, left), chance in shares.items()
    )


def _notes(variant: Variant, first: Item, second: Item, odds: Odds) -> Iterator[str]:
    for what, shares in (
        ("material", grouped(odds, lambda outcome: outcome.item.material.name)),
        ("number", grouped(odds, lambda outcome: str(outcome.item.quantity))),
    ):
        if len(shares) > 1:
            rolls = (f"{face} at {chance_text(chance)}" for face, chance in shares.items())
            yield f"The {what} is rolled: {listed(rolls, 'or')}."
    made = next(iter(odds)).item
    cools = grouped(odds, lambda outcome: outcome.cooled).get(True, Fraction(0))
    certain = {0: "The forge stays hot.", 1: "The forge always cools."}
    yield certain[int(cools)] if cools in certain else f"The forge cools at {chance_text(cools)}."
    if made.artifact and variant.hammer.max_charges:
        yield "It takes a hammer charge."
    if any(recipe.needs_darkness for recipe in variant.cookbook.making(made.thing)):
        yield "The forge must be unlit."
    yield from _differences(variant, first, second, made)


def _differences(variant: Variant, first: Item, second: Item, made: Item) -> Iterator[str]:
    """Where the real game would answer otherwise."""
    if caveat := variant.cookbook.caveats.get(made.thing.name):
        yield caveat
    if made.kind.category not in (first.kind.category, second.kind.category):
        yield "The real game passes on no enchantment here."
    if made.kind.barding and made.object_property:
        yield "In the real game barding takes no property."
    qualities = {first.quality, second.quality}
    is_mixed = Quality.NORMAL in qualities and qualities - {Quality.NORMAL, Quality.INFERIOR}
    if is_mixed and min(first.enchantment, second.enchantment) >= 3:
        yield "With a blessed hammer, the real game trades the enchantment for quality here."
