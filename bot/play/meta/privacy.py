"""The `mydata` and `forgetme` commands."""

import json
from collections import Counter
from collections.abc import Collection

from bot.framework.bans import bans_on_speaker
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.framework.permissions import PRIVATE
from bot.messages.blocks import Section
from bot.messages.reply import Attachment, Reply
from bot.play.meta.own_heroes import described
from bot.store.accounts import WAIT, Row
from bot.store.realms import solo_realm
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import counted, listed

_WAIT_TERMS = (
    "new heroes start without torches or a wish, and the account cannot give, make a challenge, "
    "forge with a friend, attack a boss or try the daily hand"
)
_NOTHING = "Nothing is stored about this account."
_IF_ANY = {
    "finest_pieces": "record piece",
    "gifts": "gift notice",
    "gifts_given": "sent gift notice",
    "past_standings": "past standing",
    "past_firsts": "past first",
    "bans": "ban",
}


@command(
    "mydata",
    Group.META,
    slash="account mydata",
    does="Get all that is stored about you.",
    examples=("mydata",),
    rights=(PRIVATE,),
)
def mydata(context: Context) -> Reply:
    accounts, key = context.tx.accounts, context.request.identity.key
    stored = [accounts.export(player) for player in accounts.everywhere(key)]
    linking = " A link is pending too." if context.tx.links.involving(key) else ""
    notes = linking + _deletes_too(context, stored) + _what_stays(context)
    if not stored:
        return Reply(f"No heroes are stored.{notes}" if notes else _NOTHING, private=True)
    return Reply(
        f"This is what is stored. {as_command('forgetme')} deletes it.{notes}",
        tuple(_gist(context, player) for player in stored),
        attachment=Attachment("forgebot-data.json", json.dumps({"players": stored}, indent=1)),
        private=True,
    )


@command(
    "forgetme",
    Group.META,
    Argument("confirm", "Delete it all, for good", Shape.FLAG),
    slash="account forgetme",
    does="Delete your heroes and all else that is stored about you, in every realm.",
    examples=("forgetme confirm",),
    forgets_paste=True,
)
def forgetme(context: Context, confirm: bool = False) -> Reply:
    player_ids = context.tx.accounts.everywhere(context.request.identity.key)
    key = context.request.identity.key
    if not (player_ids or context.tx.links.involving(key) or _traces(context, [key])):
        note = _what_stays(context)
        return Reply(
            f"No heroes are stored.{note}" if note else _NOTHING, private=context.request.private
        )
    if not confirm:
        stored = [context.tx.accounts.export(player) for player in player_ids]
        heroes = [described(context, own) for own in context.tx.accounts.heroes_of(player_ids)]
        named = f": {'; '.join(heroes)}" if heroes else ""
        raise BadInput(
            f"That deletes {len(heroes)} hero{'es' * (len(heroes) != 1)} and all your records, "
            f"for good{named}. For {WAIT.days} days {_WAIT_TERMS}; "
            f"{as_command('forgetme confirm')} does it.{_deletes_too(context, stored)}"
        )
    # Having only withdrawn a link, they have nothing to wait for.
    wait_ends = context.now + WAIT if player_ids else None
    players = list(context.tx.players.players_with_ids(player_ids).values())
    keys = {key, *(each for player in players for each in context.tx.accounts.keys_of(player))}
    for data in context.registry.personal_data:
        data.forget(context, players, keys)
    for player in players:
        if player.host:
            context.tx.accounts.retire(context.digest("host", player.host), wait_ends)
    context.tx.accounts.forget(player_ids)
    for forgotten in keys:
        context.tx.accounts.retire(context.digest("identity", forgotten), wait_ends)
        context.tx.links.close_involving(forgotten)
        context.tx.hold(own_game := solo_realm(context.tx.secret, forgotten))
        context.tx.removals.delete_all(own_game)
    context.reload()
    return Reply(f"It is all deleted.{_what_stays(context)}", private=context.request.private)


def _traces(context: Context, keys: Collection[str]) -> list[str]:
    return [each for data in context.registry.personal_data for each in data.traces(context, keys)]


def _deletes_too(context: Context, stored: list[Row]) -> str:
    keys = {identity["key"] for player in stored for identity in player["identities"]}
    traces = _traces(context, keys | {context.request.identity.key})
    return f" {as_command('forgetme')} also deletes {listed(traces)}." if traces else ""


def _what_stays(context: Context) -> str:
    bans, wait_ends = bans_on_speaker(context), context.waits_until()
    ban = f" A ban stays until {context.time_of(bans[0].until)}, as a hash." if bans else ""
    return ban + (f" Until {context.time_of(wait_ends)}, {_WAIT_TERMS}." if wait_ends else "")


def _gist(context: Context, player: Row) -> Section:
    nouns = dict(_IF_ANY)
    for data in context.registry.personal_data:
        nouns |= data.nouns
    heroes = (
        f"{hero['variant']}{' sandbox' * hero['sandbox']}: "
        f"{counted(len(hero['document']['hero']['pack'].get('items', ())), 'item')}, "
        f"{counted(hero['actions'], 'action')}, fame {hero['fame']}"
        for hero in player["heroes"]
    )
    name, hidden = player["name"], player["hidden_name"]
    proposals = Counter(each["kind"] for each in player["proposals"])
    proposals.update(f"sent {each['kind']}" for each in player["proposals_made"])
    entries = (
        f"name {hidden}, hidden as {name}" if hidden else f"name {name}",
        *(f"identity {identity['key']}" for identity in player["identities"]),
        *heroes,
        counted(len(player["firsts"]), "first"),
        counted(len(player["graves"]), "grave"),
        counted(len(player["seats"]), "game night"),
        *(counted(count, noun) for noun, count in proposals.items()),
        *(counted(len(player[table]), noun) for table, noun in nouns.items() if player[table]),
    )
    return Section(f"Realm {player['realm']}", entries)
