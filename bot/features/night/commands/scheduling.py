"""The subcommands of `night` for the weekly night: setting its time, and asking for a reminder."""

from bot.features.night.commands.hosting import MINUTES, VARIANT, rules_for
from bot.features.night.commands.venues import NO_CHANNEL, ask_for_weekly, channels, check_say_over
from bot.features.night.days import WEEKDAYS, WeeklyTime
from bot.features.night.schedule import LOBBY_LENGTH, REMINDER_LEAD
from bot.features.night.store.weekly import EARLY_SEATS, IN_DISCORD, Weekly, WeeklyNight
from bot.features.night.text import weekly as words
from bot.features.night.text.reading import EXAMPLE, read_terms, read_weekly
from bot.features.night.weekly import places_of, set_weekly
from bot.framework.bans import refuse_if_banned
from bot.framework.context import Context
from bot.framework.declaration import Argument, Shape, subcommand
from bot.framework.permissions import HOST, check_rights
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import TERMINAL
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import counted, duration
from bot.text.parse.cleanup import means_nothing

_OFF = ("stop", "cancel", "no", "never", "remove", "delete")
_ON = ("", "me", "on", "yes", "please", "me please")
_LEAD = duration(REMINDER_LEAD)
_REMIND = Suggestion("For a reminder:", "night remind", label="Remind me", for_anyone=True)
MEANWHILE = Suggestion("Meanwhile:", "daily", label="Today's puzzle")


@subcommand(
    "schedule",
    Argument("when", f"A day, a time and any zone, like {EXAMPLE}. Or: off"),
    VARIANT,
    Argument("rounds", "How many rounds", Shape.OPTION_ONLY),
    MINUTES,
    does="See when the weekly night is or, as a host, set it.",
    examples=("night schedule", "night schedule fri 8pm"),
    synonyms=("weekly", "when"),
)
def schedule(
    context: Context, when: str = "", variant: str = "", rounds: str = "", minutes: str = ""
) -> Reply:
    if when.casefold() in ("", "show", "status") and not (variant or rounds or minutes):
        return upcoming(context) or Reply(
            f"No game night is scheduled. A host can write {_example()}."
        )
    # Not declared, as anyone may look.
    check_rights(context, (HOST,), "night")
    refuse_if_banned(context)
    if _means_off(when):
        return _turn_off(context)
    asked = read_weekly(when)
    terms = read_terms(f"{asked.terms} {rounds}".strip(), minutes)
    time = WeeklyTime(asked.weekday, asked.time, asked.zone or context.realm.zone)
    rules = rules_for(context, terms.variant or variant)
    return _turn_on(context, WeeklyNight(time, rules.key, terms.rounds, terms.length))


def upcoming(context: Context) -> Reply | None:
    if (weekly := Weekly(context.tx, context.request.realm).night()) is None:
        return None
    return Reply(
        f"Game night is on {words.every_week(weekly.when)}: {words.terms(weekly)}. "
        f"{words.next_one(weekly.when, context.now)}",
        suggestions=(_REMIND,),
    )


def join_early(context: Context) -> Reply:
    """Keeps a seat at the weekly night, from the time of its reminder until its lobby opens."""
    weekly = Weekly(context.tx, context.request.realm)
    if (night := weekly.night()) is None:
        return Reply("No lobby is open, and no game night is scheduled.", suggestions=(MEANWHILE,))
    wait = night.when.first_after(context.now) - context.now
    if wait > REMINDER_LEAD:
        return Reply(
            f"No lobby is open; you can join from {_LEAD} before a night. "
            f"{words.next_one(night.when, context.now)}",
            suggestions=(_REMIND, MEANWHILE),
        )
    refuse_if_banned(context)  # `night join` comes here too.
    if not weekly.keep_seat(context.enlist()):
        raise BadInput(f"All {EARLY_SEATS} early seats are taken; join in {duration(wait)}.")
    return Reply(
        f"You have joined game night. The first hand is dealt in {duration(wait + LOBBY_LENGTH)}.",
        suggestions=(MEANWHILE,),
        roll_call=tuple(places_of(context.tx, context.request.realm)),
        roll_call_heading="Joined:",
    )


