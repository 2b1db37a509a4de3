"""The `item` command. Each kind of question is put to the asked variant, then to the others."""

import re
from dataclasses import replace
from functools import partial

from bot.almanac import answers, filters, search
from bot.almanac.entries import Almanac, Entry
from bot.almanac.figures import figure_named
from bot.almanac.loading import almanacs_from
from bot.almanac.search import Match
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, BackgroundStep, Group, Offers, command
from bot.commands.reference.item_vs_monster import about_monster
from bot.commands.resolve.letters import Letters
from bot.commands.resolve.ruleset import VARIANT, VERSION
from bot.messages.reply import Reply
from bot.messages.request import Speller
from bot.text.bad_input import BadInput, echo

_RANKING = re.compile(r"(?:(.*) )?by(?: (.*))?", re.IGNORECASE)
_VERSUS = re.compile(r"(?:^| )(?:vs\.?|versus|against)(?: |$)", re.IGNORECASE)


@command(
    "item",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "item",
        "A name or appearance, THINGS by FIGURE, or ONE vs ANOTHER",
        required=True,
        offers=Offers.REAL_THINGS,
    ),
    does="Look an item up by name or appearance, rank a kind of item, or compare two.",
    examples=(
        "item dnethack two-handed by damage",
        "item katana vs long sword",
        "item dnethack combat boots",
        "item runed dagger",
    ),
    sees_paste=True,
    takes_questions=True,
)
def item(context: Context, item: str, variant: str = "", version: str = "") -> BackgroundStep:
    return partial(_answer, Letters.of(context, variant, version), item.rstrip(" .!?") or item)


def _answer(letters: Letters, question: str) -> Reply:
    sides = _VERSUS.split(question)
    asked = letters.game_for(sides)
    almanacs, sides = almanacs_from(asked), [letters.text(asked, side) for side in sides]
    if reply := about_monster(letters.spell, asked, sides):
        return reply
    if ranking := _RANKING.fullmatch(question):
        return _rank(almanacs, ranking[1] or "items", ranking[2] or "")
    if len(sides) > 1:
        return _compare(letters.spell, almanacs, sides)
    return _look_up(letters.spell, almanacs, sides[0])


def _look_up(spell: Speller, almanacs: list[Almanac], text: str) -> Reply:
    home = almanacs[0]
    # `boots` asks for a list of the player's own, though it is also a look in another game.
    match = _find([home] if filters.is_one_filter(home, text) else almanacs, text)
    if match is None and any(not filters.unknown_filters(a, text) for a in almanacs):
        return _list(almanacs, text)
    match = match or _guess(spell, almanacs, text)
    return _prefaced(
        _owning_up(text, match) + _lacking(home, match.almanac, match.label),
        answers.explanation(match),
    )


def _list(almanacs: list[Almanac], text: str) -> Reply:
    wanted = text.casefold()
    for almanac in almanacs:
        if entries := filters.select(almanac, wanted):
            preface = _lacking(almanacs[0], almanac, wanted)
            return _prefaced(preface, answers.listing(wanted, entries))
    raise BadInput(f"No game has anything that fits {echo(text)}; try fewer filters.")


def _rank(almanacs: list[Almanac], text: str, figure_name: str) -> Reply:
    wanted = text.casefold()
    if unknown := min((filters.unknown_filters(each, wanted) for each in almanacs), key=len):
        raise BadInput(f"{echo(unknown[0])} is no filter; choose {filters.CHOICES}.")
    figure = figure_named(figure_name)
    for almanac in almanacs:
        if entries := figure.ranked(filters.select(almanac, wanted)):
            preface = _lacking(almanacs[0], almanac, f"{wanted} with {figure.name}")
            return _prefaced(preface, answers.ranking(wanted, figure, entries))
    raise BadInput(
        f"Nothing that fits {echo(text)} has {figure.name}; try another figure or fewer filters."
    )


def _compare(spell: Speller, almanacs: list[Almanac], sides: list[str]) -> Reply:
    if len(sides) != 2 or not all(sides):
        raise BadInput(f"Compare two items, as in {spell('item katana vs long sword')}.")
    matches = [_find(almanacs, side) or _guess(spell, almanacs, side) for side in sides]
    preface = "".join(map(_owning_up, sides, matches))
    first, second = map(_only_entry, matches)
    # Figures are best compared within one game.
    for almanac in almanacs if first.variant is not second.variant else ():
        if first.name in almanac.entries and second.name in almanac.entries:
            first, second = almanac.entries[first.name], almanac.entries[second.name]
            break
    home = almanacs[0]
    if missing := [e for e in (first, second) if e.thing.name not in home.entries]:
        preface += f"{home.variant.title} has no {answers.names_of(missing, 'or')}. "
    return _prefaced(preface, answers.comparison(first, second))


def _find(almanacs: list[Almanac], text: str) -> Match | None:
    return next(filter(None, (search.find(almanac, text) for almanac in almanacs)), None)


def _guess(spell: Speller, almanacs: list[Almanac], text: str) -> Match:
    for almanac in almanacs:
        if match := search.guess(almanac, text):
            return match
    raise BadInput(
        f"No item is called {echo(text)} or looks so; give a name, an appearance, "
        f"or filters as in {spell('item silver weapons by weight')}."
    )


def _only_entry(match: Match) -> Entry:
    if len(match.entries) > 1:
        choices = answers.names_of(match.entries, "or")
        raise BadInput(f"{echo(match.label)} may be {choices}; compare one of them.")
    return match.entries[0]


def _owning_up(text: str, match: Match) -> str:
    return f"Taking {echo(text)} as {match.label}. " if match.guessed else ""


def _lacking(home: Almanac, source: Almanac, wanted: str) -> str:
    return "" if source is home else f"{home.variant.title} has no {wanted}. "


def _prefaced(preface: str, reply: Reply) -> Reply:
    return replace(reply, summary=preface + reply.summary)
