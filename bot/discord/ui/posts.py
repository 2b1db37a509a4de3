"""Turns a Reply into the messages that carry it."""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import replace

from bot.discord.ui.components import page_buttons, ways_to_enter
from bot.discord.ui.controls import Offer, fits, invited_by
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.layout import Mentions, Post, Widget, colour_of, uploads_of
from bot.discord.ui.pages import pages_of
from bot.framework.buttons import exploring
from bot.messages.buttons import Button
from bot.messages.reply import Reply
from bot.messages.request import SLASH, Request
from bot.text.grammar import counted

# About two screens of a phone.
TURNED_PAGE_LIMIT = 1500

_FILE_WITHHELD = "The file is missing: the bot lacks Attach Files here. Ask in a direct message."
# A panel always has these, so that it is never a dead end.
_STANDING = (
    Button("Advice", "next"),
    Button("Pack", "inv"),
    Button("Forge", "forge"),
    Button("Cookbook", "cookbook"),
    Button("Hero", "hero"),
)


async def compose(
    request: Request, reply: Reply, owner: int, *, may_attach: bool, page: int = 0
) -> list[Post]:
    """Lay out one page of a look-up whose pages can be turned, or else the whole reply."""
    speaker, is_panel = reply.speaker or request.identity.name, _is_panel(request, reply)
    offer = Offer(reply, owner, _stamp_of(request), request.prefix)
    hints = offer.hints_to_write()
    pages = pages_of(reply, speaker, request.prefix, hints)
    first = [] if is_panel or reply.keypad else list[Widget](ways_to_enter(reply.ticket))
    small_print = [
        _FILE_WITHHELD if reply.attachment and not may_attach else "",
        _status_line(speaker, reply) if is_panel else "",
        f"Playing in {reply.realm_title}" if reply.realm_title else "",
    ]
    again = CustomId(request.command, request.arguments, pin=reply.pin)
    if again.read_only and reply.ok and not (request.pasted or reply.attachment):
        short = pages_of(reply, speaker, request.prefix, hints, TURNED_PAGE_LIMIT)
        count = len(short)
        # The last page has the longest ids, and every page has to be reachable.
        if count > 1 and all(map(fits, page_buttons(owner, again, count, count))):
            page = min(page, count - 1)  # A pack may have shrunk since its button was made.
            pages, may_attach = [short[page]], may_attach and not page
            first += page_buttons(owner, again, page, count, typed=not request.is_by_touch)
            small_print.insert(0, f"Page {page + 1} of {count}")
    *earlier, last = await _posts(reply, pages, may_attach=may_attach)
    controls = offer.controls(first, _standing_buttons(request, reply) if is_panel else ())
    mentions = Mentions(users=called_by(reply, owner))
    return [*earlier, replace(last, controls=controls, small_print=small_print, mentions=mentions)]


async def unasked(
    reply: Reply, buttons: Sequence[Widget] = (), roles: Sequence[int] = (), *, may_attach: bool
) -> list[Post]:
    """Lay out what the bot says of its own accord. Only buttons that are anyone's are shown."""
    shared = (hint.button for hint in reply.suggestions if hint.for_anyone)
    offer = Offer(replace(reply, actions=(*reply.actions, *shared)))
    pages = pages_of(reply, "", SLASH, offer.hints_to_write())
    *earlier, last = await _posts(reply, pages, may_attach=may_attach)
    return [*earlier, replace(last, controls=offer.controls(buttons), mentions=Mentions((), roles))]


def called_by(reply: Reply, speaker: int) -> list[int]:
    """Returns the ids of those whom the reply should notify."""
    invited = invited_by(reply)
    return [] if speaker in invited else invited


async def _posts(reply: Reply, pages: Sequence[str], *, may_attach: bool) -> list[Post]:
    first, *rest = (Post(page, colour_of(reply)) for page in pages)
    return [replace(first, uploads=await uploads_of(reply)) if may_attach else first, *rest]


def _is_panel(request: Request, reply: Reply) -> bool:
    """Whether this is the one message in which a visit is played, drawn anew by each click."""
    if request.command == "recipe" and not request.guard:
        return False  # It was typed, perhaps about a real game.
    if reply.move:
        return False
    return bool(reply.ok and reply.hero and CustomId(request.command).is_on_the_panel)


def _status_line(speaker: str, reply: Reply) -> str:
    if (hero := reply.hero) is None:
        return ""
    figures = (
        speaker,
        f"HP {hero.hp}/{hero.max_hp}",
        f"depth {hero.depth}",
        "sandbox" if hero.sandbox else counted(hero.torches, "torch"),
    )
    return " · ".join(figures)


def _standing_buttons(request: Request, reply: Reply) -> list[Button]:
    """Return the standing buttons. The one that this reply answers gives way to Explore."""
    if reply.is_bare:
        return []
    buttons = [each for each in _STANDING if request.arguments or each.command != request.command]
    if len(buttons) < len(_STANDING) and reply.hero and reply.hero.torches:
        buttons.insert(0, replace(exploring(reply.hero), label="Explore"))
    return buttons


def _stamp_of(request: Request) -> str:
    """Return six characters, all that an id can spare, that are new with each drawing."""
    digest = hashlib.blake2b(str(request.id).encode(), digest_size=4).digest()
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")
