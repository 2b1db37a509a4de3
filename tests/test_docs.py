import re
from dataclasses import replace
from pathlib import Path

from tests.support.chat import Chat
from tools.command_reference import command_reference

ROOT = Path(__file__).parents[1]


def test_the_command_reference_is_current():
    page = ROOT / "docs/players/commands.md"
    assert page.read_text() == command_reference(), "run `make docs`"


async def test_the_readme_transcript_is_what_the_bot_says(game):
    readme = (ROOT / "README.md").read_text()
    exchanges = re.findall(r"^<ann> !(.*)\n<bot> ann: (.*)", readme, re.MULTILINE)
    assert exchanges
    game.keep_paste(Chat(game).identity, readme.split("```")[1].partition("<ann>")[0])
    for line, answer in exchanges:
        reply = await Chat(game).send(line)
        said = replace(reply, speaker="").plain_text("", "!")
        assert re.sub(r"\W", "", answer) == re.sub(r"\W", "", said)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_between_pages_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    links = [
        (page.parent / file if file else page, anchor)
        for page in pages
        for file, anchor in re.findall(r"]\(([\w/.-]*)#?([\w-]*)\)", page.read_text())
    ]
    assert len(links) > len(pages)
    assert [(to, anchor) for to, anchor in links if anchor not in {"", *anchors_in(to)}] == []


def test_every_file_that_a_page_names_exists():
    text = "".join(page.read_text() for page in ROOT.glob("docs/**/*.md"))
    paths = re.findall(r"`((?:bot|cogs|data|deploy|docs|tests|tools)/[a-z0-9_/.-]*)`", text)
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []
