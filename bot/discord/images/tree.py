"""Draws a crafting tree as an indented outline: narrow and tall, like the phone that shows it.

Each source has a badge of its own shape, so the picture can be read without its colours.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from bot.discord.images.canvas import BACKGROUND, TEXT, WIDTH, as_png, load_font
from bot.messages.pictures import Source, Tree
from bot.messages.tree_folding import Outline, fold

# In pixels.
_MARGIN = 20
_TEXT_SIZE = 32
_SMALL_TEXT_SIZE = 26
_LINE_HEIGHT = 38
_ROW_GAP = 12
_INDENT = 32
_BADGE_RADIUS = 19
_TEXT_OFFSET = _BADGE_RADIUS + 12
_LEGEND_HEIGHT = 76
_MAX_LINES_IN_A_ROW = 3

_GUIDE = "#868e96"
_COLOURS = {Source.FORGED: "#ffa94d", Source.HELD: "#8ce99a", Source.MISSING: "#ff8787"}
_LEGEND = {Source.FORGED: "forged at step", Source.HELD: "held", Source.MISSING: "missing"}


@dataclass(frozen=True, slots=True)
class _Row:
    outline: Outline
    lines: list[str]
    x: int
    y: int
    """With `x`, the centre of the badge."""
    parent: "_Row | None"

    @property
    def next_y(self) -> int:
        return self.y + len(self.lines) * _LINE_HEIGHT + _ROW_GAP


def draw_tree(tree: Tree) -> bytes:
    font, small_font = map(load_font, (_TEXT_SIZE, _SMALL_TEXT_SIZE))
    rows = list(_lay_out(fold(tree), font, _LEGEND_HEIGHT + _MARGIN + _BADGE_RADIUS))
    image = Image.new("RGB", (WIDTH, rows[-1].next_y - _ROW_GAP), BACKGROUND)
    pen = ImageDraw.Draw(image)
    _draw_legend(pen, small_font)
    for row in rows:
        _draw_guide(pen, row)
    for row in rows:
        _draw_badge(pen, row.x, row.y, row.outline.source, str(row.outline.step or ""), small_font)
        _draw_caption(pen, row, font)
    return as_png(image)


def _lay_out(
    outline: Outline, font: FreeTypeFont, y: int, parent: _Row | None = None
) -> Iterator[_Row]:
    x = parent.x + _INDENT if parent else _MARGIN + _BADGE_RADIUS
    lines = _wrap(outline.caption, font, room=WIDTH - _MARGIN - x - _TEXT_OFFSET)
    row = last = _Row(outline, lines, x, y, parent)
    yield row
    for part in outline.parts:
        below = list(_lay_out(part, font, last.next_y, row))
        yield from below
        last = below[-1]


def _wrap(text: str, font: FreeTypeFont, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.getlength(longer := f"{lines[-1]} {word}") <= room:
            lines[-1] = longer
        else:
            lines.append(word)
    if len(lines) > _MAX_LINES_IN_A_ROW:
        # The end of a caption names the item and its count, so the middle is what goes.
        return [lines[0], "...", lines[-1]]
    return lines


def _draw_legend(pen: ImageDraw.ImageDraw, font: FreeTypeFont) -> None:
    x, y = _MARGIN + _BADGE_RADIUS, _LEGEND_HEIGHT // 2
    for source, meaning in _LEGEND.items():
        _draw_badge(pen, x, y, source, "n", font)
        pen.text((x + _TEXT_OFFSET, y), meaning, TEXT, font, anchor="lm")
        x += round(font.getlength(meaning)) + 3 * _TEXT_OFFSET
    pen.line([(_MARGIN, _LEGEND_HEIGHT), (WIDTH - _MARGIN, _LEGEND_HEIGHT)], _GUIDE)


def _draw_guide(pen: ImageDraw.ImageDraw, row: _Row) -> None:
    if parent := row.parent:
        pen.line([(parent.x, parent.y), (parent.x, row.y), (row.x, row.y)], _GUIDE, width=2)


def _draw_caption(pen: ImageDraw.ImageDraw, row: _Row, font: FreeTypeFont) -> None:
    source = row.outline.source
    colour = TEXT if source is Source.FORGED else _COLOURS[source]
    for number, line in enumerate(row.lines):
        position = (row.x + _TEXT_OFFSET, row.y + number * _LINE_HEIGHT)
        pen.text(position, line, colour, font, anchor="lm")


def _draw_badge(
    pen: ImageDraw.ImageDraw, x: int, y: int, source: Source, step: str, font: FreeTypeFont
) -> None:
    colour, radius = _COLOURS[source], _BADGE_RADIUS
    box = (x - radius, y - radius, x + radius, y + radius)
    arm = radius // 2
    match source:
        case Source.FORGED:  # A numbered tile.
            pen.rounded_rectangle(box, radius=6, fill=colour)
            pen.text((x, y), step, BACKGROUND, font, anchor="mm", stroke_width=0.5)
        case Source.HELD:  # A tick on a disc.
            pen.ellipse(box, fill=colour)
            tick = [(x - arm, y), (x - arm // 3, y + arm), (x + arm, y - arm)]
            pen.line(tick, BACKGROUND, width=5, joint="curve")
        case Source.MISSING:  # A cross in an empty ring.
            pen.ellipse(box, fill=BACKGROUND, outline=colour, width=3)
            pen.line([(x - arm, y - arm), (x + arm, y + arm)], colour, width=4)
            pen.line([(x - arm, y + arm), (x + arm, y - arm)], colour, width=4)
