"""Chooses what an exploration finds: loot, supplies, curios and artifacts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from bot.rules.dnethack.brands import perhaps_a_brand
from bot.rules.dnethack.smithy_choices import patterns_wanted
from bot.rules.dungeon.loot_quality import heirlooms_of, random_item
from bot.rules.forge.forging import hammers
from bot.rules.making.pieces import prospects
from bot.rules.making.routes import Held, Router
from bot.rules.model.catalogue import Artifact, Category, Kind, Material, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import LootRow
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.turn import Turn

_BEATITUDES = {Beatitude.BLESSED: 1, Beatitude.UNCURSED: 4, Beatitude.CURSED: 1}


def finds(turn: Turn) -> Iterator[Item]:
    """Yields an exploration's finds, rarest first, so that a nearly full pack gets those."""
    hero, dice, dungeon = turn.hero, turn.dice, turn.variant.dungeon
    amulet = turn.variant.artifacts["The Amulet of Yendor"]
    at_bottom = hero.depth >= dungeon.bottom
    if at_bottom and not hero.pack.holds(amulet) and dice.chance(dungeon.amulet_chance, "amulet"):
        yield Item.plain(amulet)
    is_deep = hero.depth >= dungeon.artifacts_from_depth
    if is_deep and dice.chance(dungeon.artifact_chance, "artifact"):
        yield from filter(None, [draw_artifact(turn)])
    if dice.chance(dungeon.lead_chance, "lead"):
        yield from _lead(turn)
    has_heirlooms = dungeon.heirloom_chance and hero.deepest >= dungeon.heirlooms_from_depth
    if has_heirlooms and dice.chance(dungeon.heirloom_chance, "heirloom"):
        yield from _heirloom(turn)
    if dice.chance(dungeon.pairing_chance, "pairing"):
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
    """Returns a find that can be forged, as it is, with an item in the pack."""
    hero = turn.hero
    rows = _within_reach(turn.variant.dungeon.loot, hero.depth)
    options = {
        (kind, recipe): rows[kind].weight for kind, recipe in _partners(hero) if kind in rows
    }
    if not options:
        return ordinary_find(turn)
    return _part_for(turn, *turn.dice.pick(options, "pairing"))


def _lead(turn: Turn) -> Iterator[Item]:
    """Yields a part for an empty page, and the last that it lacks if there is such a page.

    It may be anything that the hero has forged before, which spares them forging it again. For a
    dNetHack smith it is a weapon to copy.
    """
    hero = turn.hero
    rows = _within_reach(turn.variant.dungeon.loot, hero.depth)
    if hero.variant.smithing and (patterns := patterns_wanted(hero)):
        kind = turn.dice.choose(patterns, "lead")
        yield _stack_of(turn, kind, rows[kind], kind.made_of)
    leads: dict[int, list[tuple[Kind, Recipe]]] = {}
    for recipe in turn.variant.cookbook.simplest_first:
        if recipe.result.name in hero.discoveries:
            continue
        lacking = list(_lacking(hero, recipe))
        kinds = [
            thing
            for thing in lacking
            if isinstance(thing, Kind) and (thing in rows or thing.name in hero.discoveries)
        ]
        if kinds and kinds == lacking:
            leads.setdefault(len(kinds), []).append((kinds[0], recipe))
    if leads:
        yield _part_for(turn, *turn.dice.choose(leads[min(leads)], "lead"))


def _heirloom(turn: Turn) -> Iterator[Item]:
    """Yields a fine part of a kind that the hero knows, which could better one of two pages now."""
    hero, variant = turn.hero, turn.variant
    forged = (thing for thing in variant.cookbook.results if thing.name in hero.discoveries)
    found = _within_reach(variant.dungeon.loot, hero.depth)
    known = dict.fromkeys(thing for thing in (*found, *forged) if isinstance(thing, Kind))
    is_deep = hero.deepest >= variant.dungeon.blessed_heirlooms_from_depth
    beatitude = Beatitude.BLESSED if is_deep else Beatitude.UNCURSED
    # Like is compared with like, so that blessing a piece does not cost the hero finds.
    stars = {
        page: piece.stars - (not is_deep and piece.item.beatitude is Beatitude.BLESSED)
        for page, piece in hero.pages.items()
    }
    router = Router(hero)

    @cache
    def has_a_partner(kind: Kind, result: Thing) -> bool:
        return any(router.routes_from(Held("", Item.plain(kind)), result))

    def is_a_choice(part: Item) -> bool:
        finer = [p.item.thing for p in prospects(variant, part) if p.stars > stars.get(p.page, 0)]
        return len(finer) > 1 and sum(has_a_partner(part.kind, thing) for thing in finer) > 1

    parts = (part for kind in known for part in heirlooms_of(variant, kind, beatitude))
    if options := list(filter(is_a_choice, parts)):
        yield turn.dice.choose(options, "heirloom")


