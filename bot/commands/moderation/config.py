"""The `config` command. Each setting is a row of `_SETTINGS`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.commands.framework.arguments import chosen
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Picker, Shape, command
from bot.commands.framework.permissions import MODERATOR
from bot.commands.moderation.setting_values import (
    edited,
    means_nothing,
    read_channels,
    read_people,
    read_timezone,
)
from bot.commands.resolve.ruleset import VARIANT
from bot.messages.origin import IRC_SERVER
from bot.messages.reply import Reply, Section, Suggestion
from bot.messages.request import Place, Platform
from bot.store.realms import Named, Realm, ServerSettings
from bot.text.bad_input import BadInput
from bot.text.grammar import listed


@dataclass(frozen=True, slots=True)
class _Setting:
    means: str
    show: Callable[[Context], str]
    change: Callable[[Context, str], Realm]


def _here(context: Context) -> ServerSettings:
    return context.realm.on(context.request.origin.server)


def _with(context: Context, settings: ServerSettings) -> Realm:
    return context.realm.with_server(context.request.origin.server, settings)


def _show_list(name: str, if_empty: str, context: Context) -> str:
    named: Named = getattr(_here(context), name)
    return listed(named.values()) if named else if_empty


def _change_list(
    name: str, read: Callable[[Context, str], Named], context: Context, text: str
) -> Realm:
    value = edited(getattr(_here(context), name), text, partial(read, context))
    return _with(context, replace(_here(context), **{name: value}))  # type: ignore[arg-type]


def _list(name: str, means: str, if_empty: str, read: Callable[[Context, str], Named]) -> _Setting:
    return _Setting(means, partial(_show_list, name, if_empty), partial(_change_list, name, read))


def _platform(context: Context) -> Platform:
    return Platform.IRC if context.request.origin.server == IRC_SERVER else Platform.DISCORD


def _show_announce(context: Context) -> str:
    directory, places = context.request.origin.directory, context.tx.announcements
    for platform, channel in places.venues(context.request.realm):
        if platform is _platform(context):
            return directory.channels.get(channel.lower(), "elsewhere") if directory else channel
    return "nowhere yet"


def _change_announce(context: Context, text: str) -> Realm:
    if means_nothing(text):
        raise BadInput("Announcements cannot be turned off; name a channel for them.")
    (channel, name), *others = read_channels(context, text).items()
    directory = context.request.origin.directory
    if others:
        raise BadInput("Announcements go to one channel; name just one.")
    if directory and channel in directory.mute_channels:
        raise BadInput(
            f"The bot cannot post in {name}; give it View Channel, Send Messages and Embed Links."
        )
    # An IRC channel is served under its name as the operator spelt it.
    place = Place(_platform(context), name if _platform(context) is Platform.IRC else channel)
    context.tx.announcements.set_venue(context.request.realm, place)
    return _with(context, replace(_here(context), has_chosen_announce=True))


def _change_variant(context: Context, text: str) -> Realm:
    return replace(context.realm, variant=None if means_nothing(text) else chosen(VARIANT, text))


def _read_roles(context: Context, text: str) -> Named:
    if _platform(context) is Platform.IRC:
        raise BadInput("The ping is a Discord role, so it is set in Discord.")
    return read_people(context, text)


_SETTINGS = {
    "channels": _list(
        "channels", "Where the game is played. Look-ups work anywhere.", "anywhere", read_channels
    ),
    "announce": _Setting("Where nights and news are told.", _show_announce, _change_announce),
    "variant": _Setting(
        "The game that new players start in.",
        lambda context: context.default_variant.key,
        _change_variant,
    ),
    "timezone": _Setting(
        "The time zone in which dates and times are shown.",
        lambda context: context.realm.timezone,
        lambda context, text: replace(context.realm, timezone=read_timezone(text)),
    ),
    "moderators": _list(
        "moderators",
        "Who moderates, besides those with Manage Server and the first IRC channel's operators.",
        "no others",
        read_people,
    ),
    "hosts": _list(
        "hosts",
        "Who runs game nights, besides moderators, channel operators and those with Manage Events.",
        "no others",
        read_people,
    ),
    "ping": _list(
        "ping", "The Discord role that is told when a night starts.", "nobody", _read_roles
    ),
}

_SETTING = Argument(
    "setting",
    "The setting to show or change; alone, all are shown",
    Shape.CHOICE,
    choices=tuple(_SETTINGS),
    synonyms={"channel": "channels", "mods": "moderators", "host": "hosts", "tz": "timezone"},
)
_ASSIGNMENT = re.compile(r"(?i)(?:set )?(?P<setting>[^ =:]*)(?P<value>.*)")
_LINK = re.compile(r"(?i)^ ?(?:[=:] ?|to )?")


@command(
    "config",
    Group.MODERATION,
    _SETTING,
    Argument(
        "value",
        "Its new value. A list can also take: add ..., remove ..., or none",
        offers=Offers.SETTING_VALUES,
    ),
    Argument("channel", "For channels or announce", Shape.OPTION_ONLY, picker=Picker.CHANNEL),
    Argument("role", "For moderators, hosts or ping", Shape.OPTION_ONLY, picker=Picker.ROLE),
    does="Show or change this community's settings, such as the channels that the game is kept to.",
    examples=("config", "config timezone Europe/Berlin", "config channels #forge #games"),
    rights=(MODERATOR,),
)
def config(
    context: Context, setting: str = "", value: str = "", channel: str = "", role: str = ""
) -> Reply:
    if value.casefold() in ("help", "show", "list") and not setting:
        value = ""
    if value and not setting and (typed := _ASSIGNMENT.match(value)):
        setting, value = chosen(_SETTING, typed["setting"]), typed["value"]
    text = " ".join(filter(None, (_LINK.sub("", value), channel, role)))
    if not setting:
        if text:
            raise BadInput(f"Name the setting first: {listed(_SETTINGS, 'or')}.")
        entries = tuple(f"{name}: {each.show(context)}" for name, each in _SETTINGS.items())
        return Reply(
            "This community's settings.",
            (Section("Settings", entries),),
            (Suggestion("More on one:", "config channels"),),
        )
    row = _SETTINGS[setting]
    if text:
        context.tx.realms.save(context.request.realm, row.change(context, text))
        change = f"{setting}: {row.show(context)}"
        context.mod_log.add(context.now, context.player, "config", None, change)
    return Reply(f"{setting}{' is now' if text else ':'} {row.show(context)}. {row.means}")
