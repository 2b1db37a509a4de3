"""Recognises Solanum and its ancestors, whose limits no ISUPPORT token announces."""

from bot.irc.protocol.message import Message

_FAMILY = ("solanum", "charybdis", "ircd-seven")


def names_solanum(message: Message) -> bool:
    match message.command, message.params:
        case "myinfo", [_, _, version, *_]:
            return version.lower().startswith(_FAMILY)
    return False
