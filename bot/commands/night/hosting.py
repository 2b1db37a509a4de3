"""The subcommands of `night` with which a host starts, steers and stops one."""

from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import BackgroundStep
from bot.commands.night.current import playable, text_of
from bot.commands.night.venues import (
    NO_CHANNEL,
    check_say_over,
    places_for,
    platforms,
    remember,
    remember_by_default,
)
from bot.messages.reply import Reply
from bot.messages.request import TERMINAL, Place, Platform
from bot.night.opening import deal, hold, new_night
from bot.night.progress import advance, bring_to
from bot.night.text.announcements import title_of
from bot.night.text.round_opening import span
from bot.night.weekly import places_of, update_calendar
from bot.rules.model.variant import Variant
from bot.rules.night import schedule
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.schedule import Move, Phase
from bot.store.night.nights import Night, NightKind
from bot.text.bad_input import BadInput
from bot.text.grammar import counted
from bot.text.parse.night_options import read_extension, read_terms

_INTERVALS = {Phase.LOBBY: "lobby", Phase.BREAK: "break"}


def start(context: Context, action: str, variant: str, rounds: str, minutes: str) -> BackgroundStep:
    """The action is `start`, `lobby` or `rehearse`."""
    kind = NightKind.REHEARSAL if action == "rehearse" else NightKind.NIGHT
    terms = read_terms(rounds, minutes)
    rules = rules_for(context, terms.variant or variant)
    _check_may_open(context, kind)
    if action == "lobby":
        first = schedule.open_lobby(terms.rounds, terms.length, context.now)
    else:
        first = schedule.start(terms.rounds, terms.length)
    night = new_night(context.tx, context.request.realm, kind, rules, first.schedule, context.now)
    return lambda: partial(_open, night, deal(night), first)


def rules_for(context: Context, variant: str) -> Variant:
    asked = context.asked_variant(variant)
    if variant and not asked.night_ruleset:
        raise BadInput(f"{asked.title} has no recipes to build a hand from; name another variant.")
    return playable(asked)


def _open(night: Night, dealt: list[Round], first: Move, context: Context) -> Reply:
    places = _check_may_open(context, night.kind)  # Again, as another host may have been quicker.
    night = hold(context.tx, night, dealt, places, context.now)
    # An extra night must not take the weekly one with it to another channel.
    if night.kind is NightKind.NIGHT and not context.tx.weekly(night.realm).night():
        for place in places:
            remember_by_default(context, place)
    terms = night.schedule
    verb = "opens the lobby of" if terms.phase is Phase.LOBBY else "starts"
    return _make(
        context,
        night,
        first,
        f"{verb} {title_of(night).lower()} in {platforms(places)}: "
        f"{counted(terms.rounds, 'round')} of {span(terms.length)}. "
        f"The controls are {context.spell('night next')}, pause, extend and stop.",
    )


def skip_ahead(context: Context) -> Reply:
    night = _hosted(context)
    interval = _INTERVALS.get(night.schedule.phase)
    deed = f"cuts the {interval} short." if interval else f"closes round {night.schedule.round}."
    return _make(context, night, schedule.skip_ahead(night.schedule, context.now), deed)


def pause(context: Context) -> Reply:
    night = _hosted(context)
    if night.schedule.paused_at:
        raise BadInput(f"The night is paused already; {context.spell('night resume')} goes on.")
    return _make(context, night, schedule.pause(night.schedule, context.now), "stops the clock.")


def resume(context: Context) -> Reply:
    night = _hosted(context)
    if not night.schedule.paused_at:
        raise BadInput(f"The night is not paused. {text_of(context, night).state()}")
    move = schedule.resume(night.schedule, context.now)
    return _make(context, night, move, "starts the clock again.")


def extend(context: Context, minutes: str) -> Reply:
    night, extra = _hosted(context), read_extension(minutes)
    move = schedule.extend(night.schedule, context.now, extra)
    what = _INTERVALS.get(night.schedule.phase, "round")
    return _make(context, night, move, f"adds {span(extra)} to the {what}.")


def stop(context: Context) -> Reply:
    night = _hosted(context)
    _tell_its_irc_channel(context, night, f"{{name}} ends {title_of(night).lower()}.")
    return _make(context, night, schedule.stop(night.schedule), "ends the night.")


def here(context: Context) -> Reply:
    place, tx = context.request.place, context.tx
    if place is None:
        raise BadInput(NO_CHANNEL)
    realm, usual = context.request.realm, places_of(tx, context.request.realm)
    remember(context, place)
    if tx.weekly(realm).night():
        check_say_over(context, usual)
        update_calendar(tx, realm, context.now)
    night = tx.nights.running(realm)
    if night and place not in tx.announcements.places(night.id):
        check_say_over(context, tx.announcements.places(night.id))
        if place.platform is Platform.IRC:
            move = f"{{name}} moves {title_of(night).lower()} to {place.channel}."
            _tell_its_irc_channel(context, night, move)
        bring_to(tx, night, place, context.now)
    return Reply("has game nights announced here.", narrated=True)


def _make(context: Context, night: Night, move: Move, deed: str) -> Reply:
    night_text = text_of(context, advance(context.tx, night, move, context.now))
    events = tuple(event for call in move.calls for event in night_text.tell(call).events)
    return Reply(deed, narrated=True, events=events)


def _hosted(context: Context) -> Night:
    night = context.tx.nights.running(context.request.realm)
    if night is None:
        raise BadInput(f"No game night is running; {context.spell('night start')} begins one.")
    check_say_over(context, context.tx.announcements.places(night.id))
    return night


def _tell_its_irc_channel(context: Context, night: Night, text: str) -> None:
    """Of an order that was given elsewhere, and whose answer it therefore does not see."""
    tx, own = context.tx, context.request.place
    places = tx.announcements.places(night.id)
    if unaware := [place for place in places if place.platform is Platform.IRC and place != own]:
        tx.outbox.post_notice(night.realm, text, context.now, context.enlist(), places=unaware)


def _check_may_open(context: Context, kind: NightKind) -> list[Place]:
    """Returns where it would be held."""
    running = context.tx.nights.running(context.request.realm)
    if running and not running.schedule.is_abandoned(context.now):
        held = context.tx.announcements.places(running.id)
        # The terminal shows a deal at once or never, and its nights do not expire.
        is_stranded = held == [TERMINAL] and running.schedule.deadline is None
        if context.request.place == TERMINAL or not is_stranded:
            in_lobby = running.schedule.phase is Phase.LOBBY
            raise BadInput(
                f"{title_of(running)} is still running in {platforms(held)}; "
                + f"{context.spell('night next')} deals at once, and " * in_lobby
                + f"{context.spell('night stop')} ends it."
            )
    return places_for(context, kind)
