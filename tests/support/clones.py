"""Fills a realm with copies of its first player, far faster than they could play."""

from sqlalchemy import insert, select

from bot.store.admin.engines import engine_for, read_url
from bot.store.schema import boss_attackers, dues, heroes, identities, players


def clone_first_player(database_url, count):
    """Add `p0`, `p1` and so on, each with the first player's heroes and part in the boss."""

    def rows_of(table, **which):
        columns = (column for column in table.c if column.name != "id")
        found = db.execute(select(*columns).where(*(table.c[k] == v for k, v in which.items())))
        return [dict(row) for row in found.mappings()]

    with engine_for(read_url(database_url)) as engine, engine.begin() as db:
        (player,), (identity,) = rows_of(players, id=1), rows_of(identities, player_id=1)
        owned = {table: rows_of(table, player_id=1) for table in (heroes, boss_attackers, dues)}
        for number in range(count):
            names = dict.fromkeys(("name", "folded_name"), f"p{number}")
            owner = {
                "player_id": db.scalar(insert(players).returning(players.c.id), player | names)
            }
            db.execute(insert(identities), identity | names | owner | {"key": f"test:p{number}"})
            for table, rows in owned.items():
                for row in rows:
                    db.execute(insert(table), row | owner)
