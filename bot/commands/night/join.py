"""The `join` command, which takes a seat in a night's lobby."""

from dataclasses import replace

from bot.commands.framework.bans import refuse_if_banned
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Group, command
from bot.commands.night.current import running_night, text_of
from bot.commands.night.scheduling import upcoming
from bot.commands.night.seating import check_for_a_seat
from bot.messages.reply import Reply, Suggestion
from bot.night.text.announcements import title_of
from bot.night.text.round_opening import span
from bot.rules.night.schedule import Phase
from bot.store.night.nights import Night


@command(
    "join",
    Group.COMMUNITY,
    does="Join a game night's lobby. A night that nobody joins is not played.",
    examples=("join",),
    is_play=True,
    confidential=True,
)
def join(context: Context) -> Reply:
    return join_night(context)


def join_night(context: Context) -> Reply:
    night = running_night(context)
    if night is None:
        weekly = upcoming(context)
        return Reply(
            f"No lobby is open. {weekly.summary if weekly else ''}".rstrip(),
            suggestions=(Suggestion("Meanwhile:", "daily"),),
        )
    if night.schedule.phase is Phase.LOBBY:
        return _take_a_seat(context, night)
    text = text_of(context, night)
    reply = text.status(f"The night has begun, and any entry joins it. {text.state()}")
    return replace(reply, ticket=night.ticket if night.schedule.is_open else "")


def _take_a_seat(context: Context, night: Night) -> Reply:
    refuse_if_banned(context)  # `night join` comes here too.
    tx, table = context.tx, context.tx.entries(night)
    identity = context.request.identity
    part = table.part_of(tx.players.find_player(night.realm, identity.key), identity.host)
    # A direct message finds another realm's night only for one who is seated there.
    if not part.is_seated:
        check_for_a_seat(context, night, part)
        table.add_seat(context.enlist(), part.seat)
        table.name_seat(part.seat, identity.name)
        tx.announcements.note_change(night.id)
    left = span(night.schedule.time_left(context.now))
    wait = f"{left} after the pause" if night.schedule.paused_at else f"in {left}"
    return Reply(
        f"You have joined {title_of(night).lower()}. The first hand is dealt {wait}.",
        roll_call=tuple(tx.announcements.places(night.id)),
        roll_call_heading="Joined:",
    )
