from dataclasses import replace
from functools import partial

from bot.rules.core.dice import SeededDice
from bot.rules.inventory.losses import undo, with_loss_noted
from bot.rules.making.aims import aim_for
from bot.rules.making.routes import Stored
from bot.rules.making.steps import forge_step
from bot.rules.model.items import Item
from bot.rules.play import play


async def test_an_ingredient_from_the_stash_comes_back_with_the_rest_of_its_stack(ann):
    hero = (await ann.send("inv")).hero
    bolts = Item.plain(hero.variant.kinds["crossbow bolt"]).times(5)
    hero = replace(hero, stash=(bolts,))
    (step,) = aim_for(hero, hero.variant.kinds["javelin"], None).steps
    parts = [p if isinstance(p, Stored) else p.letter for p in (step.first, step.second)]
    rule = partial(forge_step, recipe=step.recipe, parts=parts, keep=set())
    turn = play(hero, SeededDice(b"", 1), rule)

    pack, _ = undo(turn.pack, with_loss_noted(turn.hero, hero, turn.events).last_loss)
    assert turn.hero.stash == ()
    assert bolts in pack.items.values()
