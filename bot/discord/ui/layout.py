"""Arranges one message: its text, pictures, hints, rows of controls and small print.

Of Discord's 40 components a message takes at most 34: one for a mention, seven for the frame, text,
picture, file and small print, six for hints, twelve for two rows of buttons and eight for menus.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.discord.images.attach import Upload, picture_of
from bot.discord.ui import markdown
from bot.messages.reply import Reply, Tone

MOST_HINTS = 2
MOST_MENUS = 4
LONGEST_LEAD = 200

COLOURS = {
    Tone.LOOK_UP: 0x4DABF7,
    Tone.ACTION: 0xFD7E14,
    Tone.GOOD: 0x40C057,
    Tone.HARM: 0xE03131,
    Tone.OCCASION: 0xFCC419,
}
REFUSAL = 0x868E96

Widget = ui.Item[Any]


class Hint(NamedTuple):
    lead: str
    """In markdown."""
    button: ui.Button[Any]


class Controls(NamedTuple):
    menus: Sequence[Widget] = ()
    hints: Sequence[Hint] = ()
    lead: str = ""
    """That of the hint whose button starts the first row."""
    rows: Sequence[Sequence[Widget]] = ()


class Mentions(NamedTuple):
    """Those whom a message calls, by id. Nothing else in it can notify anyone."""

    users: Sequence[int] = ()
    roles: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Post:
    page: str
    colour: int
    controls: Controls = Controls()  # noqa: RUF009 - it is immutable
    uploads: Sequence[Upload] = ()
    small_print: Sequence[str] = ()
    mentions: Mentions = Mentions()  # noqa: RUF009 - it is immutable

    def as_new(self) -> dict[str, Any]:
        """Returns the arguments for one attempt to send it: a file can be read only once."""
        users, roles = ([*map(discord.Object, ids)] or False for ids in self.mentions)
        allowed = discord.AllowedMentions(everyone=False, users=users, roles=roles)
        return {"view": self._view(), "files": self._files(), "allowed_mentions": allowed}

    def as_edit(self) -> dict[str, Any]:
        """Discord refuses a layout beside the text or embeds that an older release posted."""
        return {"view": self._view(), "attachments": self._files(), "content": None, "embeds": []}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(each.content), each.filename, description=each.alt_text or None)
            for each in self.uploads
        ]

    def _view(self) -> ui.LayoutView:
        users, roles = self.mentions
        called = " ".join([*(f"<@{user}>" for user in users), *(f"<@&{role}>" for role in roles)])
        card = ui.Container[Any](*self._parts(), accent_colour=self.colour)
        return view_of(ui.TextDisplay(called), card) if called else view_of(card)

    def _parts(self) -> Iterator[Widget]:
        if small := next((each for each in self.uploads if each.is_thumbnail), None):
            thumbnail: Widget = ui.Thumbnail(small.url, description=small.alt_text)
            yield ui.Section(self.page, accessory=thumbnail)
        else:
            yield ui.TextDisplay(self.page)
        for upload in self.uploads:
            if not upload.alt_text:
                yield ui.File(upload.url)
            elif upload is not small:
                picture = discord.MediaGalleryItem(upload.url, description=upload.alt_text)
                yield ui.MediaGallery(picture)
        menus, hints, lead, rows = self.controls
        yield from map(ui.ActionRow, menus)
        yield from (ui.Section(hint.lead, accessory=hint.button) for hint in hints)
        yield from [ui.TextDisplay(lead)] if lead else []
        yield from (ui.ActionRow(*row) for row in rows if row)
        if lines := [f"-# {markdown.escape(line)}" for line in self.small_print if line]:
            yield ui.TextDisplay("\n".join(lines))


def view_of(*parts: Widget) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    for part in parts:
        view.add_item(part)
    # Presses are routed by id. discord.py would keep a running view, with a timer if private.
    view.stop()
    return view


def colour_of(reply: Reply) -> int:
    return COLOURS[reply.tone] if reply.ok else REFUSAL


async def uploads_of(reply: Reply) -> list[Upload]:
    """Returns the reply's first picture, drawn, and its file."""
    uploads = [await picture_of(subject) for subject in reply.pictures[:1]]
    if attachment := reply.attachment:
        uploads.append(Upload(attachment.name, attachment.text.encode()))
    return uploads
