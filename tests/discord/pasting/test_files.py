"""A screen or a dumplog attached to a slash command or a message."""

import asyncio

import aiohttp
import pytest
from discord import AppCommandOptionType, Attachment
from discord.app_commands import Command

from bot.discord.incoming import capture, interactions
from bot.registry import REGISTRY
from bot.text.parse.screen_marks import MAX_SCREEN
from bot.text.parse.screen_rows import MAX_FILE
from tests.discord.simulation import Answer

PACK = "Weapons\na - a katana\nb - a two-handed sword"
FILE = ("screen.txt", PACK.encode())


class Downloads:
    """Counts them, and has a hook that can hold one up or break it."""

    count = 0
    before = None


@pytest.fixture
def downloads(monkeypatch):
    seen, read = Downloads(), Attachment.read

    async def watched_read(attachment):
        seen.count += 1
        if seen.before:
            await seen.before()
        return await read(attachment)

    monkeypatch.setattr(Attachment, "read", watched_read)
    return seen


async def test_only_commands_that_take_a_list_offer_a_file(start):
    async with start() as discord:
        slashes = [c for c in discord.env.bot.tree.walk_commands() if isinstance(c, Command)]
    options = {c.name: c.get_parameter("file") for c in slashes}
    offered = {name: (option.type, option.required) for name, option in options.items() if option}
    names = [c.name for c in REGISTRY.commands if c.takes_list]
    assert offered == dict.fromkeys(names, (AppCommandOptionType.attachment, False))


@pytest.mark.parametrize(
    ("command", "options"), [("canforge", {}), ("plan", {"target": "tsurugi"})]
)
async def test_a_file_is_read_as_the_pack(start, watched, command, options):
    async with start() as discord:
        answer = await discord.join("ann").slash(command, file=FILE, **options)
    assert "tsurugi" in answer.text
    assert not answer.private
    assert (watched.requests[0].arguments, watched.requests[0].pasted) == (options, PACK)


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("  │ a - a mace\t│  \r\n\r\n".encode(), "  │ a - a mace\t│  \r\n\r\n"),
        (b"\xef\xbb\xbfa - a mace", "a - a mace"),
        (b"\xb3 a - a mace", "\ufffd a - a mace"),
        ("─".encode() * MAX_SCREEN, "─" * MAX_SCREEN),
    ],
    ids=["spacing", "byte order mark", "not UTF-8", "the largest"],
)
async def test_the_text_reaches_the_game_unaltered(start, watched, data, text):
    async with start() as discord:
        await discord.join("ann").slash("canforge", file=("dumplog", data))
    assert watched.requests[0].pasted == text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"file": ("screen.txt", b"x" * (MAX_FILE + 1))}, "too long"),
        ({"file": ("screen.png", b"x" * (MAX_FILE + 1))}, "copy the text"),
        ({"file": ("screen.jpg", b"x")}, "copy the text"),
        ({"file": ("screen.txt", b"")}, "empty"),
    ],
    ids=["too long", "large screenshot", "small screenshot", "empty"],
)
async def test_a_file_is_refused_without_a_download(start, watched, downloads, options, words):
    async with start() as discord:
        answer = await discord.join("ann").slash("plan", **{"target": "katana", **options})
        assert not discord.requests("PATCH", "/@original")
    assert words in answer.text
    assert answer.private
    assert (downloads.count, watched.requests) == (0, [])


async def test_a_file_of_blank_lines_is_empty(start, watched):
    async with start() as discord:
        answer = await discord.join("ann").slash("canforge", file=("a.txt", b"\xef\xbb\xbf \r\n"))
    assert "empty" in answer.text
    assert not watched.requests


async def test_a_file_is_said_to_replace_the_form(start, watched):
    async with start() as discord:
        answer = await discord.join("ann").slash("canforge", file=FILE, paste=True)
    assert "The form was not opened" in answer.text
    assert watched.requests[0].pasted == PACK


