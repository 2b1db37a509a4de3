"""Chooses the things that an exploration finds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.rules.dnethack.brands import perhaps_a_brand
from bot.rules.dungeon.artifact_gifts import draw_artifact
from bot.rules.dungeon.curios import curios
from bot.rules.dungeon.loot_quality import specimen
from bot.rules.forge.forging import hammers
from bot.rules.model.catalogue import Kind, Material
from bot.rules.model.cookbook import Recipe
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import LootRow
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn


def finds(turn: Turn) -> Iterator[Item]:
    """The rarest come first, so that a pack with little room gets them."""
    hero, dice, dungeon = turn.hero, turn.dice, turn.variant.dungeon
    amulet = turn.variant.artifacts["The Amulet of Yendor"]
    at_bottom = hero.depth >= dungeon.bottom
    if at_bottom and not hero.pack.holds(amulet) and dice.chance(dungeon.amulet_chance, "amulet"):
        yield Item.plain(amulet)
    is_deep = hero.depth >= dungeon.artifacts_from_depth
    if is_deep and dice.chance(dungeon.artifact_chance, "artifact"):
        yield from filter(None, [draw_artifact(turn)])
    yield _find_that_pairs(turn)
    if dice.chance(dungeon.supply_chance, "supply"):
        yield _supply(turn)
    yield from curios(turn)
    for _ in range(dice.chance(dungeon.second_find_chance, "finds") + bool(hero.demon_favours)):
        yield ordinary_find(turn)
    gems = {kind: row.weight for kind, row in _within_reach(dungeon.gems, hero.depth).items()}
    if gems and dice.chance(dungeon.gem_chance, "gem"):
        yield Item.plain(dice.pick(gems, "gem"))


def ordinary_find(turn: Turn) -> Item:
    rows = _within_reach(turn.variant.dungeon.loot, turn.hero.depth)
    kind = turn.dice.pick({kind: row.weight for kind, row in rows.items()}, "loot")
    return perhaps_a_brand(turn.hero, _stack_of(turn, kind, rows[kind], kind.made_of), turn.dice)


def _find_that_pairs(turn: Turn) -> Item:
    """Something that can be forged, as it is, with an item in the pack."""
    hero = turn.hero
    rows = _within_reach(turn.variant.dungeon.loot, hero.depth)
    options = {
        (kind, recipe): rows[kind].weight for kind, recipe in _partners(hero) if kind in rows
    }
    if len(hero.discoveries) < turn.variant.dungeon.beginners_luck:
        options = {o: w for o, w in options.items() if _is_new(hero, o[1])} or options
    if not options:
        return ordinary_find(turn)
    kind, recipe = turn.dice.pick(options, "pairing")
    workable = {m: odds for m, odds in kind.made_of.items() if m.forgeable} or kind.made_of
    legal = Item.plain(recipe.result).kind.made_of
    suitable = {m: odds for m, odds in workable.items() if m in legal} or workable
    found = _stack_of(turn, kind, rows[kind], suitable)
    return found.times(max(found.quantity, recipe.needs(kind))) if kind.missile else found


def _partners(hero: Hero) -> Iterator[tuple[Kind, Recipe]]:
    spoken_for = {*hero.pack.worn & hero.pack.chosen, *hammers(hero)[:1]}
    for letter, item in hero.pack:
        if item.forgeable and letter not in spoken_for:
            for recipe in hero.variant.cookbook.using(item.thing):
                partner = recipe.partner_of(item.thing).thing
                if isinstance(partner, Kind) and item.quantity >= recipe.needs(item.thing):
                    yield partner, recipe


def _is_new(hero: Hero, recipe: Recipe) -> bool:
    return recipe.result.name not in hero.discoveries and not recipe.needs_darkness


def _supply(turn: Turn) -> Item:
    """Never a second piece of the same jewellery."""
    hero = turn.hero
    weights = {
        kind: row.weight
        for kind, row in _within_reach(turn.variant.dungeon.supplies, hero.depth).items()
        if not (kind.slot and hero.pack.holds(kind))
    }
    return Item.plain(turn.dice.pick(weights, "supply"))


def _within_reach(rows: Sequence[LootRow], depth: int) -> dict[Kind, LootRow]:
    return {kind: row for row in rows if row.from_depth <= depth for kind in row.kinds}


def _stack_of(turn: Turn, kind: Kind, row: LootRow, materials: Mapping[Material, int]) -> Item:
    item = specimen(turn, kind, materials)
    return replace(item, quantity=turn.dice.total(row.stack, "stack")) if kind.missile else item
