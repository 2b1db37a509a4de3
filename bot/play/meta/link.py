"""The `link` command: it joins two accounts, and lets a player choose among their heroes."""

import base64
import re
from dataclasses import replace

from bot.framework.bans import bans_on, bans_on_speaker
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.framework.permissions import ACCOUNT, PRIVATE_AT_HOME
from bot.gamedata.loader import all_variants
from bot.messages.reply import Reply
from bot.messages.request import HOME_REALM
from bot.play.meta.own_heroes import keep_hero, list_heroes, play_hero
from bot.store.links import LINK_LIFETIME, Link
from bot.store.records import Player
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import counted, listed
from bot.text.parse.cleanup import name_key

_CODE_BYTES = 5


@command(
    "link",
    Group.META,
    Argument(
        "code", "The code from your other account; or: confirm, cancel, heroes, play N, keep N"
    ),
    slash="account link",
    does="Join your Discord and IRC accounts, or choose among your heroes.",
    examples=("link", "link heroes"),
    rights=(ACCOUNT, PRIVATE_AT_HOME),
)
def link(context: Context, code: str = "") -> Reply:
    own = context.tx.links.find(context.now, issuer=context.request.identity.key)
    word = name_key(code)
    if word == "heroes":
        return list_heroes(context)
    if choice := re.fullmatch(r"(play|keep)\s+#?([0-9]{1,10})", code.strip().casefold()):
        return (play_hero if choice[1] == "play" else keep_hero)(context, int(choice[2]))
    if word == "confirm" or word.startswith("keep"):
        summary = _confirm(context, own, keep=word.removeprefix("confirm").removeprefix("keep"))
    elif word == "cancel":
        context.tx.links.close_involving(context.request.identity.key)
        summary = "No link is pending now."
    elif word:
        summary = _claim(context, word.upper())
    elif own and own.claimant:
        summary = (
            f"{_claimant(own)} has entered the code. If that is you, "
            f"{as_command('link confirm')}; if not, "
            f"{as_command('link cancel')}."
        )
    else:
        summary = _issue(context)
    return Reply(summary, private=True)


def _issue(context: Context) -> str:
    key = context.request.identity.key
    code = base64.b32encode(context.digest("link", key, context.now)[:_CODE_BYTES]).decode()
    context.tx.links.save(Link(code, key, context.now + LINK_LIFETIME))
    return (
        f"Within ten minutes, send link {code} to the bot in private from your other account. "
        f"Then come back here for {as_command('link confirm')}."
    )


def _claim(context: Context, code: str) -> str:
    identity = context.request.identity
    found = context.tx.links.find(context.now, code=code)
    if found is None or found.claimant:
        raise BadInput(
            f"That code is wrong, used or too old; {as_command('link')} gives a new one."
        )
    _check_platforms(context, found.issuer, identity.key)
    context.tx.links.save(replace(found, claimant=identity.key, claimant_name=identity.name))
    return "The code is good. To finish, send link confirm from the account that asked for it."


def _confirm(context: Context, own: Link | None, keep: str) -> str:
    tx = context.tx
    if own is None or own.claimant is None:
        raise BadInput(
            f"Nobody has entered a code of yours; {as_command('link')} says how it goes."
        )
    _check_platforms(context, own.issuer, own.claimant)
    here, there = _platform(own.issuer), _platform(own.claimant)
    mine, theirs = (tx.players.find_player(HOME_REALM, key) for key in (own.issuer, own.claimant))
    if bans_on_speaker(context) or bans_on(context, [own.claimant], theirs):
        raise BadInput("One of the accounts is banned from the game; link them once that is over.")
    for data in context.registry.personal_data:
        data.check_link(context, (own.issuer, own.claimant))
    clashes = _clashes(context, mine, theirs, here, there) if mine and theirs else []
    if clashes and keep not in (here, there):
        raise BadInput(
            f"You and {_claimant(own)} both have {listed(clashes)}, and heroes never merge; "
            f"{as_command(f'link keep {here}')} or {as_command(f'link keep {there}')} "
            "deletes the other side's."
        )

    mine = mine or context.player
    if theirs is None:
        context.tx.accounts.add_identity(mine, own.claimant, own.claimant_name or "")
    elif keep == there:
        context.registry.unite(tx, theirs, mine)
    else:
        context.registry.unite(tx, mine, theirs)
    context.tx.links.close(own)
    context.reload()
    tx.players.note_play(context.player, context.now)  # So direct messages come here from now on.
    return (
        f"Linked with {_claimant(own)}. Both now play the same heroes, at present in "
        f"{context.variant.title}; those in other games stay there, and "
        f"{as_command('link heroes')} lists them."
    )


def _check_platforms(context: Context, *keys: str) -> None:
    """Refuses two accounts on one platform. Each IRC network counts apart, as the bot may move."""
    held: list[str] = []
    for key in keys:
        player = context.tx.players.find_player(HOME_REALM, key)
        held += context.tx.accounts.keys_of(player) if player else [key]
    networks = {(_platform(key), key.partition("@")[2]) for key in held}
    if len(networks) < len(held) or len(set(map(_platform, keys))) < len(keys):
        raise BadInput(
            "A player has one account on each platform; enter the code from another one."
        )


def _clashes(context: Context, mine: Player, theirs: Player, here: str, there: str) -> list[str]:
    """Describes the heroes that both sides have, with what is at stake."""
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
