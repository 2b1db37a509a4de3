"""Finds a thing by name for a reference command, which forgives typos and shows its guess."""

from typing import NamedTuple

from bot.commands.framework.context import Context
from bot.commands.resolve.letters import Letters
from bot.commands.resolve.stock import with_recipes
from bot.gamedata.loader import all_variants, real_game, real_games
from bot.rules.model.catalogue import Kind, Thing
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.no_entry import no_entry
from bot.text.parse.appearances import ambiguous_look
from bot.text.parse.item import read_item
from bot.text.vocabulary import thing_named, things_like


class Found(NamedTuple):
    variant: Variant
    thing: Thing
    guess: str = ""
    """A sentence that owns up to a guess, with a space after it; or nothing."""

    def preface(self, asked: Variant) -> str:
        """The guess, and why the answer is for another game if it is."""
        if self.variant.key == asked.key:
            return self.guess
        if not asked.cookbook.recipes:
            return f"{self.guess}Forgebot has no entry for {asked.title}'s {self.thing.name}. "
        return f"{self.guess}{asked.title} has no {self.thing.name}. "


def asked_about(context: Context, item: str, variant: str, version: str) -> tuple[Variant, str]:
    """The game whose recipes are meant, and the item in words if it was given by its letter."""
    letters = Letters.of(context, variant, version)
    asked = with_recipes(letters.game_for([item]))
    return asked, letters.text(asked, item)


def look_up(context: Context, variant: Variant, text: str) -> Found:
    """The thing named, in `variant` if it is there, or else in another that has recipes."""
    # A hero's ruleset lacks much that its own real game has.
    games = dict.fromkeys([variant, *real_games(first=real_game(variant))])
    variants = [each for each in games if each is variant or each.cookbook.recipes]
    descriptions = []
    for each in variants:
        # One at a time, as a later variant may refuse what an earlier one knows.
        description = read_item(each, text)
        if description.thing:
            return _at_home(variants, Found(each, description.thing))
        if description.candidates:
            raise ambiguous_look(description.name, description.candidates)
        descriptions.append((each, description))
    for each, description in descriptions:
        # Leather armor is not some armor of leather, so a material is guessed at with the rest.
        made_of = f"{description.material.name} " if description.material else ""
        guesses = things_like(each, made_of + description.name) or [
            guess
            for guess in things_like(each, description.name)
            if isinstance(guess, Kind) and description.material in guess.made_of
        ]
        if len(guesses) == 1:
            guess = f"Taking {echo(text)} as {guesses[0].name}. "
            return _at_home(variants, Found(each, guesses[0], guess))
        if guesses:
            raise unknown_thing(context, each, description.name)
    raise unknown_thing(context, variant, text)


def _at_home(variants: list[Variant], found: Found) -> Found:
    """Another game's word, such as `cutlass`, may be for a thing that the first has too."""
    things = ((each, thing_named(each, found.thing.name)) for each in variants)
    return next((Found(each, thing, found.guess) for each, thing in things if thing), found)


def unknown_thing(context: Context, variant: Variant, name: str) -> BadInput:
    if name in variant.materials:
        example = context.spell("recipe mithril katana")
        return BadInput(
            f"{echo(name)} is a material, which a result takes from its parts; "
            f"name an item, as in {example}."
        )
    if elsewhere := [other for other in all_variants() if thing_named(other, name)]:
        advice = f"{elsewhere[0].title}'s does, after {context.spell(f'rules {elsewhere[0].key}')}"
    elif guesses := things_like(variant, name):
        advice = f"try {listed((guess.name for guess in guesses), 'or', at_most=8)}"
    else:
        return no_entry(name)
    return BadInput(f"The {variant.title} forge knows no item called {echo(name)}; {advice}.")
