"""A player's IRC client, for talking to the bot through a real server."""

import asyncio
import re
from contextlib import asynccontextmanager

from tests.irc.peer import Peer
from tests.irc.servers import HOST

BOT = "Forgebot"
CHANNEL = "#forge"
BOLD = "\x02"


class Client(Peer):
    def __init__(self, reader, writer, nick):
        super().__init__(reader, writer)
        self.nick = nick

    def react(self, line):
        if line.startswith("PING "):
            self.send(line.replace("PING", "PONG", 1))

    async def register_account(self, password="correct-horse"):
        """Register this nick with NickServ, which also logs in."""
        self.send(f"PRIVMSG NickServ :REGISTER {password} nobody@forge.invalid")
        await self.expect(r"^\S+ 900 ")

    async def log_out(self):
        self.send("PRIVMSG NickServ :LOGOUT")
        await self.expect(r"^\S+ 901 ")

    async def rename(self, nick):
        self.send(f"NICK {nick}")
        await self.expect(rf"^:{self.nick}!\S+ NICK :?{nick}$")
        self.nick = nick

    async def wait_for_bot(self):
        """Return once the bot is in the channel, whether it came before or after this client."""
        self.send(f"NAMES {CHANNEL}")
        await self.expect(rf"^:{BOT}!\S+ JOIN |^\S+ 353 .*[ :@]{BOT}\b")

    def say(self, text):
        self.send(f"PRIVMSG {CHANNEL} :{text}")

    async def ask(self, text):
        """Say `text` in the channel, and return the bot's answer without its `nick: `."""
        self.say(text)
        answer = rf"^:{BOT}!\S+ PRIVMSG {CHANNEL} :{re.escape(self.nick)}: (.*)"
        return (await self.expect(answer))[1].replace(BOLD, "")

    async def ask_privately(self, text):
        self.send(f"PRIVMSG {BOT} :{text}")
        answer = rf"^:{BOT}!\S+ PRIVMSG {re.escape(self.nick)} :(.*)"
        return (await self.expect(answer))[1].replace(BOLD, "")

    async def quit(self):
        """Leave, and wait until the nick is free again."""
        self.send("QUIT")
        await self.expect("^ERROR ")


@asynccontextmanager
async def irc_clients(port, *nicks):
    """Clients that have joined the channel in order. InspIRCd welcomes only once a second."""
    clients = []
    try:
        for nick in nicks:
            clients.append(Client(*await asyncio.open_connection(HOST, port), nick))
            clients[-1].send(f"NICK {nick}", "USER player 0 * :A player")
        for client in clients:
            await client.expect(r"^\S+ 001 ")
            client.send(f"JOIN {CHANNEL}")
            await client.expect(r"^\S+ 366 ")
        yield clients
    finally:
        for client in clients:
            client.hang_up()


@asynccontextmanager
async def irc_client(port, nick):
    async with irc_clients(port, nick) as [client]:
        yield client
