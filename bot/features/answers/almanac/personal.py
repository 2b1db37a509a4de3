"""An item's card and a comparison of two, as they are for one character."""

from dataclasses import replace

from bot.features.answers.almanac import replies
from bot.features.answers.almanac.entries import ItemEntry, as_described
from bot.features.answers.almanac.search import Match
from bot.features.answers.attacks.replies import in_these_hands
from bot.features.answers.character import Character
from bot.features.answers.gear.replies import for_this_character
from bot.messages.reply import Reply


def card_for(character: Character, match: Match) -> Reply:
    if len(match.entries) > 1:
        return replies.explanation(match)
    entry, caveat = as_described(match.entries[0], match.said)
    entry = entry.worn_by(character)
    reply = replies.explanation(replace(match, entries=(entry,))).prefaced(caveat)
    return for_this_character(in_these_hands(reply, character, entry), character, entry)


def comparison_for(character: Character, first: ItemEntry, second: ItemEntry) -> Reply:
    pair = first.worn_by(character), second.worn_by(character)
    reply = in_these_hands(replies.comparison(*pair), character, *pair)
    return for_this_character(reply, character, *pair)
