"""Whole messages: their limits, whose their buttons are, and whom they notify."""

from unittest.mock import AsyncMock

import pytest
from discord import ButtonStyle, Embed, ui

from bot.discord.ui.layout import LONGEST_LEAD, colour_of
from bot.messages.blocks import Choices, MemberPicker, Section
from bot.messages.buttons import Button, Invitation, Style, Suggestion
from bot.messages.pictures import BossPortrait
from bot.messages.reply import Attachment, Reply, Tone
from tests.discord.simulation import Answer, parts_of


def answer_once(watched, reply):
    """The game gives this reply to the next command, and its own after that."""
    real = watched.handle

    async def handle(_request):
        watched.handle = real
        return reply

    watched.handle = handle


async def released_message(discord, custom_id):
    """A message such as release 0.3.0 posted: an embed over a row of buttons."""
    view = ui.View(timeout=None).add_item(ui.Button(label="Old", custom_id=custom_id))
    view.stop()
    channel = discord.env.bot.get_channel(discord.channel().id)
    return Answer([await channel.send("Hello", embed=Embed(description="Old"), view=view)])


def test_each_tone_and_a_refusal_has_a_colour_of_its_own():
    replies = [Reply("No.", ok=False), *(Reply("Yes.", tone=tone) for tone in Tone)]
    assert len(set(map(colour_of, replies))) == len(replies)


async def test_the_fullest_reply_is_within_discords_limits(start, watched):
    long = "*" * 300
    buttons = tuple(Button(long, f"dip {n}", description=long) for n in range(30))
    reply = Reply(
        "Full.",
        (
            Section(long, ("*" * 99,) * 39),
            *[Choices(long, buttons)] * 6,
            BossPortrait("Kroo", 1, 2),
        ),
        tuple(Suggestion("x" * LONGEST_LEAD, f"dip {n}") for n in range(3)),
        actions=buttons,
        invitation=Invitation(("discord:7",), buttons[:2]),
        attachment=Attachment("all.json", "{}"),
        realm_title="*" * 100,
    )
    watched.handle = AsyncMock(return_value=reply)
    async with start() as discord:
        answer = await discord.join("ann").slash("quaff")
    assert len(answer.buttons) == 2 + 2 * 5
    assert len(parts_of(answer.messages[-1].components)) == 30
    assert len(answer.pictures) == 1


async def test_what_destroys_is_marked_by_more_than_colour(start, watched):
    buttons = tuple(Button(style.name, f"dip {style.value}", style=style) for style in Style)
    answer_once(watched, Reply("Well?", (Choices("Or", buttons),), actions=buttons))
    async with start() as discord:
        menu, *row = (await discord.join("ann").slash("quaff")).controls
    colours = [ButtonStyle(button["style"]).name for button in row]
    assert colours == ["secondary", "primary", "danger", "danger"]
    for controls in (row, menu["options"]):
        marks = [control.get("emoji", {}).get("name") for control in controls]
        assert marks == [None, None, "\N{FIRE}", "\N{SKULL}"]


async def test_anyones_button_answers_each_presser_in_a_new_message(start, watched):
    answer_once(watched, Reply("Shared.", actions=(Button("Dip", "dip e", for_anyone=True),)))
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        post = await ann.slash("quaff")
        assert "bob dips" in (await bob.click(post, "Dip")).text
        assert "ann dips" in (await ann.click(post, "Dip")).text
        assert Answer(ann.channel.history()[:1]).text == "Shared."


async def test_a_menus_action_may_be_chosen_again_on_a_redrawn_panel(start, watched):
    menus = (Choices("See", (Button("Pack", "inv"),)), Choices("Do", (Button("Dip", "dip e"),)))
    watched.handle = AsyncMock(return_value=Reply("Well?", menus))
    async with start() as discord:
        ann = discord.join("ann")
        await ann.choose(await ann.choose(await ann.slash("quaff"), "dip"), "dip")
    _, first, second = (call.args[0] for call in watched.handle.await_args_list)
    assert (first.line, second.line) == ("dip e", "dip e")
    assert first.id != second.id


