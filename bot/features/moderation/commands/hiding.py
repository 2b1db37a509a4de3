"""`mod hide` and `mod unhide`."""

from bot.features.moderation.commands.cases import Order, record, redraw_board, subject
from bot.framework.context import Context
from bot.framework.digests import name_digests
from bot.messages.reply import Reply
from bot.play.resolve.player import bare_name, players_named
from bot.text.bad_input import BadInput


def hide(context: Context, order: Order) -> Reply:
    player = subject(context, order)
    if player.hidden_name:
        raise BadInput(f"That name is hidden already, as {player.name}.")
    hidden = player.hidden()
    context.tx.players.save_player(hidden)
    context.tx.hidden_names(context.request.realm).add(
        name_digests(context.tx, context.request.realm, player.name)[0], player.id
    )
    redraw_board(context)
    record(context, order, player)
    return Reply(f"hides a name. Its player is now shown as {hidden.name}.", narrated=True)


def unhide(context: Context, order: Order) -> Reply:
    digests = name_digests(context.tx, context.request.realm, bare_name(order.text))
    is_borne = any(player.hidden_name for player in players_named(context, order.text))
    if not is_borne and context.tx.hidden_names(context.request.realm).has_any(digests):
        context.tx.hidden_names(context.request.realm).remove(digests)
        record(context, order, None)
        return Reply("lets that name be shown again.", narrated=True)
    player = subject(context, order)
    if not player.hidden_name:
        raise BadInput(f"The name of {player.tag} is not hidden.")
    context.tx.players.save_player(player.shown())
    context.tx.hidden_names(context.request.realm).remove(
        name_digests(context.tx, context.request.realm, player.own_name), player.id
    )
    redraw_board(context)
    record(context, order, player)
    return Reply(f"shows {player.name} as {player.own_name} again.", narrated=True)
