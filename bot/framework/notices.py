"""What a reply mentions once, whatever was asked: the inbox, and a newcomer's namesake."""

from collections.abc import Iterator
from dataclasses import replace

from bot.framework.context import Context
from bot.framework.feature import Notice
from bot.framework.permissions import ACCOUNT
from bot.gamedata.loader import load_variant
from bot.messages.reply import MoveAnswer, Reply
from bot.messages.request import HOME_REALM, Request
from bot.store.finest import Record
from bot.store.inbox import GIFTS_TOLD, Gift
from bot.store.records import Player
from bot.text.commands import as_command, as_private_command, with_prefix
from bot.text.grammar import listed
from bot.text.render.item_names import starred

_RECORDS_TOLD = 2


def take_notice(context: Context, *, is_newcomer: bool) -> Notice:
    """Returns the speaker's news. Finding that there is none takes no query, as a rule."""
    player = context.existing_player
    if player is None or context.request.is_later_page:
        return Notice()
    news = list(_news(context, player)) if player.has_news else []
    told = [*(notice.text for notice in news), _of_spare(context, player)]
    if is_newcomer and not any(told):
        return Notice(_of_namesake(context, player))
    invitations = (notice.invitation for notice in news if notice.invitation)
    return Notice(" ".join(filter(None, told)), next(invitations, None))


def with_notice(request: Request, notice: Notice, reply: Reply) -> Reply:
    """Adds the notice. The reply can then be neither left unsaid nor cut down to a roll call."""
    text = with_prefix(notice.text, request.prefix, request.private_prefix)
    return replace(
        reply.followed_by(text),
        invitation=reply.invitation or notice.invitation,
        quiet=False,
        roll_call=(),
        move=reply.move and MoveAnswer.OTHER,
    )


def _news(context: Context, player: Player) -> Iterator[Notice]:
    gifts, proposals = context.tx.inbox.take(player, context.now)
    yield Notice(_of_gifts(context, gifts))
    yield Notice(_of_lost_records(context, context.tx.finest(player.realm).take_losses(player)))
    for feature in context.registry.features:
        for kind, tell in feature.notices.items():
            yield tell(context, [each for each in proposals if each.kind == kind])


def _of_spare(context: Context, player: Player) -> str:
    """Mentions a spare hero until the player chooses, as one out of sight would seem lost."""
    command = context.registry.find(context.request.command)
    if not (player.has_spare and command and command.needs_hero):
        return ""
    return f"You have a second hero here; choose with {as_private_command('link heroes')}."


def _of_gifts(context: Context, gifts: list[Gift]) -> str:
    told = "; ".join(_gift(context, gift) for gift in gifts[-GIFTS_TOLD:])
    if len(gifts) > GIFTS_TOLD:
        told += f"; {as_command('inv')} shows more gifts"
    return f"Earlier, {told}." if gifts else ""


def _gift(context: Context, gift: Gift) -> str:
    is_at_hand = gift.variant == context.variant.key and not context.in_sandbox
    where = "" if is_at_hand else f", for the {load_variant(gift.variant).title} hero"
    return f"{gift.giver} gave you {gift.what}{where}"


def _of_lost_records(context: Context, standing: list[Record]) -> str:
    told = (
        starred(f"{record.smith}'s {record.page.removeprefix('The ')}", record.merit.stars)
        + f" in {load_variant(record.variant).title}" * (record.variant != context.variant.key)
        for record in standing
    )
    lost = "record fell" if len(standing) == 1 else "records fell"
    return f"Your {lost} to {listed(told, at_most=_RECORDS_TOLD)}." if standing else ""


def _of_namesake(context: Context, player: Player) -> str:
    namesakes = context.tx.players.players_called(player.realm, player.name)
    if player.hidden_name or all(p.id == player.id or p.hidden_name for p in namesakes):
        return ""
    notice = f"Another {player.name} plays here already, so this is a new player, {player.tag}."
    if player.realm == HOME_REALM and ACCOUNT.is_held(context):
        return f"{notice} If both are you, {as_private_command('link')} joins them."
    return notice
