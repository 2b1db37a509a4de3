"""Lets a reference command take the letters of the open hand."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import BackgroundStep, Handler, amended
from bot.commands.night.hand import name_of, result_of, uses_of
from bot.commands.night.hand_letters import hand_at_issue, means_the_hand, without_my
from bot.messages.reply import Reply, Suggestion
from bot.night.text.round_opening import dips_text
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.entry import NotInHand
from bot.store.night.nights import Night
from bot.text.grammar import listed
from bot.text.render.item_names import an_item, item_name

# A letter that stands alone, unlike the `a` of `a long sword`.
_LETTER = re.compile(
    r"(?<![\w'-])[a-z](?=[).?]* *(?:$|[+,&(])| (?:[a-z]|vs|versus|against|and|with|dips?)\b)",
    re.IGNORECASE,
)
_DIP = re.compile(r"dip(?:ping)? ", re.IGNORECASE)
_ONLY_LETTERS = re.compile(r"(?:\b(?:[a-z]|and|with|dips? \d+)\b|[^\w])+", re.IGNORECASE)


def knows_the_hand(argument: str, *, is_about_forging: bool) -> Callable[[Handler], Handler]:
    """What the hand's letters make goes by the night's own rules, and has a worth.

    Any other question is put to the command, with each letter's item in its place.
    """

    def decorate(run: Handler) -> Handler:
        @wraps(run)
        def answer(context: Context, **values: str) -> Reply | BackgroundStep:
            text = values[argument]
            letters = [letter.casefold() for letter in _LETTER.findall(text)]
            hand = hand_at_issue(context, text) if letters else None
            as_usual = partial(run, context, **values | {argument: without_my(text)})
            if not (hand and _could_be_of(context, *hand, letters, values)):
                return as_usual()
            night, dealt = hand
            if not means_the_hand(context, night):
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


def _could_be_of(
    context: Context, night: Night, dealt: Round, letters: list[str], values: dict[str, str]
) -> bool:
    if values.get("version") or values.get("variant", "") not in ("", night.variant.key):
        return False
    has_a_pack = context.request.last_paste or context.existing_hero()
    return not (has_a_pack and dealt.hand.keys().isdisjoint(letters))


def _about_forging(
    context: Context, night: Night, dealt: Round, text: str, letters: list[str]
) -> Reply | None:
    if _DIP.match(text):
        return Reply(f"In {name_of(night)}, a dip changes only your points. {dips_text(dealt)}")
    if not _ONLY_LETTERS.fullmatch(text):
        return None
    if letters[1:]:
        return result_of(context, night, dealt, text)
    return uses_of(context, night, dealt, letters[0])


def _described(dealt: Round, text: str) -> str:
    """No question takes more than two items, and a line of letters must not swell."""
    return _LETTER.sub(lambda found: item_name(dealt.hand[found[0].casefold()]), text, count=2)


def _prefaced(night: Night, dealt: Round, letters: list[str], reply: Reply) -> Reply:
    meanings = listed(f"{each} is {an_item(dealt.hand[each])}" for each in dict.fromkeys(letters))
    return replace(reply, summary=f"In {name_of(night)}, {meanings}. {reply.summary}")


def _pointing_to_the_hand(night: Night, letter: str, reply: Reply) -> Reply:
    pointer = Suggestion(f"For {name_of(night)}:", f"hand {letter}")
    return replace(reply, suggestions=(*reply.suggestions, pointer))
