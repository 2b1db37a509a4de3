"""The subcommands of `night` with which a host starts, steers and stops one."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.features.night import schedule
from bot.features.night.commands.current import playable, text_of
from bot.features.night.commands.venues import (
    NO_CHANNEL,
    ask_for_weekly,
    check_say_over,
    choose_for_announcements,
    places_for,
    platforms,
)
from bot.features.night.progress import advance, beats_in, bring_to, deal, hold, new_night
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.schedule import NightPhase, Transition
from bot.features.night.store.nights import Night, NightKind, Nights
from bot.features.night.store.weekly import Weekly
from bot.features.night.text.announcements import span
from bot.features.night.text.reading import read_extension, read_terms
from bot.features.night.weekly import places_of, update_calendar
from bot.framework.context import Context
from bot.framework.declaration import (
    Argument,
    BackgroundStep,
    Handler,
    Shape,
    Subcommand,
    subcommand,
)
from bot.framework.permissions import HOST, MODERATOR
from bot.gamedata.loader import VARIANT_KEYS
from bot.messages.reply import Reply
from bot.messages.request import TERMINAL, Place, Platform
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import counted

_HOSTING = "night host"
"""One row for all, as Discord cannot hide them without hiding them from a host role too."""
VARIANT = Argument("variant", "Whose recipes to play by", Shape.CHOICE, choices=VARIANT_KEYS)
MINUTES = Argument("minutes", "How long a round lasts", Shape.OPTION_ONLY)
_INTERVALS = {NightPhase.LOBBY: "lobby", NightPhase.BREAK: "break"}


def _opener(word: str, kind: NightKind, does: str, *, has_lobby: bool = False) -> Subcommand:
    @subcommand(
        word,
        VARIANT,
        Argument("rounds", "How many rounds"),
        replace(MINUTES, follows=re.compile(r"(?<=\d) (?=\d)")),
        does=does,
        examples=(f"night {word}", f"night {word} 3 2"),
        slash=_HOSTING,
        rights=(HOST,),
    )
    def run(
        context: Context, variant: str = "", rounds: str = "", minutes: str = ""
    ) -> BackgroundStep:
        terms, now = read_terms(rounds, minutes), context.now
        rules = rules_for(context, terms.variant or variant)
        _check_may_open(context, kind)
        if has_lobby:
            first = schedule.open_lobby(terms.rounds, terms.length, now)
        else:
            first = schedule.start(terms.rounds, terms.length)
        night = new_night(context.tx, context.request.realm, kind, rules, first.schedule, now)
        return lambda: partial(_open, night, deal(night), first)

    return run


OPENERS = (
    _opener("start", NightKind.NIGHT, "Start a game night now."),
    _opener("lobby", NightKind.NIGHT, "Open a lobby, and then start a night.", has_lobby=True),
    _opener("rehearse", NightKind.REHEARSAL, "Try a night in this channel; it counts for nothing."),
)


def _control(
    word: str, does: str, *arguments: Argument, synonyms: tuple[str, ...] = (), after: str = ""
) -> Callable[[Handler], Subcommand]:
    """Declares a host's control of a running night. Its example may come `after` another."""
    setup = ("night start 2", *filter(None, [after]))
    return subcommand(
        word,
        *arguments,
        does=does,
        examples=(f"night {word}",),
        synonyms=synonyms,
        slash=_HOSTING,
        rights=(HOST,),
        setup=setup,
    )


def rules_for(context: Context, variant: str) -> Variant:
    asked = context.asked_variant(variant)
    if variant and not asked.night_ruleset:
        raise BadInput(f"{asked.title} has no recipes to build a hand from; name another variant.")
    return playable(asked)


def _open(night: Night, dealt: list[Deal], first: Transition, context: Context) -> Reply:
    places = _check_may_open(context, night.kind)  # Again, as another host may have been quicker.
    night = hold(context.tx, night, dealt, places, context.now)
    terms = night.schedule
    verb = "opens the lobby of" if terms.phase is NightPhase.LOBBY else "starts"
    return _advance(
        context,
        night,
        first,
        f"{verb} {night.title.lower()} in {platforms(places)}: "
        f"{counted(terms.rounds, 'round')} of {span(terms.length)}. "
        f"The controls are {as_command('night next')}, pause, extend and stop.",
    )


@_control("next", "Close the round, or cut the lobby or the break short.", synonyms=("skip",))
def skip_ahead(context: Context) -> Reply:
    night = _hosted(context)
    interval = _INTERVALS.get(night.schedule.phase)
    deed = f"cuts the {interval} short." if interval else f"closes round {night.schedule.round}."
    step = schedule.skip_ahead(night.schedule, context.now, beats_in(context.tx, night))
    return _advance(context, night, step, deed)


