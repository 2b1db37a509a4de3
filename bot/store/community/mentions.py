"""How a stored record names its player, who may since have been banned or forgotten."""

from sqlalchemy import case, func, or_

from bot.store.moderation.bans import BANNED_PLAYERS
from bot.store.schema import players

# Both are for a query with an outer join to `players`.
MENTION = case(
    (players.c.id.in_(BANNED_PLAYERS), "a banned player"),
    else_=func.coalesce(players.c.name, "a forgotten smith"),
).label("name")
IS_NOT_BANNED = or_(players.c.id.is_(None), players.c.id.not_in(BANNED_PLAYERS))
