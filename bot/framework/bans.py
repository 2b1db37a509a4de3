"""Finds the bans on a speaker or a player.

A sign is something that a speaker is known by, such as their account or host, and a mark is a
sign's keyed hash. A ban is stored as marks, and applies to whoever has one of them.
"""

from collections.abc import Collection, Iterable

from bot.framework.context import Context
from bot.messages.request import Identity
from bot.store.bans import Ban, Marks
from bot.store.records import Player, folded
from bot.text.bad_input import BadInput
from bot.text.commands import as_command

MAX_MARKS = 100


def mark(context: Context, sign: str) -> bytes:
    return mark_in(context, context.request.realm, sign)


def marks_of(context: Context, sign: str) -> list[bytes]:
    """Returns the sign's mark in this realm, and in each server that was joined to it."""
    return context.tx.realms.digests(context.request.realm, "ban", sign)


def mark_in(context: Context, realm: str, sign: str) -> bytes:
    return context.digest("ban", realm, sign)


def name_sign(name: str) -> str:
    """Returns a sign that no speaker bears, by which a moderator can name a forgotten player."""
    return f"name:{folded(name)}"


def signs_of(key: str, host: str | None = None) -> list[str]:
    """Returns an identity's signs. A guest's key ends in a hash of their user and host."""
    origin = [f"origin:{key.rpartition(':')[2]}"] if key.startswith("guest:") else []
    return [key, *origin, *([f"host:{host}"] if host else [])]


def bans_on(context: Context, signs: Iterable[str], player: Player | None = None) -> list[Ban]:
    """Returns the bans that hold the player or any of the signs, the longest first."""
    if not (bans := context.tx.bans(context.request.realm).all()):
        return []
    return bans_bearing(bans, {each for sign in signs for each in marks_of(context, sign)}, player)


def bans_bearing(bans: Iterable[Ban], marks: Collection[bytes], player: Player | None) -> list[Ban]:
    held = (
        ban
        for ban in bans
        if not ban.marks.keys().isdisjoint(marks) or (player and player.id in ban.marks.values())
    )
    return sorted(held, key=lambda ban: ban.until, reverse=True)


def bans_on_speaker(context: Context) -> list[Ban]:
    identity = context.request.identity
    signs = [sign for key in _keys(identity) for sign in signs_of(key, identity.host)]
    return bans_on(context, signs, context.existing_player)


def bans_on_player(context: Context, player: Player) -> list[Ban]:
    if not context.tx.bans(context.request.realm).all():
        return []
    keys = context.tx.accounts.keys_of(player)
    return bans_on(context, (sign for key in keys for sign in signs_of(key, player.host)), player)


def update_bans(context: Context) -> Ban | None:
    """Lifts the bans that have run out, and returns the one that holds the speaker.

    The ban gains the speaker's current marks, so it follows a guest who logs in, and the reverse.
    """
    bans = context.tx.bans(context.request.realm)
    if not bans.all():
        return None
    bans.lift_expired(context.now)  # Their job may be late, or have nobody to run it.
    held = bans_on_speaker(context)
    for ban in held:
        if (marks := _new_marks(context, ban)) and len(ban.marks) < MAX_MARKS:
            bans.extend(ban.id, marks)
    return held[0] if held else None


def refuse_if_banned(context: Context) -> None:
    """Guards a part of a command whose declaration lets a banned player in."""
    if ban := update_bans(context):
        raise refusal_for(context, ban)


def refuse_while_waiting(context: Context, limit: str) -> None:
    """Refuses a speaker who was lately forgotten, saying what `limit` that puts on them."""
    if ends := context.waits_until():
        raise BadInput(f"After {as_command('forgetme')}, {limit} until {context.time_of(ends)}.")


def refusal_for(context: Context, ban: Ban) -> BadInput:
    return BadInput(
        f"You are banned from the game here until {context.time_of(ban.until)}. "
        f"Look-ups such as {as_command('recipe')} still work."
    )


def _keys(identity: Identity) -> Collection[str]:
    return (identity.key, identity.guest_key) if identity.guest_key else (identity.key,)


def _new_marks(context: Context, ban: Ban) -> Marks:
    """Returns the speaker's marks that the ban lacks. A mark never loses its player."""
    identity, player = context.request.identity, context.existing_player
    if not (player or identity.guest_key):
        return {}  # A guest who only changes nicks would fill the ban for nothing.
    owner = player.id if player else None
    own = {mark(context, key): owner if key == identity.key else None for key in _keys(identity)}
    return {
        digest: player_id
        for digest, player_id in own.items()
        if digest not in ban.marks or player_id not in (None, ban.marks[digest])
    }
