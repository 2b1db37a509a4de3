"""The colours and the PNG output that the bot's pictures share."""

from io import BytesIO

from PIL import Image

WIDTH = 760
"""In pixels. A phone shows a picture at about half this size."""
BACKGROUND = "#1e1f22"
TEXT = "#f1f3f5"


def as_png(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
