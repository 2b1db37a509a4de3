from dataclasses import replace

import pytest

from bot.framework.buttons import with_buttons
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import Request
from bot.registry import REGISTRY
from bot.text.render.item_names import item_name, tag_of
from tests.support.stats import stats


async def press(chat, action):
    return await chat.send(action.command, guard=action.guard)


async def test_dip_again_outlives_a_repair_but_not_the_item(ann):
    await ann.does("dip d")
    again = ann.reply.actions[-1]
    assert (again.label, again.command) == ("Dip again", "dip d")
    for _ in range(8):
        assert (await press(ann, again)).ok
    assert ann.hero.pack["d"].erosion == (0, 0)
    await ann.does("drop d")
    assert "has changed" in (await press(ann, again)).summary


async def test_a_stashed_part_goes_by_its_tag_only_where_its_name_would_not_fit(ann):
    await ann.does("inv")
    plain = ann.hero.pack["d"]
    ornate = replace(plain, erosion=(3, 3), enchantment=2)
    hints = tuple(Suggestion("", f"forge katana from {item_name(i)}") for i in (plain, ornate))
    hero = replace(ann.hero, stash=(plain, ornate))
    reply = with_buttons(REGISTRY, Reply("", suggestions=hints), hero)
    assert [button.command for button in reply.actions] == [
        "forge katana from rusty long sword",
        f"forge katana from {tag_of(ornate)}",
    ]


async def test_a_button_refuses_when_its_letter_means_another_item_or_hero(sandbox):
    await sandbox.does("wish 2 long swords", "forge")
    (button,) = sandbox.reply.choices
    assert button.label == "Iron katana (new page)"
    await sandbox.does("sandbox reset", "wish 2 short swords")
    assert not (await press(sandbox, button)).ok
    await sandbox.does("sandbox off")
    assert not (await press(sandbox, button)).ok
    await sandbox.does("sandbox reset", "wish 2 long swords")
    assert "katana" in (await press(sandbox, button)).summary


async def test_every_chapter_in_the_menu_opens(ann):
    await ann.does("cookbook hackem")
    menu = ann.reply.choices
    assert [entry.label for entry in menu] == [
        "Overview",
        "Weapons",
        "Armor",
        "Barding",
        "Artifacts",
        "Epitaphs",
    ]
    for entry in menu:
        assert "Hack'EM" in await ann.does(entry.command)


@pytest.mark.parametrize(
    ("command", "options", "labels"),
    [
        ("forge", {"first": "sw"}, ["b) short sword", "c) short sword"]),
        ("forge", {"first": "dagger", "second": ""}, ["f) spear: makes axe"]),
        ("forge", {"first": "nonsense", "second": ""}, []),
        ("dip", {"item": "RUSTY"}, ["d) rusty long sword"]),
        ("wear", {"item": ""}, []),
        (
            "recipe",
            {"variant": "hackem", "item": "shotg"},
            ["shotgun", "shotgun shell", "auto shotgun"],
        ),
        ("cookbook", {"chapter": "ar"}, ["armor", "artifacts", "barding", "dark elven"]),
        ("recipe", {"item": "hackem auto shotg"}, ["hackem auto shotgun"]),
        ("recipe", {"variant": "evilhack", "version": "1.2.2", "item": ""}, []),
        ("recipe", {"variant": "slashem", "item": ""}, []),
        ("recipe", {"variant": "Hack'EM", "item": "auto shotg"}, ["auto shotgun"]),
        ("item", {"item": "wand of dig"}, ["wand of digging"]),
        ("item", {"item": "katana vs long sw"}, ["katana vs long sword"]),
        ("odds", {"items": "a + b"}, []),
        ("forgehelp", {"topic": "cookb"}, ["cookbook", "The Blacksmith's Cookbook"]),
        ("config", {"setting": "timezone", "value": "new york"}, ["America/New_York"]),
        ("set", {"setting": "lit", "value": ""}, ["on", "off"]),
        ("forge", {"first": "e) dagger", "second": ""}, ["f) spear: makes axe"]),
        ("goto", {"place": ""}, ["1) forge in Goblin Town"]),
    ],
)
async def test_completion_of_the_last_option(ann, game, command, options, labels):
    found = await game.complete(Request(ann.identity, command, options), [*options][-1])
    assert [completion.label for completion in found] == labels
    assert await stats(game) == (0, 0)


async def test_completion_is_bounded(ann, game):
    assert len(await game.complete(Request(ann.identity, "wish", {"item": ""}), "item")) == 25


async def test_a_part_of_the_pack_has_a_menu_of_its_own_items(sandbox):
    await sandbox.does("wish helmet", "wish holy water")
    assert (await sandbox.does("inv armor")).endswith("Armor:\n  b) helmet")
    assert [entry.command for entry in sandbox.reply.choices] == ["inv b"]
