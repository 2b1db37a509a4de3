"""Attacks, and the reward."""

import asyncio
import json
import re
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.console.session import Session
from bot.features.boss.store import load_boss_rules
from bot.game import Game
from bot.messages.request import Identity
from bot.rules.model.hero import Deed
from tests.support.chat import Chat


def guest(game, nick, host):
    chat = Chat(game, nick)
    chat.identity = Identity(f"guest:{nick}:{host}", nick, verified=False, host=host)
    return chat


async def rewards(chat):
    return (await chat.send("hero")).hero.times(Deed.BOSS)


@pytest.fixture
def bob(game):
    return Chat(game, "bob")


@pytest.fixture
def admin(game):
    return Session(game, "admin", "!")


async def test_twice_a_day_with_whichever_hero(ann, clock):
    assert "1 attack left today" in await ann.does("boss attack")
    assert "No attacks left today" in await ann.does("rules hackem", "boss attack")
    assert "more come in 12 hours" in await ann.is_refused("boss attack")
    assert "boss attack" not in await ann.does("boss")
    clock.now += timedelta(hours=12)
    assert "2 attacks left today: !boss attack" in await ann.does("boss")
    await ann.does("boss attack", "boss attack")


async def test_it_tires_late_in_the_week(ann, clock, stored):
    await ann.does("boss")
    clock.now += timedelta(days=5)
    assert "blows count double" in await ann.does("boss attack")
    boss = await stored()
    assert boss.wounds == 2 * boss.force


async def test_a_forging_for_its_weakness_is_suggested_and_then_tells(ann, admin):
    await ann.does("inv")
    await admin.answer("mod grant ann 2 mithril arrows confirm")
    await ann.does("boss")
    forging = ann.reply.suggestions[0].command
    assert forging.startswith("make mithril")
    assert "has the mithril" in await ann.does(forging, "boss")
    assert "it fears the mithril" in await ann.does("boss attack")


async def test_the_sandbox_cannot_hurt_it(sandbox, stored):
    assert "sandbox off" in await sandbox.is_refused("boss attack")
    assert "60 of 60" in await sandbox.does("boss")
    assert (await stored()).attackers == 0


@pytest.mark.storage
async def test_attacks_at_once_from_two_processes_all_count_and_outlast_them(
    game, settings, clock, stored
):
    async with Game.open(settings, clock=clock) as other:
        chats = [Chat(each, f"p{number}") for number in range(8) for each in (game, other, game)]
        replies = await asyncio.gather(*(chat.send("boss attack") for chat in chats))
    wounds = [reply.events[-1].wounds for reply in replies if reply.ok]
    boss = await stored()
    assert (len(wounds), sum(wounds), boss.attackers, boss.number) == (16, boss.wounds, 8, 1)


@pytest.mark.storage
async def test_two_last_blows_at_once_pay_everyone_once(
    game, settings, clock, ann, channel, leave_one_hp
):
    await ann.does("rules hackem", "boss attack", "rules evilhack")
    await channel.listen()
    await leave_one_hp()
    async with Game.open(settings, clock=clock) as other:
        rivals = [Chat(game, "bob"), Chat(other, "cy")]
        await asyncio.gather(*(chat.send("boss attack") for chat in rivals))
        late, slayer = sorted(rivals, key=lambda chat: chat.reply.ok)
        assert "has fallen" in late.text
        assert slayer.reply.events[0].won
        assert (slayer.hero.torches, slayer.hero.fame) == (22, 3)
        assert [await rewards(chat) for chat in (late, slayer)] == [0, 1]
    assert await channel.listen() == (
        f"Kroo the Kobold King falls to {slayer.identity.name}. "
        "Everyone who attacked it gets 12 torches and 3 fame."
    )
    await ann.does("boss")
    assert "Lord Surtur comes in 6 days, and is weak to steel" in ann.text
    assert "Kroo the Kobold King gave you 12 torches and 3 fame, for the Hack'EM hero" in ann.text
    assert "escapes" not in await channel.after(days=7)
    await ann.does("rules hackem")
    assert await rewards(ann) == 1


