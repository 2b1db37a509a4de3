"""The `config` command. Each setting is a row of `_SETTINGS`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from bot.features.moderation.commands.setting_values import edited, read_channels, read_people
from bot.features.moderation.store import ModLog
from bot.framework.arguments import chosen
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, PartialInput, Picker, Shape, command
from bot.framework.permissions import MODERATOR
from bot.gamedata.loader import VARIANT_KEYS
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.origin import IRC_SERVER
from bot.messages.reply import Reply
from bot.messages.request import Place, Platform
from bot.play.resolve.ruleset import VARIANT
from bot.store.realms import Named, Realm, ServerSettings
from bot.text.bad_input import BadInput
from bot.text.grammar import listed
from bot.text.parse.cleanup import means_nothing
from bot.text.parse.time_zones import read_time_zone, time_zones


@dataclass(frozen=True, slots=True)
class _Setting:
    means: str
    show: Callable[[Context], str]
    change: Callable[[Context, str], Realm]
    is_list: bool = False


def _here(context: Context) -> ServerSettings:
    return context.realm.on(context.request.origin.server)


def _with(context: Context, settings: ServerSettings) -> Realm:
    return context.realm.with_server(context.request.origin.server, settings)


def _list(name: str, means: str, if_empty: str, read: Callable[[Context, str], Named]) -> _Setting:
    def show(context: Context) -> str:
        return listed(getattr(_here(context), name).values()) or if_empty

    def change(context: Context, text: str) -> Realm:
        value = edited(getattr(_here(context), name), text, partial(read, context))
        return _with(context, replace(_here(context), **{name: value}))  # type: ignore[arg-type]

    return _Setting(means, show, change, is_list=True)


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
    if directory and channel in directory.forums:
        raise BadInput(f"{name} is a forum, which takes no messages; choose a text channel.")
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
    roles, directory = read_people(context, text), context.request.origin.directory
    if silent := [roles[key] for key in roles if directory and key in directory.silent_roles]:
        raise BadInput(
            f"The bot cannot mention {listed(silent)}; under Server Settings, Roles, switch on "
            '"Allow anyone to @mention this role", and choose it again.'
        )
    return roles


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
        lambda context, text: replace(context.realm, timezone=read_time_zone(text).key),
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


def _setting_values(form: PartialInput) -> Iterable[str]:
    setting = form.options.get("setting")
    return time_zones() if setting == "timezone" else VARIANT_KEYS if setting == "variant" else ()


@command(
    "config",
    Group.MODERATION,
    _SETTING,
    Argument(
        "value",
        "Its new value. A list can also take: add ..., remove ..., or none",
        offers=_setting_values,
    ),
    Argument(
        "channel",
        "One to add to channels, or for announce",
        Shape.OPTION_ONLY,
        picker=Picker.CHANNEL,
    ),
    Argument(
        "role", "One to add to moderators, hosts or ping", Shape.OPTION_ONLY, picker=Picker.ROLE
    ),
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
            settings=_as_set(context),
        )
    row = _SETTINGS[setting]
    if text:
        if row.is_list and not value:
            text = f"add {text}"  # A picker holds only one, so a list is built pick by pick.
        context.tx.realms.save(context.request.realm, row.change(context, text))
        change = f"{setting}: {row.show(context)}"
        ModLog(context.tx, context.request.realm).add(
            context.now, context.player, "config", None, change
        )
    summary = f"{setting}{' is now' if text else ':'} {row.show(context)}. {row.means}"
    return Reply(summary, settings=_as_set(context))


def _as_set(context: Context) -> dict[str, tuple[str, ...]]:
    here, venues = _here(context), context.tx.announcements.venues(context.request.realm)
    found = {
        name: tuple(getattr(here, name)) if row.is_list else (row.show(context),)
        for name, row in _SETTINGS.items()
    }
    found["announce"] = tuple(at.channel for at in venues if at.platform is _platform(context))
    for feature in context.registry.features:
        found |= feature.settings(context)
    return found
