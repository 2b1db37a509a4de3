"""Buttons, the chapter menu and paging."""

from dataclasses import replace
from string import ascii_letters
from unittest.mock import AsyncMock

import pytest
from discord import ButtonStyle
from hypothesis import given
from hypothesis import strategies as st

from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.posts import compose
from bot.framework.buttons import with_buttons
from bot.messages.blocks import Choices, Section
from bot.messages.buttons import Button, Suggestion
from bot.messages.reply import Reply
from bot.messages.request import PackGuard, Request, Ticket
from bot.registry import REGISTRY
from tests.discord.simulation import Answer

LONG_PACK = tuple(
    f"{letter}) {'thoroughly rusty ' * 6}dwarvish bearded axe" for letter in ascii_letters
)
LONG_REPLY = Reply("Full.", (Section("Pack", LONG_PACK),))


def pack_in(text):
    return tuple(line for line in text.splitlines() if line in LONG_PACK)


async def pairs_of(player):
    """The list of what a new player's pack can make. Their first command only welcomes them."""
    await player.run("inv")
    return await player.slash("forge")


@given(st.text() | st.dictionaries(st.sampled_from(["item", "variant"]), st.text(min_size=1)))
def test_a_press_comes_back_as_it_was_written(arguments):
    press = CustomId(
        "inv", arguments.strip() if isinstance(arguments, str) else arguments, PackGuard("0a1b")
    )
    assert CustomId.decode(press.encode()) == press


async def test_buttons_and_menus_work_after_a_restart(start, game):
    async with start() as discord:
        ann = discord.join("ann")
        pairs, book = await pairs_of(ann), await ann.slash("cookbook", chapter="weapons")
        await discord.restart(game)
        assert "ann forges" in (await ann.click(pairs, "Forge a long sword")).text
        turned = await ann.click(book, "Next")
        assert "Previous" in turned.buttons
        assert "How forging works" in (await ann.choose(turned, "overview")).text


async def test_a_typed_command_has_buttons_too(start, watched):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        assert "ann forges" in (await ann.click(await ann.say("!inv"), "Forge a long sword")).text
    assert [request.private for request in watched.requests] == [False, True]


async def test_only_the_owner_is_answered(start, watched):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        pairs, book = await pairs_of(ann), await ann.slash("cookbook", chapter="weapons")
        watched.requests.clear()
        for refusal in (
            await bob.click(pairs, "Forge a long sword"),
            await bob.click(book, "Next"),
            await bob.choose(book, "barding"),
        ):
            assert refusal.private
            assert "another player" in refusal.text
    assert not watched.requests


async def test_a_look_up_button_may_be_clicked_again(start):
    async with start() as discord:
        ann = discord.join("ann")
        guide = await ann.slash("forgehelp")
        for _ in range(2):
            assert "torch" in (await ann.click(guide, "What words mean")).text


async def test_a_button_whose_item_has_gone_is_refused(start):
    async with start() as discord:
        ann = discord.join("ann")
        pairs = await pairs_of(ann)
        await ann.run("forge", first="b", second="c")
        refusal = await ann.choose(pairs, "glaive")
        assert refusal.private
        assert "pack has changed" in refusal.text


async def test_a_button_whose_letters_mean_other_items_is_refused(start):
    async with start() as discord:
        ann = discord.join("ann")
        pairs = await pairs_of(ann)
        await ann.run("sandbox", action="on")
        for _ in range(2):
            await ann.run("wish", item="long sword")
        assert "pack has changed" in (await ann.click(pairs, "Forge a long sword")).text
        assert "katana" in await ann.run("forge", first="b", second="c")


async def test_controls_stay_within_discords_limits(start, watched):
    actions = tuple(
        Button("x" * 200, f"dip {n // 2:056}", PackGuard("0a1b2c3d")) for n in range(60)
    )
    watched.handle = AsyncMock(
        return_value=Reply("Many.", (Choices("More", actions),), actions=actions)
    )
    async with start() as discord:
        menu, *buttons = (await discord.join("ann").slash("quaff")).controls
    assert (len(buttons), len(menu["options"])) == (10, 25)


async def test_the_menu_replaces_its_message(start):
    async with start() as discord:
        ann = discord.join("ann")
        book = await ann.slash("cookbook")
        await ann.choose(await ann.choose(book, "barding"), "overview")
        (message,) = ann.channel.history()
    assert message.id == book.messages[0].id
    assert "How forging works" in Answer([message]).text


async def test_a_full_pack_of_long_names_is_paged_in_place(start, watched):
    watched.handle = AsyncMock(return_value=LONG_REPLY)
    async with start() as discord:
        ann = discord.join("ann")
        answer = await ann.slash("inv")
        assert answer.buttons == ["Next"]
        assert pack_in(await ann.read_on(answer)) == LONG_PACK
        (message,) = ann.channel.history()
    assert Answer([message]).small_print[0] == "Page 5 of 5"


async def test_a_page_can_be_turned_back_and_a_pack_may_shrink_meanwhile(start, watched):
    watched.handle = AsyncMock(return_value=LONG_REPLY)
    async with start() as discord:
        ann = discord.join("ann")
        answer = await ann.slash("inv")
        opening = answer.text
        answer = await ann.click(await ann.click(answer, "Next"), "Previous")
        assert answer.text == opening
        watched.handle.return_value = Reply("Empty.")
        answer = await ann.click(answer, "Next")
        assert (answer.text, answer.buttons) == ("Empty.", [])


async def test_a_look_up_too_long_for_a_button_is_shown_whole(start, watched):
    watched.handle = AsyncMock(return_value=LONG_REPLY)
    async with start() as discord:
        answer = await discord.join("ann").slash("inv", item="x" * 90)
    assert (pack_in(answer.text), answer.buttons) == (LONG_PACK, [])


@pytest.mark.usefixtures("slow")
async def test_a_slow_page_still_replaces_its_message(start):
    async with start() as discord:
        ann = discord.join("ann")
        await ann.click(await ann.slash("cookbook", chapter="weapons"), "Next")
        (message,) = ann.channel.history()
    assert Answer([message]).small_print[0].startswith("Page 2 of ")


@pytest.mark.usefixtures("slow")
@pytest.mark.parametrize("reply", [Reply("Busy.", ok=False), Reply("Secret.", private=True)])
async def test_what_others_may_not_see_never_replaces_a_public_page(start, watched, reply):
    async def answer_slowly(_request):
        await watched.stall()
        return reply

    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        book = await ann.slash("cookbook", chapter="weapons")
        watched.handle = answer_slowly
        told = (await ann.click(book, "Next")).messages[-1]
        (public,) = ann.channel.history(viewer=bob.member)
    assert (told.ephemeral, Answer([told]).text) == (True, reply.summary)
    assert Answer([public]).small_print[0].startswith("Page 1 of ")


@pytest.mark.parametrize(("hp", "deadly"), [(20, ["Quaff"]), (13, ["Dip d", "Quaff"])])
async def test_a_button_that_may_well_kill_is_red(ann, hp, deadly):
    await ann.does("inv")
    hero = replace(ann.hero, hp=hp)
    hints = tuple(Suggestion("Try", line) for line in ("dip d", "quaff", "quaff e", "explore"))
    reply = with_buttons(REGISTRY, Reply("Well?", suggestions=hints), hero)
    (post,) = await compose(Request(ann.identity, "forge"), reply, owner=1, may_attach=True)
    buttons = [*(hint.button for hint in post.controls.hints), *post.controls.rows[0]]
    assert [button.label for button in buttons if button.style is ButtonStyle.danger] == deadly


async def test_a_question_has_a_button_that_goes_ahead(start):
    async with start() as discord:
        ann = discord.join("ann")
        await ann.slash("rules", variant="dnethack")
        await ann.slash("wish", item="Fire Brand")
        question = await ann.slash("drop", items="Fire Brand")
        assert "That would cost Fire Brand" in question.text
        assert "ann drops Fire Brand" in (await ann.click(question, "Go ahead")).text


def test_the_ids_of_buttons_already_posted_keep_their_guards():
    assert CustomId.decode("0a1b~x@pin:dip b") == CustomId(
        "dip", "b", PackGuard("0a1b"), "x", "pin"
    )
    assert CustomId.decode("7.2:hand") == CustomId("hand", "", Ticket("7.2"))
    assert CustomId.decode(":inv") == CustomId("inv")
