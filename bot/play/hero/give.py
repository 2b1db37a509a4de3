"""The `give` and `gifts` commands."""

from dataclasses import replace
from functools import partial

from bot.framework.bans import bans_on_player, refuse_while_waiting
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.framework.permissions import VERIFIED
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act
from bot.play.other_heroes import as_receiver, hero_of, replace_hero_of
from bot.play.resolve.held_items import counted_letters
from bot.play.resolve.player import (
    PICKED_PLAYER,
    invitation_to_play,
    players_leading,
    players_named,
    the_other,
)
from bot.rules.inventory import giving
from bot.store.inbox import GIFTS_TOLD
from bot.store.records import Player
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.render.item_names import an_item

_ITEMS_NAMED = 3
_OWN = "That is the hero's own pack; name another player."


@command(
    "give",
    Group.HERO,
    Argument(
        "player", "Their name, or a mention", Shape.WORD, required=True, offers=completers.players
    ),
    Argument(
        "items",
        "One or more items, each with a count if only some go",
        required=True,
        offers=completers.spare,
    ),
    PICKED_PLAYER,
    slash="pack give",
    does="Hand items to another player of the same variant.",
    examples=("give bob 2 short swords", "give bob e"),
    setup=("<bob> inv",),
    rights=(VERIFIED,),
)
def give(context: Context, player: str, items: str) -> Reply:
    variant = context.hero.variant
    if context.in_sandbox:
        raise BadInput(f"Nothing leaves the sandbox; {as_command('sandbox off')} comes first.")
    refuse_while_waiting(context, "an account can give nothing")
    for name in (player, items.rpartition(" ")[2]):
        if invitation := invitation_to_play(context, name, then="given things"):
            return invitation
    friend, items = _friend_and_items(context, player, items)
    if bans_on_player(context, friend):
        raise BadInput(f"{friend.name} is banned from the game, and can be given nothing.")
    theirs = hero_of(context, friend)
    if theirs is None:
        raise BadInput(
            f"There is no {variant.title} hero for {friend.name}; "
            f"they get one with {as_command(f'rules {variant.key}')} and "
            f"{as_command('forge')}."
        )

    counts = counted_letters(context, items)
    reply = act(context, partial(giving.give, counts=counts, friend=theirs, name=friend.name))
    for event in reply.events:
        if isinstance(event, giving.Gave):
            replace_hero_of(context, friend, event.friend)
            _leave_notice(context, friend, event)
    if loss := context.hero.last_loss:
        gift = replace(loss, receiver=as_receiver(context, friend, variant))
        context.replace_hero(replace(context.hero, last_loss=gift))
    return reply


@command(
    "gifts",
    Group.META,
    Argument("notices", "Whether to be told of gifts", Shape.CHOICE, choices=("on", "off")),
    slash="account gifts",
    does="Choose whether your next command mentions the gifts that you were given.",
    examples=("gifts", "gifts off"),
)
def gifts(context: Context, notices: str = "") -> Reply:
    player = context.existing_player
    is_on = player is None or player.hears_of_gifts
    if notices and is_on != (notices == "on"):
        is_on = not is_on
        context.tx.players.save_player(replace(context.player, hears_of_gifts=is_on))
        context.reload()
    if is_on:
        return Reply(
            f"Gift notices are on: your next command after a gift mentions it, or the last "
            f"{GIFTS_TOLD} of several. {as_command('gifts off')} stops that."
        )
    return Reply(
        f"Gift notices are off, though gifts still arrive. {as_command('gifts on')} undoes that."
    )


def _leave_notice(context: Context, friend: Player, gave: giving.Gave) -> None:
    if friend.hears_of_gifts:
        what = listed((an_item(item) for _, item in gave.received), at_most=_ITEMS_NAMED)
        if stashed := sum(letter is None for letter, _ in gave.received):
            what += " (in the stash)" if stashed == len(gave.received) else " (some in the stash)"
        context.tx.inbox.add_gift(friend, context.player, context.variant.key, what)


def _friend_and_items(context: Context, player: str, items: str) -> tuple[Player, str]:
    """Reads `NAME ITEMS` or `ITEMS to NAME`. A name of several words runs on into `items`."""
    before, to, after = f"{player} {items}".rpartition(" to ")
    if to and ((named := players_named(context, after)) or " " not in after):
        return the_other(context, named, after, _OWN), before
    if not isinstance(context.request.arguments, str):
        return the_other(context, players_named(context, player), player, _OWN), items
    words = [player, *items.split()]
    found = players_leading(context, words[:-1])
    friend = the_other(context, found, player, _OWN)
    return friend, " ".join(words[found[friend] :])
