import re
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageColor

from bot.discord.emoji import VERSION, name_of
from bot.discord.images.figures import INK
from bot.discord.images.icons import COLOURS, GLYPHS, draw_icon
from bot.messages.icons import Icon, all_icons


def luminance(colour):
    """As WCAG defines it."""
    channels = (each / 255 for each in ImageColor.getrgb(colour))
    red, green, blue = (
        c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_each_icon_has_a_glyph_a_colour_and_a_name_that_discord_takes():
    icons = all_icons()
    assert {icon.category for icon in icons} == set(GLYPHS)
    assert {icon.material for icon in icons} == set(COLOURS)
    names = set(map(name_of, icons))
    assert len(names) == len(icons) < 100
    assert all(re.fullmatch("[a-z0-9_]{2,32}", name) for name in names)


def test_each_colour_stands_out_from_the_tile():
    assert min(luminance(c) + 0.05 for c in COLOURS.values()) / (luminance(INK) + 0.05) >= 4.5


def test_each_glyph_is_an_image_of_its_own_in_the_materials_colour():
    pngs = {draw_icon(Icon(category, "gold")) for category in GLYPHS}
    assert len(pngs) == len(GLYPHS)
    for png in pngs:
        image = Image.open(BytesIO(png))
        assert image.size == (128, 128)
        assert len(png) < 256 * 1024
        assert (0xFF, 0xD4, 0x3B, 255) in {colour for _, colour in image.getcolors(128 * 128)}


def test_new_glyphs_or_colours_come_with_a_new_version():
    digest = sha256(repr((GLYPHS, COLOURS)).encode()).hexdigest()[:8]
    assert (VERSION, digest) == (1, "ad468346")
