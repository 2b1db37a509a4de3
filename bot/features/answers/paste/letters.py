"""Resolves a letter in a reference command, to a line of the paste or else a hero's item.

`my mattock` stands for the letter of the paste's mattock, if it has one.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Self

from bot.features.answers.character import UNDESCRIBED, Character
from bot.features.answers.paste.described_item import read_one
from bot.features.answers.paste.entries import ListEntry
from bot.features.answers.paste.pasted_character import character_in
from bot.features.answers.paste.pasted_pack import letters_of, text_at, whole_entries
from bot.framework.context import Context
from bot.gamedata.loader import load_ruleset, load_variant
from bot.messages.request import Paste
from bot.play.resolve.held_item import is_letter, mention_in
from bot.play.resolve.ruleset import asked_ruleset, pasted_ruleset
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.render.item_names import item_name


@dataclass(frozen=True)
class Letters:
    """The packs that letters refer to. A slow answer can use it, as it holds no context."""

    described: Variant
    """The ruleset for items that are described in words."""
    lettered: Variant
    """The one for the pack that the letters are of."""
    paste: Paste | None
    hero: Hero | None

    @classmethod
    def of(cls, context: Context, variant: str, version: str = "") -> Self:
        described, paste = asked_ruleset(context, variant, version), context.request.last_paste
        played = load_variant(described.key)
        lettered = pasted_ruleset(context, variant, version) if paste else played
        return cls(described, lettered, paste, context.existing_hero(played))

    def game_for(self, mentions: Iterable[str]) -> Variant:
        is_lettered = any(is_letter(self._as_letter(mention)) for mention in mentions)
        return self.lettered if is_lettered else self.described

    def character(self, variant: Variant) -> Character:
        """Returns what the paste shows of the player, unless it is from another game."""
        if self.paste is None:
            return UNDESCRIBED
        is_of_another = self.paste.ruleset and load_ruleset(self.paste.ruleset).key != variant.key
        return UNDESCRIBED if is_of_another else character_in(variant, self.paste.text)

    def text(self, variant: Variant, mention: str) -> str:
        """Returns the mention, or the description that its letter stands for."""
        mention = self._as_letter(mention)
        if not is_letter(mention):
            return mention
        if self.paste:
            return text_at(variant, self._entries, mention.rstrip(").")[-1])
        return item_name(self._held(mention))

    def item(self, variant: Variant, mention: str) -> Item:
        if is_letter(mention) and not self.paste:
            return self._held(mention)
        return read_one(variant, self.text(variant, mention))

    def _as_letter(self, mention: str) -> str:
        if not (self.paste and mention.casefold().startswith("my ")):
            return mention
        letters = list(islice(letters_of(self.lettered, self._entries.values(), mention), 2))
        if len(letters) > 1:
            either = listed(letters, "or")
            raise BadInput(f"In the paste, {echo(mention)} could be {either}; give its letter.")
        return letters[0] if letters else mention

    @cached_property
    def _entries(self) -> dict[str | None, ListEntry]:
        entries = whole_entries(self.lettered, self.paste.text if self.paste else "")
        return {entry.letter: entry for entry in entries if not entry.is_replaced}

    def _held(self, mention: str) -> Item:
        hero, letter = self.held_at(mention)
        return hero.pack[letter]

    def held_at(self, letter: str) -> tuple[Hero, str]:
        if self.hero is None:
            raise BadInput(
                f"There is no pack to have an item {letter}; describe it, or paste the pack."
            )
        return self.hero, mention_in(self.hero, letter).letters[0]


def asked_about(context: Context, item: str, variant: str, version: str) -> tuple[Variant, str]:
    """Returns the game whose recipes are meant, and the item with any letter spelled out."""
    letters = Letters.of(context, variant, version)
    asked = letters.game_for([item])
    return asked, letters.text(asked, item)
