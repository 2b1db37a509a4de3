"""Finds a thing by name for a reference command, which forgives typos and shows its guess."""

from typing import NamedTuple

from bot.gamedata.loader import all_variants, real_game, real_games
from bot.rules.model.catalogue import Kind, Thing
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo, no_entry
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.parse.appearances import ambiguous_look
from bot.text.parse.item import read_item
from bot.text.vocabulary import thing_named, things_like


class LookedUp(NamedTuple):
    variant: Variant
    thing: Thing
    guess: str = ""
    """A sentence that says what was guessed, with a space after it; or nothing."""

    def preface(self, asked: Variant) -> str:
        """Returns the guess, and why the answer is for another game if it is."""
        if self.variant.key == asked.key:
            return self.guess
        if not asked.cookbook.recipes:
            return f"{self.guess}Forgebot has no entry for {asked.title}'s {self.thing.name}. "
        return f"{self.guess}{asked.title} has no {self.thing.name}. "


def look_up(variant: Variant, text: str) -> LookedUp:
    """Finds the thing in `variant` if it is there, or else in another that has recipes."""
    # A hero's ruleset lacks much that its own real game has.
    games = dict.fromkeys([variant, *real_games(first=real_game(variant))])
    variants = [each for each in games if each is variant or each.cookbook.recipes]
    descriptions = []
    for each in variants:
        # One at a time, as a later variant may refuse what an earlier one knows.
        description = read_item(each, text)
        if description.thing:
            return _in_first_game(variants, LookedUp(each, description.thing))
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
            guess = f"Taking {echo(text, 'that')} as {guesses[0].name}. "
            return _in_first_game(variants, LookedUp(each, guesses[0], guess))
        if guesses:
            raise unknown_thing(each, description.name)
    raise unknown_thing(variant, text)


def _in_first_game(variants: list[Variant], found: LookedUp) -> LookedUp:
    """Prefers the first game that has the thing, which another may call `cutlass`."""
    things = ((each, thing_named(each, found.thing.name)) for each in variants)
    return next((LookedUp(each, thing, found.guess) for each, thing in things if thing), found)


def unknown_thing(variant: Variant, name: str) -> BadInput:
    if name in variant.materials:
        example = as_command("recipe mithril katana")
        return BadInput(
            f"{echo(name, 'That')} is a material, which a result takes from its parts; "
            f"name an item, as in {example}."
        )
    if elsewhere := [other for other in all_variants() if thing_named(other, name)]:
        advice = f"{elsewhere[0].title}'s does, after {as_command(f'rules {elsewhere[0].key}')}"
    elif guesses := things_like(variant, name):
        advice = f"try {listed((guess.name for guess in guesses), 'or', at_most=8)}"
    else:
        return no_entry(name)
    return BadInput(f"The {variant.title} forge knows no item called {echo(name)}; {advice}.")
