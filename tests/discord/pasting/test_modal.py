import asyncio

import pytest
from discord import TextStyle
from discord.app_commands import Command

from bot.discord.incoming import interactions
from bot.discord.limits import FORM_TEXT
from bot.registry import REGISTRY
from tests.discord.simulation import Answer

PACK = "Weapons\na - a katana\nb - a two-handed sword"
# The box's limit falls inside the last line.
LONG_PACK = "Weapons\na - a katana".ljust(FORM_TEXT - 10) + "\nb - a two-handed sword"
CUT, REST = LONG_PACK[:FORM_TEXT], LONG_PACK[FORM_TEXT:]


def boxes_of(form):
    return {part["component"]["custom_id"]: part["component"] for part in form.modal["components"]}


async def submitted(start, **boxes):
    async with start() as discord:
        ann = discord.join("ann")
        return await ann.submit(await ann.interact("canforge", paste=True), **boxes)


async def test_only_commands_that_take_a_list_offer_the_form(start):
    async with start() as discord:
        slashes = [c for c in discord.env.bot.tree.walk_commands() if isinstance(c, Command)]
    offered = {c.name for c in slashes if c.get_parameter("paste")}
    assert offered == {c.name for c in REGISTRY.commands if c.takes_list}
    assert "plan" in offered


async def test_the_form_opens_without_the_game_and_keeps_the_other_options(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        shown = await ann.interact("plan", target="tsurugi", paste=True)
        assert list(boxes_of(shown)) == ["pack", "pack2", "pack3", "file"]
        assert not any(box["required"] for box in boxes_of(shown).values())
        assert boxes_of(shown)["pack"]["style"] == TextStyle.paragraph.value
        assert not watched.requests
        result = await ann.member.submit_modal(shown, {"pack": PACK})
        assert "tsurugi" in Answer([result.response]).text
    (request,) = watched.requests
    assert (request.arguments, request.pasted) == ({"target": "tsurugi"}, PACK)


async def test_a_slow_answer_to_the_form_is_deferred(start, watched, monkeypatch):
    monkeypatch.setattr(interactions, "DEFER_AFTER_SECONDS", 0.01)
    watched.stall = lambda: asyncio.sleep(0.05)
    async with start() as discord:
        ann = discord.join("ann")
        shown = await ann.interact("canforge", paste=True)
        result = await ann.member.submit_modal(shown, {"pack": PACK})
        assert "tsurugi" in Answer([result.response]).text
        assert discord.requests("PATCH", "/@original")


async def test_paste_false_runs_the_command_at_once(start, watched):
    async with start() as discord:
        await discord.join("ann").run("canforge", items="dagger", paste=False)
    (request,) = watched.requests
    assert (request.arguments, request.pasted) == ({"items": "dagger"}, "")


async def test_a_form_that_was_open_during_a_restart_still_works(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        form = await ann.interact("plan", target="tsurugi", paste=True)
        await discord.restart(watched)
        assert "tsurugi" in (await ann.submit(form, pack=PACK)).text


async def test_an_option_too_long_for_the_forms_id_gets_a_box(start, watched):
    options = {"variant": "evilhack", "target": "very " * 30 + "long sword"}
    async with start() as discord:
        ann = discord.join("ann")
        form = await ann.interact("plan", paste=True, **options)
        await ann.submit(form, pack=PACK, target=boxes_of(form)["target"]["value"])
    assert watched.requests[0].arguments == options


@pytest.mark.parametrize(
    "command", [c for c in REGISTRY.commands if c.takes_list], ids=lambda c: c.name
)
async def test_the_longest_options_leave_room_for_a_long_paste_and_a_file(start, command):
    options = {a.name: a.choices[0] if a.choices else "x" * 200 for a in command.arguments}
    async with start() as discord:
        ann = discord.join("ann")
        crowded = boxes_of(await ann.interact(command.name, paste=True, **options))
        del options["items"]  # A list beside a paste is refused.
        boxes = boxes_of(await ann.interact(command.name, paste=True, **options))
    assert len(crowded) <= 5
    assert {"pack", "pack2", "file"} <= set(boxes)


@pytest.mark.parametrize(
    ("boxes", "pasted"),
    [
        ({"pack": CUT, "pack2": REST}, LONG_PACK),
        ({"pack": CUT, "pack2": "b - a two-handed sword"}, LONG_PACK),
        ({"pack": "Weapons", "pack2": "a - a katana\n", "pack3": "b - a two-handed sword"}, PACK),
        ({"pack": "Weapons\na - a katana", "pack3": "\nb - a two-handed sword"}, PACK),
        ({"pack2": PACK}, PACK),
    ],
    ids=["from the cut", "from the cut line", "by lines", "a box left out", "no first box"],
)
async def test_further_boxes_continue_the_first(start, watched, boxes, pasted):
    answer = await submitted(start, **boxes)
    assert (watched.requests[0].arguments, watched.requests[0].pasted) == ({}, pasted)
    assert "tsurugi" in answer.text
    assert "probably cut" not in answer.text


@pytest.mark.parametrize(
    ("boxes", "warned"),
    [({"pack": CUT}, True), ({"pack": PACK, "pack2": CUT}, True), ({"pack": CUT[:-1]}, False)],
    ids=["first", "second", "room left"],
)
async def test_a_full_box_that_nothing_continues_was_probably_cut(start, watched, boxes, warned):
    answer = await submitted(start, **boxes)
    assert all(sentence in answer.text for sentence in watched.replies[0].summary.split(". "))
    assert ("probably cut; attach" in answer.text) is warned


async def test_the_form_takes_a_file_even_after_a_restart(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        form = await ann.interact("canforge", paste=True)
        await discord.restart(watched)
        answer = await ann.submit(form, file=("screen.txt", LONG_PACK.encode()))
    assert "tsurugi" in answer.text
    assert (watched.requests[0].arguments, watched.requests[0].pasted) == ({}, LONG_PACK)


async def test_a_file_in_the_form_is_said_to_replace_its_text(start, watched):
    answer = await submitted(start, pack=CUT, file=("screen.txt", PACK.encode()))
    assert watched.requests[0].pasted == PACK
    assert "The file takes the place" in answer.text
    assert "probably cut" not in answer.text


@pytest.mark.parametrize(
    ("boxes", "words"),
    [
        ({}, "form was empty"),
        ({"pack": " \n"}, "form was empty"),
        ({"file": ("screen.png", b"PNG")}, "copy the text"),
    ],
)
async def test_a_form_with_nothing_to_read_is_refused(start, watched, boxes, words):
    answer = await submitted(start, **boxes)
    assert words in answer.text
    assert answer.private
    assert not watched.requests


async def test_a_typed_list_beside_a_paste_is_refused(start):
    async with start() as discord:
        ann = discord.join("ann")
        form = await ann.interact("canforge", items="2 long swords", paste=True)
        answer = await ann.submit(form, pack=PACK)
    assert "one typed and one pasted" in answer.text
