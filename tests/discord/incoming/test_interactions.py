"""Slash commands, played against the real game and its database."""

import asyncio
from contextlib import AsyncExitStack
from string import ascii_letters
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.game import Game
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.messages.request import Identity
from tests.discord.simulation import simulated_discord

OTHER_GUILD = 2002
CALLBACK = "/interactions/*/callback"
LONG_WISH = "blessed +3 thoroughly rusty thoroughly corroded dwarvish bearded axe of frost"
OVERLONG_NAME = (
    "99 blessed thoroughly rusty thoroughly corroded exceptional +7 "
    "dwarvish bearded axes of decay (weapon in hand; lit; 100 charges left)"
)


def entries_of(reply):
    return [entry for section in reply.sections for entry in section.entries]


async def test_the_five_commands_play_on_across_a_restart(settings):
    async with AsyncExitStack() as first_run:
        game = await first_run.enter_async_context(Game.open(settings))
        async with simulated_discord(game, settings) as discord:
            ann = discord.join("ann")
            assert "long sword" in await ann.run("forge", first="b", second="c")
            assert "long sword" in await ann.run("recipe", item="katana")
            assert "1/108" in await ann.run("cookbook")

            await first_run.aclose()
            async with Game.open(settings) as reopened:
                await discord.restart(reopened)
                assert "katana" in await ann.run("forge", first="d", second="h")
                assert "2/108" in await ann.run("cookbook")
                assert "katana" in await ann.run("inv")
                for answer in (await ann.slash("dip", item="e"), await ann.slash("quaff")):
                    assert answer.text.startswith("ann ")
                    assert not answer.private


async def test_a_hint_is_a_button_with_no_command_to_read(start):
    async with start() as discord:
        answer = await discord.join("ann").slash("forge", first="b", second="c")
    assert "may mend the rust" in answer.text
    assert "/dip" not in answer.text
    assert any(control["custom_id"].endswith(":dip d 10") for control in answer.controls)


async def test_a_request_says_who_asked_and_which_interaction_it_was(start, watched):
    async with start() as discord:
        ann = discord.join("ann", nick="Smith Ann")
        await ann.run("inv")
        (callback,) = discord.requests("POST", "/callback")
    (request,) = watched.requests
    assert request.identity == Identity(f"discord:{ann.user.id}", "Smith Ann")
    assert callback.path.startswith(f"/interactions/{request.id.removeprefix('discord:')}/")
    assert request.id.startswith("discord:")
    assert request.prefix == "/"


async def test_direct_messages_continue_a_game_and_other_servers_have_their_own(start, watched):
    async with start() as discord:
        at_home, abroad = discord.join("ann"), discord.join("ann", OTHER_GUILD)
        await at_home.run("forge", first="b", second="c")
        await at_home.run("forge", first="d", second="h")
        assert "katana" in await at_home.in_private().run("inv")
        assert "katana" not in await abroad.run("inv")
    realms = [request.realm for request in watched.requests]
    assert realms == ["home", "home", "direct", f"discord:{OTHER_GUILD}"]


async def test_taking_a_name_does_not_open_its_pack(start):
    async with start() as discord:
        ann, impostor = discord.join("ann"), discord.join("bob", nick="ann")
        await ann.run("forge", first="b", second="c")
        assert "katana" in await ann.run("forge", first="d", second="h")
        assert "katana" not in await impostor.run("inv")


async def test_only_refusals_are_private(start):
    async with start() as discord:
        ann = discord.join("ann")
        assert not (await ann.slash("forge", first="b", second="c")).private
        assert (await ann.slash("dip", item="Z")).private


async def test_a_player_past_the_rate_limit_still_gets_an_answer(settings):
    limited = settings.model_copy(update={"commands_per_minute": 1})
    async with Game.open(limited) as game, simulated_discord(game, limited) as discord:
        ann = discord.join("ann")
        answers = [await ann.slash("inv") for _ in range(4)]
    assert [answer.private for answer in answers] == [False, True, True, True]


