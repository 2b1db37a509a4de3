"""The actions of `mod` that ban a player or hide their name, and those that lift either."""

import re

from bot.features.moderation.commands.ban_terms import read_ban_terms
from bot.features.moderation.commands.cases import (
    FORGOTTEN,
    Order,
    record,
    redraw_board,
    subject,
    subject_and_rest,
)
from bot.features.moderation.store import LatelyForgotten
from bot.framework.bans import (
    bans_bearing,
    bans_on,
    bans_on_player,
    bans_on_speaker,
    mark,
    marks_of,
    name_sign,
    signs_of,
)
from bot.framework.context import Context
from bot.messages.reply import Reply
from bot.play.resolve.player import (
    LONGEST_NAME,
    bare_name,
    mentioned_key,
    players_leading,
    players_named,
    tags_of,
)
from bot.store.bans import Ban, Marks
from bot.store.jobs import Job, JobKind
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import listed

MAX_BANS = 500
_FORGOTTEN_TAG = "#0"


def ban(context: Context, order: Order) -> Reply:
    first, _, rest = order.text.partition(" ")
    name, bans = "that user, who has not played here,", context.tx.bans(context.request.realm)
    marks: Marks
    companions: list[Player]
    if forgotten := _lately_forgotten(context, order.text.split()):
        (marks, rest), name = forgotten, "that player, who has been forgotten,"
        player, companions, earlier = None, [], bans_bearing(bans.all(), marks, None)
    elif (key := mentioned_key(first)) and not players_named(context, first):
        player, companions, earlier = None, [], bans_on(context, [key])
        marks = {mark(context, key): None}
    else:
        player, rest = subject_and_rest(context, order)
        companions, earlier = _companions(context, player), bans_on_player(context, player)
        _check_may_ban(context, [player, *companions])
        marks = _marks_for(context, player, companions)
    length, reason = read_ban_terms(rest)
    until, own_before = context.now + length, len(bans_on_speaker(context))

    for old in earlier:
        bans.amend(old.id, context.now, until, reason or old.reason)
        bans.extend(old.id, marks)
    if not earlier:
        if len(bans.all()) >= MAX_BANS:
            raise BadInput(f"A realm can have {MAX_BANS} bans; lift one first.")
        bans.add(context.now, until, reason, marks)
    if len(bans_on_speaker(context)) > own_before:
        raise BadInput("That would ban you too; another moderator will have to do it.")
    context.tx.jobs.schedule(Job(context.request.realm, JobKind.BAN_EXPIRY), bans.next_expiry())
    redraw_board(context)

    terms = f"until {context.time_of(until)}"
    # A line about no player could not be found again to be forgotten, once its ban had ended.
    record(context, order, player, terms + f" ({reason})" * bool(reason and player))
    name = player.tag if player else name
    others = listed((p.tag for p in companions), at_most=5) if companions else ""
    also = f" It holds for {others} too, on the same host." * bool(others)
    return Reply(f"bans {name} {terms}.{also}", narrated=True)


def unban(context: Context, order: Order) -> Reply:
    if not players_named(context, order.text):
        player, bans = None, _bans_without_a_player(context, order.text)
    else:
        player = subject(context, order)
        bans = bans_on_player(context, player) or _bans_without_a_player(context, order.text)
    if not bans:
        name = player.tag if player else echo(order.text)
        raise BadInput(f"There is no ban on {name}; {as_command('mod')} lists the bans.")
    names = listed((_names_under(context, each) for each in bans), at_most=5)
    for each in bans:
        context.tx.bans(context.request.realm).lift(each.id)
    redraw_board(context)
    record(context, order, player, "" if player else f"#{bans[0].id}")
    return Reply(f"lifts the ban on {names}.", narrated=True)


def ban_line(context: Context, held: Ban) -> str:
    reason = f" ({held.reason})" * bool(held.reason)
    return f"#{held.id} {_names_under(context, held)} until {context.time_of(held.until)}{reason}"


