from dataclasses import replace
from hashlib import sha256
from itertools import product

import pytest

from bot.features.night.rounds.forge.commissions import PLAIN_METAL, Commission, Criterion
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.gamedata.loader import load_variant, real_game
from bot.gamedata.reference import load_monsters
from bot.rules.model.catalogue import Kind
from bot.rules.model.items import Item
from bot.text.parse.item import read_item


def against(ruleset, name):
    (foe,) = (foe for foe in ruleset.foes if foe.name == name)
    return Commission(Criterion.MONSTER, ruleset.variant.materials[foe.hates[0]], foe=foe)


@pytest.mark.parametrize(
    ("key", "weapon", "foe", "worth"),
    [
        ("evilhack", "+2 silver long sword", "vampire", 45 + 20 + 105),
        ("evilhack", "mithril long sword", "bugbear", 65 + 20 + 30),
        ("evilhack", "steel dagger", "hobgoblin", 25 + 13),
        ("hackem", "mithril mace", "hobgoblin", 45 + 35),
        ("hackem", "+1 copper axe", "shrieker", 35 + 10 + 35),
    ],
)
async def test_worth_is_ten_times_the_damage_that_item_states(ann, key, weapon, foe, worth):
    ruleset = load_night_ruleset(load_variant(key).night_ruleset)
    said = read_item(ruleset.variant, weapon)
    assert against(ruleset, foe).worth(ruleset, said.build(ruleset.variant, said.thing)) == worth
    assert f" {worth / 10:g} damage a hit" in await ann.does(f"item {key} {weapon} vs {foe}")


@pytest.mark.parametrize("key", ["evilhack", "hackem"])
def test_the_foes_are_the_real_games_and_hate_one_metal_each(key):
    variant = load_variant(key)
    for foe in load_night_ruleset(variant.night_ruleset).foes:
        assert foe in load_monsters(real_game(variant))
        assert len(foe.hates) == 1
        assert PLAIN_METAL not in foe.hates


@pytest.mark.parametrize(
    ("ruleset", "digest"),
    [("evilhack-night-2", "3bf05cf85e483b5c"), ("hackem-night-2", "e941054073445928")],
)
def test_no_weapons_worth_has_changed_since_the_ruleset_was_frozen(ruleset, digest):
    """If this fails, old nights would too. Restate what was changed in the night's ruleset."""
    ruleset = load_night_ruleset(ruleset)
    results = ruleset.variant.cookbook.results
    weapons = [kind for kind in results if isinstance(kind, Kind) and kind.damage]
    worths = []
    for foe, kind, plus in product(ruleset.foes, weapons, (0, 3)):
        for material in kind.made_of:
            item = replace(Item.plain(kind), material=material, enchantment=plus)
            worth = against(ruleset, foe.name).worth(ruleset, item)
            worths.append((foe.name, kind.name, material.name, plus, worth))
    assert sha256(repr(sorted(worths)).encode()).hexdigest()[:16] == digest