async def test_a_players_words_stay_text(start):
    async with start() as discord:
        ann = discord.join("ann", nick="**@everyone** <@&1>")
        forged = await ann.slash("forge", first="b", second="c")
        echoed = await ann.slash("recipe", item="[qq](https://q.example)")
        callbacks = discord.requests("POST", "/callback")
    assert r"\*\*\@everyone\*\* \<\@&1\> forges" in forged.markdown
    assert r"\[qq\](https\://q\.example)" in echoed.markdown
    assert [call.json["data"]["allowed_mentions"] for call in callbacks] == [{"parse": []}] * 2


async def test_the_longest_chapter_can_be_read_whole(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        shown = await ann.read_on(await ann.slash("cookbook", chapter="weapons"))
    entries = entries_of(watched.replies[-1])
    assert len(entries) >= 58
    assert [line for line in shown.splitlines() if line in entries] == entries


async def test_a_full_pack_can_be_read_whole(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        await ann.run("sandbox", action="on")
        for _ in ascii_letters[1:]:
            await ann.run("wish", item=LONG_WISH)
        menus = (await ann.slash("inv")).controls
        shown = await ann.read_on(await ann.slash("inv", item="weapons"))
    assert sum(len(menu.get("options", ())) for menu in menus) == 52
    entries = entries_of(watched.replies[-1])
    assert len(entries) == 51
    assert shown.splitlines().count(entries[0].partition(") ")[2]) == 51


@pytest.mark.parametrize("ok", [True, False])
async def test_a_long_reply_that_cannot_be_asked_for_again_continues_in_further_messages(
    settings, ok
):
    pack = tuple(f"{letter}) {OVERLONG_NAME}" for letter in ascii_letters)
    game = SimpleNamespace(
        handle=AsyncMock(return_value=Reply("Full.", (Section("Pack", pack),), ok=ok))
    )
    async with simulated_discord(game, settings) as discord:
        answer = await discord.join("ann").slash("quaff")
    assert len(answer.messages) > 1
    assert answer.private is not ok
    assert [line for line in answer.text.splitlines() if line in pack] == list(pack)


async def test_storage_that_stalls_past_discords_deadline_is_still_answered(start, watched):
    watched.stall = lambda: asyncio.sleep(3.1)
    async with start() as discord:
        answer = await discord.join("ann").slash("forge", first="b", second="c")
    assert "long sword" in answer.text
    assert not answer.private


@pytest.mark.usefixtures("slow")
async def test_a_slow_refusal_is_private_too(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        answer = await ann.slash("dip", item="Z")
        assert discord.requests("DELETE", "/@original")
        assert answer.private
        assert ann.channel.history(viewer=bob.member) == []


async def test_a_lost_reply_does_not_repeat_or_undo_the_action(start, watched, caplog):
    async with start() as discord:
        ann = discord.join("ann")
        discord.env.inject_error("POST", CALLBACK, status=404, code=10062)
        assert not (await ann.interact("forge", first="b", second="c")).acknowledged
        assert len(watched.requests) == 1
        assert "katana" in await ann.run("forge", first="d", second="h")
    assert "code 10062" in caplog.text


@pytest.mark.usefixtures("slow")
async def test_a_failed_deferral_does_not_abandon_the_command(start):
    async with start() as discord:
        discord.env.inject_error("POST", CALLBACK, status=503)
        assert "long sword" in await discord.join("ann").run("forge", first="b", second="c")


async def test_an_interaction_that_is_delivered_twice_applies_once(start, watched, monkeypatch):
    async with start() as discord:
        ann, backend = discord.join("ann"), discord.env.backend
        emit = backend.emit

        def emit_twice(event, payload):
            for _ in range(2 if event == "INTERACTION_CREATE" else 1):
                emit(event, payload)

        monkeypatch.setattr(backend, "emit", emit_twice)
        await ann.interact("dip", item="e")
    assert sorted(reply.ok for reply in watched.replies) == [False, True]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("executioner\N{RIGHT SINGLE QUOTATION MARK}s mace", "executioner's mace"),
        ("\N{LEFT DOUBLE QUOTATION MARK}long sword\N{RIGHT DOUBLE QUOTATION MARK}", "short sword"),
        ('"long sword', "short sword"),
    ],
)
async def test_a_phones_quotes_do_not_upset_a_command(start, watched, typed, words):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        assert words in await ann.run("recipe", item=typed)
        assert words in (await ann.say(f"!recipe {typed}")).text
    assert all(reply.ok for reply in watched.replies)
