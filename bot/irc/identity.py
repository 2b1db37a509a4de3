"""Who sent a message. Nothing is remembered between messages, so a borrowed nick opens no pack."""

from hashlib import sha256

from bot.irc.casemapping import ASCII
from bot.irc.message import Message
from bot.request import Identity


def identify(message: Message, *, trust_guests: bool = False) -> Identity:
    account = message.tags.get("account")
    if account and account != "*":
        return Identity(f"irc:{_fold(account)}", message.nick)
    origin = sha256(_fold(message.userhost).encode()).hexdigest()[:16]
    return Identity(f"guest:{_fold(message.nick)}:{origin}", message.nick, verified=trust_guests)


def _fold(name: str) -> str:
    # Keys are stored for good, so they cannot follow the server's CASEMAPPING. Every mapping
    # agrees on A to Z; folding more would merge accounts that some networks keep apart.
    return name.translate(ASCII)
