"""The `night result` command."""

from bot.features.night.commands.current import running_night, text_of
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night, Nights
from bot.framework.context import Context
from bot.framework.declaration import Argument, subcommand
from bot.messages.reply import Reply
from bot.text.bad_input import BadInput, echo


@subcommand(
    "result",
    Argument("round", "Which round; by default the last that is closed"),
    slash="night records",
    does="Show your points and place in a round.",
    examples=("night result",),
    setup=("night start 1", "night stop"),
)
def result(context: Context, round: str = "") -> Reply:  # noqa: A002 - it names the option
    night = _night_asked_about(context)
    closed = night.schedule.rounds_closed
    if not closed:
        raise BadInput("No round is closed yet.")
    if round and round not in map(str, range(1, closed + 1)):
        raise BadInput(f"{echo(round)} is no closed round; the last one is {closed}.")
    number, table = int(round or closed), NightEntries(context.tx, night)
    player = context.existing_player
    seat = table.seat_of(player) if player else None
    own = seat and text_of(context, night).own_result(seat.number, number)
    return Reply(own or f"You had no points by round {number}.")


def _night_asked_about(context: Context) -> Night:
    nights, request = Nights(context.tx), context.request
    if request.ticket:
        night = nights.with_ticket(request.ticket)
    else:
        night = running_night(context) or nights.ended(request.realm)
    if night is None:
        raise BadInput("There is no such night to show.")
    return night
