"""Crafting trees and pasted packs."""

import os
import pty
import subprocess
from io import StringIO

from rich.console import Console

from bot.console.terminal import show
from bot.messages.reply import Reply
from tests.support.program import PROGRAM, environment, play_json
from tests.support.trees import KATANA

PASTE = "Weapons\na - a katana\n\nb - a two-handed sword\n"


def test_a_tree_is_drawn_folded_and_needs_no_colour():
    screen = StringIO()
    show(Console(file=screen, color_system=None), Reply("Two steps.", (KATANA,)), "ann", "!")
    assert screen.getvalue().splitlines() == [
        "Two steps.",
        "[step 2] katana",
        "├── [held] d) rusty long sword",
        "└── [step 1] long sword",
        "    └── [missing] short sword x2",
    ]


def test_from_a_pipe_each_pasted_line_has_its_object_and_the_pack_is_its_speakers():
    *gathered, anns, bobs = play_json(f"{PASTE}canforge\n<bob> canforge\n")
    assert [answer["ok"] for answer in gathered] == [True] * 3
    assert "tsurugi" in anns["text"]
    assert "tsurugi" not in bobs["text"]


def test_at_the_prompt_a_paste_is_gathered_silently():
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{PASTE}plan tsurugi\nquit\n".encode())
    done = subprocess.run(
        [PROGRAM, "play"], stdin=terminal, capture_output=True, env=environment(), timeout=60
    )
    os.close(keyboard)
    os.close(terminal)
    _greeting, *after_pasted_lines, plan, _after_quit = done.stdout.decode().split("Smith> ")
    assert [shown.strip() for shown in after_pasted_lines] == [""] * 4
    assert plan.count("[held]") == 2