async def test_a_picked_member_fills_the_commands_argument(start, watched):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        await bob.run("inv")
        answer_once(watched, Reply("Who?", (MemberPicker("A friend", "hero"),)))
        menu = await ann.slash("quaff")
        assert "another player" in (await bob.pick(menu, ann)).text
        assert "bob" in (await ann.pick(menu, bob)).text


@pytest.mark.parametrize("is_slow", [False, True])
@pytest.mark.parametrize("is_picked", [False, True])
async def test_only_the_one_asked_is_notified(start, watched, request, is_slow, is_picked):
    if is_slow:
        request.getfixturevalue("slow")
    async with start() as discord:
        ann, bob = discord.join("ann", nick="@everyone"), discord.join("bob")
        await bob.run("inv")
        if is_picked:
            answer_once(watched, Reply("Who?", (MemberPicker("A rival", "duel challenge"),)))
            await ann.pick(await ann.slash("quaff"), bob)
        else:
            await ann.interact("duel challenge", user=bob.member)
        # Only a new message notifies.
        sent = discord.requests("POST", "")[-1].json
        assert Answer(ann.channel.history()[-1:]).markdown.startswith(f"<@{bob.user.id}>\n")
        assert "<@" not in (await bob.slash("dip", item="e")).markdown
    assert sent.get("data", sent)["allowed_mentions"] == {"parse": [], "users": [bob.user.id]}


@pytest.mark.parametrize("is_slow", [False, True])
async def test_a_released_panel_is_redrawn_as_a_layout(start, request, is_slow):
    if is_slow:
        request.getfixturevalue("slow")
    async with start() as discord:
        ann = discord.join("ann")
        old = await released_message(discord, f"do:{ann.user.id}:~abcdef:dip e")
        await ann.click(old, "Old")
        (message,) = ann.channel.history()
    assert "ann dips" in Answer([message]).text
    assert (message.content or "", message.embeds) == ("", [])


@pytest.mark.parametrize("custom_id", ["join", "enter:7.2"])
async def test_an_unknown_button_says_how_to_go_on(start, custom_id):
    async with start() as discord:
        ann = discord.join("ann")
        notice = await ann.click(await released_message(discord, custom_id), "Old")
        assert (notice.private, "another release" in notice.text) == (True, True)
        assert (await ann.click(notice, "Play")).small_print[0].startswith("ann · HP 20/20")


@pytest.mark.parametrize(
    ("lead", "text"), [("Try", "Well?"), ("An axe:", "Well?"), ("A new axe:", "Well?\nA new axe:")]
)
async def test_a_lead_is_shown_only_if_it_says_more_than_its_button(start, watched, lead, text):
    hint = Suggestion(lead, "forge e f", label="Axe")
    answer_once(watched, Reply("Well?", (), (hint,), actions=(hint.button,)))
    async with start() as discord:
        answer = await discord.join("ann").slash("quaff")
    assert (answer.text, answer.buttons) == (text, ["Axe"])


@pytest.mark.parametrize(
    ("hints", "shape"),
    [
        (1, ["Well?", "Lead 0:", ["Dip 0", "Rest"]]),
        (3, ["Well?", ["Lead 0:", "Dip 0"], "Lead 1:", ["Dip 1", "Dip 2", "Rest"]]),
    ],
)
async def test_the_last_hints_button_starts_the_first_row(start, watched, hints, shape):
    def words(part):
        inner = [*part.get("components", ()), *filter(None, [part.get("accessory")])]
        return list(map(words, inner)) or part.get("content") or part["label"]

    advice = tuple(Suggestion(f"Lead {n}:", f"dip {n}") for n in range(hints))
    actions = (*(hint.button for hint in advice), Button("Rest", "next"))
    answer_once(watched, Reply("Well?", (), advice, actions=actions))
    async with start() as discord:
        (message,) = (await discord.join("ann").slash("quaff")).messages
    assert words(parts_of(message.components)[0]) == shape


async def test_a_lead_that_repeats_its_label_is_left_out(start, watched):
    hint = Suggestion("Recipes:", "cookbook", label="Recipes")
    answer_once(watched, Reply("Well?", (), (hint,), actions=(hint.button,)))
    async with start() as discord:
        answer = await discord.join("ann").slash("quaff")
    assert (answer.text, answer.buttons) == ("Well?", ["Recipes"])
