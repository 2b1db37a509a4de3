"""The `item` command. What a game is known to lack is looked for in the others."""

import re
from functools import partial

from bot.features.answers.almanac import best, filters, materials, replies, search
from bot.features.answers.almanac.entries import Almanac, ItemEntry, as_described
from bot.features.answers.almanac.figures import figure_named
from bot.features.answers.almanac.loading import almanacs_from, load_almanac
from bot.features.answers.almanac.personal import card_for, comparison_for
from bot.features.answers.almanac.search import Match
from bot.features.answers.character import CHARACTER, Character, take_character, taken_from_paste
from bot.features.answers.commands.item_vs_monster import about_monster
from bot.features.answers.paste.letters import Letters
from bot.features.answers.questions.games import take_variant_anywhere
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Group, command
from bot.gamedata.loader import VARIANT_KEYS, load_variant, real_game, real_games
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.resolve.ruleset import VARIANT, VERSION, WIKI
from bot.rules.inventory.description import IllegalMaterial
from bot.rules.model.catalogue import Category, Slot
from bot.text.bad_input import BadInput, echo, no_entry, wiki_search
from bot.text.commands import as_command
from bot.text.grammar import joined

_BEST = re.compile(r"(?:the )?(?:best|strongest)\b ?(.*?)(?: ?\bfor (?:an? |my |the )?(.+))?")
_CLASS_NAMES = frozenset({*Category, *Slot})
_GIVES = re.compile(r"(?:gives?|giving|grants?|sources? of) (.+)", re.IGNORECASE)
_OR = re.compile(r",? or ", re.IGNORECASE)
_RANKING = re.compile(r"(?:(?:the )?best )?(?:(.*) )?by(?: (.*))?", re.IGNORECASE)
_VERSUS = re.compile(r"(?:^| )(?:vs\.?|versus|against)(?: |$)", re.IGNORECASE)


@command(
    "item",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "item",
        "A name or look, best THINGS, THINGS by FIGURE, or A vs B",
        required=True,
        offers=completers.real_things,
    ),
    CHARACTER,
    slash="lookup item",
    does="Look an item up by name or appearance, rank a kind of item, or compare two.",
    examples=(
        "item dnethack two-handed by damage",
        "item mithril katana vs steel katana",
        "item katana or Grayswandir vs balrog xl=14 str=18/50 skill=expert",
        "item best armor for a monk",
        "item dnethack combat boots",
        "item runed dagger",
    ),
    takes_paste_letters=True,
    takes_questions=True,
)
def item(
    context: Context, item: str, variant: str = "", version: str = "", character: str = ""
) -> BackgroundStep:
    who, question = take_character(item, character)
    if not question:
        raise BadInput(f"Name an item too, as in {as_command('item katana vs troll xl=9')}.")
    letters = Letters.of(context, variant, version)
    return partial(_answer, letters, question.rstrip(" .!?") or question, who)


def _answer(letters: Letters, question: str, typed: Character) -> Reply:
    *rivals, last = _VERSUS.split(question)
    sides = [*(side for rival in rivals for side in _OR.split(rival)), last]
    asked = letters.game_for(sides)
    character = typed.over(letters.character(asked))
    almanacs, sides = almanacs_from(asked), [letters.text(asked, side) for side in sides]
    if not almanacs[0].game.complete:
        # The game may well have what a partial table lacks, so another's figures would mislead.
        almanacs = almanacs[:1]
    if ranking := _RANKING.fullmatch(question):
        reply = _rank(almanacs, ranking[1] or "items", ranking[2] or "", character)
    elif gift := _GIVES.fullmatch(question):
        reply = _sources(almanacs[0], gift[1])
    elif len(sides) == 1 and (wanted := _BEST.fullmatch(question.casefold())):
        # Whoever is named need not be the pasted character.
        reply = _best(almanacs, wanted[1], wanted[2], typed if wanted[2] else character)
    elif on_monster := about_monster(asked, sides, character):
        reply = on_monster
    elif len(sides) > 1:
        reply = _compare(almanacs, sides, character)
    else:
        reply = _property_or_item(almanacs, sides[0], character)
    newest = real_game(load_variant(asked.key))
    if almanacs[0].variant is newest:
        return reply
    if almanacs[0].variant.almanac != newest.almanac:
        return reply.followed_by("These are the wiki's figures, which Forgebot's heroes play by.")
    return reply.followed_by(f"These figures are from {newest.title}.")


