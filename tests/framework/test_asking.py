"""The one place that asks first."""

from dataclasses import replace
from functools import partial

import pytest

from bot.framework.context import Context
from bot.framework.declaration import Invocation
from bot.game import Game
from bot.messages.request import Request
from bot.registry import REGISTRY
from tests.support.chat import Chat
from tests.support.granting import grant


async def change(chat, **fields):
    """Set fields of the stored hero."""

    def work(tx):
        request = Request(chat.identity, "")
        context = Context(REGISTRY, chat.hero.variant, tx, Invocation(request, chat.hero.as_of))
        context.replace_hero(replace(context.hero, **fields))

    await chat.does("inv")
    await chat.game._writer.run(work, chat.realm)


async def test_a_drink_that_would_cost_depth_asks_and_the_death_states_it(ann):
    await grant(ann, "holy water")
    await change(ann, depth=4, deepest=4)
    assert await ann.is_refused("quaff") == (
        "That would kill your hero and set the depth back from 4 to 2; !quaff confirm goes ahead."
    )
    await ann.send("quaff", prefix="/")
    assert ann.text.endswith("from 4 to 2; go ahead only if you are sure.")
    assert [button.command for button in ann.reply.actions] == ["quaff confirm"]
    assert "An heir takes up the pack at depth 2, back from 4" in await ann.does("quaff confirm")


async def test_a_newcomer_with_nothing_to_lose_drinks_at_once(ann):
    assert "Dead!" in await ann.does("quaff")
    assert "depth" not in ann.reply.summary


async def test_a_death_at_the_top_asks_for_the_sake_of_what_is_fine(ann):
    await grant(ann, "Glamdring", "+3 mace", "cursed +4 mace", "+2 mace")
    assert await ann.is_refused("quaff") == (
        "That would kill your hero, unmake Glamdring and risk a curse on the +3 mace; "
        "!quaff confirm goes ahead."
    )


@pytest.mark.parametrize(("hp", "asks"), [(1, True), (2, False)])
async def test_a_dip_asks_only_if_the_least_burn_would_kill(ann, hp, asks):
    await grant(ann, "helmet")
    await ann.does("wear helmet")
    await change(ann, depth=2, deepest=2, hp=hp)
    assert (await ann.send("dip helmet")).summary.startswith("That would kill") == asks


async def test_an_artifact_is_not_dropped_unasked(ann):
    await grant(ann, "Sting")
    assert await ann.is_refused("drop Sting, 1 spear") == (
        "That would cost Sting; !drop h, 1f confirm goes ahead."
    )
    (button,) = ann.reply.actions
    assert (button.command, button.style.name) == ("drop h, 1f confirm", "DESTROYS")
    assert "drops Sting" in await ann.does("drop Sting confirm")
    assert "pack has changed" in (await ann.send(button.command, guard=button.guard)).summary


async def test_what_the_player_names_goes_at_once(ann, game):
    await Chat(game, "bob").does("inv")
    await grant(ann, "+5 mace", "+5 dagger", "Sting", "Orcrist", "Werebane", "wand of wishing")
    await ann.does("drop +5 mace", "forge +5 dagger + spear", "give bob Werebane")
    await ann.does("forge Sting + Orcrist", "wish mace")


async def test_forging_by_the_result_asks_only_about_a_fine_part(ann):
    await ann.does("forge long sword", "drop dagger")
    await grant(ann, "+3 dagger")
    assert await ann.is_refused("forge axe") == (
        "That would cost the +3 dagger; !forge axe confirm goes ahead."
    )
    await ann.does(ann.reply.actions[0].command)


async def test_the_sandbox_never_asks(ann):
    await ann.does("sandbox on", "wish Sting", "drop Sting", "wish +3 mace", "quaff")


async def test_a_command_that_never_thought_of_asking_asks(ann, monkeypatch):
    def careless(turn, **_):
        turn.pack = turn.pack.take("h")

    await grant(ann, "+3 mace")
    monkeypatch.setattr("bot.rules.character.equipment.wield", careless)
    assert (
        await ann.is_refused("wield d") == "That would cost the +3 mace; add confirm to go ahead."
    )
    assert "h" not in (await ann.send("wield d confirm")).hero.pack


async def test_asking_shows_no_roll_and_moves_no_dice(settings, new_database, clock):
    async def outcome(seed, *, asks):
        update = {"database_url": new_database(), "seed": type(settings.seed)(seed)}
        async with Game.open(settings.model_copy(update=update), clock=clock) as game:
            ann = Chat(game)
            await grant(ann, "+3 mace", "+3 flail")
            question = await ann.is_refused("quaff") if asks else ""
            await ann.does("quaff confirm")
            return question, ann.hero

    asked = partial(outcome, asks=True)
    (question, heir), (other_question, other_heir) = await asked("one"), await asked("two")
    assert question == other_question
    assert heir != other_heir
    assert (await outcome("one", asks=False))[1] == heir


async def test_no_hint_offers_a_drink_that_would_ask(ann):
    await grant(ann, "+3 helmet")
    assert "quaff" not in await ann.does("make katana confirm")
