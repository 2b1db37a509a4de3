"""Keeps play to the channels that a realm's moderators chose. Look-ups work anywhere."""

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Command
from bot.text.bad_input import BadInput
from bot.text.grammar import listed


def must_answer_privately(context: Context, command: Command) -> bool:
    """Refuses play that is out of place where the answer could not be kept from the channel."""
    request = context.request
    origin = request.origin
    # An entry is answered in private anyway, and a night may be held in any channel.
    if not command.is_play or command.confidential or not origin.channels:
        return False
    chosen = context.realm.on(origin.server).channels
    if not chosen or not chosen.keys().isdisjoint(origin.channels):
        return False
    if not request.private:
        raise BadInput(f"The game is played in {listed(chosen.values(), 'or', at_most=5)}.")
    return True