def _sources(almanac: Almanac, gift: str) -> Reply:
    if reply := replies.sources_of(almanac, gift):
        return reply
    advice = f"name a power, as in {as_command('item gives reflection')}" * almanac.game.complete
    raise no_entry(f"{almanac.variant.title} {gift}", advice)


def _best(almanacs: list[Almanac], wanted: str, whom: str | None, character: Character) -> Reply:
    if not wanted:
        raise BadInput(f"Say what of, as in {as_command('item best weapon')}.")
    almanac = next((each for each in almanacs if best.has_the_sort(each, wanted)), almanacs[0])
    if (named := whom or character.role) and not almanac.game.roles:
        command = as_command(f"item {almanac.variant.key} best {wanted} for {named}")
        raise BadInput(f"Forgebot has roles only for the real game; ask {command}.")
    if whom:
        character = best.character_named(almanac, whom).over(character)
    reply = best.ranking(almanac, wanted, character)
    reply = reply.prefaced(_none_listed(almanacs[0], almanac, wanted))
    return reply.followed_by(taken_from_paste(character, "race", "role"))


def _property_or_item(almanacs: list[Almanac], text: str, character: Character) -> Reply:
    """Tells of both if the text is both, as `venom` is a class too and `fire` a scroll."""
    home = almanacs[0]
    power = replies.of_a_property(home, text)
    if power is None:
        return _look_up(almanacs, text, character)
    if search.find(home, text) or filters.is_one_filter(home, text):
        return _look_up(almanacs, text, character).prefaced(power.summary)
    return power


def _look_up(almanacs: list[Almanac], text: str, character: Character) -> Reply:
    home = almanacs[0]
    # `boots` asks for a list of the player's own, though it is also a look in another game.
    for almanac in [home] if filters.is_one_filter(home, text) else almanacs:
        if reply := _exactly(almanac, text, character):
            return reply.prefaced(_lacking(home, almanac, text))
        if almanac is home and not filters.unknown_filters(home, text):
            break
    if any(not filters.unknown_filters(almanac, text) for almanac in almanacs):
        return _list(almanacs, text)
    match = _guess(almanacs, text)
    preface = joined(_guess_note(text, match), _lacking(home, match.almanac, match.label))
    return card_for(character, match).prefaced(preface)


def _exactly(almanac: Almanac, text: str, character: Character) -> Reply | None:
    material = materials.material_named(almanac, text)
    if material and material.name not in almanac.entries:
        return Reply(materials.material_card(almanac, material))
    # A recipe's `drow armor` is one suit, but here it asks for them all.
    if filters.is_a_peoples_armor(text) or (match := search.find(almanac, text)) is None:
        return None
    try:
        return card_for(character, match)
    except IllegalMaterial as refusal:
        # EvilHack has a suit that is called just `armor`, but `silver armor` asks for a list.
        if refusal.thing.name in _CLASS_NAMES and not filters.unknown_filters(almanac, text):
            return None
        raise


def _list(almanacs: list[Almanac], text: str) -> Reply:
    wanted = text.casefold()
    for almanac in almanacs:
        if entries := filters.select(almanac, wanted):
            preface = _none_listed(almanacs[0], almanac, wanted)
            return replies.listing(wanted, entries).prefaced(preface)
    raise no_entry(text, "try fewer filters")


def _rank(almanacs: list[Almanac], text: str, figure_name: str, character: Character) -> Reply:
    wanted = text.casefold()
    if unknown := min((filters.unknown_filters(each, wanted) for each in almanacs), key=len):
        raise filters.no_such_filter(unknown[0])
    figure = figure_named(figure_name)
    for almanac in almanacs:
        worn = (entry.worn_by(character) for entry in filters.select(almanac, wanted))
        if entries := figure.ranked(worn):
            preface = _none_listed(almanacs[0], almanac, f"{wanted} with {figure.name}")
            return replies.ranking(wanted, figure, entries).prefaced(preface)
    raise BadInput(
        f"Nothing that fits {echo(text)} has {figure.name}; try another figure or fewer filters."
    )


