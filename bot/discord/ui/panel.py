"""The panel: the one message in which a visit is played. Each click on it draws it anew."""

import base64
import hashlib

from bot.commands.registry import find_command
from bot.messages.reply import Button, Reply
from bot.messages.request import Request
from bot.text.grammar import counted

# So that no panel is a dead end.
_STANDING = (
    Button("Advice", "next"),
    Button("Pack", "inv"),
    Button("Hero", "hero"),
    Button("Pairs", "forge"),
)


def is_panel(request: Request, reply: Reply) -> bool:
    command = find_command(request.command)
    return bool(reply.ok and reply.hero and command and command.needs_hero)


def status_line(speaker: str, reply: Reply) -> str:
    if (hero := reply.hero) is None:
        return ""
    figures = (
        speaker,
        f"HP {hero.hp}/{hero.max_hp}",
        f"depth {hero.depth}",
        "sandbox" if hero.sandbox else counted(hero.torches, "torch"),
        counted(len(hero.discoveries), "discovery"),
    )
    return " · ".join(figures)


def standing_buttons(request: Request, reply: Reply) -> list[Button]:
    """Those that the reply neither offers nor answers."""
    covered = {action.command for action in reply.actions}
    if not request.arguments:
        covered.add(request.command)
    return [button for button in _STANDING if button.command not in covered]


def stamp_of(request: Request) -> str:
    """Six characters, all that a button's id can spare, that are new with each drawing."""
    digest = hashlib.blake2b(str(request.id).encode(), digest_size=4).digest()
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")
