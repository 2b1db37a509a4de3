"""What a reply mentions once, whatever was asked: gifts, duels, and a newcomer's namesake."""

from dataclasses import replace
from typing import NamedTuple

from bot.commands.duels.news import take_duel_news
from bot.commands.framework.context import Context
from bot.commands.framework.permissions import ACCOUNT
from bot.gamedata.loader import load_variant
from bot.messages.reply import Invitation, Reply
from bot.messages.request import HOME_REALM
from bot.store.community.gifts import GIFTS_TOLD, Gift
from bot.store.records import Player


class Notice(NamedTuple):
    text: str = ""
    invitation: Invitation | None = None


def take_notice(context: Context, *, is_newcomer: bool) -> Notice:
    """Its text is empty if there is nothing to tell, which as a rule takes no query to find out."""
    player = context.existing_player
    if player is None or context.request.is_later_page:
        return Notice()
    if is_newcomer and not (player.has_gifts or player.has_duel_news):
        return Notice(_of_namesake(context, player))
    gifts = _of_gifts(context, context.tx.gifts.take(player)) if player.has_gifts else ""
    duels, invitation = take_duel_news(context) if player.has_duel_news else ("", None)
    return Notice(f"{gifts} {duels}".strip(), invitation)


def with_notice(notice: Notice, reply: Reply) -> Reply:
    """It may no longer be passed over in silence, nor shortened to a name in a roll call."""
    return replace(
        reply,
        summary=f"{reply.summary} {notice.text}",
        invitation=reply.invitation or notice.invitation,
        quiet=False,
        roll_call=(),
    )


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
