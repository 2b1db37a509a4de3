"""The `night` command. `hosting` has the host's half, and `scheduling` the weekly night."""

import re

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, BackgroundStep, Group, Shape, command
from bot.commands.framework.permissions import HOST
from bot.commands.night import hosting, scheduling
from bot.commands.night.current import running_night, text_of
from bot.commands.night.join import join_night
from bot.gamedata.loader import VARIANT_KEYS
from bot.messages.reply import Attachment, Reply, Section, Suggestion
from bot.night.export import export
from bot.night.text.announcements import title_of
from bot.rules.night.careers import FEWEST_RIVALS, FEWEST_ROUNDS, Career
from bot.rules.night.forge_round.dealing import commitment
from bot.store.night.nights import NIGHTS_KEPT
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import counted, listed

_HOSTS_ACTIONS = ("start", "lobby", "rehearse", "next", "pause", "resume", "extend", "stop", "here")
ACTIONS = ("status", "join", "remind", "hall", "export", "proof", "schedule", *_HOSTS_ACTIONS)
_OTHER_WORDS = {
    **dict.fromkeys(("reminder", "reminders", "remindme"), "remind"),
    "weekly": "schedule",
    "when": "schedule",
    "standings": "status",
    "hand": "status",
    "skip": "next",
    "end": "stop",
    "unpause": "resume",
}
_HALL_SHOWN = 5


@command(
    "night",
    Group.COMMUNITY,
    Argument(
        "action",
        "What to do; from start on, it takes a host",
        Shape.CHOICE,
        choices=ACTIONS,
        synonyms=_OTHER_WORDS,
        rights=dict.fromkeys(_HOSTS_ACTIONS, HOST),
    ),
    Argument("variant", "To start: whose recipes to play by", Shape.CHOICE, choices=VARIANT_KEYS),
    Argument("rounds", "To start: how many rounds. To export: which night"),
    Argument(
        "minutes",
        "To start: how long a round lasts. To extend: how much",
        Shape.OPTION_ONLY,
        follows=re.compile(r"(?<=\d) (?=\d)"),
    ),
    Argument(
        "when",
        "To schedule: a day, a time and any zone, like friday 20:00 Europe/Berlin. Or: off",
        Shape.OPTION_ONLY,
        follows=re.compile(r"^(?=[a-z])"),
    ),
    does="See how the game night stands, or host one: the same hand for all, against the clock.",
    examples=("night", "night hall", "night start", "night schedule fri 8pm", "night start 3 2"),
    shows_a_hand=True,
)
def night(
    context: Context,
    action: str = "",
    variant: str = "",
    rounds: str = "",
    minutes: str = "",
    when: str = "",
) -> Reply | BackgroundStep:
    action = action or ("schedule" if when else "status")
    match action:
        case "schedule" if when:
            return scheduling.schedule(context, when, variant, rounds, minutes)
        case "schedule":
            return scheduling.schedule(context, rounds, variant, "", minutes)
        case "remind":
            return scheduling.remind(context, when or rounds)
        case _ if when:
            raise BadInput(f"Only {context.spell('night schedule')} takes a day and a time.")
        case "start" | "lobby" | "rehearse":
            return hosting.start(context, action, variant, rounds, minutes)
        case "extend":
            return hosting.extend(context, minutes or rounds)
        case "export":
            return _export(context, rounds)
    if extra := " ".join(filter(None, (variant, rounds, minutes))):
        raise BadInput(
            f"There is no place for {echo(extra)}; {context.spell('night')} takes "
            f"{listed(ACTIONS, 'or')}, and an entry goes to {context.spell('enter')}."
        )
    answers = {
        "status": _status,
        "join": join_night,
        "proof": _proof,
        "hall": _hall,
        "next": hosting.skip_ahead,
        "pause": hosting.pause,
        "resume": hosting.resume,
        "stop": hosting.stop,
        "here": hosting.here,
    }
    return answers[action](context)


def _status(context: Context) -> Reply:
    if running := running_night(context):
        night_text = text_of(context, running)
        return night_text.status(night_text.state())
    if weekly := scheduling.upcoming(context):
        idle = weekly.summary
    else:
        idle = f"No game night is running; a host starts one with {context.spell('night start')}."
    meanwhile = (Suggestion("Meanwhile:", "daily"),)
    if last := context.tx.nights.ended(context.request.realm):
        final = text_of(context, last).status(f"{idle} {title_of(last)} was the last.")
        return Reply(final.summary, final.sections, meanwhile)
    return Reply(idle, suggestions=meanwhile)


def _proof(context: Context) -> Reply:
    night = running_night(context) or context.tx.nights.ended(context.request.realm)
    if night is None:
        raise BadInput("No game night has been held, so there is nothing to prove.")
    return Reply(
        f"{title_of(night)}'s hands and dips follow from a seed that is shown at its end. "
        f"The seed's SHA-256 is {commitment(night.seed)}."
    )


def _hall(context: Context) -> Reply:
    tx, request = context.tx, context.request
    best = tx.careers.hall(request.realm, _HALL_SHOWN)
    if not best:
        return Reply(
            f"The hall of fame is empty. A night counts if {FEWEST_RIVALS} players with accounts "
            f"play {FEWEST_ROUNDS} rounds of a minute or more."
        )
    player = tx.players.find_player(request.realm, request.identity.key)
    own = tx.careers.of(player.id) if player else Career()
    if own.nights:
        summary = f"{context.shown_name} holds the title of {_career(own)}."
    elif request.identity.verified:
        summary = "Playing in a game night earns a title."
    else:
        summary = "A guest may win a night, but a title takes an account."
    entries = (f"{n}. {name}, {_career(career)}" for n, (name, career) in enumerate(best, start=1))
    return Reply(summary, (Section("Hall of fame", tuple(entries)),))


def _career(career: Career) -> str:
    return (
        f"{career.title} ({counted(career.wins, 'win')} in {counted(career.nights, 'night')}, "
        f"{counted(career.points, 'point')})"
    )


def _export(context: Context, number: str) -> Reply:
    if not re.fullmatch(r"#?[0-9]{0,6}", number):
        raise BadInput(
            f"{echo(number)} is no night's number; write {context.spell('night export 3')}."
        )
    wanted = int(digits) if (digits := number.removeprefix("#")) else None
    ended = context.tx.nights.ended(context.request.realm, wanted)
    if ended is None:
        raise BadInput(
            f"There is no such night to export; only the last {NIGHTS_KEPT} are kept, and a "
            "running one keeps its seed until it ends."
        )
    name = f"{ended.kind}-{ended.number}.json"
    return Reply(
        f"{title_of(ended)} can be checked with forgebot verify FILE. Discord sends the file; "
        "elsewhere, the operator gets it with forgebot export > FILE.",
        attachment=Attachment(name, export(context.tx, ended)),
    )
