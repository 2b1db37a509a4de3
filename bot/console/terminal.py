"""The game at a prompt, with colour, history and completion."""

import re
import signal
import sys

from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from bot.commands.registry import COMMANDS
from bot.console.session import Session
from bot.console.tree import as_rich_tree
from bot.reply import Reply

_LEAVING = ("quit", "exit", "bye")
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
    while (line := _ask(session.name)) is not None:
        if line.strip():
            speaker, reply = await session.answer(line)
            if not reply.quiet:
                show(console, reply, speaker, prefix)


def show(console: Console, reply: Reply, speaker: str, prefix: str) -> None:
    console.print(_styled(reply.headline(speaker), prefix, "" if reply.ok else "yellow"))
    for section in reply.sections:
        console.print(Text(section.title, "bold"))
        entries = [_styled(entry, prefix) for entry in section.entries]
        console.print(Padding.indent(Columns(entries, padding=(0, 3), column_first=True), 2))
    if reply.tree:
        console.print(as_rich_tree(reply.tree))
    if reply.attachment:
        console.print(reply.attachment.text)
    if reply.suggestions:
        hints = "   ".join(suggestion.text(prefix) for suggestion in reply.suggestions)
        console.print(_styled(hints, prefix, "italic"))


def _ask(name: str) -> str | None:
    try:
        line = input(f"\n{name}> ")
    except (EOFError, KeyboardInterrupt):
        sys.stdout.write("\n")
        return None
    return None if line.strip(" !/").casefold() in _LEAVING else line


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
        matches = [f"{lead}{c.name} " for c in COMMANDS if (lead + c.name).startswith(typed)]
        return matches[index] if index < len(matches) else None

    readline.set_completer(complete)
    readline.set_completer_delims(" ")
    readline.parse_and_bind("tab: complete")
