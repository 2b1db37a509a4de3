"""Paints a figure from its marks, each an outline or a line on a grid 100 units square.

A path is points such as `-7,16`: x runs from -50 to 50, and y from 0 at the top to 100. The path
bends towards a point marked `~` without touching it.
"""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

INK = "#111214"
_CENTRE = 50j
_SHADE = 0.74
_CURVE_STEPS = 12
_OVERSAMPLING = 3
"""Pillow does not smooth edges, so a figure is painted large and then reduced."""


class Mark(NamedTuple):
    path: str
    width: float = 0
    """That of a line. At 0, the path is filled."""
    colour: str | None = None
    """None stands for the figure's own colour."""
    mirrored: bool = False


Drawing = tuple[Mark, ...]


def pair(path: str, width: float = 0, colour: str | None = None) -> Mark:
    """Returns a mark that is painted on both sides of the axis, the right one in shade."""
    return Mark(path, width, colour, mirrored=True)


def paint(
    figure: Drawing, colour: str, size: int, tilt: float = 0, outline: float = 3.2
) -> Image.Image:
    """Paints on a clear square, leaning `tilt` degrees to the right."""
    image = Image.new("RGBA", (size * _OVERSAMPLING,) * 2)
    pen, scale = ImageDraw.Draw(image), image.width / 100
    turn = cmath.rect(scale, math.radians(tilt))

    def stroke(points: Iterable[complex], width: float, ink: str, *, filled: bool) -> None:
        placed = ((point - _CENTRE) * turn + (50 + 50j) * scale for point in points)
        pixels = [(point.real, point.imag) for point in placed]
        if filled:
            pen.polygon(pixels, ink)
            pixels.append(pixels[0])
        if width:
            pen.line(pixels, ink, round(width * scale))
            for pixel in pixels:
                pen.circle(pixel, width * scale / 2 - 0.5, ink)

    for mark in figure:
        points, lit = _trace(mark.path), mark.colour or colour
        sides = [(points, lit)]
        if mark.mirrored:
            sides = [(points, shaded(lit)), ([-point.conjugate() for point in points], lit)]
        for side, _ in sides if outline and lit != INK else ():
            stroke(side, mark.width + outline, INK, filled=not mark.width)
        for side, ink in sides:
            stroke(side, mark.width, ink, filled=not mark.width)
    return image.reduce(_OVERSAMPLING)


def shaded(colour: str, light: float = _SHADE) -> str:
    return "#" + bytes(round(channel * light) for channel in ImageColor.getrgb(colour)).hex()


def _trace(path: str) -> list[complex]:
    points: list[complex] = []
    bend = None
    for word in path.split():
        point = complex(*map(float, word.lstrip("~").split(",")))
        if word.startswith("~"):
            bend = point
            continue
        if bend is not None:
            start, steps = points[-1], (n / _CURVE_STEPS for n in range(1, _CURVE_STEPS))
            points += [(1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * point for t in steps]
        points.append(point)
        bend = None
    return points
