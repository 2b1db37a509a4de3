from dataclasses import replace

import pytest

from bot.rules.character.meals import eat_if_hungry
from bot.rules.dungeon.exploring import Explored, explore
from bot.rules.dungeon.mishaps import suffer
from bot.rules.inventory.stowing import pick_up
from bot.rules.model.house_rules import Mishap
from bot.text.events.exploring import tell_explorations, why_no_deeper
from bot.text.render.item_names import written_out
from tests.rules.workbench import item, play, smith


def told(hero, *actions):
    steps = []
    for action in actions:
        steps.append(play(steps[-1].hero if steps else hero, *action))
    return written_out(tell_explorations(hero, steps), steps[-1].hero.pack, by_touch=False)


def finding(*texts):
    return pick_up, [item(text) for text in texts]


def test_good_finds_are_named_and_plain_ones_counted():
    finds = finding("dagger", "potion of holy water", "2 arrows"), finding("+3 mithril scimitar")
    assert told(smith(), *finds) == (
        "finds a +3 mithril scimitar, a potion of holy water and 2 plain things, at depth 1."
    )


def test_only_the_best_three_of_many_are_named():
    text = told(smith(), finding(*(f"+{n} mace" for n in range(3, 8))))
    assert text == "finds a +7 mace, a +6 mace, a +5 mace and 2 more good things, at depth 1."


def test_a_fine_thing_that_leaves_a_full_pack_is_named():
    text = told(smith(*["+6 mace"] * 51, sandbox=False), finding("+3 flail"))
    assert "The stash takes a +" in text


@pytest.mark.parametrize(
    ("mirrors", "words"),
    [(1, "A broken mirror costs 2 Luck, leaving 11."), (2, "mirrors cost 4 Luck, leaving 9.")],
)
def test_lost_luck_is_told_as_a_loss(mirrors, words):
    assert told(smith(luck=13), *[(suffer, Mishap.MIRROR)] * mirrors).endswith(words)


@pytest.mark.parametrize(
    ("mishap", "ending"),
    [
        (Mishap.PIT, "at depth 1."),
        (Mishap.BLINDNESS, "You are now blind."),
        (Mishap.WEAKNESS, "You are now too weak to forge."),
        (Mishap.PUNISHMENT, "blocks the stairs, until dips at a forge break it."),
        (Mishap.SLIME, "slime blocks the stairs for 30 minutes, or until any dip burns it off."),
    ],
)
def test_a_mishap_is_told_if_it_lasts(mishap, ending):
    assert told(smith(), (suffer, mishap)).endswith(ending)


def test_harm_to_an_item_is_told_if_it_is_fine():
    def cursed(text):
        hero = smith(text)
        return told(replace(hero, pack=hero.pack.take("a")), (suffer, Mishap.CURSE))

    assert cursed("+3 mace").endswith("b) a cursed +3 mace.")
    assert "cursed" not in cursed("mace")


def test_exploring_that_goes_no_deeper_says_why():
    searched, descended = (Explored(1, None, down, None) for down in (False, True))
    assert why_no_deeper(smith(), [searched]) == "No stairs found."
    assert why_no_deeper(smith(), [searched, descended]) == ""
    assert "stairs, until any dip burns it off" in why_no_deeper(smith(slimed="on"), [searched])


def test_a_hero_eats_one_ration_on_growing_hungry():
    hero = smith("2 food rations")
    cost = hero.variant.dungeon.nutrition_cost
    assert play(replace(hero, nutrition=cost), explore).hero.nutrition == 800
    assert play(replace(hero, nutrition=0), eat_if_hungry).pack["b"].quantity == 1
    assert play(replace(hero, nutrition=1), eat_if_hungry).pack["b"].quantity == 2


def test_slime_is_told_of_though_a_chain_bars_the_stairs_already():
    def slimed(turn):
        explore(turn)
        suffer(turn, Mishap.SLIME)

    for hero, is_hidden in (
        (smith(), False),
        (play(smith(), suffer, Mishap.PUNISHMENT).hero, True),
    ):
        story = tell_explorations(hero, [play(hero, slimed)])
        assert ("You are now slimed." in story) is is_hidden
        assert ("Green slime blocks the stairs" in story) is not is_hidden
