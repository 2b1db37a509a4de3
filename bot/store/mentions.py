"""Whom a stored record names and ranks. Its player may since have been banned or forgotten."""

from sqlalchemy import ColumnElement, case, exists, func, or_, select

from bot.messages.request import HOME_REALM, Platform
from bot.store.bans import BANNED_PLAYERS
from bot.store.schema import identities, players

_identity = identities.alias()
_IS_IN_CHAT = ~_identity.c.key.startswith(f"{Platform.CONSOLE}:")
_HAS_A_COMMUNITY = exists().where(_identity.c.realm == HOME_REALM, _IS_IN_CHAT)


def is_rival(player_id: ColumnElement[int]) -> ColumnElement[bool]:
    """False for an unlinked terminal player, once anybody plays in their realm from chat.

    The terminal can set the clock and read the seed, so it is no fair match for a community.
    """
    # For an EXISTS under an OR, PostgreSQL would read and hash every identity.
    in_chat = select(_identity.c.key).where(_identity.c.player_id == player_id, _IS_IN_CHAT)
    is_in_chat = in_chat.limit(1).scalar_subquery().is_not(None)
    return or_(player_id.is_(None), is_in_chat, ~_HAS_A_COMMUNITY)


def is_ranked(player_id: ColumnElement[int]) -> ColumnElement[bool]:
    """The condition for every ranking. A forgotten player, whose id is null, keeps their place."""
    return is_rival(player_id) & or_(player_id.is_(None), player_id.not_in(BANNED_PLAYERS))


# Both are for a query with an outer join to `players`.
MENTION = case(
    (players.c.id.in_(BANNED_PLAYERS), "a banned player"),
    else_=func.coalesce(players.c.name, "a forgotten smith"),
).label("name")
IS_RANKED = is_ranked(players.c.id)
