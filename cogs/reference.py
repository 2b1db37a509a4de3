"""Look-ups, and the form for pasting a pack: a slash command's options hold no line breaks."""

from collections.abc import Iterator
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands
from discord.ui import FileUpload, Label, Modal, TextInput

from bot.discord import limits
from bot.discord.client import ForgeClient
from bot.discord.cog import CommandsCog, Option, as_requested
from bot.discord.incoming.capture import Capture
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.modals import Submission, form, form_id, open_form
from bot.framework.declaration import Argument, Command, Group, Shape
from bot.framework.formatting import SlashRow
from bot.messages.request import SLASH
from bot.registry import REGISTRY

_PASTE = Argument("paste", "Open a form to paste your pack into, in place of a list", Shape.FLAG)
_FILE = Argument(
    "file", "A text file with your pack, a whole screen or a dumplog, in place of a list"
)
_BOXES = ("pack", "pack2", "pack3")


class Reference(CommandsCog):
    groups = (Group.REFERENCE,)

    def context_menus(self) -> Iterator[app_commands.ContextMenu]:
        # Discord sends the chosen message's text even without the Message Content intent.
        async def callback(interaction: discord.Interaction, message: discord.Message) -> None:
            asked, capture = CustomId("canforge", {}), Capture.of(message)
            await self.answer(interaction, asked, capture=capture, aside=True)

        if REGISTRY.find("canforge"):
            yield app_commands.ContextMenu(name="What can this forge?", callback=callback)

    def options_of(self, row: SlashRow) -> list[Option]:
        for_a_pack: list[Option] = [(_PASTE, bool), (_FILE, discord.Attachment)]
        return super().options_of(row) + (for_a_pack if row.first.takes_list else [])

    async def run(
        self, interaction: discord.Interaction, command: Command, options: dict[str, object]
    ) -> None:
        wants_form, file = bool(options.pop(_PASTE.name, None)), options.pop(_FILE.name, None)
        asked = as_requested(command, options.items())
        if isinstance(file, discord.Attachment):
            await self.answer(interaction, asked, capture=Capture((file,), skipped_form=wants_form))
        elif wants_form:
            await open_form(interaction, _paste_form(asked.command, asked.options))
        else:
            await self.answer(interaction, asked)

    @commands.Cog.listener()
    async def on_form(self, interaction: discord.Interaction, submission: Submission) -> None:
        asked, files = submission
        if (command := REGISTRY.find(asked.command)) and command.takes_list:
            options = asked.options
            capture = Capture(files, tuple(options.pop(box) for box in _BOXES if box in options))
            await self.answer(interaction, replace(asked, arguments=options), capture=capture)


def _paste_form(command: str, in_id: dict[str, str]) -> Modal:
    """The options travel in the form's id. One that is too long for that gets a box of its own."""
    others: list[Label[Modal]] = [
        Label(
            text="Or a text file",
            description="The easiest way for a long capture. Not a screenshot.",
            component=FileUpload(custom_id=_FILE.name, required=False),
        )
    ]
    while len(form_id(CustomId(command, in_id))) > limits.CUSTOM_ID:
        name = max(in_id, key=lambda name: len(form_id(CustomId(command, {name: in_id[name]}))))
        others.append(_filled_box(name, in_id.pop(name)))
    first, *further = _BOXES[: limits.FORM_PARTS - len(others)]
    parts = [_first_box(first), *map(_further_box, further), *others]
    return form(REGISTRY.format_command(command, SLASH), CustomId(command, in_id), parts)


def _first_box(custom_id: str) -> Label[Modal]:
    return Label(
        text="Your pack, a whole screen or a dumplog",
        description=f"A box holds {limits.FORM_TEXT} characters, and Discord drops the rest.",
        component=_paragraph(custom_id, "a - a +1 long sword (weapon in hand)\nb - 3 daggers"),
    )


def _further_box(custom_id: str) -> Label[Modal]:
    return Label(
        text="More, if the box above is full",
        description="Go on from the start of the line that was cut.",
        component=_paragraph(custom_id),
    )


def _paragraph(custom_id: str, placeholder: str | None = None) -> TextInput[Modal]:
    return TextInput(
        custom_id=custom_id,
        style=discord.TextStyle.paragraph,
        placeholder=placeholder,
        max_length=limits.FORM_TEXT,
        required=False,  # A file will do instead.
    )


def _filled_box(option: str, value: str) -> Label[Modal]:
    box: TextInput[Modal] = TextInput(
        custom_id=option, default=value[: limits.FORM_TEXT], required=False
    )
    return Label(text=option.capitalize(), component=box)


async def setup(client: ForgeClient) -> None:
    await client.add_cog(Reference(client))
