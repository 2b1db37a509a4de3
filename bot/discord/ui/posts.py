"""Turns a Reply into the messages that carry it: embeds, files, buttons and a menu."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord
from discord.ui import Item, View

from bot.discord import limits
from bot.discord.images.attach import picture_of_tree
from bot.discord.night.hand_buttons import keys_of, ways_to_enter
from bot.discord.ui import panel
from bot.discord.ui.components import ActionButton, Menu, PageButton
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.embeds import render
from bot.messages.reply import Button, Invitation, Reply
from bot.messages.request import Platform, Request, is_ticket

# About two screens of a phone.
TURNED_PAGE_LIMIT = 1500

_FILE_WITHHELD = "The file is missing: the bot lacks Attach Files here. Ask in a direct message."


@dataclass(frozen=True, slots=True)
class Post:
    embed: discord.Embed
    view: View
    files: list[discord.File] = field(default_factory=list)


async def compose(
    request: Request, reply: Reply, owner: int, *, may_attach: bool, page: int = 0
) -> list[Post]:
    """One page of a look-up whose pages can be turned, or else the whole reply."""
    speaker, controls = (
        reply.speaker or request.identity.name,
        list(_controls(request, reply, owner)),
    )
    status = panel.status_line(speaker, reply) if panel.is_panel(request, reply) else ""
    again = CustomId(request.command, request.arguments)
    if again.only_reads and reply.ok and not (request.pasted or reply.tree or reply.attachment):
        pages = render(reply, speaker, request.prefix, TURNED_PAGE_LIMIT)
        page = min(page, len(pages) - 1)  # A pack may have shrunk since its button was made.
        # The last page has the longest ids, and every page has to be reachable.
        if len(pages) > 1 and all(map(_fits, _turners(owner, again, len(pages), len(pages)))):
            embed = _with_footer(pages[page], f"Page {page + 1} of {len(pages)}", status)
            return [Post(embed, view_of([*controls, *_turners(owner, again, page, len(pages))]))]

    embeds = render(reply, speaker, request.prefix)
    files = await _files(reply, embeds[0]) if may_attach else []
    _with_footer(embeds[-1], _FILE_WITHHELD if reply.attachment and not may_attach else "", status)
    return [
        Post(embed, view_of(controls if embed is embeds[-1] else ()), [] if number else files)
        for number, embed in enumerate(embeds)
    ]


def _with_footer(embed: discord.Embed, *lines: str) -> discord.Embed:
    text = "\n".join(filter(None, lines))
    return embed.set_footer(text=text) if text else embed


async def _files(reply: Reply, embed: discord.Embed) -> list[discord.File]:
    files = [(await picture_of_tree(reply.tree)).put_in(embed)] if reply.tree else []
    if attachment := reply.attachment:
        files.append(discord.File(BytesIO(attachment.text.encode()), attachment.name))
    return files


def _controls(request: Request, reply: Reply, owner: int) -> Iterator[Item[Any]]:
    stamp = panel.stamp_of(request)
    choices = [(press, choice.label) for press, choice in _distinct(reply.menu)]
    if keypad := reply.keypad:
        yield from keys_of(keypad, stamp)
        yield from [Menu(owner, choices, keypad.menu_label)] if choices else []
        return
    buttons = [
        ActionButton(owner, press, action.label, deadly=action.deadly)
        for press, action in _distinct(reply.actions, stamp)
    ]
    yield from list(filter(_fits, buttons))[: limits.BUTTONS_IN_A_ROW]
    if panel.is_panel(request, reply):
        for press, action in _distinct(panel.standing_buttons(request, reply), stamp):
            yield ActionButton(owner, press, action.label, standing=True)
    elif reply.ticket:
        yield from ways_to_enter(reply.ticket, shows_the_hand=True)
    elif reply.ok and is_ticket(request.guard) and not CustomId(request.command).only_reads:
        yield from ways_to_enter(request.guard, shows_the_hand=False)  # To improve on an entry.
    if choices:
        yield Menu(owner, choices)
    if reply.invitation:
        yield from _invited(reply.invitation, stamp)


def _invited(invitation: Invitation, stamp: str) -> Iterator[ActionButton]:
    """Nothing, for a player who has no Discord account."""
    for platform, _, user in (key.partition(":") for key in invitation.keys):
        if platform == Platform.DISCORD:
            for press, action in _distinct(invitation.buttons, stamp)[: limits.BUTTONS_IN_A_ROW]:
                yield ActionButton(int(user), press, action.label, invited=True)


def _distinct(actions: Iterable[Button], stamp: str = "") -> list[tuple[CustomId, Button]]:
    """Discord refuses a message in which an id or a menu's value comes twice."""
    return list({CustomId.of(action, stamp): action for action in actions}.items())


def _turners(owner: int, press: CustomId, page: int, pages: int) -> list[PageButton]:
    return [
        PageButton(owner, press, page - 1, "Previous", disabled=page == 0),
        PageButton(owner, press, page + 1, "Next", disabled=page + 1 == pages),
    ]


def _fits(button: ActionButton | PageButton) -> bool:
    return len(button.custom_id) <= limits.CUSTOM_ID


def view_of(items: Iterable[Item[Any]]) -> View:
    view = View(timeout=None)
    for item in items:
        view.add_item(item)
    # Clicks are routed by id. discord.py would keep a running view, with a timer if it is private.
    view.stop()
    return view
