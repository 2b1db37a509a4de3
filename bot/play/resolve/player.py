"""Finds the player whom a command names: by name, by Discord mention or as `name#id`."""

import re
from collections.abc import Collection, Iterable, Sequence

from bot.framework.context import Context
from bot.framework.declaration import Argument, Picker, Shape
from bot.messages.buttons import Button, Invitation, Style
from bot.messages.reply import Reply, Tone
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import listed

_DISCORD_MENTION = re.compile(r"<@!?([0-9]+)>[:,]?")
_NUMBERED = re.compile(r"(.+?) ?#([0-9]{1,9})")
LONGEST_NAME = 8  # words

PICKED_PLAYER = Argument(
    "user",
    "Pick them from the server, in place of a name",
    Shape.OPTION_ONLY,
    picker=Picker.USER,
    fills="player",
)


def mentioned_key(text: str) -> str | None:
    """Returns the identity that a mention stands for, whether or not it has ever played."""
    mention = _DISCORD_MENTION.fullmatch(text)
    return f"discord:{mention[1]}" if mention else None


def bare_name(text: str) -> str:
    return text.lstrip("@").rstrip(":,")


def players_named(context: Context, text: str) -> list[Player]:
    """Returns the players of that name. Anyone can take a name, so there may be several."""
    players, realm = context.tx.players, context.request.realm
    if key := mentioned_key(text):
        return list(filter(None, [players.find_player(realm, key)]))
    name = bare_name(text)
    numbered = _NUMBERED.fullmatch(name)
    if numbered and (player := players.player_numbered(realm, numbered[1], int(numbered[2]))):
        return [player]
    return players.players_called(realm, name)


def players_leading(context: Context, words: Sequence[str]) -> dict[Player, int]:
    """Returns everyone whose name the words may start with, and how many of them it takes."""
    found: dict[Player, int] = {}
    for count in range(1, min(len(words), LONGEST_NAME) + 1):
        for player in players_named(context, " ".join(words[:count])):
            # Spaces may be left out of a name but not put in, or `bob e` would be Bobe.
            if count == 1 or any(" " in name for name in context.tx.players.names_of(player)):
                found.setdefault(player, count)
    return found


def invitation_to_play(context: Context, text: str, then: str) -> Reply | None:
    """Invites a member who is mentioned but has never played. Nothing is stored about them."""
    key = mentioned_key(text)
    if key is None or players_named(context, text):
        return None
    return Reply(
        f"invites {context.request.mentioned.get(key, 'a friend')} to the forge. They have not "
        f"played here yet: {as_command('forge')} gives them a pack, and then they can be {then}.",
        title="An invitation",
        tone=Tone.ACTION,
        invitation=Invitation((key,), (Button("Play", "forge", style=Style.PRIMARY),)),
        narrated=True,
    )


def tags_of(namesakes: Iterable[Player]) -> str:
    tags = (player.tag + " (a guest)" * (not player.verified) for player in namesakes)
    return listed(tags, "or", at_most=5)


def the_only(found: Sequence[Player], text: str) -> Player:
    """Picks the player who is meant, preferring an account to a guest of the same name."""
    match [player for player in found if player.verified] or found:
        case [player]:
            return player
        case [] if mentioned_key(text):
            raise BadInput(
                f"That member has not played here yet; they can start with {as_command('forge')}."
            )
        case []:
            raise BadInput(
                f"Nobody called {echo(text)} plays here; they can start with {as_command('forge')}."
            )
        case several:
            raise BadInput(
                f"That could be {tags_of(several)}; {as_command('fame')} tells each their number."
            )


def the_other(context: Context, found: Collection[Player], text: str, if_own: str) -> Player:
    others = [player for player in found if player.id != context.player.id]
    if found and not others:
        raise BadInput(if_own)
    return the_only(others, text)
