"""What `forgetme` erases of the moderators' notes about an account, and what it keeps for bans."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from bot.features.moderation.store import LatelyForgotten, ModLog
from bot.framework.bans import mark_in, name_sign, signs_of
from bot.framework.context import Context
from bot.messages.origin import IRC_SERVER
from bot.messages.request import HOME_REALM
from bot.store.accounts import WAIT
from bot.store.bans import BanReason
from bot.store.jobs import Job, JobKind
from bot.store.records import Player

_LISTS = ("moderators", "hosts")


def traces_of(context: Context, keys: Collection[str]) -> list[str]:
    """Returns a phrase for each trace, to follow the word "deletes"."""
    accounts = _irc_accounts(keys)
    lists = context.tx.realms.get(HOME_REALM).on(IRC_SERVER) if accounts else None
    found = [
        f"your place among the {name}"
        for name in _LISTS
        if lists and accounts & getattr(lists, name).keys()
    ]
    changes = ModLog(context.tx, HOME_REALM).details("config") if accounts else {}
    if any(_without(accounts, detail) != detail for detail in changes.values()):
        found.append("your name in the moderators' log")
    reasons = (f" ({ban.reason})" * context.request.private for ban in _reasons(context, keys))
    return found + [f"the reason for a ban{reason}" for reason in reasons]


def forget(context: Context, players: Sequence[Player], keys: Collection[str]) -> None:
    for player in players:
        _keep_bannable(context, player)
    _erase_traces(context, keys)


def _keep_bannable(context: Context, player: Player) -> None:
    """Keeps a player's marks for a while, or `forgetme` would be a way to dodge a ban."""
    if player.admin:
        return
    tx, realm, keys = context.tx, player.realm, context.tx.accounts.keys_of(player)
    marks = [mark_in(context, realm, sign) for key in keys for sign in signs_of(key, player.host)]
    kept = LatelyForgotten(tx, realm)
    for name in sorted(set(map(name_sign, (player.name, *tx.players.names_of(player))))):
        kept.add(mark_in(context, realm, name), marks, context.now + WAIT)
    tx.jobs.schedule(Job(realm, JobKind.FORGOTTEN_EXPIRY), kept.next_expiry())


def _erase_traces(context: Context, keys: Collection[str]) -> None:
    tx = context.tx
    for ban in _reasons(context, keys):
        tx.bans(ban.realm).erase_reason(ban.id)
        log = ModLog(tx, ban.realm)
        for case, detail in log.details("ban").items():
            if detail.endswith(reason := f" ({ban.reason})"):
                log.reword(case, detail.removesuffix(reason))
    if accounts := _irc_accounts(keys):
        home, log = tx.realms.get(HOME_REALM), ModLog(tx, HOME_REALM)
        lists = home.on(IRC_SERVER)
        moderators, hosts = (
            {key: name for key, name in named.items() if key not in accounts}
            for named in (lists.moderators, lists.hosts)
        )
        if (left := replace(lists, moderators=moderators, hosts=hosts)) != lists:
            tx.realms.save(HOME_REALM, home.with_server(IRC_SERVER, left))
        for case, detail in log.details("config").items():
            if (reworded := _without(accounts, detail)) != detail:
                log.reword(case, reworded)


def _reasons(context: Context, keys: Collection[str]) -> list[BanReason]:
    joined = context.tx.realms.get(HOME_REALM).joined
    return context.tx.bans(context.request.realm).reasons_anywhere(
        keys, partial(mark_in, context), joined
    )


def _irc_accounts(keys: Collection[str]) -> set[str]:
    return {key.removeprefix("irc:") for key in keys if key.startswith("irc:")}


def _without(accounts: Collection[str], change: str) -> str:
    """Takes the accounts out of the log's line for a setting, such as `hosts: ann and bob`."""
    setting, _, value = change.partition(": ")
    if setting not in _LISTS:
        return change
    parts = re.split("(, | and )", value)
    shown = ("a forgotten smith" if part.lower() in accounts else part for part in parts)
    return f"{setting}: {''.join(shown)}"
