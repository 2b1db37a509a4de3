"""`mod hide` and `mod unhide`."""

from bot.commands.framework.context import Context
from bot.commands.moderation.cases import Order, record, redraw_board, subject
from bot.commands.resolve.player import bare_name, players_named
from bot.messages.reply import Reply
from bot.text.bad_input import BadInput


def hide(context: Context, order: Order) -> Reply:
    player = subject(context, order)
    if player.hidden_name:
        raise BadInput(f"That name is hidden already, as {player.name}.")
    hidden = player.hidden()
    context.tx.players.save_player(hidden)
    context.hidden_names.add(context.name_digest(player.name), player.id)
    redraw_board(context)
    record(context, order, player)
    return Reply(f"hides a name. Its player is now shown as {hidden.name}.", narrated=True)


def unhide(context: Context, order: Order) -> Reply:
    digest = context.name_digest(bare_name(order.text))
    if not players_named(context, order.text) and digest in context.hidden_names:
        context.hidden_names.remove(digest)
        record(context, order, None)
        return Reply("lets that name be shown again.", narrated=True)
    player = subject(context, order)
    if not player.hidden_name:
        raise BadInput(f"The name of {player.tag} is not hidden.")
    context.tx.players.save_player(player.shown())
    context.hidden_names.remove(context.name_digest(player.own_name), player.id)
    redraw_board(context)
    record(context, order, player)
    return Reply(f"shows {player.name} as {player.own_name} again.", narrated=True)
