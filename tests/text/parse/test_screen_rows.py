import pytest

from bot.text.bad_input import BadInput
from bot.text.parse.screen_rows import MAX_FILE, as_drawn, rows_of, text_of_file
from tests.discord.conftest import *  # noqa: F403 - its fixtures
from tests.support.program import play_json

SQUARE = '<div class="tooltip"><span>&#46;</span><span class="tooltiptext">a - a lure</span></div>'
PAGE = f"""<!DOCTYPE html>
<html><head><title>a - a title</title><style>b {{ color: red }}</style></head><body>
<h3>ann, lawful female dwarven Valkyrie</h3><pre>{f"{SQUARE * 80}{chr(10)}" * 21}</pre>
<h2>Inventory:</h2><h3>Weapons</h3>
<span class="nh_item_letter">a</span>
- a&nbsp;katana named &lt;3<br><span class="nh_item_letter">b</span> - a two-handed sword<br>
<h3>Contents of the sack:</h3><ul>
<li>&nbsp;&nbsp;2 darts</li><li>  a mace</li></ul></body></html>
"""


def test_a_page_gives_the_rows_that_a_browser_shows():
    assert [" ".join(row.split()) for row in rows_of(PAGE)] == [
        *("ann, lawful female dwarven Valkyrie", *["." * 80] * 21, "Inventory:", "Weapons"),
        *("a - a katana named <3", "b - a two-handed sword"),
        *("Contents of the sack:", "2 darts", "a mace"),
    ]


async def test_a_page_of_a_real_dumplogs_size_can_be_attached(start):
    assert len(PAGE) > 137_000
    async with start() as discord:
        told = await discord.join("ann").run("canforge", file=("log.html", PAGE.encode()))
    assert "Read 4 items, 2 of them in bags." in told


def test_a_page_can_be_given_to_the_terminal(tmp_path):
    (file := tmp_path / "log.html").write_text(PAGE)
    assert play_json("canforge\n", "--paste", file)[0]["events"][0]["makes"] == ["tsurugi"]


def test_a_file_may_be_as_long_as_the_limit():
    assert text_of_file(b"<html>a".ljust(MAX_FILE)).strip() == "a"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<html>".ljust(MAX_FILE + 1), "within 500 KB"),
        (b"<html>" + b"<b>" * 30_000, "more than 30,000 tags"),
        (b"<html>a - a dart<!-- b - a mace", "HTML is broken"),
        (b"<html><script>b - a mace", "HTML is broken"),
        ("a - a dart".encode("utf-16"), "save it as UTF-8"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_read_whole_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        text_of_file(data)


@pytest.mark.parametrize("row", ["a -1 dagger", "a - 1 dagger", "a wand (0:15) ", " |..>.| <"])
def test_what_only_resembles_a_chats_mark_stays(row):
    assert as_drawn(row) == row
