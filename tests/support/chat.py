"""A player who types lines into the real game, so that a test reads like a transcript."""

from bot.messages.request import Identity, Place, Platform, Request, split_command
from tests.support.stats import stats

CHANNEL = Place(Platform.IRC, "#forge")


class Chat:
    def __init__(self, game, name="ann", realm="home"):
        self.game = game
        self.identity = Identity(f"test:{name}", name)
        self.realm = realm
        self.reply = None
        self._request_fields = {"private": True}

    def hosting(self, place=CHANNEL):
        """Speak from now on as an operator of that channel."""
        return self.speaking(place=place, may_host=True)

    def speaking(self, **request_fields):
        self._request_fields |= request_fields
        return self

    @property
    def hero(self):
        return self.reply.hero

    @property
    def text(self):
        return self.reply.plain_text(self.identity.name, "!")

    async def send(self, line, **request_fields):
        request_fields = self._request_fields | request_fields
        request = Request(self.identity, *split_command(line), self.realm, **request_fields)
        self.reply = await self.game.handle(request)
        return self.reply

    async def does(self, *lines):
        """Send lines that must all succeed, and return the text of the last reply."""
        for line in lines:
            assert (await self.send(line)).ok, f"{line}: {self.text}"
        return self.text

    async def is_refused(self, line):
        """Send a line that must be refused and change nothing, and return the reason."""
        before = (await self.send("hero")).hero, await stats(self.game)
        reply = await self.send(line)
        assert not reply.ok, f"{line}: {self.text}"
        assert "fault" not in reply.summary
        assert (reply.hero, await stats(self.game)) == before
        return reply.summary