async def test_torches_are_not_lost_to_a_full_supply(ann, bob, clock, leave_one_hp):
    await ann.does("boss attack")
    clock.now += timedelta(days=3)
    await leave_one_hp()
    await bob.does("boss attack")
    assert (await ann.send("hero")).hero.torches == 60
    assert "1 boss felled" in await bob.does("hero ann")


async def test_a_ban_and_a_hidden_name_are_respected(game, ann, bob, admin, channel, leave_one_hp):
    cy = Chat(game, "cy")
    for chat in (ann, bob, cy):
        await chat.does("boss attack")
    for order in ("mod ban bob", "mod hide cy"):
        await admin.answer(order)
    assert not (await bob.send("boss attack")).ok
    await leave_one_hp()
    await cy.does("boss attack")
    shown = await ann.does("boss") + await channel.listen()
    assert "falls to player#3" in shown
    assert not re.search(r"\b(bob|cy)\b", shown)
    await admin.answer("mod unban bob")
    assert [await rewards(chat) for chat in (ann, bob, cy)] == [1, 0, 1]


async def test_guests_are_bounded_and_unnamed(game, ann, channel, leave_one_hp):
    first = guest(game, "gus", "one")
    await first.does("boss attack")
    assert "from your host" in await guest(game, "gus_", "one").is_refused("boss attack")
    for number in range(load_boss_rules().max_guests - 1):
        await guest(game, f"g{number}", f"host{number}").does("boss attack", "forgetme confirm")
    assert "as many guests" in await guest(game, "late", "another").is_refused("boss attack")
    await ann.does("boss attack")
    await leave_one_hp()
    await first.does("boss attack")
    assert await rewards(first) == 1
    assert "gus" not in await ann.does("boss") + await channel.listen()


@pytest.mark.storage
async def test_linked_accounts_have_one_tally_and_one_reward(ann, bob, game, stored, leave_one_hp):
    twin = Chat(game)
    twin.identity = replace(twin.identity, key="discord:42")
    for chat in (ann, twin):
        await chat.does("boss attack")
    code = re.search(r"link ([A-Z2-7]{8})", await ann.does("link"))[1]
    await twin.does(f"link {code}")
    await ann.does("link keep discord")
    assert f"You dealt {(await stored()).wounds}." in await ann.does("boss")
    assert "spent" in await twin.is_refused("boss attack")
    await leave_one_hp()
    await bob.does("boss attack")
    assert await rewards(ann) == 1


@pytest.mark.storage
async def test_a_tally_is_exported_and_forgetting_brings_no_fresh_attacks(ann, bob, leave_one_hp):
    await ann.does("boss attack")
    wounds = ann.reply.events[-1].wounds
    await ann.does("mydata")
    (player,) = json.loads(ann.reply.attachment.text)["players"]
    assert [tally["wounds"] for tally in player["boss_attackers"]] == [wounds]
    await ann.does("forgetme confirm")
    assert f"1. a forgotten smith {wounds}" in await bob.does("boss")
    assert "forgotten" in await ann.is_refused("boss attack")
    await leave_one_hp()
    await bob.does("boss attack")
    assert await rewards(ann) == 0


async def test_a_boss_outlasts_a_season_and_its_fame_does_not(ann, bob, admin, leave_one_hp):
    await ann.does("forge b c", "boss attack")
    await admin.answer("mod season confirm")
    await leave_one_hp()
    await bob.does("boss attack")
    assert "has 3 fame" in await ann.does("fame")
    await admin.answer("mod season confirm")
    assert (await ann.send("hero")).hero.fame == 0


async def test_accounts_link_while_one_has_a_tally_of_a_past_boss(ann, game, clock):
    twin = Chat(game)
    twin.identity = replace(twin.identity, key="discord:42")
    await twin.does("boss attack")
    clock.now += timedelta(days=7)
    await ann.does("boss attack")
    wounds = ann.reply.events[-1].wounds
    await twin.does(f"link {re.search(r'link ([A-Z2-7]{8})', await ann.does('link'))[1]}")
    await ann.does(f"link keep {ann.identity.key.partition(':')[0]}")
    assert f"You dealt {wounds}." in await twin.does("boss")
