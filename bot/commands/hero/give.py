"""The `give` and `gifts` commands."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from bot.commands.framework.bans import bans_on_player, moment
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Picker, Shape, command
from bot.commands.framework.permissions import VERIFIED
from bot.commands.resolve.held_items import counted_letters
from bot.commands.resolve.player import players_leading, players_named, the_only
from bot.messages.reply import Reply
from bot.rules.inventory import giving
from bot.store.community.gifts import GIFTS_TOLD
from bot.store.records import Player
from bot.text.bad_input import BadInput
from bot.text.grammar import listed
from bot.text.render.item_names import an_item

_ITEMS_NAMED = 3


@command(
    "give",
    Group.HERO,
    Argument(
        "player", "Their name, or a mention", Shape.WORD, required=True, offers=Offers.PLAYERS
    ),
    Argument(
        "items",
        "One or more items, each with a count if only some go",
        required=True,
        offers=Offers.SPARE,
    ),
    Argument(
        "user",
        "Pick them from the server, in place of a name",
        Shape.OPTION_ONLY,
        picker=Picker.USER,
        stands_for="player",
    ),
    does="Hand items to another player of the same variant.",
    examples=("give bob 2 short swords", "give bob e"),
    setup=("<bob> inv",),
    rights=(VERIFIED,),
)
def give(context: Context, player: str, items: str) -> Reply:
    variant, spell = context.hero.variant, context.spell
    if context.in_sandbox:
        raise BadInput(f"Nothing leaves the sandbox; {spell('sandbox off')} comes first.")
    if ends := context.waits_until():
        raise BadInput(
            f"After {spell('forgetme')}, an account can give nothing until {moment(context, ends)}."
        )
    friend, items = _friend_and_items(context, player, items)
    if bans_on_player(context, friend):
        raise BadInput(f"{friend.name} is banned from the game, and can be given nothing.")
    theirs = context.hero_of(friend)
    if theirs is None:
        raise BadInput(
            f"There is no {variant.title} hero for {friend.name}; "
            f"they get one with {spell(f'rules {variant.key}')} and {spell('forge')}."
        )

    counts = counted_letters(context, items)
    reply = context.act(partial(giving.give, counts=counts, friend=theirs, name=friend.name))
    for event in reply.events:
        if isinstance(event, giving.Gave):
            context.replace_hero_of(friend, event.friend)
            _leave_notice(context, friend, event)
    if loss := context.hero.last_loss:
        gift = replace(loss, receiver=context.as_receiver(friend, variant))
        context.replace_hero(replace(context.hero, last_loss=gift))
    return reply


@command(
    "gifts",
    Group.META,
    Argument("notices", "Whether to be told of gifts", Shape.CHOICE, choices=("on", "off")),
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
            f"{GIFTS_TOLD} of several. {context.spell('gifts off')} stops that."
        )
    return Reply(
        f"Gift notices are off, though gifts still arrive. {context.spell('gifts on')} undoes that."
    )


def _leave_notice(context: Context, friend: Player, gave: giving.Gave) -> None:
    if friend.hears_of_gifts:
        what = listed((an_item(item) for _, item in gave.received), at_most=_ITEMS_NAMED)
        if gave.smelted:
            what += (
                f" (smelted for room: {listed(map(an_item, gave.smelted), at_most=_ITEMS_NAMED)})"
            )
        context.tx.gifts.add(friend, context.player, context.variant.key, what)


def _friend_and_items(context: Context, player: str, items: str) -> tuple[Player, str]:
    """From `NAME ITEMS` or `ITEMS to NAME`. A typed name may run on into `items`."""
    before, to, after = f"{player} {items}".rpartition(" to ")
    if to and ((named := players_named(context, after)) or " " not in after):
        return _choose(context, named, after), before
    if not isinstance(context.request.arguments, str):
        return _choose(context, players_named(context, player), player), items
    words = [player, *items.split()]
    found = players_leading(context, words[:-1])
    friend = _choose(context, found, player)
    return friend, " ".join(words[found[friend] :])


def _choose(context: Context, found: Collection[Player], text: str) -> Player:
    """An account beats a guest of the same name."""
    others = [player for player in found if player.id != context.player.id]
    if found and not others:
        raise BadInput("That is the hero's own pack; name another player.")
    return the_only(context, [player for player in others if player.verified] or others, text)
