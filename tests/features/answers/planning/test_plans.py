import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.features.answers.character import UNDESCRIBED
from bot.features.answers.paste.pasted_pack import PackLine
from bot.features.answers.planning import search
from bot.features.answers.planning.choosing import OutOfReach, choose_plan
from bot.features.answers.planning.shopping import Supply
from bot.features.answers.planning.target import Target
from bot.features.answers.planning.tree import Leaf, leaves
from bot.gamedata.loader import load_ruleset, load_variant, real_game
from bot.rules.core.dice import SeededDice
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import combine, inherited, recipe_for
from bot.rules.forge.forging import Forged, forge
from bot.rules.inventory.description import Description
from bot.rules.making.routes import possible_materials
from bot.rules.model.catalogue import Artifact
from bot.rules.model.items import Beatitude, Item
from bot.text.render.item_names import item_name
from tests.rules.workbench import event, item, play, smith

VARIANTS = [load_variant("evilhack"), load_variant("hackem")]
REAL_GAMES = [load_ruleset(name) for name in ("evilhack-0.9.3", "hackem-1.3.0", "hackem-1.2.2")]


def supply(variant):
    return Supply.of_real_game(variant, real_game(variant).generation)


def plan(supply, thing, material, held):
    target = Target(thing, Description(thing.name, thing, material=material))
    lines = [PackLine(None, each) for each in held]
    return choose_plan(supply, target, lines, Beatitude.UNCURSED, UNDESCRIBED)


def forgings(found):
    return len(found.course.steps)


def shopping(found):
    return [leaf.item for leaf in leaves(found.root) if leaf.held is None]


class Sandbox:
    """Carries a plan out by the forge's rules, fetching each item just before it is needed."""

    def __init__(self, variant, held=()):
        self.hero, self.held = smith(variant=variant.key, lit="off"), list(held)
        self.variant, self.actions = variant, 0

    def make(self, node):
        if isinstance(node, Leaf):
            return self.fetch(node)
        made = None
        for pair in node.parts:
            first, second = map(self.make, pair)
            self.actions += 1
            batch = self.forge(first, second)
            assert made is None or made.stacks_with(batch)
            made = batch.times(batch.quantity + (made.quantity if made else 0))
        assert made.thing is node.recipe.result
        return made

    def forge(self, first, second):
        dice = SeededDice(b"", self.actions)
        if self.variant is not self.hero.variant:
            return combine(self.variant, first, second, Beatitude.UNCURSED, dice)
        hero = replace(self.hero, pack=self.hero.pack.put("b", first).put("c", second))
        return event(play(hero, forge, "b", "c", dice=dice), Forged).item

    def fetch(self, node):
        if node.held is None:
            return node.item
        stack, amount = self.held[node.held], node.item.quantity
        assert stack.quantity >= amount
        self.held[node.held] = stack.times(stack.quantity - amount)
        return stack.times(amount)


@pytest.mark.parametrize("variant", REAL_GAMES, ids=repr)
def test_every_plan_from_nothing_is_a_short_list_of_what_the_game_generates(variant):
    stacks, mithril = supply(variant).stacks, variant.materials["mithril"]
    for target in variant.cookbook.results:
        for material in {None, mithril if mithril in possible_materials(target) else None}:
            found = plan(supply(variant), target, material, [])
            made = Sandbox(variant).make(found.root)
            assert made.thing is target
            assert material in (None, made.material)
            assert len(shopping(found)) <= 4, target.name
            for thing in (node.thing for node in shopping(found)):
                assert thing is not target
                assert not variant.cookbook.forged_only(thing)
                assert isinstance(thing, Artifact) or stacks[thing]


@pytest.mark.parametrize("variant", VARIANTS, ids=repr)
def test_a_hero_shops_only_for_what_exploring_gives(variant):
    loot = {kind for row in variant.dungeon.loot for kind in row.kinds}
    for target in variant.cookbook.results:
        found = plan(Supply.of_dungeon(variant, depth=1), target, None, [])
        assert Sandbox(variant).make(found.root).thing is target
        assert all(isinstance(n.thing, Artifact) or n.thing in loot for n in shopping(found))


@pytest.mark.parametrize("variant", REAL_GAMES, ids=repr)
def test_the_generation_tables_name_only_the_games_kinds(variant):
    generation = variant.generation
    for table in (generation.from_monsters, *(each.odds for each in generation.classes.values())):
        assert table.keys() <= variant.kinds.keys()


