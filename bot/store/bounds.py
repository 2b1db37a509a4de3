"""Bounds the tables that would otherwise grow for ever."""

from sqlalchemy import Connection, Table, delete, select


def keep_newest(connection: Connection, table: Table, realm: str, count: int) -> None:
    """Delete all but the realm's `count` rows with the highest ids."""
    is_here = table.c.realm == realm
    newest_to_go = select(table.c.id).where(is_here).order_by(table.c.id.desc()).offset(count)
    is_old = table.c.id <= newest_to_go.limit(1).scalar_subquery()
    connection.execute(delete(table).where(is_here, is_old))
