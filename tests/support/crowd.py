"""An IRC server on loopback with one client, the bot, and a crowd of players who only ask."""

import asyncio
import subprocess
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress

from tests.support.daemons import HOST

SERVER, CHANNEL = "bench.invalid", "#game"


class Crowd:
    def __init__(self):
        self.joined = asyncio.Event()
        self.left = asyncio.Event()
        self._waiting = defaultdict(deque)
        self._nick = "*"
        self._writer = None

    def ask(self, nick, text, message_id=None):
        reply = asyncio.get_running_loop().create_future()
        self._waiting[nick].append(reply)
        self.say(nick, text, message_id)
        return reply

    def say(self, nick, text, message_id=None):
        """In the channel. With an id, the player has an account too."""
        tags = f"@account={nick};msgid={message_id} " if message_id else ""
        self._send(f"{tags}:{nick}!{nick}@{nick}.invalid PRIVMSG {CHANNEL} :{text}")

    async def serve(self, reader, writer):
        self._writer = writer
        with suppress(ConnectionError):
            async for raw in reader:
                head, _, last = raw.decode().rstrip("\r\n").partition(" :")
                self._hear(*head.split(), *filter(None, [last]))
        writer.close()
        self.left.set()

    def _hear(self, verb, *words):
        match verb, words:
            case "PRIVMSG", (_, line):
                nick, _, text = line.partition(": ")
                if self._waiting[nick] and not (reply := self._waiting[nick].popleft()).done():
                    reply.set_result(text)
            case "PING", (token,):
                self._send(f":{SERVER} PONG {SERVER} :{token}")
            case "NICK", (nick,):
                self._nick = nick
            case "CAP", ("LS", *_):
                self._say("CAP", "LS :")
            case "CAP", ("END",):
                self._say("001", ":Welcome")
                self._say("004", f"{SERVER} bench iow bklmnot")
                self._say("005", "CHANTYPES=# PREFIX=(ov)@+ CASEMAPPING=rfc1459 :are supported")
                self._say("376", ":End of MOTD")
            case "JOIN", _:
                self._send(f":{self._nick}!bot@bot.invalid JOIN {CHANNEL}")
                self._say("353", f"= {CHANNEL} :{self._nick}")
                self._say("366", f"{CHANNEL} :End of NAMES")
                self.joined.set()
            case "WHO", (mask, *_):
                self._say("315", f"{mask} :End of WHO")
            case "QUIT", _:
                self._writer.close()

    def _say(self, verb, rest):
        self._send(f":{SERVER} {verb} {self._nick} {rest}")

    def _send(self, line):
        if not self._writer.is_closing():
            self._writer.write(f"{line}\r\n".encode())


class EchoingCrowd(Crowd):
    """With `echo-message`, so the bot takes no line for sent until it has been heard here."""

    def __init__(self):
        super().__init__()
        self.capabilities = []
        self.has_heard_news = False
        self._announcements = []

    def take_announcements(self):
        taken, self._announcements = self._announcements, []
        return taken

    def _hear(self, verb, *words):
        match verb, words:
            case "CAP", ("LS", *_):
                self._say("CAP", "LS :account-tag echo-message message-tags")
                return
            case "CAP", ("REQ", wanted):
                self.capabilities = wanted.split()
                self._say("CAP", f"ACK :{wanted}")
            case "PRIVMSG", (target, line):
                self._send(f":{self._nick}!bot@bot.invalid PRIVMSG {target} :{line}")
                if target == CHANNEL and not line.partition(" ")[0].endswith(":"):
                    self.has_heard_news = True
                    self._announcements.append(line)
        super()._hear(verb, *words)


@asynccontextmanager
async def listening(kind=Crowd):
    crowd = kind()
    listener = await asyncio.start_server(crowd.serve, HOST, 0)
    try:
        yield crowd, listener.sockets[0].getsockname()[1]
    finally:
        listener.close()


@asynccontextmanager
async def connected(launch, home):
    """Run the bot for which `launch(port)` gives a command and an environment, until it joins."""
    async with listening() as (crowd, port):
        command, environment = launch(port)
        with (home / "bot.log").open("ab") as log:
            bot = await asyncio.create_subprocess_exec(
                *command,
                env=environment,
                cwd=home,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            await asyncio.wait_for(crowd.joined.wait(), 30)
            yield crowd, bot
        except TimeoutError:
            raise SystemExit(
                f"{(home / 'bot.log').read_text()[-1000:]}\nThe bot fell silent."
            ) from None
        finally:
            bot.terminate()
            await bot.wait()


def forgebot_settings(database_url, port):
    """With flood limits off, as they are for its peer."""
    return {
        "database_url": database_url,
        "seed": "bench",
        "commands_per_minute": 0,
        "irc_host": HOST,
        "irc_port": port,
        "irc_tls": False,
        "irc_channels": CHANNEL,
        "irc_line_interval": 0,
    }


async def load(crowd, players, seconds, message_ids=None):
    """Each player dips again once it is answered. Returns the latencies and the time taken."""
    latencies, start = [], time.perf_counter()

    async def play(nick):
        while (sent := time.perf_counter()) < start + seconds:
            await crowd.ask(nick, "!dip a", message_ids and next(message_ids))
            latencies.append(time.perf_counter() - sent)

    await asyncio.wait_for(asyncio.gather(*(play(f"p{n}") for n in range(players))), seconds + 15)
    return latencies, time.perf_counter() - start


def megabytes_of(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) / 1024