def random_item(rng, kinds):
    kind = rng.choice(kinds)
    material = rng.choice([kind.usual_material, *list(kind.made_of)[:8]])
    count = rng.randint(1, 4) if kind.stacks else 1
    return Item(kind, material, count, enchantment=rng.choice([0, 0, 1]) * kind.enchantable)


@pytest.mark.parametrize("variant", [*VARIANTS, *REAL_GAMES], ids=repr)
def test_every_plan_from_a_full_pack_yields_its_target_in_the_material_asked_for(variant):
    rng, tough = random.Random(1), variant.properties.get("toughness")
    kinds = [kind for kind in variant.kinds.values() if variant.cookbook.using(kind)]
    for target in sorted(variant.cookbook.results, key=lambda thing: thing.name):
        held = [random_item(rng, kinds) for _ in range(52)]
        held[::4] = [replace(each, object_property=tough) for each in held[::4]]
        material = None if isinstance(target, Artifact) else rng.choice([None, *target.made_of])
        try:
            found = plan(supply(variant), target, material, held)
        except OutOfReach:
            assert material
            found, material = plan(supply(variant), target, None, held), None
        made = Sandbox(variant, held).make(found.root)
        assert made.thing is target
        assert material in (None, made.material)


def brute_force(variant, held, most):
    """The fewest forgings to each thing and material, by trying every pair in every order."""
    fewest, packs = {}, {frozenset(Counter(held).items())}
    for depth in range(1, most + 1):
        packs, earlier = set(), packs
        for pack in earlier:
            for made, after in forgings_of(variant, list(Counter(dict(pack)).elements())):
                fewest.setdefault((made.thing, made.material), depth)
                fewest.setdefault((made.thing, None), depth)
                packs.add(frozenset(Counter(after).items()))
    return fewest


def forgings_of(variant, stacks):
    for i, first in enumerate(stacks):
        for j, second in enumerate(stacks):
            if i == j or not variant.cookbook.combining(first.thing, second.thing):
                continue
            try:
                recipe = recipe_for(variant, first, second)
            except Refusal:
                continue
            if not any(part.material in recipe.result.made_of for part in (first, second)):
                continue  # The material is rolled, so nothing is sure.
            used = {i: recipe.needs(first.thing), j: recipe.needs(second.thing)}
            left = [stack.times(stack.quantity - used.get(k, 0)) for k, stack in enumerate(stacks)]
            made = inherited(variant, recipe, first, second)
            yield made, [made, *(stack for stack in left if stack.quantity)]


FAMILIES = [
    "dagger,knife,spear,short sword,long sword,scimitar,arrow,crossbow bolt,broadsword",
    "mace,dagger,flail,war hammer,morning star,club,knife",
    "helmet,dagger,mace,large shield,ring mail,dwarvish short sword,scale mail,chain mail",
    "arrow,spear,short sword,axe,dagger,dwarvish spear,pick-axe",
]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("variant", VARIANTS, ids=repr)
def test_on_small_packs_a_plan_is_as_short_as_brute_force_finds(variant, family):
    rng, kinds = random.Random(2), [variant.kinds[name] for name in family.split(",")]
    lengths = set()
    for _ in range(25):
        held = [replace(random_item(rng, kinds), enchantment=0) for _ in range(6)]
        for (target, material), fewest in brute_force(variant, held, most=5).items():
            found = plan(supply(variant), target, material, held)
            assert (forgings(found), shopping(found), found.is_best) == (fewest, [], True), (
                target.name,
                material and material.name,
                [item_name(i) for i in held],
            )
            lengths.add(fewest)
    assert lengths >= {1, 2, 3}


def test_hackems_cycle_is_taken_only_when_it_pays():
    variant = load_variant("hackem")
    mace, mithril = variant.kinds["mace"], variant.materials["mithril"]
    held = [item(text, "hackem") for text in ("mace", "flail", "mithril dagger")]
    assert forgings(plan(supply(variant), mace, mithril, held)) == 2
    assert forgings(plan(supply(variant), mace, None, [])) == 1


def test_a_search_that_is_cut_short_says_so_and_still_works(monkeypatch):
    monkeypatch.setattr(search, "MAX_NODES", 3)
    variant = load_variant("evilhack")
    held = [item(text) for text in ("4 daggers", "8 crossbow bolts")]
    found = plan(supply(variant), variant.kinds["katana"], None, held)
    assert not found.is_best
    assert Sandbox(variant, held).make(found.root).kind.name == "katana"
