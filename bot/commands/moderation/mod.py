"""The `mod` command. Each action is a row of `_ACTIONS`."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Picker, Shape, command
from bot.commands.framework.permissions import MODERATOR
from bot.commands.moderation import banning, cases, hiding, repairs
from bot.commands.moderation.cases import Order, ask_first, record
from bot.messages.reply import Reply, Section, Suggestion
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import counted, listed

_BANS_SHOWN = 50


class _Action(NamedTuple):
    takes: str
    does: str
    run: Callable[[Context, Order], Reply]


def _new_season(context: Context, order: Order) -> Reply:
    if order.text.casefold() not in ("", "start", "new", "end"):
        raise BadInput(
            f"There is no place for {echo(order.text)}; write {context.spell('mod season')} alone."
        )
    ending = context.seasons.current()
    ask_first(
        order,
        f"ends season {ending}: its standings and firsts are archived, and everyone's fame starts "
        "from 0, while packs and cookbooks stay",
    )
    context.seasons.end(context.now)
    context.announce(f"Season {ending + 1} begins! Fame starts from 0, and every first is open.")
    record(context, order, None, f"{ending + 1} begins")
    last = Suggestion("The last one:", f"fame season {ending}")
    return Reply(f"starts season {ending + 1}.", suggestions=(last,), narrated=True)


_ACTIONS = {
    "ban": _Action("NAME [for 3 days] [REASON]", "a week unless you say", banning.ban),
    "unban": _Action("NAME", "or the ban's number", banning.unban),
    "hide": _Action("NAME", "show a number in its place", hiding.hide),
    "unhide": _Action("NAME", "show it again", hiding.unhide),
    "inspect": _Action("NAME", "their pack and record", repairs.inspect),
    "grant": _Action("NAME ITEM", "add to their pack", repairs.grant),
    "undo": _Action("NAME", "their last loss", repairs.undo),
    "log": _Action("[NAME]", "what moderators did", cases.show_log),
    "season": _Action("", "count fame afresh", _new_season),
}


@command(
    "mod",
    Group.MODERATION,
    Argument(
        "action",
        "What to do. Leave it out to see the actions and the bans",
        Shape.CHOICE,
        choices=tuple(_ACTIONS),
        synonyms={"pardon": "unban", "reveal": "unhide", "give": "grant", "logs": "log"},
    ),
    Argument("player", "Whom it is about", Shape.OPTION_ONLY, picker=Picker.USER),
    Argument("details", "A ban's length and reason, or the item. An IRC player's name goes first"),
    Argument("confirm", "Go ahead with what cannot be taken back", Shape.FLAG),
    does="Ban a player, hide a name, repair a pack or start a season.",
    examples=("mod", "mod grant bob +1 long sword confirm", "mod ban bob for 3 days spam"),
    setup=("<bob> inv",),
    rights=(MODERATOR,),
)
def mod(
    context: Context, action: str = "", player: str = "", details: str = "", confirm: bool = False
) -> Reply:
    text = f"{player} {details}".strip()
    if action:
        reply = _ACTIONS[action].run(context, Order(action, text, confirm))
    elif text.casefold() in ("", "help", "bans", "list"):
        reply = _overview(context)
    else:
        cause = "The action is missing" if player else f"{echo(text.split()[0])} is no action"
        raise BadInput(f"{cause}; choose {listed(_ACTIONS, 'or')}.")
    return replace(reply, private=context.request.private)


def _overview(context: Context) -> Reply:
    bans = context.bans.all()
    usages = (
        context.spell(f"mod {name} {action.takes}".rstrip()) + f" ({action.does})"
        for name, action in _ACTIONS.items()
    )
    sections = (
        Section("Actions", tuple(usages)),
        Section("Bans", tuple(banning.ban_line(context, ban) for ban in bans[:_BANS_SHOWN])),
    )
    return Reply(
        f"This is season {context.seasons.current()}, with {counted(len(bans), 'ban')} in force.",
        tuple(section for section in sections if section.entries),
    )
