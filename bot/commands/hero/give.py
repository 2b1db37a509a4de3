"""The `give` command."""

import re
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.commands.framework.permissions import VERIFIED
from bot.commands.resolve.held_items import counted_letters
from bot.messages.reply import Reply
from bot.rules.inventory import giving
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed

_DISCORD_MENTION = re.compile(r"<@!?([0-9]+)>")
_NUMBERED = re.compile(r"(.+)#([0-9]+)")


@command(
    "give",
    Group.HERO,
    Argument("player", "Their name, or a mention", Shape.WORD, required=True),
    Argument(
        "items",
        "One or more items, each with a count if only some go",
        required=True,
        offers=Offers.HELD,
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
    before, to, after = f"{player} {items}".rpartition(" to ")
    if to and " " not in after:
        player, items = after, before
    friend = _find_friend(context, player)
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
    return reply


def _find_friend(context: Context, text: str) -> Player:
    """Anyone can take a name, so it must be one player's alone, and an account beats a guest."""
    tx, realm = context.tx, context.request.realm
    if mention := _DISCORD_MENTION.fullmatch(text):
        found = list(filter(None, [tx.players.find_player(realm, f"discord:{mention[1]}")]))
    elif numbered := _NUMBERED.fullmatch(text):
        found = [
            p for p in tx.players.players_called(realm, numbered[1]) if str(p.id) == numbered[2]
        ]
    else:
        found = tx.players.players_called(realm, text.lstrip("@").rstrip(":,"))
    others = [player for player in found if player.id != context.player.id]
    others = [player for player in others if player.verified] or others
    if len(others) == 1:
        return others[0]
    if others:
        names = listed((f"{player.name}#{player.id}" for player in others), "or", at_most=5)
        raise BadInput(f"That could be {names}; {context.spell('fame')} tells each their number.")
    if found:
        raise BadInput("That is the hero's own pack; name another player.")
    raise BadInput(
        f"Nobody called {echo(text)} plays here; they can start with {context.spell('forge')}."
    )
