"""Draws the podium that ends a game night."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.discord.images.canvas import (
    BACKGROUND,
    BOLD,
    TEXT,
    WIDTH,
    as_png,
    drawable,
    load_font,
    two_lines,
)
from bot.messages.pictures import Placing

# In pixels.
_HEIGHT = 470
_FLOOR = _HEIGHT - 20
_STEP_WIDTH = 232
_STEP_PITCH = 244
_TITLE_SIZE = 44
_NAME_SIZE = 34
_LINE_HEIGHT = 42
_NUMERAL_SIZE = 72
_POINTS_SIZE = 30
_PADDING = 18


class _Step(NamedTuple):
    numeral: str
    title: str
    """Stands in for a name that cannot be drawn. The message's text has every name in full."""
    column: int
    height: int
    colour: str


_STEPS = (
    _Step("1", "Winner", column=0, height=260, colour="#ffd43b"),
    _Step("2", "Runner-up", column=-1, height=200, colour="#ced4da"),
    _Step("3", "Third place", column=1, height=140, colour="#e8a067"),
)


def draw_podium(title: str, podium: Sequence[Placing]) -> bytes:
    image = Image.new("RGB", (WIDTH, _HEIGHT), BACKGROUND)
    pen = ImageDraw.Draw(image)
    pen.text((WIDTH // 2, _PADDING), title, TEXT, load_font(_TITLE_SIZE, BOLD), anchor="ma")
    for step, placing in zip(_STEPS, podium, strict=False):
        _draw_step(pen, step, placing)
    return as_png(image)


def _draw_step(pen: ImageDraw.ImageDraw, step: _Step, placing: Placing) -> None:
    name_font, points_font = map(load_font, (_NAME_SIZE, _POINTS_SIZE))
    numeral_font = load_font(_NUMERAL_SIZE, BOLD)
    x, top = WIDTH // 2 + step.column * _STEP_PITCH, _FLOOR - step.height
    block = (x - _STEP_WIDTH // 2, top, x + _STEP_WIDTH // 2, _FLOOR)
    pen.rounded_rectangle(block, radius=10, fill=step.colour)
    pen.text((x, top + _PADDING), step.numeral, BACKGROUND, numeral_font, anchor="mt")
    points = f"{placing.points} {'point' if placing.points == 1 else 'points'}"
    pen.text((x, _FLOOR - _PADDING), points, BACKGROUND, points_font, anchor="ms")

    lines = two_lines(drawable(placing.name, name_font) or step.title, name_font, _STEP_WIDTH)
    for number, line in enumerate(reversed(lines)):
        pen.text((x, top - _PADDING - number * _LINE_HEIGHT), line, TEXT, name_font, anchor="ms")
