"""SQL for what a saved hero has yet to take in: a season's end, or a payout."""

from sqlalchemy import ColumnElement, exists, func, literal_column, select

from bot.store.schema import dues, heroes, payouts, seasons

IS_EARNED = payouts.c.at.is_not(None)
FAME_DUE = func.coalesce(dues.c.fame, payouts.c.fame)


def current_season(realm: str | ColumnElement[str]) -> ColumnElement[int]:
    # Literals spare each of a batch's rows two more values to bind.
    last = func.coalesce(func.max(seasons.c.number), literal_column("0"))
    return select(last + literal_column("1")).where(seasons.c.realm == realm).scalar_subquery()


def is_owed(player_id: ColumnElement[int]) -> ColumnElement[bool]:
    """Tells whether they have an earned due. As a column of their query, it costs no statement."""
    return exists().where(
        dues.c.player_id == player_id, dues.c.payout_id == payouts.c.id, IS_EARNED
    )


HAS_SEASON_ENDED = heroes.c.season != current_season(heroes.c.realm)
