from dataclasses import replace
from functools import partial

import pytest

from bot.features.moderation.undo import undo_loss
from bot.rules.character.death import Killer, die
from bot.rules.character.equipment import drop
from bot.rules.core.dice import SeededDice
from bot.rules.inventory.losses import with_loss_noted
from bot.rules.making.aims import aim_for
from bot.rules.making.routes import Stored
from bot.rules.making.steps import forge_step
from bot.rules.model.items import Item
from bot.rules.model.pack import PackFull
from bot.rules.play import play
from bot.rules.surplus.room import STASH_SIZE, smelt_surplus
from tests.rules.workbench import item, smith


async def test_an_ingredient_from_the_stash_comes_back_with_the_rest_of_its_stack(ann):
    hero = (await ann.send("inv")).hero
    bolts = Item.plain(hero.variant.kinds["crossbow bolt"]).times(5)
    hero = replace(hero, stash=(bolts,))
    (step,) = aim_for(hero, hero.variant.kinds["javelin"], None).steps
    parts = [p if isinstance(p, Stored) else p.letter for p in (step.first, step.second)]
    rule = partial(forge_step, recipe=step.recipe, parts=parts, keep=set())
    turn = play(hero, SeededDice(b"", 1), rule)

    mended, _ = undo_loss(turn.hero, with_loss_noted(turn.hero, hero, turn.events).last_loss)
    assert turn.hero.stash == ()
    assert bolts in mended.pack.items.values()


def after(hero, rule):
    hero = replace(hero, sandbox=False)
    turn = play(hero, SeededDice(b"", 1), rule)
    return with_loss_noted(turn.hero, hero, turn.events)


@pytest.mark.parametrize(
    ("since", "depth", "luck"),
    [
        ({}, 9, 5),
        ({"depth": 6, "luck": 2}, 9, 5),
        ({"depth": 11, "luck": 7}, 11, 7),
        ({"luck": -2}, 9, 3),
    ],
)
def test_a_death_gives_back_its_depth_and_luck_and_no_more(since, depth, luck):
    hero = replace(smith(), depth=9, deepest=11, luck=5)
    heir = after(hero, partial(die, killer=Killer.DRINKING_LAVA))
    assert (heir.depth, heir.luck) == (4, 0)
    mended, _ = undo_loss(replace(heir, **since), heir.last_loss)
    assert (mended.depth, mended.luck) == (depth, luck)


async def test_no_part_of_a_make_comes_back_once_any_of_its_work_is_gone(ann):
    await ann.does("make all confirm")
    hero, loss = ann.hero, ann.hero.last_loss
    assert len(loss.came) > 1
    letter = next(letter for letter, held in hero.pack if held == loss.came[-1])
    hero = replace(hero, pack=hero.pack.take(letter))
    assert undo_loss(hero, loss)[0] == replace(hero, last_loss=None)


def test_junk_stays_smelted_if_its_scrap_is_spent():
    hero = after(smith(*["club"] * 9), smelt_surplus)
    poorer = replace(hero, scrap=hero.scrap - 1)
    assert undo_loss(poorer, hero.last_loss)[0] == replace(poorer, last_loss=None)


def test_what_a_full_pack_cannot_take_back_goes_to_the_stash():
    hero = after(smith("katana"), partial(drop, counts={"b": 1}))
    full = replace(hero, pack=smith(*["club"] * 51).pack, stash=(item("axe"),) * (STASH_SIZE - 1))
    mended, _ = undo_loss(full, hero.last_loss)
    assert mended.stash[-1] == item("katana")
    with pytest.raises(PackFull):
        undo_loss(mended, hero.last_loss)


def test_an_artifact_does_not_come_back_to_its_twin_in_the_stash():
    hero = after(smith("Sting"), partial(drop, counts={"b": 1}))
    assert undo_loss(replace(hero, stash=(item("Sting"),)), hero.last_loss)[1].exchanges == ()