async def test_a_slow_download_is_deferred(start, downloads, monkeypatch):
    monkeypatch.setattr(interactions, "DEFER_AFTER_SECONDS", 0.01)
    async with start() as discord:
        acknowledged = []

        async def dawdle():
            await asyncio.sleep(0.2)
            acknowledged.extend(discord.requests("POST", "/callback"))

        downloads.before = dawdle
        assert "tsurugi" in await discord.join("ann").run("canforge", file=FILE)
    assert len(acknowledged) == 1


async def test_a_stalled_download_is_given_up_in_private(start, watched, downloads, monkeypatch):
    monkeypatch.setattr(interactions, "DEFER_AFTER_SECONDS", 0.01)
    monkeypatch.setattr(capture, "DOWNLOAD_SECONDS", 0.1)
    downloads.before = lambda: asyncio.sleep(2)
    async with start() as discord:
        result = await discord.join("ann").interact("canforge", file=FILE)
        (refusal,) = result.followups
        assert "could not be fetched" in Answer([refusal]).text
        assert refusal.flags.ephemeral
    assert not watched.requests


async def test_a_broken_download_is_logged_without_its_address(start, downloads, caplog):
    async def fail():
        raise aiohttp.ClientPayloadError("signed-address")

    downloads.before = fail
    async with start() as discord:
        answer = await discord.join("ann").slash("canforge", file=FILE)
    assert "could not be fetched" in answer.text
    assert "ClientPayloadError" in caplog.text
    assert "signed-address" not in caplog.text


async def test_a_file_that_discord_has_lost_is_refused(start, monkeypatch):
    async with start() as discord:
        monkeypatch.setattr(discord.env.backend.cdn, "get", lambda _url: None)
        answer = await discord.join("ann").slash("canforge", file=FILE)
    assert "could not be fetched" in answer.text
    assert answer.private


async def test_autocomplete_works_beside_a_file(start):
    async with start() as discord:
        assert "katana" in await discord.join("ann").offered("plan", "target", "kat", file=FILE)


@pytest.mark.parametrize(
    "line", ["!canforge", "!canforge evilhack", "!plan tsurugi", "!plan tsurugi from:"]
)
async def test_a_message_takes_a_file(start, watched, line):
    async with start(discord_message_commands=True) as discord:
        answer = await discord.join("ann").say(line, ("message.txt", PACK.encode()))
    assert "tsurugi" in answer.text
    assert watched.requests[0].pasted == PACK


@pytest.mark.parametrize(
    ("line", "files", "words"),
    [
        ("!canforge", [("screen.png", b"x")], "copy the text"),
        ("!canforge", [FILE, FILE], "Only one file"),
        ("!canforge dagger", [FILE], "one typed and one pasted"),
        ("!plan katana from dagger", [FILE], "one typed and one pasted"),
        ("!plan katana with dagger", [FILE], "one typed and one pasted"),
        ("!plan katana using: dagger", [FILE], "one typed and one pasted"),
        ("!plan katana\na - a dagger", [FILE], "one typed and one pasted"),
        ("!plan", [FILE], "target is missing"),
    ],
)
async def test_a_messages_file_is_refused_in_the_same_way(start, line, files, words):
    async with start(discord_message_commands=True) as discord:
        assert words in (await discord.join("ann").say(line, *files)).text


async def test_other_commands_leave_a_messages_file_alone(start, downloads):
    async with start(discord_message_commands=True) as discord:
        assert "hammer" in (await discord.join("ann").say("!inv", FILE)).text
    assert downloads.count == 0


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32"])
async def test_a_file_in_a_wide_encoding_is_to_be_saved_as_utf8(start, encoding):
    async with start() as discord:
        answer = await discord.join("ann").slash("canforge", file=("a.txt", PACK.encode(encoding)))
    assert "save it as UTF-8" in answer.text
