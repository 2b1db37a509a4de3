"""What the pictures share: colours, PNG output, and the font, to which names are fitted."""

import re
import unicodedata
from io import BytesIO

from fontpkg.pil import truetype
from PIL import Image
from PIL.ImageFont import FreeTypeFont

WIDTH = 760
"""In pixels. A phone shows a picture at about half this size."""
BACKGROUND = "#1e1f22"
TEXT = "#f1f3f5"
MEDIUM, BOLD = 500, 700
_GAP = "…"
_EMOJI_STYLES = re.compile("[\ufe00-\ufe0f]")
_NO_CHARACTER = "\uffff"


def as_png(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def load_font(size: int, weight: int = MEDIUM) -> FreeTypeFont:
    """Load one for each picture, because FreeType's fonts cannot be shared between threads."""
    return truetype("Noto Sans", size, weight)


def drawable(name: str, font: FreeTypeFont) -> str:
    """Turn `Zoë 🔥 李雷` into `Zoë …`. Empty if not one letter or digit of it can be drawn."""
    # NFKC turns the decorative alphabets that names are often set in into ordinary letters.
    characters = _EMOJI_STYLES.sub("", unicodedata.normalize("NFKC", name))
    words = "".join(_stand_in(character, font) for character in characters).split()
    text = re.sub(f"{_GAP}( ?{_GAP})+", _GAP, " ".join(words))
    return text if any(map(str.isalnum, text)) else ""


def two_lines(text: str, font: FreeTypeFont, room: int) -> list[str]:
    """Wrap text onto at most two lines, and cut what does not fit."""
    first = _start_that_fits(text, font, room)
    if first == text:
        return [text]
    first = text[: len(first) + 1].rpartition(" ")[0] or first
    rest = text.removeprefix(first).lstrip()
    if font.getlength(rest) > room:
        rest = _start_that_fits(rest, font, room - font.getlength(_GAP)).rstrip() + _GAP
    return [first, rest]


def _stand_in(character: str, font: FreeTypeFont) -> str:
    if character.isspace():
        return " "
    if character.isprintable() and _has_glyph(character, font):
        return character
    return _GAP if character.isalnum() else ""


def _has_glyph(character: str, font: FreeTypeFont) -> bool:
    """Pillow cannot be asked, but it draws the same box for every character that a font lacks."""
    drawn, box = (bytes(font.getmask(each)) for each in (character, _NO_CHARACTER))
    return drawn != box


def _start_that_fits(text: str, font: FreeTypeFont, room: float) -> str:
    too_long = (n for n in range(len(text)) if font.getlength(text[: n + 1]) > room)
    return text[: next(too_long, len(text))]
