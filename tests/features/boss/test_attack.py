from functools import partial
from statistics import mean

import pytest

from bot.features.boss.rules import attack, next_boss, weakness_in
from bot.features.boss.store import load_boss_rules
from bot.gamedata.loader import all_variants
from bot.rules.core.dice import SeededDice
from bot.rules.making.routes import possible_materials
from bot.rules.model.items import Item
from bot.rules.play import play

RULES = load_boss_rules()


def turns(hero):
    """Against Kroo, whose weakness is mithril and fire."""
    boss = next_boss(RULES, None, hero.as_of, hero.as_of.tzinfo)
    rule = partial(attack, rules=RULES, boss=boss, is_first=True)
    return [play(hero, SeededDice(b"boss", number), rule) for number in range(30)]


def usual_wound(hero):
    return mean(turn.events[-1].wounds for turn in turns(hero))


@pytest.mark.parametrize("variant", all_variants(), ids=lambda variant: variant.key)
@pytest.mark.parametrize("kind", RULES.roster, ids=lambda kind: kind.name)
def test_every_weakness_can_be_had_in_every_variant_and_is_not_resisted(variant, kind):
    assert kind.element not in variant.bestiary[kind.name].resists
    if variant.brands:
        assert any(weakness_in(variant, Item.plain(brand), kind) for brand in variant.brands)
    else:
        assert variant.materials[kind.material] in possible_materials(variant.kinds["long sword"])


@pytest.mark.parametrize("weapon", ["mithril long sword", "long sword of fire"])
async def test_the_weakness_beats_a_finer_weapon_which_is_then_taken_up_again(sandbox, weapon):
    await sandbox.does("wish +3 long sword", "wield b")
    plain = usual_wound(sandbox.hero)
    await sandbox.does(f"wish {weapon}")
    assert usual_wound(sandbox.hero) > plain * 1.2
    assert {turn.pack.wielded for turn in turns(sandbox.hero)} == {"b"}


async def test_a_newcomer_counts_beside_a_brand_and_is_never_killed(ann):
    await ann.does("inv")
    newcomer = ann.hero
    await ann.does("rules dnethack", "wish Frost Brand")
    assert 1.5 < usual_wound(ann.hero) / usual_wound(newcomer) < 4
    assert min(turn.hero.hp for turn in turns(newcomer)) > 0


async def test_a_boss_outlives_genocide_and_drops_its_pack_to_envy(sandbox):
    await sandbox.does("rules dnethack", "wish scroll of genocide", "use b")
    opening = turns(sandbox.hero)[0].events[0]
    assert (opening.name, opening.damage) == ("scroll of genocide", 93)
    await sandbox.does("wish Wage of Envy", "use c confirm")
    assert len(turns(sandbox.hero)[0].pack.items) == 3
