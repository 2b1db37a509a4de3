import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.registry import REGISTRY
from tests.features.night.evening import Evening
from tests.support.chat import Chat
from tools.command_reference import command_reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")]


def test_the_command_reference_is_current():
    page = ROOT / "docs/reference/commands.md"
    assert page.read_text() == command_reference(), "run `make docs`"


def test_each_slash_example_matches_the_typed_one_beside_it():
    text = "".join(page.read_text() for page in PAGES if page.stem not in {"CHANGELOG", "commands"})
    pairs = re.findall(r"`(/[^`]+)`(?: \| |\s\()`!([^`]+)`", text)
    assert len(pairs) > 50
    wrong = {slash: line for slash, line in pairs if slash != REGISTRY.format_command(line, "/")}
    assert wrong == {}


@pytest.mark.parametrize("page", ["README.md", "docs/answers.md"])
async def test_a_transcript_is_what_the_bot_says(game, page):
    """A block may open with a pasted screen, and an answer that ends in "…" is cut short."""
    blocks = [block for block in (ROOT / page).read_text().split("```")[1::2] if "<ann>" in block]
    assert blocks
    for block in blocks:
        if screen := block.partition("<ann>")[0].strip():
            game.keep_paste(Chat(game).identity, screen)
        for line, answer in re.findall(r"^<ann> !(.*)\n<bot> ann: (.*)", block, re.MULTILINE):
            reply = await Chat(game).send(line)
            said = re.sub(r"\W", "", replace(reply, speaker="").plain_text("", "!"))
            shown = re.sub(r"\W", "", answer)
            assert shown == (said[: len(shown)] if answer.endswith("…") else said)


async def test_the_round_in_the_manual_was_played(game, clock):
    script = (ROOT / "docs/game-night.md").read_text().split("```")[1]
    evening = Evening(game, clock)
    said = await evening.orders("start")
    for name, line in re.findall(r"^<(\w+)> !?(.*)", script, re.MULTILINE):
        if name != "bot":
            said += await evening.player(name).does(line)
            continue
        while re.sub(r"\W", "", line) not in re.sub(r"\W", "", said):
            assert "Round 2" not in said, line
            said += await evening.after(seconds=19)


async def test_each_example_of_a_question_is_answered(ann):
    examples = re.findall(r"\| `!([^`]+)` \|", (ROOT / "docs/answers.md").read_text())
    assert examples
    await ann.does(*examples)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_between_pages_leads_somewhere():
    links = [
        (page.parent / file if file else page, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"]\(([\w/.-]*)#?([\w-]*)\)", page.read_text())
    ]
    assert len(links) > len(PAGES)
    assert [(to, anchor) for to, anchor in links if anchor not in {"", *anchors_in(to)}] == []


def test_every_file_that_a_page_names_exists():
    text = "".join(page.read_text() for page in ROOT.glob("docs/**/*.md"))
    paths = re.findall(r"`((?:bot|cogs|data|deploy|docs|tests|tools)/[a-z0-9_/.-]*)`", text)
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []
