"""The picture that ends a game night."""

import sys
from importlib import import_module
from io import BytesIO
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops

from bot.discord.images.canvas import BACKGROUND, drawable, load_font, two_lines
from bot.discord.images.podium import draw_podium
from bot.messages.pictures import Placing

FONT = load_font(36)
ROOM = 232


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("[ann]_1", "[ann]_1"),
        ("Zoë Łukasz Strauß", "Zoë Łukasz Strauß"),
        ("Ήφαιστος Сварог Nguyễn", "Ήφαιστος Сварог Nguyễn"),
        ("Zoe\N{COMBINING DIAERESIS} ❤️", "Zoë"),
        ("🔥 ann 👩‍🚒", "ann"),
        ("\N{MATHEMATICAL BOLD CAPITAL A}nn", "Ann"),
        ("ann 李 雷", "ann …"),
        ("\N{RIGHT-TO-LEFT OVERRIDE}ann\nbob\x01", "ann bob"),
        ("李雷", ""),
        ("مريم", ""),
        ("(🔥)", ""),
    ],
)
def test_a_name_keeps_what_the_font_can_draw(name, drawn):
    assert drawable(name, FONT) == drawn


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("ann", ["ann"]),
        ("Ann of the Mines", ["Ann of the", "Mines"]),
        ("W" * 32, ["W" * 6, "W" * 5 + "…"]),
    ],
)
def test_a_name_takes_at_most_two_lines(name, lines):
    assert two_lines(name, FONT, ROOM) == lines
    assert max(map(FONT.getlength, lines)) <= ROOM


def test_a_name_that_cannot_be_drawn_gives_way_to_its_place():
    assert draw_podium("", [Placing("李雷", 9)]) == draw_podium("", [Placing("Winner", 9)])
    assert draw_podium("", [Placing("ann", 9)]) != draw_podium("", [Placing("Winner", 9)])


def test_the_title_stands_clear_of_a_name_of_two_lines():
    podium = [Placing("Анна Кузнецова Ёлкина", 9)]
    plain, titled = (Image.open(BytesIO(draw_podium(t, podium))) for t in ("", "Game night 12"))
    *_, foot_of_title = ImageChops.difference(plain, titled).getbbox()
    assert len(plain.crop((0, 0, plain.width, foot_of_title)).getcolors()) == 1


def test_only_the_steps_that_were_won_are_drawn():
    image = Image.open(BytesIO(draw_podium("", [Placing("ann", 9), Placing("bob", 1)])))
    third_step = image.crop((image.width * 2 // 3, 0, *image.size))
    assert third_step.getcolors() == Image.new("RGB", third_step.size, BACKGROUND).getcolors()


def test_the_adapter_starts_without_loading_pillow(monkeypatch):
    monkeypatch.delattr("bot.discord")
    others = {name: m for name, m in sys.modules.items() if not name.startswith("bot.discord")}
    with patch.dict(sys.modules, others | {"PIL": None}, clear=True):
        assert import_module("bot.discord.service").serve
        with pytest.raises(ImportError):
            import_module("bot.discord.images.podium")
