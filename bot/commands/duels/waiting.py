"""The challenges that wait for an answer, and how a reply speaks of them."""

from collections.abc import Sequence

from bot.commands.framework.bans import bans_on_player
from bot.commands.framework.context import Context
from bot.gamedata.loader import load_variant
from bot.messages.reply import Button, Invitation
from bot.store.community.challenges import Challenge
from bot.store.records import Player, folded
from bot.text.grammar import listed

_ANSWERS = ("accept", "decline")


def is_waiting(context: Context, challenge: Challenge) -> bool:
    """A ban hides the player's challenges for as long as it lasts."""
    return challenge.is_open(context.now) and not bans_on_player(context, challenge.challenger)


def waiting_for(context: Context, player: Player) -> list[Challenge]:
    involved = context.tx.challenges.involving(player, context.now)
    return [c for c in involved if c.challenged.id == player.id and is_waiting(context, c)]


def made_by(context: Context, player: Player) -> list[Challenge]:
    involved = context.tx.challenges.involving(player, context.now)
    return [c for c in involved if c.challenger.id == player.id and c.is_open(context.now)]


def is_at_hand(context: Context, challenge: Challenge) -> bool:
    """Whether it is for the hero that the speaker is playing."""
    return (challenge.variant, challenge.sandbox) == (context.variant.key, context.in_sandbox)


def arena(challenge: Challenge) -> str:
    title = load_variant(challenge.variant).title
    return f"the {title} sandbox" if challenge.sandbox else title


def rivals(context: Context, challenges: Sequence[Challenge]) -> list[str]:
    """Each with their number if another has the name, and their game if it is not at hand."""
    players = [challenge.rival_of(context.player) for challenge in challenges]
    names = [folded(player.name) for player in players]
    return [
        (player.tag if names.count(folded(player.name)) > 1 else player.name)
        + f" (in {arena(challenge)})" * (not is_at_hand(context, challenge))
        for player, challenge in zip(players, challenges, strict=True)
    ]


def call_to_answer(context: Context, waiting: Sequence[Challenge]) -> str:
    is_one = len(waiting) == 1
    accept, decline = (context.spell(f"duel {a}{'' if is_one else ' NAME'}") for a in _ANSWERS)
    names = listed(rivals(context, waiting))
    return f"{'A duel' if is_one else 'Duels'} with {names}? {accept} or {decline}."


def invitation(context: Context, waiting: Sequence[Challenge]) -> Invitation:
    """For the challenged player. A button names the challenger by number, as names change."""
    if len(waiting) == 1:
        number = waiting[0].challenger.id
        buttons = (Button(answer.title(), f"duel {answer} #{number}") for answer in _ANSWERS)
    else:
        buttons = (
            Button(f"Duel {c.challenger.name}", f"duel accept #{c.challenger.id}") for c in waiting
        )
    return Invitation(tuple(context.accounts.keys_of(waiting[0].challenged)), tuple(buttons))


def reminder(context: Context) -> list[str]:
    """A sentence on those that wait, unless this very reply will bring news of one."""
    waiting = waiting_for(context, context.player)
    return [call_to_answer(context, waiting)] if waiting and all(c.is_told for c in waiting) else []
