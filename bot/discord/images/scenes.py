"""Draws a fine piece as a thumbnail, and a boss and a cookbook as low strips."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter

from bot.discord.images import shapes
from bot.discord.images.canvas import BACKGROUND, BOLD, TEXT, WIDTH, as_png, load_font
from bot.discord.images.figures import Drawing, paint
from bot.discord.images.icons import colour_of
from bot.messages.icons import Look

CACHED = 64
"""How many pictures of each sort are kept."""

# In pixels.
THUMBNAIL = 240
STRIP_HEIGHT = 150
_STAR = 44
_LEFT, _RIGHT = STRIP_HEIGHT + 16, WIDTH - 24
_BASELINE = 56
_GAUGE_TOP, _GAUGE_BOTTOM = 76, STRIP_HEIGHT - 22

_GOLD, _EMPTY, _FAINT = "#ffd43b", "#3a3d44", "#b5bac1"
_MAGIC = "#b36bff"
_GLOWS = {
    "blessed": "#ffe9a0",
    "cursed": "#c2183c",
    "fire": "#ff6a1f",
    "frost": "#59c2ff",
    "cold": "#59c2ff",
    "lightning": "#fff23d",
    "shock": "#fff23d",
    "venom": "#4fe04a",
    "poison": "#4fe04a",
    "acid": "#c3f53c",
    "sizzle": "#c3f53c",
    "filth": "#9a9a2e",
    "decay": "#b0672f",
}
# By stars.
_PAGE_COLOURS = ("#d8d2c0", "#e9d9a0", "#ffd43b", "#ffa53b", "#ff7048", "#ff5fb0")


@lru_cache(CACHED)
def draw_piece(look: Look, stars: int) -> bytes:
    image = Image.new("RGBA", (THUMBNAIL, THUMBNAIL), BACKGROUND)
    room = THUMBNAIL - (_STAR - 6 if stars else 0)
    if look.form in shapes.WEAPONS:  # The diagonal has room to spare.
        figure, tilt, margin = shapes.WEAPONS[look.form], 45, 4
    else:
        figure, tilt, margin = shapes.ARMOR.get(look.form, shapes.TRINKET), 0, 14
    size = room - 2 * margin
    painted = paint(figure, colour_of(look.material), size, tilt)
    glow = _GLOWS.get(look.aura, _MAGIC) if look.aura else None
    _place(image, painted, ((THUMBNAIL - size) // 2, margin), glow)
    star = paint(shapes.STAR, _GOLD, _STAR)
    for n in range(stars):
        x = (THUMBNAIL - stars * _STAR) // 2 + n * _STAR
        image.alpha_composite(star, (x, THUMBNAIL - _STAR - 5))
    return as_png(image)


@lru_cache(CACHED)
def draw_boss(name: str, hp: int, max_hp: int) -> bytes:
    figure, skin = shapes.BOSSES.get(name, shapes.FIEND)
    image = _strip(figure, skin if hp else _FAINT, glow="#c2183c" if hp else None)
    pen = ImageDraw.Draw(image)
    _caption(pen, f"{hp:,}" if hp else "Slain", f" of {max_hp:,} HP" if hp else "")
    top = _GAUGE_TOP + 6
    pen.rounded_rectangle((_LEFT, top, _RIGHT, _GAUGE_BOTTOM), 10, _EMPTY)
    if hp:  # The last hit point still shows.
        end = _LEFT + max(12, (_RIGHT - _LEFT) * hp // max_hp)
        pen.rounded_rectangle((_LEFT, top, end, _GAUGE_BOTTOM), 10, "#e5484d")
    return as_png(image)


@lru_cache(CACHED)
def draw_cookbook(stars: tuple[int, ...], pages: int) -> bytes:
    """`stars` has those of each filled page."""
    image = _strip(shapes.BOOK, _GOLD, glow=_GOLD if len(stars) == pages else None)
    pen = ImageDraw.Draw(image)
    _caption(pen, str(len(stars)), f" of {pages} pages")
    font, total = load_font(44, BOLD), str(sum(stars))
    pen.text((_RIGHT, _BASELINE), total, _GOLD, font, anchor="rs")
    x = _RIGHT - round(font.getlength(total)) - _STAR - 4
    image.alpha_composite(paint(shapes.STAR, _GOLD, _STAR), (x, _BASELINE - _STAR + 6))

    width, height = _RIGHT - _LEFT + 6, _GAUGE_BOTTOM - _GAUGE_TOP + 4
    rows = max(1, round(math.sqrt(pages * height / width)))
    columns = max(1, math.ceil(pages / rows))
    across, down = width // columns, height // rows
    colours = [_PAGE_COLOURS[each] for each in sorted(stars, reverse=True)]
    for n, colour in enumerate(colours + [_EMPTY] * (pages - len(stars))):
        column, row = divmod(n, rows)
        x, y = _LEFT + column * across, _GAUGE_TOP + row * down
        pen.rounded_rectangle((x, y, x + across - 5, y + down - 5), 3, colour)
    return as_png(image)


def _strip(figure: Drawing, colour: str, glow: str | None) -> Image.Image:
    image = Image.new("RGBA", (WIDTH, STRIP_HEIGHT), BACKGROUND)
    _place(image, paint(figure, colour, STRIP_HEIGHT - 10), (10, 5), glow)
    return image


def _place(image: Image.Image, figure: Image.Image, at: tuple[int, int], glow: str | None) -> None:
    """Without a glow, a faint light still parts the figure's outline from the background."""
    silhouette = Image.new("L", image.size)
    silhouette.paste(figure.getchannel("A"), at)
    for radius in (30, 12, 5):
        halo = silhouette.filter(ImageFilter.GaussianBlur(radius))
        image.paste(glow or _EMPTY, mask=halo.point(lambda light: min(230, light * 1.5)))
    image.alpha_composite(figure, at)


def _caption(pen: ImageDraw.ImageDraw, figure: str, rest: str) -> None:
    font = load_font(50, BOLD)
    pen.text((_LEFT, _BASELINE), figure, TEXT, font, anchor="ls")
    pen.text((_LEFT + font.getlength(figure), _BASELINE), rest, _FAINT, load_font(38), anchor="ls")
