"""A loopback server that says exactly what a test tells it to, and a game that does the same."""

import asyncio
from contextlib import asynccontextmanager

from bot.framework.pastes import Pastes
from bot.framework.scheduler.feed import StorageUnavailable
from bot.game import wall_clock
from bot.messages.announcement import Announcement
from bot.messages.origin import Networks
from bot.messages.reply import Reply
from bot.registry import REGISTRY
from tests.irc.client import BOT, CHANNEL
from tests.irc.peer import PATIENCE, Peer
from tests.irc.servers import HOST

OTHER_CHANNEL = "#other"


class Link(Peer):
    """The server's end of one of the bot's connections."""

    def react(self, line):
        if line.startswith("QUIT"):
            self.hang_up()
        elif line.startswith("USERHOST "):
            self.tell_userhost(line.split()[1])

    def tell_userhost(self, nick):
        self.send(f":server 302 {BOT} :{nick}=+{nick}@{nick}.invalid")

    async def offer(self, capabilities=""):
        await self.expect("^USER ")
        self.send(f":server CAP * LS :{capabilities}")

    async def acknowledge(self):
        requested = await self.expect("^CAP REQ :(.*)")
        self.send(f":server CAP * ACK :{requested[1]}")

    async def welcome(self, nick=BOT, software="scripted"):
        await self.expect("^CAP END")
        self.send(f":server 001 {nick} :Welcome", f":server 004 {nick} server {software} i o")

    async def admit(self, nick=BOT):
        await self.expect(f"^JOIN {CHANNEL}")
        self.send(f":{nick}!forgebot@bot.invalid JOIN {CHANNEL}")

    def say(self, nick, text, target=CHANNEL, tags=""):
        self.send(f"{tags and f'@{tags} '}:{nick}!{nick}@{nick}.invalid PRIVMSG {target} :{text}")

    async def reply(self, target=CHANNEL):
        return (await self.expect(f"^PRIVMSG {target} :(.*)"))[1]

    async def catch_up(self):
        """Return once the bot has read everything sent so far."""
        self.send("PING :caught up")
        await self.expect("^PONG :caught up")


class ScriptedServer:
    def __init__(self, link):
        self._link = link
        self.port = None
        self.links = []
        self._arrivals = asyncio.Queue()

    def on_connection(self, reader, writer):
        self.links.append(self._link(reader, writer))
        self._arrivals.put_nowait(self.links[-1])

    async def accept(self, seconds=PATIENCE):
        return await asyncio.wait_for(self._arrivals.get(), seconds)

    async def accept_into_channel(self, seconds=PATIENCE):
        link = await self.accept(seconds)
        await link.offer()
        await link.welcome()
        await link.admit()
        return link


@asynccontextmanager
async def scripted_server(link=Link):
    server = ScriptedServer(link)
    async with await asyncio.start_server(server.on_connection, HOST, 0) as listener:
        server.port = listener.sockets[0].getsockname()[1]
        try:
            yield server
        finally:
            for link in server.links:
                link.hang_up()


class ScriptedNight:
    """The announcements that a test has made, and what the adapter told its feeds."""

    def __init__(self):
        self.unsent = []
        self.venues = []
        self.arrivals = []
        self.outages = []
        """The feed's methods that fail when next called, once for each time they are listed."""

    def announce(self, reply, channel=CHANNEL):
        self.unsent.append(Announcement(id(reply), channel, reply))

    def store(self, method):
        if method in self.outages:
            self.outages.remove(method)
            raise StorageUnavailable("database is locked")


class ScriptedFeed:
    def __init__(self, night, audience):
        self._night = night
        self._serves = audience.serves

    async def offer_venue(self, channel):
        self._night.store("offer_venue")
        self._night.venues.append((channel, self._served()))

    async def arrive(self):
        self._night.store("arrive")
        self._night.arrivals.append(self._served())

    async def news(self):
        self._night.store("news")
        return [item for item in self._night.unsent if self._serves(item.channel)]

    async def sent(self, announcement):
        self._night.store("sent")
        self._night.unsent.remove(announcement)

    def _served(self):
        return list(filter(self._serves, (CHANNEL, OTHER_CHANNEL)))


class EchoGame:
    """Answers with the arguments, or with a reply prepared for them. `slow` waits for `go_on`."""

    def __init__(self):
        self.requests = []
        self.pastes = Pastes(REGISTRY)
        self.prepared = {}
        self.networks = Networks()
        self.go_on = asyncio.Event()
        self.night = ScriptedNight()

    def gather(self, player, line, prefix):
        return self.pastes.gather(player, line, prefix, wall_clock())

    async def irc_networks(self):
        self.night.store("irc_networks")
        return self.networks

    async def save_irc_networks(self, networks):
        self.night.store("save_irc_networks")
        self.networks = networks

    def feed(self, audience):
        return ScriptedFeed(self.night, audience)

    async def ping(self):
        """Storage answers in order, so this waits behind a slow request."""
        if any(request.arguments == "slow" for request in self.requests):
            await self.go_on.wait()

    async def handle(self, request):
        self.requests.append(self.pastes.attach(REGISTRY.resolve(request, wall_clock())))
        if request.arguments == "slow":
            await self.go_on.wait()
        return self.prepared.get(request.arguments, Reply(request.arguments or request.command))
