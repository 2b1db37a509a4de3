"""A plan's stated item and chance, against a replay of whole items under every roll."""

import random
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import product

import pytest

from bot.features.answers.character import UNDESCRIBED
from bot.features.answers.paste.pasted_pack import PackLine
from bot.features.answers.planning.chances import outlook_of
from bot.features.answers.planning.choosing import OutOfReach, choose_plan
from bot.features.answers.planning.shopping import Supply
from bot.features.answers.planning.target import Target
from bot.features.answers.planning.tree import Leaf
from bot.gamedata.loader import load_ruleset, real_game
from bot.rules.core.odds import distribution
from bot.rules.core.outcomes import Refusal
from bot.rules.exact_odds import Smith, affix_odds
from bot.rules.forge.combining import combine, recipe_for
from bot.rules.forge.forging import cools_forge
from bot.rules.inventory.description import Description
from bot.rules.model.items import Beatitude, Item, Quality

PARTS = "dagger,spear,short sword,long sword,scimitar,crossbow bolt,dart,mace,scale mail,ring mail"
TARGETS = "short sword,long sword,katana,saber,broadsword,axe,chain mail,splint mail,helmet"


def random_case(rng, variant):
    powers = [variant.properties[name] for name in ("fire", "frost")]

    def sometimes(options, share=0.35):
        return rng.choice(list(options)) if rng.random() < share else None

    def part():
        kind = variant.kinds[rng.choice(PARTS.split(","))]
        return Item(
            kind,
            sometimes(kind.made_of) or kind.usual_material,
            rng.randint(1, 4) if kind.stacks else 1,
            sometimes(Beatitude) or Beatitude.UNCURSED,
            sometimes([-1, 3, 5, 7], 0.6) or 0,
            (variant.has_quality(kind) and sometimes(Quality)) or Quality.NORMAL,
            object_property=sometimes(powers, 0.25),
        )

    results = variant.cookbook.results
    thing = rng.choice([t for t in map(variant.kinds.get, TARGETS.split(",")) if t in results])
    said = Description(
        thing.name,
        thing,
        material=sometimes(thing.made_of, 0.25),
        quality=sometimes(Quality, 0.5) if variant.has_quality(thing) else None,
        enchantment=sometimes([2, 5]),
        object_property=sometimes(powers),
        beatitude=sometimes(Beatitude, 0.1),
    )
    return said, [PackLine(None, part()) for _ in range(12)], rng.choice(list(Beatitude))


def raised(item, plus):
    return replace(item, enchantment=max(item.enchantment, plus))


def forged(variant, course, step, parts, dice):
    try:
        made = combine(variant, *parts, step.hammer, dice)
    except Refusal:
        return None
    is_needed = step is not course.last or course.finished.stud
    recipe = recipe_for(variant, *parts)
    return None if is_needed and cools_forge(recipe, made.object_property, dice) else made


def replay(variant, course):
    """Returns the odds of each whole item, leaving out refusals and forges that cool too soon."""

    def of_step(step):
        odds = defaultdict(Fraction)
        for (first, p), (second, q) in product(of_part(step.first), of_part(step.second)):
            for made, r in distribution(
                partial(forged, variant, course, step, (first, second))
            ).items():
                odds[made] += p * q * r
        return [(made, p) for made, p in odds.items() if made]

    def of_part(part):
        node, odds = part.node, defaultdict(Fraction)
        if isinstance(node, Leaf):
            odds[node.item] = 1
        else:
            for batches in product(*(of_step(s) for s in course.steps if s.branch is node)):
                stacks, chance = {made.times(node.amount) for made, _ in batches}, 1
                for _, p in batches:
                    chance *= p
                odds[stacks.pop()] += 0 if stacks else chance
        plus = part.item.enchantment
        return [(raised(item, plus) if part.gained else item, p) for item, p in odds.items() if p]

    odds = defaultdict(Fraction)
    for made, chance in of_step(course.last):
        for item, p in after_chores(variant, course, made):
            odds[item] += chance * p
    return odds


def after_chores(variant, course, item):
    forged, finished = course.last.made, course.finished
    if finished.enchantment != forged.enchantment:
        item = raised(item, finished.enchantment)
    if finished.beatitude is not forged.beatitude:
        item = replace(item, beatitude=finished.beatitude)
    if not finished.stud:
        return [(item, 1)]
    tried = affix_odds(variant, Item.plain(finished.stud), item, Smith(course.last.hammer))
    return [(tried.result or item, tried.affixed), (item, 1 - tried.affixed)]


def is_as_asked(said, item):
    qualities = {said.quality, Quality.EXCEPTIONAL if said.quality is Quality.SUPERIOR else None}
    return (
        (said.quality is None or item.quality in qualities)
        and (said.enchantment is None or item.enchantment >= said.enchantment)
        and replace(said, quality=None, enchantment=None).fits(item)
    )


@pytest.mark.parametrize("ruleset", ["evilhack-0.9.3", "hackem-1.3.0", "evilhack"])
def test_a_plan_states_the_item_and_chance_that_the_rules_give(ruleset):
    variant, rng = load_ruleset(ruleset), random.Random(ruleset)
    supply, chances = Supply.of_real_game(variant, real_game(variant).generation), []
    for _ in range(50):
        said, lines, hammer = random_case(rng, variant)
        target = Target(said.thing, said)
        try:
            course = choose_plan(supply, target, lines, hammer, UNDESCRIBED).course
        except OutOfReach:
            assert said.material
            continue
        stated = outlook_of(variant, target, course, Smith(course.last.hammer))
        odds = replay(variant, course)
        assert stated.chance == sum(p for item, p in odds.items() if is_as_asked(said, item)), said
        assert odds[stated.item] == max(odds.values()), said
        chances.append(stated.chance)
    assert min(chances) > Fraction(1, 10)
    assert len(set(chances)) > 2
