"""Reads the values that a moderator gives to settings, and refuses a wrong one with the choices."""

import re
from collections.abc import Callable, Iterator, Mapping

from bot.framework.context import Context
from bot.store.realms import Named
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.parse.cleanup import means_nothing

MOST_IN_A_LIST = 25
_NOTHING_NAMED = "That names nothing; give one or more, or none to empty the list."

_ADDING = re.compile(r"(?i)add(?: |$)|\+ ?")
_REMOVING = re.compile(r"(?i)(?:remove|delete|del|rm|drop)(?: |$)|- ?")
_MENTION = re.compile(r"<(?:#|@&)([0-9]+)>")
_IRC_CHANNEL = re.compile(r"[#&]\S{1,50}")
_IRC_ACCOUNT = re.compile(r"(?!-)[\w\[\]\\`^{|}-]{1,32}", re.ASCII)


def edited(old: Named, text: str, read: Callable[[str], Named]) -> Named:
    """Returns the list after `add ...`, `remove ...`, `none` or a whole new list."""
    if means_nothing(text):
        return {}
    if removing := _REMOVING.match(text):
        if not old:
            raise BadInput("That list is empty already.")
        # By the stored names, so that what the server has deleted can be removed too.
        gone = _pick(text[removing.end() :], old, "on that list")
        return {key: name for key, name in old.items() if key not in gone}
    adding = _ADDING.match(text)
    new = {**old, **read(text[adding.end() :])} if adding else read(text)
    if len(new) > MOST_IN_A_LIST:
        raise BadInput(f"A list holds at most {MOST_IN_A_LIST}.")
    return new


def read_channels(context: Context, text: str) -> Named:
    origin = context.request.origin
    if text.casefold() in ("here", "this channel"):
        if not origin.channels:
            raise BadInput("This is no channel; name one.")
        text = origin.channels[-1]  # For a thread, its parent.
        text = f"<#{text}>" if text.isdigit() else text
    if directory := origin.directory:
        return _pick(text, directory.channels, "a channel that the bot is in")
    names = (word if word.startswith(("#", "&")) else f"#{word}" for word in _words(text))
    return {_checked(name, _IRC_CHANNEL, "IRC channel").lower(): name for name in names}


def read_people(context: Context, text: str) -> Named:
    directory = context.request.origin.directory
    if directory and directory.roles is not None:
        return _pick(text, directory.roles, "a role of this server")
    names = (word.removeprefix("@") for word in _words(text))
    suffix = context.realm.networks.suffix
    accounts = (_checked(name.removesuffix(suffix), _IRC_ACCOUNT, "IRC account") for name in names)
    return {account.lower() + suffix: account + suffix for account in accounts}


def _pick(text: str, choices: Mapping[str, str], what: str) -> Named:
    """A role's name may have spaces, so what lies between commas is tried whole first."""
    by_name = {name.lstrip("#@&").casefold(): key for key, name in choices.items()}

    def key_of(words: str) -> str | None:
        if mention := _MENTION.fullmatch(words):
            return mention[1] if mention[1] in choices else None
        exact = (key for key, name in choices.items() if name.casefold() == words.casefold())
        return next(exact, by_name.get(words.lstrip("#@&").casefold()))

    def keys() -> Iterator[str]:
        for part in filter(None, map(str.strip, text.split(","))):
            for words in [part] if key_of(part) else _words(part):
                if (key := key_of(words)) is None:
                    offered = listed(choices.values(), "or", at_most=10) if choices else "none"
                    raise BadInput(f"{echo(words)} is not {what}; choose {offered}.")
                yield key

    if picked := {key: choices[key] for key in keys()}:
        return picked
    raise BadInput(_NOTHING_NAMED)


def _words(text: str) -> list[str]:
    words = text.replace(",", " ").replace("><", "> <").split()
    if names := [word for word in words if word.casefold() != "and"]:
        return names
    raise BadInput(_NOTHING_NAMED)


def _checked(name: str, form: re.Pattern[str], what: str) -> str:
    if not form.fullmatch(name):
        raise BadInput(f"{echo(name)} is no {what}.")
    return name
