"""The players: accounts, guests and moderators, on IRC and in Discord, in two realms."""

from dataclasses import dataclass

from bot.messages.origin import IRC_SERVER, Directory, Origin
from bot.messages.reply import Reply
from bot.messages.request import (
    HOME_REALM,
    SLASH,
    Identity,
    Place,
    Platform,
    Request,
    split_command,
)

PREFIXES = {Platform.IRC: "!", Platform.DISCORD: SLASH}
CHANNELS = {Platform.IRC: ("#forge", "#games"), Platform.DISCORD: ("11", "12")}
_DIRECTORY = Directory({"11": "#forge", "12": "#games"}, roles={"21": "@smiths"})
_OTHER_REALM = "discord:2"


@dataclass
class Player:
    identity: Identity
    platform: Platform
    server: str
    realm: str = HOME_REALM
    moderates: bool = False
    reply: Reply | None = None
    """The last that they were given."""

    @property
    def prefix(self):
        return PREFIXES[self.platform]

    def request(self, line, channel=None):
        """Without a channel, in private."""
        in_discord = self.platform is Platform.DISCORD
        origin = Origin(
            self.server,
            (channel,) if channel else (),
            manages=self.moderates,
            directory=_DIRECTORY if in_discord else None,
        )
        return Request(
            self.identity,
            *split_command(line),
            self.realm,
            self.prefix,
            private=in_discord or not channel,
            has_buttons=in_discord,
            place=Place(self.platform, channel) if channel else None,
            origin=origin,
        )


def cast():
    """Cat plays in both realms."""
    guest = Identity("guest:gus", "gus", verified=False, host="a host")
    ann, cat = Identity("irc:ann", "ann", admin=True), Identity("discord:103", "cat")
    return [
        Player(ann, Platform.IRC, IRC_SERVER, moderates=True),
        Player(Identity("irc:bob", "bob"), Platform.IRC, IRC_SERVER),
        Player(guest, Platform.IRC, IRC_SERVER),
        Player(cat, Platform.DISCORD, "1"),
        Player(cat, Platform.DISCORD, "2", _OTHER_REALM),
        Player(Identity("discord:104", "Dan Dee"), Platform.DISCORD, "2", _OTHER_REALM, True),
    ]
