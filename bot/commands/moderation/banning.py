"""`mod ban` and `mod unban`, and the list of bans."""

import re

from bot.commands.framework.bans import (
    bans_on,
    bans_on_player,
    bans_on_speaker,
    mark,
    moment,
    signs_of,
)
from bot.commands.framework.context import Context
from bot.commands.moderation.cases import (
    FORGOTTEN,
    Order,
    record,
    redraw_board,
    subject,
    subject_and_rest,
)
from bot.commands.resolve.player import bare_name, mentioned_key, players_named
from bot.messages.reply import Reply
from bot.store.jobs import Job, JobKind
from bot.store.moderation.bans import Ban, Marks
from bot.store.records import Player, folded
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.parse.ban_terms import read_ban_terms

MAX_BANS = 500


def ban(context: Context, order: Order) -> Reply:
    first, _, rest = order.text.partition(" ")
    if (key := mentioned_key(first)) and not players_named(context, first):
        player, companions, earlier = None, [], bans_on(context, [key])
        marks: Marks = {mark(context, key): None}
    else:
        player, rest = subject_and_rest(context, order)
        companions, earlier = _companions(context, player), bans_on_player(context, player)
        _check_may_ban(context, [player, *companions])
        marks = _marks_for(context, player, companions)
    length, reason = read_ban_terms(rest)
    until, own_before = context.now + length, len(bans_on_speaker(context))

    for old in earlier:
        context.bans.amend(old.id, context.now, until, reason or old.reason)
        context.bans.extend(old.id, marks)
    if not earlier:
        if len(context.bans.all()) >= MAX_BANS:
            raise BadInput(f"A realm can have {MAX_BANS} bans; lift one first.")
        context.bans.add(context.now, until, reason, marks)
    if len(bans_on_speaker(context)) > own_before:
        raise BadInput("That would ban you too; another moderator will have to do it.")
    expiry = Job(context.request.realm, JobKind.BAN_EXPIRY)
    context.tx.jobs.schedule(expiry, context.bans.next_expiry())
    redraw_board(context)

    terms = f"until {moment(context, until)}"
    record(context, order, player, terms + f" ({reason})" * bool(reason))
    name = player.tag if player else "that user, who has not played here,"
    others = listed((p.tag for p in companions), at_most=5) if companions else ""
    also = f" It holds for {others} too, on the same host." * bool(others)
    return Reply(f"bans {name} {terms}.{also}", narrated=True)


def unban(context: Context, order: Order) -> Reply:
    if order.text and not players_named(context, order.text):
        player, bans = None, _bans_without_a_player(context, order.text)
    else:
        player = subject(context, order)
        bans = bans_on_player(context, player) or _bans_without_a_player(context, order.text)
    if not bans:
        name = player.tag if player else echo(order.text)
        raise BadInput(f"There is no ban on {name}; {context.spell('mod')} lists the bans.")
    names = listed((_names_under(context, each) for each in bans), at_most=5)
    for each in bans:
        context.bans.lift(each.id)
    redraw_board(context)
    record(context, order, player, "" if player else f"#{bans[0].id}")
    return Reply(f"lifts the ban on {names}.", narrated=True)


def ban_line(context: Context, held: Ban) -> str:
    reason = f" ({held.reason})" * bool(held.reason)
    return f"#{held.id} {_names_under(context, held)} until {moment(context, held.until)}{reason}"


def _names_under(context: Context, held: Ban) -> str:
    tags = [context.tx.players.player_with_id(each).tag for each in held.player_ids]
    return listed(tags, at_most=3) if tags else FORGOTTEN


def _bans_without_a_player(context: Context, text: str) -> list[Ban]:
    """By the ban's number, by a mention, or by the name of a player who is forgotten."""
    if numbered := re.fullmatch(r"#?([0-9]+)", text):
        return [each for each in context.bans.all() if each.id == int(numbered[1])]
    found = bans_on(context, [mentioned_key(text) or _name_sign(bare_name(text))])
    return [each for each in found if not each.player_ids]


def _banned_host(context: Context, player: Player) -> str | None:
    """A host that the moderator shares, as on a web gateway, is no sign of one person."""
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
    marks: dict[bytes, int | None] = {mark(context, _name_sign(player.own_name)): None}
    for each in (player, *companions):
        for key in context.accounts.keys_of(each):
            for sign in signs_of(key, _banned_host(context, player)):
                marks[mark(context, sign)] = each.id if sign == key else None
    return marks


def _name_sign(name: str) -> str:
    """No speaker bears it. It lets `unban` find a player who has been forgotten."""
    return f"name:{folded(name)}"
