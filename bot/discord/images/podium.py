"""Draws the podium that ends a game night."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.discord.images.canvas import BACKGROUND, TEXT, WIDTH, as_png
from bot.discord.images.fonts import drawable, two_lines
from bot.messages.announcement import Placing

# In pixels.
_HEIGHT = 400
_FLOOR = _HEIGHT - 20
_STEP_WIDTH = 232
_STEP_PITCH = 244
_NAME_SIZE = 36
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


def draw_podium(podium: Sequence[Placing]) -> bytes:
    """A PNG file."""
    image = Image.new("RGB", (WIDTH, _HEIGHT), BACKGROUND)
    pen = ImageDraw.Draw(image)
    for step, placing in zip(_STEPS, podium, strict=False):
        _draw_step(pen, step, placing)
    return as_png(image)


def _draw_step(pen: ImageDraw.ImageDraw, step: _Step, placing: Placing) -> None:
    name_font, numeral_font, points_font = map(
        ImageFont.load_default, (_NAME_SIZE, _NUMERAL_SIZE, _POINTS_SIZE)
    )
    x, top = WIDTH // 2 + step.column * _STEP_PITCH, _FLOOR - step.height
    block = (x - _STEP_WIDTH // 2, top, x + _STEP_WIDTH // 2, _FLOOR)
    pen.rounded_rectangle(block, radius=10, fill=step.colour)
    pen.text(
        (x, top + _PADDING), step.numeral, BACKGROUND, numeral_font, anchor="mt", stroke_width=1
    )
    points = f"{placing.points} {'point' if placing.points == 1 else 'points'}"
    pen.text((x, _FLOOR - _PADDING), points, BACKGROUND, points_font, anchor="ms", stroke_width=0.5)

    lines = two_lines(drawable(placing.name) or step.title, name_font, _STEP_WIDTH)
    for number, line in enumerate(reversed(lines)):
        pen.text((x, top - _PADDING - number * _LINE_HEIGHT), line, TEXT, name_font, anchor="ms")