@_control("pause", "Stop the clock, for up to an hour.")
def pause(context: Context) -> Reply:
    night = _hosted(context)
    if night.schedule.paused_at:
        raise BadInput(f"The night is paused already; {as_command('night resume')} goes on.")
    return _advance(context, night, schedule.pause(night.schedule, context.now), "stops the clock.")


@_control("resume", "Start the clock again.", synonyms=("unpause",), after="night pause")
def resume(context: Context) -> Reply:
    night = _hosted(context)
    if not night.schedule.paused_at:
        raise BadInput(f"The night is not paused. {text_of(context, night).state()}")
    step = schedule.resume(night.schedule, context.now)
    return _advance(context, night, step, "starts the clock again.")


@_control("extend", "Add time to the round.", Argument("minutes", "How much; by default 2"))
def extend(context: Context, minutes: str = "") -> Reply:
    night, extra = _hosted(context), read_extension(minutes)
    step = schedule.extend(night.schedule, context.now, extra)
    what = _INTERVALS.get(night.schedule.phase, "beat" if night.schedule.is_in_lava else "round")
    return _advance(context, night, step, f"adds {span(extra)} to the {what}.")


@_control("stop", "Score the open round, and end the night.", synonyms=("end",))
def stop(context: Context) -> Reply:
    night = _hosted(context)
    _tell_its_irc_channel(context, night, f"{{name}} ends {night.title.lower()}.")
    step = schedule.stop(night.schedule, beats_in(context.tx, night))
    return _advance(context, night, step, "ends the night.")


@_control("here", "Hold game nights in this channel.")
def here(context: Context) -> Reply:
    place, tx = context.request.place, context.tx
    if place is None:
        raise BadInput(NO_CHANNEL)
    realm, usual = context.request.realm, places_of(tx, context.request.realm)
    night, weekly = Nights(tx).running(realm), Weekly(tx, realm).night()
    if MODERATOR.is_held(context) and place != TERMINAL:
        choose_for_announcements(context, place)
        deed = "has game nights and news announced here."
    elif weekly and (place in usual or not context.realm.has_chosen_announce(place.platform)):
        ask_for_weekly(context, place)
        deed = "has game nights held here."
    elif night:
        deed = f"has {night.title.lower()} held here."
    else:
        raise BadInput(
            "No night is running, and only a moderator chooses the announce channel; "
            f"{as_command('night start')} holds one here."
        )
    if weekly and places_of(tx, realm) != usual:
        check_say_over(context, usual)
        update_calendar(tx, realm, context.now)
    if night and place not in tx.announcements.places(night.id):
        check_say_over(context, tx.announcements.places(night.id))
        if place.platform is Platform.IRC:
            news = f"{{name}} moves {night.title.lower()} to {place.channel}."
            _tell_its_irc_channel(context, night, news)
        bring_to(tx, night, place, context.now)
    return Reply(deed, narrated=True)


def _advance(context: Context, night: Night, step: Transition, deed: str) -> Reply:
    night_text = text_of(context, advance(context.tx, night, step, context.now))
    events = tuple(event for pending in step.cues for event in night_text.tell(pending).events)
    return Reply(deed, narrated=True, events=events)


def _hosted(context: Context) -> Night:
    night = Nights(context.tx).running(context.request.realm)
    if night is None:
        raise BadInput(f"No game night is running; {as_command('night start')} begins one.")
    check_say_over(context, context.tx.announcements.places(night.id))
    return night


def _tell_its_irc_channel(context: Context, night: Night, text: str) -> None:
    """Tells the night's IRC channel of an order that was given elsewhere."""
    tx, own = context.tx, context.request.place
    places = tx.announcements.places(night.id)
    if unaware := [place for place in places if place.platform is Platform.IRC and place != own]:
        tx.outbox.post_notice(night.realm, text, context.now, context.enlist(), places=unaware)


def _check_may_open(context: Context, kind: NightKind) -> list[Place]:
    """Returns where it would be held."""
    if running := Nights(context.tx).under_way(context.request.realm, context.now):
        held = context.tx.announcements.places(running.id)
        # The terminal shows a deal at once or never, and its nights do not expire.
        is_stranded = held == [TERMINAL] and running.schedule.deadline is None
        if context.request.place == TERMINAL or not is_stranded:
            in_lobby = running.schedule.phase is NightPhase.LOBBY
            raise BadInput(
                f"{running.title} is still running in {platforms(held)}; "
                + f"{as_command('night next')} deals at once, and " * in_lobby
                + f"{as_command('night stop')} ends it."
            )
    return places_for(context, kind)
