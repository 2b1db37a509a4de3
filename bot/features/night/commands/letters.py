"""Steps in before other features' commands, when they are given the open hand's letters.

Whoever is at a game night means the hand. Anyone else means it only if they have no pack to mean,
as the daily is open all day. `my b`, and a button made for the pack, always mean the pack.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from bot.features.night.commands.anvil import Anvil
from bot.features.night.commands.current import is_seated, is_there
from bot.features.night.commands.hand import dips_of, name_of, open_hand, result_of, uses_of
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.forge.entry import NotInHand
from bot.features.night.store.nights import Night, NightKind
from bot.framework.context import Context
from bot.framework.declaration import BackgroundStep, Handler, amended
from bot.messages.buttons import Suggestion
from bot.messages.reply import MoveAnswer, Reply
from bot.messages.request import PackGuard
from bot.play.resolve.held_item import without_my
from bot.rules.model.items import Item
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.render.item_names import an_item, item_name

# A letter that stands alone, unlike the `a` of `a long sword`.
_LETTER = re.compile(
    r"(?<![\w'-])[a-z](?=[).?]* *(?:$|[+,&(])| (?:[a-z]|vs|versus|against|and|with|dips?)\b)",
    re.IGNORECASE,
)
_DIP = re.compile(r"dip(?:ping)? ", re.IGNORECASE)
_ONLY_LETTERS = re.compile(r"(?:\b(?:[a-z]|and|with|dips? \d+)\b|[^\w])+", re.IGNORECASE)
_MY = re.compile(r"\bmy +", re.IGNORECASE)


def knows_the_hand(argument: str, *, is_about_forging: bool) -> Callable[[Handler], Handler]:
    """Wraps a reference command, so that it takes the letters of the open hand.

    What they make goes by the night's own rules, and has a worth. Any other question is put
    to the command, with each letter's item in its place.
    """

    def decorate(run: Handler) -> Handler:
        def answer(context: Context, **values: str) -> Reply | BackgroundStep:
            text = values.get(argument, "")
            letters = [letter.casefold() for letter in _LETTER.findall(text)]
            hand = _hand_at_issue(context, text) if letters else None
            as_usual = partial(run, context, **values | {argument: without_my(text)})
            if hand and (reply := _about_a_result(context, *hand, text, letters)):
                return reply
            if not (hand and _could_be_of(context, *hand, letters, values)):
                return as_usual()
            night, dealt = hand
            if not _means_the_hand(context, night):
                return amended(as_usual(), partial(_pointing_to_the_hand, night, letters[0]))
            if stray := next((letter for letter in letters if letter not in dealt.hand), None):
                raise NotInHand(stray, max(dealt.hand))
            if is_about_forging and (reply := _about_forging(context, night, dealt, text, letters)):
                return reply
            described = _described(dealt, text)
            asked = values | {argument: described.strip("()"), "variant": night.variant.key}
            return amended(run(context, **asked), partial(_prefaced, night, dealt, letters))

        return answer

    return decorate


def _about_a_result(
    context: Context, night: Night, dealt: Deal, text: str, letters: list[str]
) -> Reply | None:
    """Answers for a letter that the speaker has forged. It is their secret, as a move is."""
    if set(letters) <= dealt.hand.keys() or not _means_the_hand(context, night):
        return None
    anvil = Anvil(context, night)
    result = next(filter(anvil.bench.made.__contains__, letters), None)
    if result is None:
        return None
    is_a_forging = letters[1:] and _ONLY_LETTERS.fullmatch(text)
    reply = anvil.try_out(text) if is_a_forging else anvil.show(result)
    return replace(reply, move=MoveAnswer.OTHER)


def _could_be_of(
    context: Context, night: Night, dealt: Deal, letters: list[str], values: dict[str, str]
) -> bool:
    if values.get("version") or values.get("variant", "") not in ("", night.variant.key):
        return False
    has_a_pack = context.request.last_paste or context.existing_hero()
    return not (has_a_pack and dealt.hand.keys().isdisjoint(letters))


def _about_forging(
    context: Context, night: Night, dealt: Deal, text: str, letters: list[str]
) -> Reply | None:
    if _DIP.match(text):
        return Reply(f"In {name_of(night)}, {dips_of(night, dealt)}")
    if not _ONLY_LETTERS.fullmatch(text):
        return None
    if letters[1:]:
        return result_of(context, night, dealt, text)
    return uses_of(night, dealt, letters[0])


def _described(dealt: Deal, text: str) -> str:
    """Puts items for the first two letters. No question takes more, and the line stays short."""
    return _LETTER.sub(lambda found: item_name(dealt.hand[found[0].casefold()]), text, count=2)


def _prefaced(night: Night, dealt: Deal, letters: list[str], reply: Reply) -> Reply:
    meanings = listed(f"{each} is {an_item(dealt.hand[each])}" for each in dict.fromkeys(letters))
    return reply.prefaced(f"In {name_of(night)}, {meanings}.")


def _pointing_to_the_hand(night: Night, letter: str, reply: Reply) -> Reply:
    pointer = Suggestion(f"For {name_of(night)}:", f"hand {letter}")
    return replace(reply, suggestions=(*reply.suggestions, pointer))


def _hand_at_issue(context: Context, text: str) -> tuple[Night, Deal] | None:
    """Returns the open hand, unless the request is expressly about the pack."""
    guard = context.request.guard
    is_for_the_pack = _MY.search(text) or isinstance(guard, PackGuard)
    return None if is_for_the_pack else open_hand(context)


def _means_the_hand(context: Context, night: Night) -> bool:
    if context.request.last_paste:
        return night.kind is not NightKind.DAILY and is_seated(context, night)
    if _is_at(context, night) or context.existing_hero() is None:
        return True
    # Entering makes a hero, whose pack a player of hands alone has never seen.
    return not (context.record.actions or context.in_sandbox) and is_seated(context, night)


def _is_at(context: Context, night: Night) -> bool:
    """A speaker is at a night if they have entered, or speak where its hand is shown or entered."""
    if night.kind is NightKind.DAILY:
        return False
    return context.request.place is None or is_there(context, night) or is_seated(context, night)


def courtesy_check(context: Context) -> Callable[[Iterable[Item]], None]:
    """Returns the check that keeps `canforge` and `plan` from solving the open hand."""
    hand = open_hand(context)

    def check(items: Iterable[Item]) -> None:
        if hand and _tally(hand[1].hand.values()) <= _tally(items):
            raise BadInput(
                f"That holds {name_of(hand[0])}, which is for the players to solve. This is a "
                "courtesy, not a guard: any other list works. "
                f"{as_command('hand')} has its recipes."
            )

    return check


def _tally(items: Iterable[Item]) -> Counter[tuple[str, str]]:
    """Counts items by name, as a list is read by another ruleset than the night's."""
    tally: Counter[tuple[str, str]] = Counter()
    for item in items:
        tally[item.thing.name, item.material.name] += item.quantity
    return tally
