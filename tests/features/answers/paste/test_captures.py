"""Real screens, pasted whole by each way in."""

import pytest

from bot.console.session import Session
from tests.discord.conftest import *  # noqa: F403 - its fixtures
from tests.features.answers.paste.test_entries import DUMPLOG
from tests.recordings import FOLDER, names, recorded, screen
from tests.support.chat import Chat
from tests.support.program import forgebot, play_json

every_capture = pytest.mark.parametrize("truth", recorded("screens"), ids=lambda t: t["file"])


def check(truth, stock):
    assert names(truth["makes_visible"]) <= names(stock["makes"])
    assert names(stock["makes"]) <= names(truth["makes"])
    assert stock["unread"] == int(truth["cut"])


async def typed(session, text):
    return [(await session.answer(row)).reply for row in text.splitlines() if row.strip()]


@every_capture
async def test_in_the_terminal(game, truth):
    text = f"{screen(truth['file'])}\ncanforge {truth['game']}"
    *receipts, answer = await typed(Session(game, "ann", "!"), text)
    assert all(receipt.ok and receipt.quiet for receipt in receipts)
    check(truth, answer.events[0])


@every_capture
async def test_as_a_file_in_discord_whose_letters_then_work(start, watched, truth):
    async with start() as discord:
        ann = discord.join("ann")
        file = ("screen.txt", screen(truth["file"]).encode())
        await ann.slash("canforge", variant=truth["game"], file=file)
        (stock, _), (*_, hint) = watched.replies[0].events, watched.replies[0].suggestions
        check(truth, stock)
        odds = await ann.run("odds", items=hint.command.removeprefix("odds "))
        assert any(name in odds for name in stock["makes"])
        assert "1 forging, with nothing missing" in await ann.run("plan", target=stock["makes"][0])


async def test_a_whole_dumplog_draws_no_error_and_marks_what_is_in_the_bag(game):
    session = Session(game, "ann", "!")
    *receipts, answer, plan = await typed(session, f"{DUMPLOG}canforge\nplan axe")
    assert all(receipt.ok and receipt.quiet for receipt in receipts)
    assert answer.events[0]["makes"] == []
    assert "Read 4 items, 2 of them in bags." in answer.summary
    assert answer.sections[0].entries == ("axe (dagger in the bag + a)",)
    assert "From the bag, take dagger." in plan.summary


def test_the_paste_flag_and_the_json():
    file = FOLDER / "screens" / "evilhack-tty-valkyrie-80x24.txt"
    stock, item = play_json("canforge\nitem f\n", "--paste", file)
    makes = ["javelin", "axe", "dwarvish bearded axe", "short sword", "voulge"]
    assert stock["events"][0] == {"kind": "stock", "makes": makes, "unread": 1}
    assert stock["suggestions"] == ["odds i + m"]
    assert "bronze axe of venom (axe skill)" in item["text"]


@pytest.mark.parametrize(
    ("saved", "complaint"), [(b"", b"holds no item"), ("a - a dart".encode("utf-16"), b"not UTF-8")]
)
def test_a_file_that_cannot_be_a_pack_is_named(tmp_path, saved, complaint):
    (tmp_path / "pack.txt").write_bytes(saved)
    done = forgebot("play", "--paste", "pack.txt")
    assert (done.returncode, complaint in done.stderr) == (1, True)


async def test_a_line_that_is_not_understood_is_named_and_never_called_useless(ann):
    told = await ann.does("canforge a - a frobnicator\nb - a mace")
    assert 'Read 1 item. Not understood: a) "a frobnicator".' in told
    assert ann.reply.events[0]["unread"] == 1


async def test_a_pack_of_the_other_game_is_pointed_there(ann):
    await ann.does("canforge a - a flintlock\nb - a blunderbuss")
    assert [hint.command for hint in ann.reply.suggestions] == ["canforge hackem"]
    assert "Read 2 items." in await ann.does("canforge hackem")
    assert "In Hack'EM 1.3.0, pistol" in await ann.does("item b")


async def test_a_refused_paste_leaves_the_last_one_and_the_heros_pack_can_still_be_asked(ann):
    await ann.does("inv", "canforge a - a katana\nb - a two-handed sword")
    assert not (await ann.send("canforge", pasted="# - a mace\n" * 101)).ok
    assert "tsurugi (a + b)" in await ann.does("canforge")
    assert "long sword (b + c)" in await ann.does("canforge hero")


async def test_a_paste_is_its_players_alone(game, ann):
    await ann.does("canforge a - a katana")
    assert not (await Chat(game, "bob").send("item a")).ok


@pytest.mark.parametrize(
    ("pack", "makes"),
    [
        ("a - a war hammer; b - a spear", ()),
        (
            "a - a war hammer; b - a spear; c - a heavy war hammer",
            ("lucern hammer", "bec de corbin"),
        ),
        ("a - a war hammer (wielded); b - a spear; c - a heavy war hammer", ("lucern hammer",)),
    ],
)
async def test_every_pair_leaves_a_hammer(ann, pack, makes):
    await ann.does(f"canforge hackem {pack}")
    assert ann.reply.events[0]["makes"] == list(makes)


async def test_two_from_one_stack_wait_for_it_to_be_split(ann):
    assert "#adjust:\n  dark elven mace (a + a" in await ann.does("canforge a - 2 etched daggers")
    assert ann.reply.events[0]["makes"] == []


async def test_a_missing_page_is_named_and_can_be_added(game):
    session = Session(game, "ann", "!")
    *_, first = await typed(session, "a - a katana\n(1 of 2)\ncanforge")
    assert "The paste lacks page 2." in first.summary
    *_, second = await typed(session, "b - a two-handed sword\n(2 of 2)\ncanforge")
    assert (second.events[0]["makes"], "lacks page" in second.summary) == (["tsurugi"], False)


async def test_one_pasted_item_is_not_forged_with_itself(ann):
    await ann.does("canforge b - a long sword")
    assert "name a second one" in await ann.is_refused("odds b + b")
    assert ann.reply.events[0]["chances"]["result"] == {"refused": 1}
