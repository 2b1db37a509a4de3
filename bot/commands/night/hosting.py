"""The subcommands of `night` with which a host starts, steers and stops one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import BackgroundStep, CommitStep
from bot.commands.framework.permissions import hosts_in
from bot.commands.night.current import playable, text_of
from bot.gamedata.nights import load_workshop
from bot.messages.reply import Reply
from bot.messages.request import Place, Platform
from bot.night.progress import advance, bring_to, set_timers
from bot.night.text.announcements import title_of
from bot.night.text.round_opening import span
from bot.rules.night import schedule
from bot.rules.night.forge_round.dealing import Round, deal_night
from bot.rules.night.schedule import Move, Phase
from bot.store.night.nights import Night, NightKind
from bot.text.bad_input import BadInput
from bot.text.grammar import counted, listed
from bot.text.parse.night_options import read_extension, read_terms

_SEED_BYTES = 16
_PLATFORM_NAMES = {
    Platform.CONSOLE: "the terminal",
    Platform.DISCORD: "Discord",
    Platform.IRC: "IRC",
}
_NOT_THEIR_CHANNEL = (
    "The night's channel is not one of yours; that takes one of its operators, a moderator, "
    "or a host whom the moderators have named."
)
_NO_CHANNEL = (
    "That takes a channel in which the bot can post; in Discord it needs View Channel, "
    "Send Messages and Embed Links."
)


def start(
    context: Context, kind: NightKind, variant: str, rounds: str, minutes: str
) -> BackgroundStep:
    terms = read_terms(rounds, minutes)
    named = terms.variant or variant
    asked = context.asked_variant(named)
    if named and not asked.night_ruleset:
        raise BadInput(f"{asked.title} has no recipes to build a hand from; name another variant.")
    _places_for(context, kind)
    realm, number = context.request.realm, _next_number(context, kind)
    # With the time in it, restoring a backup cannot bring back a seed that was revealed since.
    seed = context.digest(kind, realm, number, context.now)[:_SEED_BYTES].hex()
    opening = schedule.start(terms.rounds, terms.length)
    night = Night(realm, kind, number, playable(asked), seed, opening.schedule)

    def deal() -> CommitStep:
        dealt = deal_night(load_workshop(night.variant.ruleset), seed, terms.rounds)
        return partial(_open, night, dealt, opening)

    return deal


def _open(night: Night, dealt: list[Round], opening: Move, context: Context) -> Reply:
    # Both are asked again, as another host may have been quicker.
    places = _places_for(context, night.kind)
    night = replace(night, number=_next_number(context, night.kind))
    if abandoned := context.tx.nights.running(night.realm):
        advance(context.tx, abandoned, schedule.stop(abandoned.schedule), context.now)
    night = context.tx.nights.add(night, dealt)
    for place in places:
        context.tx.announcements.set_place(night.id, place)
        if night.kind is NightKind.NIGHT and not context.realm.has_chosen_announce(place.platform):
            _remember(context, place)
    set_timers(context.tx, night, context.now)
    terms = night.schedule
    return _make(
        context,
        night,
        opening,
        f"starts {title_of(night).lower()} in {_where(context, night)}: "
        f"{counted(terms.rounds, 'round')} of {span(terms.length)}. "
        f"The controls are {context.spell('night next')}, pause, extend and stop.",
    )


def skip_ahead(context: Context) -> Reply:
    night = _hosted(context)
    number = night.schedule.round
    deed = f"closes round {number}." if night.schedule.is_open else "cuts the break short."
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
    what = "break" if night.schedule.phase is Phase.BREAK else "round"
    return _make(context, night, move, f"adds {span(extra)} to the {what}.")


def stop(context: Context) -> Reply:
    night = _hosted(context)
    _tell_its_irc_channel(context, night, f"{{name}} ends {title_of(night).lower()}.")
    return _make(context, night, schedule.stop(night.schedule), "ends the night.")


def here(context: Context) -> Reply:
    place, tx = context.request.place, context.tx
    if place is None:
        raise BadInput(_NO_CHANNEL)
    _remember(context, place)
    night = tx.nights.running(context.request.realm)
    if night and place not in tx.announcements.places(night.id):
        _check_say_over(context, tx.announcements.places(night.id))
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
    _check_say_over(context, context.tx.announcements.places(night.id))
    return night


def _check_say_over(context: Context, places: Sequence[Place]) -> None:
    if not hosts_in(context, places):
        raise BadInput(_NOT_THEIR_CHANNEL)


def _tell_its_irc_channel(context: Context, night: Night, text: str) -> None:
    """Of an order that was given elsewhere, and whose answer it therefore does not see."""
    tx, own = context.tx, context.request.place
    places = tx.announcements.places(night.id)
    if unaware := [place for place in places if place.platform is Platform.IRC and place != own]:
        tx.outbox.post_notice(night.realm, text, context.now, context.enlist(), places=unaware)


def _next_number(context: Context, kind: NightKind) -> int:
    """Refuses while a night is running."""
    nights, realm = context.tx.nights, context.request.realm
    running = nights.running(realm)
    if running and not running.schedule.is_abandoned(context.now):
        raise BadInput(
            f"{title_of(running)} is still running in {_where(context, running)}; "
            f"{context.spell('night stop')} ends it."
        )
    last = nights.latest(realm, kind)
    return last.number + 1 if last else 1


def _places_for(context: Context, kind: NightKind) -> list[Place]:
    """This channel, and the realm's usual one on the other platform."""
    own = context.request.place
    is_shared = kind is NightKind.NIGHT and not (own and own.platform is Platform.CONSOLE)
    usual = context.tx.announcements.venues(context.request.realm) if is_shared else []
    by_platform = {place.platform: place for place in (*usual, own) if place}
    if not by_platform:
        raise BadInput(_NO_CHANNEL)
    places = sorted(by_platform.values())
    _check_say_over(context, places)
    return places


def _where(context: Context, night: Night) -> str:
    places = context.tx.announcements.places(night.id)
    return listed(_PLATFORM_NAMES[place.platform] for place in places)


def _remember(context: Context, place: Place) -> None:
    if place.platform is not Platform.CONSOLE:
        context.tx.announcements.set_venue(context.request.realm, place)
