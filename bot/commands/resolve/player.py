"""Finds the player whom a command names: by name, by Discord mention or as `name#id`."""

import re
from collections.abc import Iterable, Sequence

from bot.commands.framework.context import Context
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed

_DISCORD_MENTION = re.compile(r"<@!?([0-9]+)>[:,]?")
_NUMBERED = re.compile(r"(.+?) ?#([0-9]{1,9})")
_LONGEST_NAME = 8  # words


def mentioned_key(text: str) -> str | None:
    """The identity that a mention stands for, whether or not it has ever played."""
    mention = _DISCORD_MENTION.fullmatch(text)
    return f"discord:{mention[1]}" if mention else None


def bare_name(text: str) -> str:
    return text.lstrip("@").rstrip(":,")


def players_named(context: Context, text: str) -> list[Player]:
    """Anyone can take a name, so there may be several."""
    players, realm = context.tx.players, context.request.realm
    if key := mentioned_key(text):
        return list(filter(None, [players.find_player(realm, key)]))
    name = bare_name(text)
    numbered = _NUMBERED.fullmatch(name)
    if numbered and (player := players.player_numbered(realm, numbered[1], int(numbered[2]))):
        return [player]
    return players.players_called(realm, name)


def players_leading(context: Context, words: Sequence[str]) -> dict[Player, int]:
    """Everyone whose name the words may start with, and how many of them it takes."""
    found: dict[Player, int] = {}
    for count in range(1, min(len(words), _LONGEST_NAME) + 1):
        for player in players_named(context, " ".join(words[:count])):
            # Spaces may be left out of a name but not put in, or `bob e` would be Bobe.
            if count == 1 or any(" " in name for name in context.tx.players.names_of(player)):
                found.setdefault(player, count)
    return found


def tags_of(namesakes: Iterable[Player]) -> str:
    tags = (player.tag + " (a guest)" * (not player.verified) for player in namesakes)
    return listed(tags, "or", at_most=5)


def the_only(context: Context, found: Iterable[Player], text: str) -> Player:
    match list(found):
        case [player]:
            return player
        case []:
            raise BadInput(
                f"Nobody called {echo(text)} plays here; "
                f"they can start with {context.spell('forge')}."
            )
        case several:
            raise BadInput(
                f"That could be {tags_of(several)}; "
                f"{context.spell('fame')} tells each their number."
            )
