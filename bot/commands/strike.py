"""The `strike` command."""

from functools import partial

from bot.commands.context import Context
from bot.commands.declaration import Argument, Group, Shape, command
from bot.reply import Reply
from bot.rules import striking
from bot.rules.striking import Nature, Size


@command(
    "strike",
    Group.HERO,
    Argument("size", "The dummy's size", Shape.CHOICE, choices=tuple(map(str, Size))),
    Argument("nature", "How it takes elements", Shape.CHOICE, choices=tuple(map(str, Nature))),
    does="Hit a practice dummy with what is wielded, and see the dice.",
    examples=("strike", "strike resistant", "strike large vulnerable"),
)
def strike(context: Context, size: str = Size.SMALL, nature: str = Nature.PLAIN) -> Reply:
    return context.act(partial(striking.strike, size=Size(size), nature=Nature(nature)))
