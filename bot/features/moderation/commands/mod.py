"""The `mod` command and its subcommands."""

from collections.abc import Callable
from dataclasses import replace

from bot.features.moderation.commands import banning, cases, repairs
from bot.features.moderation.commands.cases import Order, ask_first, record
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, Subcommand, parent_command, subcommand
from bot.framework.permissions import MODERATOR
from bot.messages.blocks import Section, non_empty
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.resolve.player import PICKED_PLAYER
from bot.text.commands import as_command
from bot.text.grammar import counted

_BANS_SHOWN = 50

_PLAYER = Argument(
    "name", "The player, by name or mention", required=True, offers=completers.players
)
_FIRST_WORD = replace(_PLAYER, shape=Shape.WORD)
_PICKED = replace(PICKED_PLAYER, fills=_PLAYER.name)
_CONFIRM = Argument("confirm", "Go ahead with what cannot be taken back", Shape.FLAG)


def _overview(context: Context, _order: Order) -> Reply:
    bans = context.tx.bans(context.request.realm).all()
    sections = (
        Section("Actions", tuple(as_command(each.usage) for each in mod.runnable)),
        Section("Bans", tuple(banning.ban_line(context, ban) for ban in bans[:_BANS_SHOWN])),
    )
    return Reply(
        f"This is season {context.tx.seasons(context.request.realm).current()}, "
        f"with {counted(len(bans), 'ban')} in force.",
        non_empty(*sections),
        (Suggestion("More on one:", "forgehelp mod ban"),),
    )


def _new_season(context: Context, order: Order) -> Reply:
    ending = context.tx.seasons(context.request.realm).current()
    ask_first(
        order,
        f"ends season {ending}: its standings and firsts are archived, its records are cleared, "
        "and everyone's fame starts from 0, while packs and cookbooks stay",
    )
    context.tx.seasons(context.request.realm).end(context.now)
    context.announce(f"Season {ending + 1} begins! Fame starts from 0, and every first is open.")
    record(context, order, None, f"{ending + 1} begins")
    last = Suggestion("The last one:", f"fame season {ending}")
    return Reply(f"starts season {ending + 1}.", suggestions=(last,), narrated=True)


def _action(
    word: str,
    run: Callable[[Context, Order], Reply],
    *arguments: Argument,
    does: str,
    example: str = "bob",
    after: tuple[str, ...] = (),
    synonyms: tuple[str, ...] = (),
) -> Subcommand:
    """Declares a subcommand. It gets its text in one piece, as a name may have several words."""

    def handle(context: Context, *, confirm: bool = False, **given: str) -> Reply:
        text = " ".join(given.values()).removesuffix(" confirm")
        reply = run(context, Order(word, text, confirm))
        return replace(reply, private=context.request.private)

    examples, setup = (f"mod {word} {example}".rstrip(),), ("<bob> inv", *after)
    declare = subcommand(
        word, *arguments, does=does, examples=examples, synonyms=synonyms, setup=setup
    )
    return declare(handle)


_LIST = _action(
    "list", _overview, does="List the actions and the bans.", example="", synonyms=("bans", "help")
)

mod = parent_command(
    "mod",
    Group.MODERATION,
    _action(
        "ban",
        banning.ban,
        _FIRST_WORD,
        Argument("terms", "How long and why, such as: for 3 days spam"),
        _PICKED,
        does="Ban a player from the game, for a week unless you say otherwise.",
        example="bob for 3 days spam",
    ),
    _action(
        "unban",
        banning.unban,
        replace(_PLAYER, help="The player, or the ban's number"),
        _PICKED,
        does="Lift a ban.",
        after=("mod ban bob",),
        synonyms=("pardon",),
    ),
    _action("hide", banning.hide, _PLAYER, _PICKED, does="Show a number in place of a name."),
    _action(
        "unhide",
        banning.unhide,
        _PLAYER,
        _PICKED,
        does="Show a name again.",
        after=("mod hide bob",),
        synonyms=("reveal",),
    ),
    _action("inspect", repairs.inspect, _PLAYER, _PICKED, does="Show a player's pack and record."),
    _action(
        "grant",
        repairs.grant,
        _FIRST_WORD,
        Argument("item", "What to add, as you would wish for it", required=True),
        _PICKED,
        _CONFIRM,
        does="Add an item to a player's pack.",
        example="bob +1 long sword confirm",
        synonyms=("give",),
    ),
    _action(
        "undo",
        repairs.undo,
        _PLAYER,
        _PICKED,
        _CONFIRM,
        does="Undo a player's last loss.",
        example="bob confirm",
        after=("<bob> forge b c",),
    ),
    _action(
        "log",
        cases.show_log,
        replace(_PLAYER, required=False),
        _PICKED,
        does="Show what the moderators did, or what they did about one player.",
        synonyms=("logs",),
    ),
    _action(
        "season",
        _new_season,
        _CONFIRM,
        does="End the season, and count fame afresh.",
        example="confirm",
        synonyms=("season start", "season new", "season end"),
    ),
    _LIST,
    default=_LIST,
    does="Ban a player, hide a name, repair a pack or start a season.",
    examples=("mod", "mod grant bob +1 long sword confirm", "mod ban bob for 3 days spam"),
    setup=("<bob> inv",),
    rights=(MODERATOR,),
)