def _lately_forgotten(context: Context, words: list[str]) -> tuple[Marks, str] | None:
    """Returns the marks of a forgotten player whose name the words start with, and the rest."""
    kept = LatelyForgotten(context.tx, context.request.realm)
    for count in range(min(len(words), LONGEST_NAME), 0, -1):
        typed = bare_name(" ".join(words[:count]))
        names = marks_of(context, name_sign(typed.removesuffix(_FORGOTTEN_TAG)))
        if marks := kept.marks_of(names, context.now):
            # Anyone can take a member's name and then be forgotten.
            if not typed.endswith(_FORGOTTEN_TAG) and (living := players_leading(context, words)):
                raise BadInput(
                    f"That could be {tags_of(living)}, or a namesake who has been forgotten; "
                    f"write the name with its number, or with {_FORGOTTEN_TAG} for that one."
                )
            own_host = mark(context, f"host:{context.request.identity.host}")
            return dict.fromkeys({names[0], *marks} - {own_host}), " ".join(words[count:])
    return None


def _names_under(context: Context, held: Ban) -> str:
    tags = [context.tx.players.player_with_id(each).tag for each in held.player_ids]
    return listed(tags, at_most=3) if tags else FORGOTTEN


def _bans_without_a_player(context: Context, text: str) -> list[Ban]:
    """Finds bans by their number, by a mention, or by the name of a forgotten player."""
    if numbered := re.fullmatch(r"#?([0-9]+)", text):
        bans = context.tx.bans(context.request.realm).all()
        return [each for each in bans if each.id == int(numbered[1])]
    found = bans_on(context, [mentioned_key(text) or name_sign(bare_name(text))])
    return [each for each in found if not each.player_ids]


def _banned_host(context: Context, player: Player) -> str | None:
    """Returns the player's host, unless the moderator shares it, as on a web gateway."""
    return None if player.host == context.request.identity.host else player.host


def _companions(context: Context, player: Player) -> list[Player]:
    host = _banned_host(context, player)
    on_host = context.tx.players.guests_on(player.realm, host) if host else []
    return [guest for guest in on_host if guest.id != player.id]


def _check_may_ban(context: Context, players: list[Player]) -> None:
    own = context.existing_player
    for player in players:
        if own and player.id == own.id:
            raise BadInput("You cannot ban yourself.")
        if player.admin and not context.request.identity.admin:
            raise BadInput(f"{player.tag} is an admin of the bot, whom a moderator cannot ban.")


def _marks_for(context: Context, player: Player, companions: list[Player]) -> Marks:
    marks: dict[bytes, int | None] = {mark(context, name_sign(player.own_name)): None}
    for each in (player, *companions):
        for key in context.tx.accounts.keys_of(each):
            for sign in signs_of(key, _banned_host(context, player)):
                marks[mark(context, sign)] = each.id if sign == key else None
    return marks


def hide(context: Context, order: Order) -> Reply:
    tx, realm, player = context.tx, context.request.realm, subject(context, order)
    if player.hidden_name:
        raise BadInput(f"That name is hidden already, as {player.name}.")
    hidden = player.hidden()
    tx.players.save_player(hidden)
    tx.hidden_names(realm).add(player.name, player.id)
    redraw_board(context)
    record(context, order, player)
    return Reply(f"hides a name. Its player is now shown as {hidden.name}.", narrated=True)


def unhide(context: Context, order: Order) -> Reply:
    hidden, name = context.tx.hidden_names(context.request.realm), bare_name(order.text)
    is_borne = any(player.hidden_name for player in players_named(context, order.text))
    if not is_borne and hidden.has(name):
        hidden.remove(name)
        record(context, order, None)
        return Reply("lets that name be shown again.", narrated=True)
    player = subject(context, order)
    if not player.hidden_name:
        raise BadInput(f"The name of {player.tag} is not hidden.")
    context.tx.players.save_player(player.shown())
    hidden.remove(player.own_name, player.id)
    redraw_board(context)
    record(context, order, player)
    return Reply(f"shows {player.name} as {player.own_name} again.", narrated=True)
