"""Photographs a message or a form as simcord's preview draws it on a phone."""

import base64
import shutil
from contextlib import asynccontextmanager
from io import BytesIO
from typing import NamedTuple

from PIL import Image
from playwright.async_api import async_playwright
from simcord.backend.cdn import CDN_BASE

PHONE_WIDTH = 390
# No message is this tall, so none is cut off.
_WINDOW = {"width": 1280, "height": 2600}
_HEIGHT = 2400
_SCALE = 2
_GAP = 8
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Photo(NamedTuple):
    png: bytes
    height: int


class Camera:
    def __init__(self, page):
        self._page = page

    async def photograph(self, env, player, target):
        """The target is a message, or an interaction that opened a form."""
        preview = env.preview(
            player.channel,
            viewers=[player.member],
            display="fixed",
            width=PHONE_WIDTH,
            height=_HEIGHT,
            assets=_emoji_images(env),
        )
        async with preview:
            await preview.show(target)
            await self._page.goto(preview.url)
            await self._page.wait_for_function("() => window.simcordPreview?.ready")
            is_form = getattr(target, "modal", None)
            element = self._page.locator(".modal-dialog" if is_form else "#focused-content")
            photo = Photo(
                await element.screenshot(), round((await element.bounding_box())["height"])
            )
            await self._page.goto("about:blank")
        return photo


def _emoji_images(env):
    """simcord keeps no emoji's image, so these come from the requests that uploaded them."""
    uploads = {
        request.json["name"]: base64.b64decode(request.json["image"].partition(",")[2])
        for request in env.http_requests
        if request.method == "POST" and request.path.endswith("/emojis")
    }
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", uploads[emoji.name])
        for emoji in env.backend.application_emojis.values()
    }


@asynccontextmanager
async def open_camera():
    chromium = shutil.which("chromium")
    if not chromium:
        raise SystemExit("The screenshots need `chromium` on PATH.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=_OFFLINE)
        yield Camera(await browser.new_page(viewport=_WINDOW, device_scale_factor=_SCALE))


def side_by_side(photos, per_row=5):
    """The photos on one sheet, at their size on a phone."""
    rows = [photos[start : start + per_row] for start in range(0, len(photos), per_row)]
    heights = [max(photo.height for photo in row) + _GAP for row in rows]
    sheet = Image.new("RGB", (len(rows[0]) * (PHONE_WIDTH + _GAP), sum(heights)))
    for number, photo in enumerate(photos):
        row, column = divmod(number, per_row)
        corner = column * (PHONE_WIDTH + _GAP), sum(heights[:row])
        sheet.paste(Image.open(BytesIO(photo.png)).reduce(_SCALE), corner)
    return sheet
