"""Draws an item's icon: its class's glyph in its material's colour, on a terminal's dark tile.

A change to the drawing needs a new `VERSION` in `bot.discord.emoji`.
"""

from PIL import Image, ImageDraw

from bot.discord.images.canvas import as_png
from bot.discord.images.figures import INK, Mark, paint, shaded
from bot.messages.icons import Icon

SIZE = 128
_PEN = 14
_PLAIN = "#c4c9d0"

COLOURS = {
    "adamantine": "#b18cff",
    "bone": "#f0e6c8",
    "bronze": "#d9a04e",
    "cloth": "#e6b8c8",
    "copper": "#ff8a50",
    "dragonhide": "#35cf9a",
    "flesh": "#ff8080",
    "gemstone": "#ff66c4",
    "glass": "#8ff5ea",
    "gold": "#ffd43b",
    "iron": "#98a2ad",
    "lead": "#8590b8",
    "leather": "#c98a5e",
    "metal": "#6fc3cc",
    "mineral": "#b3aa98",
    "mithril": "#5cd6ff",
    "obsidian": "#9d86c9",
    "paper": "#fff6dc",
    "plastic": "#d4f06a",
    "platinum": "#e3dcff",
    "shadowsteel": "#8c8cf0",
    "shell": "#ffcdb2",
    "silver": "#f8fafc",
    "spider silk": "#dcc6f0",
    "steel": "#9dbcf0",
    "vegetable": "#7fdc5c",
    "wood": "#c79a55",
}

_OVAL = "0,20 ~19,20 19,50 ~19,80 0,80 ~-19,80 -19,50 ~-19,20 0,20"
# The pen's strokes, for each class that occurs.
GLYPHS = {
    "weapon": ("-9,19 ~9,30 9,50 ~9,70 -9,81",),
    "armor": ("13,20 -11,20 -11,80 13,80",),
    "tool": ("9,19 ~-9,30 -9,50 ~-9,70 9,81",),
    "potion": ("0,20 0,57", "0,79 0,80"),
    "scroll": ("-17,34 ~-15,19 1,19 ~18,20 18,34 ~18,42 8,48 ~0,52 0,59", "0,80 0,81"),
    "gem": ("0,23 0,77", "-24,36 24,64", "-24,64 24,36"),
    "food": ("22,22 -22,78", "-21,26 -21,33", "21,67 21,74"),
    "ring": ("-25,37 25,37", "-25,63 25,63"),
    "amulet": ("-13,26 -13,54", "13,26 13,54"),
    "wand": ("18,20 -18,80",),
    "spellbook": ("0,24 0,76", "-26,50 26,50"),
    "coin": ("17,30 ~-17,20 -17,38 ~-17,46 0,50 ~17,54 17,62 ~17,80 -17,70", "0,16 0,84"),
    "ball": (_OVAL,),
    "chain": ("-25,72 25,72",),
}


def colour_of(material: str) -> str:
    return COLOURS.get(material, _PLAIN)


def draw_icon(icon: Icon) -> bytes:
    colour = colour_of(icon.material)
    tile = Image.new("RGBA", (SIZE, SIZE))
    rim = shaded(colour, 0.6)
    ImageDraw.Draw(tile).rounded_rectangle((0, 0, SIZE - 1, SIZE - 1), 28, INK, rim, width=6)
    glyph = tuple(Mark(path, _PEN) for path in GLYPHS[icon.category])
    tile.alpha_composite(paint(glyph, colour, SIZE, outline=0))
    return as_png(tile)
