"""Tells a letter of the open hand from a letter of the speaker's own pack.

Whoever is at a game night means the hand. Anyone else means it only if they have no pack to mean,
as the daily is open all day. `my b`, and a button made for the pack, always mean the pack.
"""

import re
from itertools import islice, permutations

from bot.commands.framework.context import Context
from bot.commands.night.current import open_hand, running_night
from bot.commands.night.hand import name_of
from bot.messages.request import is_ticket
from bot.rules.core.outcomes import Refusal
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.entry import Work, letters_of, written
from bot.store.night.nights import Night, NightKind
from bot.text.bad_input import BadInput
from bot.text.parse.night_entry import read_entry

_MY = re.compile(r"\bmy +", re.IGNORECASE)
_MY_LETTER = re.compile(r"\bmy +(?=[a-z]\b)", re.IGNORECASE)


def without_my(text: str) -> str:
    return _MY_LETTER.sub("", text)


def hand_at_issue(context: Context, text: str) -> tuple[Night, Round] | None:
    """The open hand, unless the request is expressly about the pack."""
    guard = context.request.guard
    is_for_the_pack = _MY.search(text) or (guard and not is_ticket(guard))
    return None if is_for_the_pack else open_hand(context)


def means_the_hand(context: Context, night: Night) -> bool:
    if context.request.last_paste:
        return night.kind is not NightKind.DAILY and _has_a_seat(context, night)
    if _is_at(context, night) or context.existing_hero() is None:
        return True
    # Entering makes a hero, whose pack a player of hands alone has never seen.
    return not (context.record.actions or context.in_sandbox) and _has_a_seat(context, night)


def refuse_the_hands_letters(context: Context, text: str) -> None:
    """For a forging that is written like an entry."""
    try:
        work = read_entry(text).work
    except Refusal:
        return
    if (hand := _nights_hand(context, text)) and set(letters_of(work)) <= hand[1].hand.keys():
        raise _mix_up(context, hand[0], work, " ".join(islice(letters_of(work), 2)))


def refuse_the_hands_items(context: Context, text: str, pair: tuple[str, str]) -> None:
    """For a pair of the pack, asked for by name, whose likes are in the hand too."""
    if hand := _nights_hand(context, text):
        night, dealt = hand
        names = [context.hero.pack[letter].thing.name for letter in pair]
        for work in permutations(dealt.hand, 2):
            if [dealt.hand[letter].thing.name for letter in work] == names:
                raise _mix_up(context, night, work, " ".join(pair))


def _mix_up(context: Context, night: Night, work: Work, own_letters: str) -> BadInput:
    return BadInput(
        f"That would use up your hero's own items, not those of {name_of(night)}, so nothing is "
        f"forged. To enter the round: {context.spell_in_private(f'enter {written(work)}')}. "
        f"For your hero's own: {context.spell(f'forge my {own_letters}')}"
    )


def _nights_hand(context: Context, text: str) -> tuple[Night, Round] | None:
    """Every forging asks, so with no night running it costs one query."""
    night = running_night(context)
    return hand_at_issue(context, text) if night and _is_at(context, night) else None


def _is_at(context: Context, night: Night) -> bool:
    """Whether the speaker has entered the night, or speaks where its hand is shown or entered."""
    if night.kind is NightKind.DAILY:
        return False
    place = context.request.place
    is_there = place is None or place in context.tx.announcements.places(night.id)
    return is_there or _has_a_seat(context, night)


def _has_a_seat(context: Context, night: Night) -> bool:
    player = context.tx.players.find_player(night.realm, context.request.identity.key)
    return player is not None and context.tx.entries(night).seat_of(player) is not None
