"""Splits a paste into the rows that the game drew."""

from bot.text.parse.cleanup import LINE_BREAK, TERMINAL_COLOUR


def rows_of(text: str) -> list[str]:
    return TERMINAL_COLOUR.sub("", text).replace(f" {LINE_BREAK} ", "\n").splitlines()