def _compare(almanacs: list[Almanac], sides: list[str], character: Character) -> Reply:
    if len(sides) != 2 or not all(sides):
        raise BadInput(f"Compare two items, as in {as_command('item katana vs long sword')}.")
    if (rival := _in_another_game(sides[1])) and (own := _find(almanacs, sides[0])):
        first, second = (as_described(_only_entry(each), each.said)[0] for each in (own, rival))
        return replies.comparison(first.worn_by(character), second.worn_by(character))
    named = [materials.material_named(almanacs[0], side) for side in sides]
    if all(named):
        cards = (materials.material_card(almanacs[0], each) for each in filter(None, named))
        return Reply(" ".join(cards))
    if any(named) and not all(_find(almanacs, side) for side in sides):
        example = as_command("item mithril katana vs steel katana")
        raise BadInput(f"Compare two materials, or two items as in {example}.")
    matches = [_find(almanacs, side) or _guess(almanacs, side) for side in sides]
    notes = list(map(_guess_note, sides, matches))
    notes += [_lacking(almanacs[0], match.almanac, match.label) for match in matches]
    # Figures are best compared within one game.
    for almanac in almanacs if matches[0].almanac is not matches[1].almanac else ():
        if all(found := [search.find(almanac, side) for side in sides]):
            matches = list(filter(None, found))
            break
    (first, caveat), (second, other) = (as_described(_only_entry(m), m.said) for m in matches)
    return comparison_for(character, first, second).prefaced(joined(*notes, caveat or other))


def _in_another_game(text: str) -> Match | None:
    """Finds a side that names its game, as in `hackem katana vs evilhack katana`."""
    key, name = take_variant_anywhere(text)
    if key not in VARIANT_KEYS:
        return None
    return search.find(load_almanac(real_game(load_variant(key))), name)


def _find(almanacs: list[Almanac], text: str) -> Match | None:
    return next(filter(None, (search.find(almanac, text) for almanac in almanacs)), None)


def _guess(almanacs: list[Almanac], text: str) -> Match:
    if not almanacs[1:] and (other := _elsewhere(almanacs[0], text)):
        raise other
    for almanac in almanacs:
        if match := search.guess(almanac, text):
            return match
    raise no_entry(text, f"try a name, a look or {as_command('item silver weapons')}")


def _elsewhere(home: Almanac, text: str) -> BadInput | None:
    """Offers the command for the other tables that have a name, unless it is part of one here."""
    if search.containing(home, text):
        return None
    key = home.variant.key
    own = {f"{key} {WIKI}": load_variant(key), key: real_game(load_variant(key))}
    for words, game in (own | {each.key: each for each in real_games(home.variant)[1:]}).items():
        if match := search.find(load_almanac(game), text):
            whose = "the wiki's" if words.endswith(WIKI) else f"{game.title}'s"
            command = as_command(f"item {words} {match.label}")
            return BadInput(
                f"Forgebot has no entry for {match.label} in {home.variant.title}; "
                f"search {wiki_search(match.label)} or, for {whose}, ask {command}."
            )
    return None


def _only_entry(match: Match) -> ItemEntry:
    if len(match.entries) > 1:
        choices = replies.names_of(match.entries, "or")
        raise BadInput(f'"{match.label}" may be {choices}; compare one of them.')
    return match.entries[0]


def _guess_note(text: str, match: Match) -> str:
    return f"Taking {echo(text, 'that')} as {match.label}." if match.guessed else ""


def _lacking(home: Almanac, source: Almanac, name: str) -> str:
    """Says why the answer is from another game."""
    if source is home:
        return ""
    similar = search.containing(home, name)
    but = f", but has {replies.names_of(similar)}" if similar else ""
    return f"{home.variant.title} has nothing called {echo(name)}{but}."


def _none_listed(home: Almanac, source: Almanac, wanted: str) -> str:
    return "" if source is home else f"Forgebot lists no {wanted} for {home.variant.title}."
