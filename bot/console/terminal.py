"""The game at a prompt, with colour, history and completion."""

import asyncio
import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import rich.tree
from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from bot.console.session import Session, is_leaving
from bot.framework.scheduler.feed import POLL_SECONDS
from bot.messages.pictures import Source, Tree
from bot.messages.reply import Reply
from bot.messages.tree_folding import Outline, fold
from bot.registry import REGISTRY

_STYLES = {Source.HELD: "green", Source.MISSING: "bold red", Source.FORGED: "dark_orange"}
_PACK_LETTER = r"(?<![^\s])[a-zA-Z]\)"


async def play_in_terminal(session: Session) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    prefix = session.prefix
    _enable_line_editing(prefix)
    # asyncio's own handler would leave Ctrl-C unanswered until the next line was entered.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    console.print(Text.assemble(("{ Forgebot", "bold dark_orange"), "  The lava is hot."))
    greeting = f"Start with {prefix}forge (the {prefix} is optional), or {prefix}forgehelp."
    console.print(_styled(f"{greeting} The game saves itself; quit leaves it.", prefix))
    while True:
        with _announcing_meanwhile(console, session):
            line = _ask(session.name)
        if line is None:
            return
        if line.strip():
            response = await session.answer(line)
            for reply in response.replies:
                if not reply.quiet:
                    show(console, reply, response.speaker, prefix)


@contextmanager
def _announcing_meanwhile(console: Console, session: Session) -> Iterator[None]:
    """Keep a night going from another thread: line editing and Ctrl-C need the main one."""
    answered = threading.Event()

    def announce() -> None:
        while not answered.wait(POLL_SECONDS):
            if news := asyncio.run(session.announcer.latest()):
                console.print()
                for reply in news:
                    show(console, reply, session.name, session.prefix)
                console.print(_prompt(session.name) + _typed_so_far(), end="")

    announcer = threading.Thread(target=announce, name="announcer", daemon=True)
    announcer.start()
    try:
        yield
    finally:
        answered.set()
        announcer.join()


def show(console: Console, reply: Reply, speaker: str, prefix: str) -> None:
    console.print(_styled(reply.headline(speaker), prefix, "" if reply.ok else "yellow"))
    for section in reply.sections:
        console.print(Text(section.title, "bold"))
        entries = [_styled(entry, prefix) for entry in section.entries]
        console.print(Padding.indent(Columns(entries, padding=(0, 3), column_first=True), 2))
    for picture in reply.pictures:
        if isinstance(picture, Tree):
            console.print(_branch(fold(picture)))
    if reply.attachment:
        console.print(reply.attachment.text)
    if reply.suggestions:
        hints = "   ".join(suggestion.text(prefix) for suggestion in reply.suggestions)
        console.print(_styled(hints, prefix, "italic"))


def _prompt(name: str) -> str:
    return f"\n{name}> "


def _typed_so_far() -> str:
    if sys.platform == "win32":
        return ""
    import readline

    typed = readline.get_line_buffer()
    return "" if typed.endswith("\n") else typed  # libedit keeps the last line until a key comes.


def _ask(name: str) -> str | None:
    try:
        line = input(_prompt(name))
    except (EOFError, KeyboardInterrupt):
        sys.stdout.write("\n")
        return None
    return None if is_leaving(line) else line


def _styled(plain: str, prefix: str, style: str = "") -> Text:
    text = Text(plain, style)
    text.highlight_regex(_PACK_LETTER, "bold dark_orange")
    text.highlight_regex(rf"(?<![^\s]){re.escape(prefix)}[a-z]+", "bold cyan")
    return text


def _enable_line_editing(prefix: str) -> None:
    if sys.platform == "win32":
        return
    import readline

    def complete(typed: str, index: int) -> str | None:
        lead = prefix if typed.startswith(prefix) else ""
        matches = [
            f"{lead}{c.name} " for c in REGISTRY.commands if (lead + c.name).startswith(typed)
        ]
        return matches[index] if index < len(matches) else None

    readline.set_completer(complete)
    readline.set_completer_delims(" ")
    readline.parse_and_bind("tab: complete")


def _branch(row: Outline) -> rich.tree.Tree:
    """Draw a crafting tree, each row of which says in words what its colour means."""
    mark = row.source.name.lower() if row.step is None else f"step {row.step}"
    label = Text.assemble((f"[{mark}]", _STYLES[row.source]), " ", row.caption)
    branch = rich.tree.Tree(label, guide_style="dim")
    branch.children.extend(map(_branch, row.parts))
    return branch
