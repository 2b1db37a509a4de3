"""The `mydata` and `forgetme` commands."""

import json

from bot.commands.framework.bans import bans_on_speaker, moment
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Shape, command
from bot.commands.framework.permissions import PRIVATE
from bot.commands.night.seating import keep_seat_taken
from bot.messages.reply import Attachment, Reply, Section
from bot.store.accounts import WAIT, Row
from bot.text.bad_input import BadInput
from bot.text.grammar import counted

_WAIT_TERMS = (
    "new heroes start without torches or a wish, and the account cannot give, make a challenge, "
    "attack a boss or try the daily hand"
)
_NOTHING = "Nothing is stored about this account."
_IF_ANY = {
    "gifts": "gift notice",
    "gifts_given": "sent gift notice",
    "challenges": "challenge",
    "challenges_made": "sent challenge",
    "past_standings": "past standing",
    "past_firsts": "past first",
    "reminders": "night reminder",
    "boss_attackers": "boss tally",
    "daily_records": "daily record",
    "bans": "ban",
    "mod_log": "moderator's note",
    "as_moderator": "logged action",
}


@command(
    "mydata",
    Group.META,
    does="Get all that is stored about you.",
    examples=("mydata",),
    rights=(PRIVATE,),
)
def mydata(context: Context) -> Reply:
    accounts, key = context.accounts, context.request.identity.key
    stored = [accounts.export(player) for player in accounts.everywhere(key)]
    linking = " A link is pending too." if context.tx.links.involving(key) else ""
    notes = linking + _what_stays(context)
    if not stored:
        return Reply(f"No heroes are stored.{notes}" if notes else _NOTHING, private=True)
    return Reply(
        f"This is what is stored. {context.spell('forgetme')} deletes it.{notes}",
        tuple(map(_gist, stored)),
        attachment=Attachment("forgebot-data.json", json.dumps({"players": stored}, indent=1)),
        private=True,
    )


@command(
    "forgetme",
    Group.META,
    Argument("confirm", "Delete it all, for good", Shape.FLAG),
    does="Delete your heroes and all else that is stored about you, in every realm.",
    examples=("forgetme confirm",),
    forgets_paste=True,
)
def forgetme(context: Context, confirm: bool = False) -> Reply:
    player_ids = context.accounts.everywhere(context.request.identity.key)
    key = context.request.identity.key
    if not (player_ids or context.tx.links.involving(key)):
        note = _what_stays(context)
        return Reply(
            f"No heroes are stored.{note}" if note else _NOTHING, private=context.request.private
        )
    if not confirm:
        heroes = sum(len(context.accounts.export(player)["heroes"]) for player in player_ids)
        raise BadInput(
            f"That deletes {heroes} hero{'es' * (heroes != 1)} with their fame, here and on any "
            f"linked account, for good. For {WAIT.days} days {_WAIT_TERMS}; "
            f"{context.spell('forgetme confirm')} does it."
        )
    # Having only withdrawn a link, they have nothing to wait for.
    wait_ends = context.now + WAIT if player_ids else None
    keep_seat_taken(context)
    for forgotten in context.accounts.forget(player_ids) | {key}:
        context.accounts.retire(context.digest("identity", forgotten), wait_ends)
        context.tx.links.close_involving(forgotten)
    context.reload()
    return Reply(f"It is all deleted.{_what_stays(context)}", private=context.request.private)


def _what_stays(context: Context) -> str:
    bans, wait_ends = bans_on_speaker(context), context.waits_until()
    ban = f" A ban stays until {moment(context, bans[0].until)}, as a hash." if bans else ""
    return ban + (f" Until {moment(context, wait_ends)}, {_WAIT_TERMS}." if wait_ends else "")


def _gist(player: Row) -> Section:
    heroes = (
        f"{hero['variant']}{' sandbox' * hero['sandbox']}: "
        f"{counted(len(hero['document']['hero']['pack'].get('items', ())), 'item')}, "
        f"{counted(hero['actions'], 'action')}, fame {hero['fame']}"
        for hero in player["heroes"]
    )
    name, hidden = player["name"], player["hidden_name"]
    entries = (
        f"name {hidden}, hidden as {name}" if hidden else f"name {name}",
        *(f"identity {identity['key']}" for identity in player["identities"]),
        *heroes,
        counted(len(player["firsts"]), "first"),
        counted(len(player["graves"]), "grave"),
        counted(len(player["seats"]), "game night"),
        *(counted(len(player[table]), noun) for table, noun in _IF_ANY.items() if player[table]),
    )
    return Section(f"Realm {player['realm']}", entries)
