"""The refusal of something that a player typed, and a safe way to quote it back."""

from bot.rules.core.outcomes import Refusal

_ECHO_LENGTH = 40


class BadInput(Refusal):
    """What was typed cannot be acted on. The message names the cause and the way forward."""


def echo(text: str) -> str:
    """A user's words, quoted and cut short."""
    return f'"{text[:_ECHO_LENGTH]}..."' if len(text) > _ECHO_LENGTH else f'"{text}"'