def as_settings(context: Context) -> dict[str, tuple[str, ...]]:
    """Returns the weekly night in the words that would schedule it again, unchanged."""
    if (weekly := Weekly(context.tx, context.request.realm).night()) is None:
        return {"weekly": ()}
    when, seconds = weekly.when, weekly.length.seconds
    zone = "" if when.zone.key == context.realm.timezone else f" {when.zone.key}"
    length = f"{seconds} s" if seconds % 60 else f"{seconds // 60} min"
    terms = f"{counted(weekly.rounds, 'round')} of {length}, {weekly.variant}"
    return {"weekly": (f"{WEEKDAYS[when.weekday]} {when.time:%H:%M}{zone}, {terms}",)}


@subcommand(
    "remind",
    Argument("switch", "Write off to stop the reminders"),
    does="Ask to be reminded of the weekly night.",
    examples=("night remind", "night remind off"),
    synonyms=("reminder", "reminders", "remindme"),
)
def remind(context: Context, switch: str = "") -> Reply:
    request, is_off = context.request, _means_off(switch.casefold().removeprefix("me "))
    if not (is_off or switch.casefold() in _ON):
        raise BadInput(
            f"There is no place for {echo(switch)}; a reminder comes {_LEAD} before the night. "
            f"Write {as_command('night remind')}, "
            f"or {as_command('night remind off')}."
        )
    if request.identity.key.startswith("relay:") or request.place == TERMINAL:
        return Reply(f"Your reminder is the announcement, {_LEAD} before a scheduled night.")
    weekly = Weekly(context.tx, request.realm)
    if is_off:
        if player := context.existing_player:
            weekly.stop_reminding(player)
        return Reply("You will not be reminded of game nights.")
    refuse_if_banned(context)
    is_in_discord = request.identity.key.startswith(IN_DISCORD)
    weekly.remind(
        context.enlist(), request.identity.key if is_in_discord else request.identity.name
    )
    how = "by a mention" if is_in_discord else "if you are in the channel under this nick"
    night = weekly.night()
    return Reply(
        f"You will be reminded {_LEAD} before each weekly night, {how}. "
        f"{words.next_one(night.when, context.now) if night else 'None is set yet.'}",
        suggestions=(Suggestion("To stop:", "night remind off", label="Stop reminders"),),
    )


def _turn_on(context: Context, weekly: WeeklyNight) -> Reply:
    tx, realm, own = context.tx, context.request.realm, context.request.place
    if Weekly(tx, realm).night():
        check_say_over(context, places_of(tx, realm))
    if own:
        ask_for_weekly(context, own)
    places = places_of(tx, realm)
    if places == [TERMINAL] and own != TERMINAL:
        raise BadInput(NO_CHANNEL)
    check_say_over(context, places)
    set_weekly(tx, realm, weekly, context.now)
    return Reply(
        f"schedules game night for {words.every_week(weekly.when)}, "
        f"in {channels(context, places)}: {words.terms(weekly)}. "
        f"{words.next_one(weekly.when, context.now)} It needs no host.",
        suggestions=(_REMIND,),
        narrated=True,
    )


def _turn_off(context: Context) -> Reply:
    tx, realm = context.tx, context.request.realm
    if (weekly := Weekly(tx, realm).night()) is None:
        raise BadInput(f"No game night is scheduled; to set one, write {_example()}.")
    check_say_over(context, places_of(tx, realm))
    set_weekly(tx, realm, None, context.now)
    ask_for_weekly(context, None)
    return Reply(f"ends the game nights on {words.every_week(weekly.when)}.", narrated=True)


def _means_off(text: str) -> bool:
    word = text.casefold().rstrip(".!")
    return means_nothing(word) or word in _OFF


def _example() -> str:
    return as_command(f"night schedule {EXAMPLE}")