def _lacking(hero: Hero, recipe: Recipe) -> Iterator[Thing]:
    held: Counter[Thing] = Counter()
    for item in _free_parts(hero):
        held[item.thing] += item.quantity
    for part in (recipe.first, recipe.second):
        held[part.thing] -= part.count_needed
        if held[part.thing] < 0:
            yield part.thing


def _part_for(turn: Turn, kind: Kind, recipe: Recipe) -> Item:
    """Returns a find that the recipe would take as it is."""
    workable = {m: odds for m, odds in kind.made_of.items() if m.forgeable} or kind.made_of
    legal = Item.plain(recipe.result).kind.made_of
    suitable = {m: odds for m, odds in workable.items() if m in legal} or workable
    rows = _within_reach(turn.variant.dungeon.loot, turn.hero.depth)
    found = _stack_of(turn, kind, rows.get(kind, LootRow((kind,), weight=0)), suitable)
    return found.times(max(found.quantity, recipe.needs(kind)))


def _free_parts(hero: Hero) -> Iterator[Item]:
    spoken_for = {*hero.pack.worn & hero.pack.chosen, *hammers(hero)[:1]}
    return (item for letter, item in hero.pack if item.forgeable and letter not in spoken_for)


def _partners(hero: Hero) -> Iterator[tuple[Kind, Recipe]]:
    for item in _free_parts(hero):
        for recipe in hero.variant.cookbook.using(item.thing):
            partner = recipe.partner_of(item.thing).thing
            if isinstance(partner, Kind) and item.quantity >= recipe.needs(item.thing):
                yield partner, recipe


def _supply(turn: Turn) -> Item:
    """Returns a random supply, but never a second piece of the same jewellery."""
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
    item = random_item(turn, kind, materials)
    return replace(item, quantity=turn.dice.total(row.stack, "stack")) if kind.missile else item


def curios(turn: Turn) -> Iterator[Item]:
    table, dice = turn.variant.magic.curios, turn.dice
    is_in_hell = table.hellish and turn.hero.depth >= table.hellish_from_depth
    if is_in_hell and dice.chance(table.hellish_chance, "hellish"):
        yield _drawn(turn, list(table.hellish))
    if table.chance and dice.chance(table.chance, "curio"):
        yield from filter(None, [curio_of(turn, dice.pick(table.classes, "curio"))])


def curio_of(turn: Turn, category: Category) -> Item | None:
    kinds = [k for k in turn.variant.curios if k.category is category and _is_of_use(turn.hero, k)]
    return _drawn(turn, kinds) if kinds else None


def _is_of_use(hero: Hero, kind: Kind) -> bool:
    """Whether the hero could use it. A known book is useless, as is a second of a lasting item."""
    effect = kind.effect
    is_reusable = kind.max_charges or (effect and (effect.level or effect.spends))
    lasts = kind.slot or kind.works_carried or is_reusable
    return kind.name not in hero.spells and not (lasts and hero.pack.holds(kind))


def _drawn(turn: Turn, kinds: list[Kind]) -> Item:
    least = turn.variant.magic.curios.least_frequency
    kind = turn.dice.pick({kind: max(least, kind.frequency) for kind in kinds}, "curio")
    if kind.effect and Beatitude.CURSED in kind.effect.cases:
        return replace(Item.plain(kind), beatitude=turn.dice.pick(_BEATITUDES, "beatitude"))
    return Item.plain(kind)


def has_forged_an_artifact(hero: Hero) -> bool:
    return any(name in hero.variant.artifacts for name in hero.discoveries)


def giftable(hero: Hero) -> list[Artifact]:
    """Returns the Brands and ingredient artifacts that are neither held nor only forged."""
    cookbook = hero.variant.cookbook
    return [
        artifact
        for artifact in hero.variant.artifacts.values()
        if (artifact.brand or cookbook.using(artifact))
        and not cookbook.forged_only(artifact)
        and not hero.pack.holds(artifact)
    ]


def draw_artifact(turn: Turn) -> Item | None:
    """Draws an artifact other than a Brand. Until one is forged, it pairs with one held."""
    hero = turn.hero
    weights = {
        artifact: _weight(hero, artifact) for artifact in giftable(hero) if not artifact.brand
    }
    if not has_forged_an_artifact(hero):
        weights = {a: w for a, w in weights.items() if _completes_a_pair(hero, a)} or weights
    return Item.plain(turn.dice.pick(weights, "artifact")) if weights else None


def _weight(hero: Hero, artifact: Artifact) -> int:
    """Favours what undiscovered recipes need, so that one player can finish the cookbook."""
    cookbook = hero.variant.cookbook
    if artifact not in cookbook.needed_for(hero.undiscovered, unless=hero.pack.holds):
        return 1
    return 60 if _completes_a_pair(hero, artifact) else 20


def _completes_a_pair(hero: Hero, artifact: Artifact) -> bool:
    recipes = hero.variant.cookbook.using(artifact)
    return any(hero.pack.holds(recipe.partner_of(artifact).thing) for recipe in recipes)
