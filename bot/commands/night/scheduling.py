"""The subcommands of `night` for the weekly night: setting its time, and asking for a reminder."""

from zoneinfo import ZoneInfo

from bot.commands.framework.bans import refuse_if_banned
from bot.commands.framework.context import Context
from bot.commands.framework.permissions import HOST, check_rights
from bot.commands.moderation.setting_values import means_nothing, read_timezone
from bot.commands.night.hosting import rules_for
from bot.commands.night.venues import NO_CHANNEL, check_say_over, platforms, remember_by_default
from bot.messages.reply import Reply, Suggestion
from bot.messages.request import TERMINAL, Platform
from bot.night.text import weekly as words
from bot.night.weekly import places_of, set_weekly
from bot.rules.night.weekly import REMINDER_LEAD, WeeklyTime
from bot.store.night.weekly import WeeklyNight
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import duration, listed
from bot.text.parse.night_options import read_terms
from bot.text.parse.weekly_time import EXAMPLE, read_weekly

_OFF = ("stop", "cancel", "no", "never", "remove", "delete")
_ON = ("", "me", "on", "yes", "please", "me please")
_LEAD = duration(REMINDER_LEAD)


def schedule(context: Context, line: str, variant: str, rounds: str, minutes: str) -> Reply:
    """`rounds` and `minutes` are a slash command's own boxes for them."""
    if line.casefold() in ("", "show", "status") and not (variant or rounds or minutes):
        return upcoming(context) or Reply(
            f"No game night is scheduled. A host can write {_example(context)}."
        )
    # Not declared, as anyone may look.
    check_rights(context, (HOST,), "night")
    refuse_if_banned(context)
    if _means_off(line):
        return _turn_off(context)
    asked = read_weekly(line)
    zone = ZoneInfo(read_timezone(asked.zone)) if asked.zone else context.realm.zone
    terms = read_terms(f"{asked.terms} {rounds}".strip(), minutes)
    when = WeeklyTime(asked.weekday, asked.time, zone)
    rules = rules_for(context, terms.variant or variant)
    return _turn_on(context, WeeklyNight(when, rules.key, terms.rounds, terms.length))


def upcoming(context: Context) -> Reply | None:
    if (weekly := context.tx.weekly(context.request.realm).night()) is None:
        return None
    return Reply(
        f"Game night is on {words.every_week(weekly.when)}: {words.terms(weekly)}. "
        f"{words.next_one(weekly.when, context.now)}",
        suggestions=(Suggestion("For a reminder:", "night remind"),),
    )


def remind(context: Context, line: str) -> Reply:
    request, is_off = context.request, _means_off(line.casefold().removeprefix("me "))
    if not (is_off or line.casefold() in _ON):
        raise BadInput(
            f"There is no place for {echo(line)}; a reminder comes {_LEAD} before the night. "
            f"Write {context.spell('night remind')}, or {context.spell('night remind off')}."
        )
    if request.identity.key.startswith(f"{Platform.DISCORD}:"):
        return Reply(_in_discord(context))
    if request.identity.key.startswith("relay:") or request.place == TERMINAL:
        return Reply(f"Your reminder is the announcement, {_LEAD} before a scheduled night.")
    weekly = context.tx.weekly(request.realm)
    if is_off:
        if player := context.existing_player:
            weekly.stop_reminding(player)
        return Reply("You will not be reminded of game nights.")
    refuse_if_banned(context)
    weekly.remind(context.enlist(), request.identity.name)
    night = weekly.night()
    return Reply(
        f"You will be reminded {_LEAD} before each weekly night, if you are in the channel under "
        f"this nick. {words.next_one(night.when, context.now) if night else 'None is set yet.'}",
        suggestions=(Suggestion("To stop:", "night remind off"),),
    )


def _turn_on(context: Context, weekly: WeeklyNight) -> Reply:
    tx, realm, own = context.tx, context.request.realm, context.request.place
    if tx.weekly(realm).night():
        check_say_over(context, places_of(tx, realm))
    if own:
        remember_by_default(context, own)
    places = places_of(tx, realm)
    if places == [TERMINAL] and own != TERMINAL:
        raise BadInput(NO_CHANNEL)
    check_say_over(context, places)
    set_weekly(tx, realm, weekly, context.now)
    return Reply(
        f"schedules game night for {words.every_week(weekly.when)}, in {platforms(places)}: "
        f"{words.terms(weekly)}. {words.next_one(weekly.when, context.now)} It needs no host.",
        suggestions=(Suggestion("For a reminder:", "night remind"),),
        narrated=True,
    )


def _turn_off(context: Context) -> Reply:
    tx, realm = context.tx, context.request.realm
    if (weekly := tx.weekly(realm).night()) is None:
        raise BadInput(f"No game night is scheduled; to set one, write {_example(context)}.")
    check_say_over(context, places_of(tx, realm))
    set_weekly(tx, realm, None, context.now)
    return Reply(f"ends the game nights on {words.every_week(weekly.when)}.", narrated=True)


def _in_discord(context: Context) -> str:
    roles = context.realm.on(context.request.origin.server).ping.values()
    event = "Discord also reminds anyone who is Interested in the server's Game night event."
    if roles:
        return f"Reminders go to {listed(roles)}; a moderator can give or take that role. {event}"
    choose = context.spell("config ping")
    return f"Reminders go to a role, once a moderator has chosen one with {choose}. {event}"


def _means_off(text: str) -> bool:
    word = text.casefold().rstrip(".!")
    return means_nothing(word) or word in _OFF


def _example(context: Context) -> str:
    return context.spell(f"night schedule {EXAMPLE}")
