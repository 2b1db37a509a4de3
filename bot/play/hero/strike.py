"""The `strike` command."""

from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.messages.reply import Reply
from bot.play.actions import act
from bot.rules.combat import striking
from bot.rules.combat.striking import Dummy, DummySize, Nature
from bot.rules.model.dnethack_tables import Foe


@command(
    "strike",
    Group.HERO,
    Argument("size", "The dummy's size", Shape.CHOICE, choices=tuple(map(str, DummySize))),
    Argument("nature", "How it takes elements", Shape.CHOICE, choices=tuple(map(str, Nature))),
    Argument("foe", "What it stands in for", Shape.CHOICE, choices=tuple(map(str, Foe))),
    slash="hero strike",
    does="Hit a practice dummy with what is wielded, and see the dice.",
    examples=("strike", "strike resistant", "strike plant", "strike large vulnerable"),
)
def strike(
    context: Context, size: str = DummySize.SMALL, nature: str = Nature.PLAIN, foe: str = ""
) -> Reply:
    dummy = Dummy(DummySize(size), Nature(nature), Foe(foe) if foe else None)
    return act(context, partial(striking.strike, dummy=dummy))
