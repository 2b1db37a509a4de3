"""What a reply mentions once, whatever was asked: gifts received, and a newcomer's namesake."""

from dataclasses import replace

from bot.commands.framework.context import Context
from bot.commands.framework.permissions import ACCOUNT
from bot.gamedata.loader import load_variant
from bot.messages.reply import Reply
from bot.messages.request import HOME_REALM
from bot.store.gifts import GIFTS_TOLD, Gift
from bot.store.records import Player


def take_notice(context: Context, *, is_newcomer: bool) -> str:
    """Empty if there is nothing to tell, which as a rule takes no query to find out."""
    player = context.existing_player
    if player is None or context.request.is_later_page:
        return ""
    if player.has_gifts:
        return _of_gifts(context, context.tx.gifts.take(player))
    return _of_namesake(context, player) if is_newcomer else ""


def with_notice(notice: str, reply: Reply) -> Reply:
    """It may no longer be passed over in silence, nor shortened to a name in a roll call."""
    return replace(reply, summary=f"{reply.summary} {notice}", quiet=False, roll_call=())


def _of_gifts(context: Context, gifts: list[Gift]) -> str:
    told = "; ".join(_gift(context, gift) for gift in gifts[-GIFTS_TOLD:])
    if len(gifts) > GIFTS_TOLD:
        return f"Gifts: {told}; and earlier ones, which {context.spell('inv')} shows."
    return f"{'Gifts' if len(gifts) > 1 else 'A gift'}: {told}." if gifts else ""


def _gift(context: Context, gift: Gift) -> str:
    is_at_hand = gift.variant == context.variant.key and not context.in_sandbox
    where = "" if is_at_hand else f", for the {load_variant(gift.variant).title} hero"
    return f"{gift.what} from {gift.giver}{where}"


def _of_namesake(context: Context, player: Player) -> str:
    namesakes = context.tx.players.players_called(player.realm, player.name)
    if player.hidden_name or all(p.id == player.id or p.hidden_name for p in namesakes):
        return ""
    notice = f"Another {player.name} plays here already, so this is a new player, {player.tag}."
    if player.realm == HOME_REALM and ACCOUNT.is_held(context):
        return f"{notice} If both are you, {context.spell_in_private('link')} joins them."
    return notice
