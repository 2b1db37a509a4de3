"""The far end of an IRC connection. It shares no code with the bot, so it can disagree with it."""

import asyncio
import re
from contextlib import suppress

PATIENCE = 20


class Peer:
    def __init__(self, reader, writer):
        self._reader = reader
        self._writer = writer
        self.heard = []
        """Every line read so far, without its CR LF."""

    def send(self, *lines):
        self.send_bytes("".join(f"{line}\r\n" for line in lines).encode())

    def send_bytes(self, data):
        self._writer.write(data)

    async def read_line(self):
        """None once the other end has hung up."""
        if not (raw := await self._reader.readline()):
            return None
        line = raw.decode().removesuffix("\r\n")
        self.heard.append(line)
        self.react(line)
        return line

    async def expect(self, pattern):
        """Read on to the next line in which `pattern` is found, and return the match."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while (line := await self.read_line()) is not None:
                    if found := re.search(pattern, line):
                        return found
        raise AssertionError(f"No line matched {pattern!r}. The last were: {self.heard[-8:]}")

    def react(self, line):
        """Called with each line that is read."""

    def hang_up(self):
        self._writer.transport.abort()
