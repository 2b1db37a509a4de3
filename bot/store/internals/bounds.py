"""Bounds the tables that would otherwise grow for ever."""

from functools import cache

from sqlalchemy import Connection, Delete, Table, bindparam, delete, select


def keep_newest(connection: Connection, table: Table, realm: str, count: int) -> None:
    """Delete all but the realm's `count` rows with the highest ids."""
    connection.execute(_pruning(table), {"of": realm, "kept": count})


@cache
def _pruning(table: Table) -> Delete:
    is_here = table.c.realm == bindparam("of")
    older = select(table.c.id).where(is_here).order_by(table.c.id.desc()).offset(bindparam("kept"))
    return delete(table).where(is_here, table.c.id <= older.limit(1).scalar_subquery())
