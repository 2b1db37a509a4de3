"""What `forgebot stats` would count for an open game."""

from bot.store.admin.inspection import stats_of


async def stats(game):
    return await game._writer.run(lambda tx: stats_of(tx._connection))
