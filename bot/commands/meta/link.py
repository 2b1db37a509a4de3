"""The `link` command: one side gets a code, the other enters it, and the first confirms."""

import base64
from dataclasses import replace

from bot.commands.framework.bans import bans_on, bans_on_speaker
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, command
from bot.commands.framework.permissions import ACCOUNT, PRIVATE_AT_HOME
from bot.gamedata.loader import all_variants
from bot.messages.reply import Reply
from bot.messages.request import HOME_REALM
from bot.store.links import LINK_LIFETIME, Link
from bot.store.records import Player
from bot.text.bad_input import BadInput
from bot.text.grammar import counted, listed
from bot.text.parse.cleanup import name_key

_CODE_BYTES = 5


@command(
    "link",
    Group.META,
    Argument(
        "code", "The code from your other account; or: confirm, cancel, keep irc, keep discord"
    ),
    does="Join your Discord and IRC accounts, so that one hero plays on both.",
    examples=("link",),
    rights=(ACCOUNT, PRIVATE_AT_HOME),
)
def link(context: Context, code: str = "") -> Reply:
    with context.tx.upkeep():
        context.tx.links.close_expired(context.now)
    own = context.tx.links.find(issuer=context.request.identity.key)
    word = name_key(code)
    if word == "confirm" or word.startswith("keep"):
        summary = _confirm(context, own, keep=word.removeprefix("confirm").removeprefix("keep"))
    elif word == "cancel":
        summary = _cancel(context)
    elif word:
        summary = _claim(context, word.upper())
    elif own and own.claimant:
        summary = (
            f"{_claimant(own)} has entered the code. If that is you, "
            f"{context.spell('link confirm')}; if not, {context.spell('link cancel')}."
        )
    else:
        summary = _issue(context)
    return Reply(summary, private=True)


def _issue(context: Context) -> str:
    key = context.request.identity.key
    code = base64.b32encode(context.digest("link", key, context.now)[:_CODE_BYTES]).decode()
    context.tx.links.save(Link(code, key, int((context.now + LINK_LIFETIME).timestamp())))
    return (
        f"Within ten minutes, send link {code} to the bot in private from your other account. "
        f"Then come back here for {context.spell('link confirm')}."
    )


def _cancel(context: Context) -> str:
    context.tx.links.close_involving(context.request.identity.key)
    return "No link is pending now."


def _claim(context: Context, code: str) -> str:
    identity = context.request.identity
    found = context.tx.links.find(code=code)
    if found is None or found.claimant:
        raise BadInput(
            f"That code is wrong, used or too old; {context.spell('link')} gives a new one."
        )
    _check_platforms(context, found.issuer, identity.key)
    context.tx.links.save(replace(found, claimant=identity.key, claimant_name=identity.name))
    return "The code is good. To finish, send link confirm from the account that asked for it."


def _confirm(context: Context, own: Link | None, keep: str) -> str:
    spell, tx = context.spell, context.tx
    if own is None or own.claimant is None:
        raise BadInput(f"Nobody has entered a code of yours; {spell('link')} says how it goes.")
    _check_platforms(context, own.issuer, own.claimant)
    here, there = _platform(own.issuer), _platform(own.claimant)
    mine, theirs = (tx.players.find_player(HOME_REALM, key) for key in (own.issuer, own.claimant))
    if bans_on_speaker(context) or bans_on(context, [own.claimant], theirs):
        raise BadInput("One of the accounts is banned from the game; link them once that is over.")
    if all(tx.nights.joined_by(key) for key in (own.issuer, own.claimant)):
        raise BadInput("Both accounts are playing in a game night; link them once it is over.")
    clashes = _clashes(context, mine, theirs, here, there) if mine and theirs else []
    if clashes and keep not in (here, there):
        raise BadInput(
            f"You and {_claimant(own)} both have {listed(clashes)}, and heroes never merge; "
            f"{spell(f'link keep {here}')} or {spell(f'link keep {there}')} deletes "
            "the other side's."
        )

    mine = mine or context.player
    if theirs is None:
        context.accounts.add_identity(mine, own.claimant, own.claimant_name or "")
    elif keep == there:
        context.accounts.unite(theirs, mine)
    else:
        context.accounts.unite(mine, theirs)
    context.tx.links.close(own)
    context.reload()
    return (
        f"Linked with {_claimant(own)}. Both now play the same heroes, at present in "
        f"{context.variant.title}; those in a Discord server with a game of its own stay there."
    )


def _check_platforms(context: Context, *keys: str) -> None:
    platforms: list[str] = []
    for key in keys:
        player = context.tx.players.find_player(HOME_REALM, key)
        platforms += map(_platform, context.accounts.keys_of(player) if player else [key])
    if len(set(platforms)) < len(platforms):
        raise BadInput(
            "A player has one account on each platform; enter the code from another one."
        )


def _clashes(context: Context, mine: Player, theirs: Player, here: str, there: str) -> list[str]:
    """The heroes that both sides have, with what is at stake."""
    clashes = []
    for variant in all_variants():
        for sandbox in (False, True):
            records = [
                context.tx.players.find_hero(p, variant, sandbox=sandbox) for p in (mine, theirs)
            ]
            stakes = [
                f"{platform} {counted(len(record.hero.pack.items), 'item')}, "
                f"{counted(len(record.hero.discoveries), 'discovery')}"
                for platform, record in zip((here, there), records, strict=True)
                if record
            ]
            if all(records):
                kind = "sandbox" if sandbox else "hero"
                clashes.append(f"a {kind} in {variant.title} ({'; '.join(stakes)})")
    return clashes


def _platform(key: str) -> str:
    return key.partition(":")[0]


def _claimant(own: Link) -> str:
    return f"{own.claimant_name} ({own.claimant})"
