"""Tells which servers have removed the bot, from discord.py's cache of those that it is in.

At each login Discord lists all of a shard's servers, the unavailable ones too, and it reports an
outage apart from a removal. So a server that a ready shard's cache lacks has removed the bot.
"""

import discord

from bot.messages.request import Platform
from bot.settings import Settings


class Membership:
    def __init__(self, client: discord.AutoShardedClient, settings: Settings) -> None:
        self.changes = 0
        self._client = client
        self._home_servers = settings.discord_home_guilds
        self._before_login: dict[int, discord.Guild] = {}
        self._stale: dict[int, discord.Guild] = {}

    def is_member(self, realm: str) -> bool | None:
        """Answers None for a realm that this process cannot judge, such as another shard's."""
        platform, _, number = realm.partition(":")
        if platform != Platform.DISCORD or not self._client.shard_count:
            return None
        server = int(number)
        if server in self._home_servers:
            return True  # Whatever it played before it joined the home realm is kept.
        if (server >> 22) % self._client.shard_count not in self._client.shards:
            return None
        cached = self._client.get_guild(server)
        return cached is not None and cached is not self._stale.get(server)

    def note_change(self, server: discord.Guild) -> None:
        self._before_login.pop(server.id, None)
        self._stale.pop(server.id, None)
        self.changes += 1

    def note_disconnect(self, shard: int) -> None:
        self._before_login |= {g.id: g for g in self._client.guilds if g.shard_id == shard}

    def note_login(self, shard: int) -> None:
        """discord.py replaces the servers that a new login lists, and leaves the rest cached."""
        for server in self._client.guilds:
            if server.shard_id == shard and self._before_login.pop(server.id, None) is server:
                self._stale[server.id] = server
        self.changes += 1
