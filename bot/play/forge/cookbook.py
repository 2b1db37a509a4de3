"""The `cookbook` command."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.framework.bans import bans_on_player
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Picker, Shape, command
from bot.gamedata.loader import all_variants
from bot.messages.blocks import Choices, Heading, MemberPicker, Section, non_empty
from bot.messages.buttons import Button, Suggestion
from bot.messages.pictures import Chapter, Shelf
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.forge.forms import form_lists
from bot.play.forge.trophies import TrophyCase, scale
from bot.play.hero.item_actions import MOST_CHOICES, menu
from bot.play.resolve.player import players_leading, players_named, the_only
from bot.play.resolve.ruleset import VARIANT
from bot.rules.character.death import Killer
from bot.rules.dnethack.reshaping import collection_size
from bot.rules.dnethack.smithing import ingots_needed
from bot.rules.model.catalogue import Epitaph, Kind, Thing
from bot.rules.model.cookbook import Page
from bot.rules.model.dnethack_tables import Smithing
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.store.finest import Record
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.events.smithy import level_name
from bot.text.grammar import capitalised, counted, listed
from bot.text.render.item_names import ingredients_of, result_of, starred
from bot.text.vocabulary import is_part_of, nearest, thing_key

OVERVIEW = "overview"
EPITAPHS = "epitaphs"
FORMS = "forms"
RECORDS = "records"
_CAUSES_OF_DEATH = {
    Killer.DRINKING_LAVA: "Drinking lava",
    Killer.SINKING_IN_LAVA: "Sinking in it",
    Killer.SPLASH: "A splash",
    Killer.EXPLOSION: "An explosion",
    Killer.WORN_ITEM: "Dipping worn armor",
}
_SHOWN_BY_TOUCH = 2
_A_FRIENDS = MemberPicker("See a friend's cookbook…", "cookbook")
Reading = tuple[str, tuple[Page, ...]]


@command(
    "cookbook",
    Group.REFERENCE,
    VARIANT,
    Argument(
        "chapter",
        "overview, weapons, armor, barding, dark elven, artifacts, epitaphs, records, or a player",
        offers=completers.chapters,
    ),
    Argument("user", "Whose cookbook to show", Shape.OPTION_ONLY, picker=Picker.USER),
    does="See your stars and records, a chapter of recipes, or another player's cookbook.",
    examples=("cookbook", "cookbook overview", "cookbook hackem firearms", "cookbook bob"),
    setup=("<bob> inv",),
    works_offline=False,
)
def cookbook(context: Context, chapter: str = "", variant: str = "", user: str = "") -> Reply:
    book = context.asked_variant(variant)
    friend, chapter = _whose(context, book, chapter, user)
    hero = _hero_of(context, friend, book) if friend else context.existing_hero(book)
    case = TrophyCase.of(context, book, friend or context.existing_player, hero)
    title = f"{friend.name}'s cookbook" if friend else "Cookbook"
    if chapter:
        reply = _chapter(case, chapter, friend, is_tapped=context.request.guard is not None)
    elif friend:
        table = () if context.request.is_by_touch else (_table_of_chapters(case),)  # It is drawn.
        reply = _contents(case, f"{friend.name}'s", *table)
    else:
        reply = _own_contents(context, case, f"cookbook {variant}".strip())
    chapters = (
        Button(name.capitalize(), f"cookbook {book.key} {name}", description=progress)
        for name, progress in _progress_by_chapter(case).items()
    )
    blocks = (*reply.blocks, *menu("Turn to a chapter…", () if friend else chapters))
    if not chapter:
        blocks = (_shelf(title, case), *blocks, _A_FRIENDS)
    return replace(reply, title=title, blocks=blocks)


def _shelf(title: str, case: TrophyCase) -> Shelf:
    def stars(thing: Thing) -> int | None:
        page = thing.name
        return case.pages[page].stars if page in case.pages else 0 if page in case.known else None

    chapters = case.book.cookbook.chapters.items()
    return Shelf(title, tuple(Chapter(n, tuple(map(stars, _results(p)))) for n, p in chapters))


def _results(pages: Iterable[Page]) -> list[Thing]:
    return [*dict.fromkeys(thing for page in pages for thing in page.things)]


def _recipe_menus(case: TrophyCase, pages: Iterable[Page]) -> Iterator[Choices]:
    book = case.book
    things = sorted(_results(pages), key=lambda thing: thing.name.casefold())
    for start in range(0, len(things), MOST_CHOICES):
        shown = things[start : start + MOST_CHOICES]
        recipes = (
            Button(
                capitalised(thing.name) + case.marks(thing.name),
                f"recipe {book.key} {thing.name}",
                item=Item.plain(thing),
                description=_made_of(book, thing),
            )
            for thing in shown
        )
        yield from menu(f"{capitalised(shown[0].name)} to {shown[-1].name}", recipes)


def _made_of(book: Variant, thing: Thing) -> str:
    if book.smithing and isinstance(thing, Kind):
        iron = book.smithing.ingot.usual_material
        return counted(ingots_needed(thing, iron), f"{iron.name} ingot")
    return ", or ".join(map(ingredients_of, book.cookbook.making(thing)))


def _whose(context: Context, book: Variant, text: str, user: str) -> tuple[Player | None, str]:
    """Splits off another player's name. A chapter's own name wins, so such a player is `@armor`."""
    if user:
        found = dict.fromkeys(players_named(context, user), 0)
    elif thing_key(text) in map(thing_key, _readings(book)):
        return None, text
    else:
        found = players_leading(context, text.split())
    if not (found or user or text.startswith(("@", "<@"))):
        return None, text
    longest = [player for player in found if found[player] == max(found.values())]
    player = the_only(longest, user or text)
    is_own = context.existing_player is not None and player.id == context.player.id
    return None if is_own else player, " ".join(text.split()[found[player] :])


def _hero_of(context: Context, player: Player, book: Variant) -> Hero:
    if bans_on_player(context, player):
        raise BadInput("That player is banned from the game, and has no cookbook meanwhile.")
    if record := context.tx.players.find_hero(player, book, sandbox=False):
        return record.hero
    raise BadInput(f"There is no {book.title} hero for {player.name} outside the sandbox.")


def _forms_chapter(case: TrophyCase) -> Reply:
    if case.hero is None:
        listing = Suggestion("They are listed by", "forms", label="See the forms")
        return Reply("A Brand's forms depend on its hero's calling.", suggestions=(listing,))
    collected = f"{case.book.title} Brand forms: {_forms_collected(case)} collected."
    return Reply(collected, form_lists(case.hero))


def _forms_collected(case: TrophyCase) -> str:
    return f"{len(case.hero.shaped)}/{collection_size(case.hero)}" if case.hero else ""


def _records_chapter(case: TrophyCase, friend: Player | None) -> Reply:
    """Lists the realm's records by smith, the reader's first; or a friend's alone."""
    by_smith: dict[int | None, list[Record]] = defaultdict(list)
    for record in sorted(case.records.values(), key=lambda each: each.merit, reverse=True):
        if record.is_held_by(friend) or not friend:
            by_smith[record.player_id].append(record)
    held = sorted(by_smith.values(), key=lambda own: (not own[0].is_held_by(case.owner), -len(own)))
    sections = (
        Section(own[0].smith, tuple(starred(each.page, each.merit.stars) for each in own))
        for own in held
    )
    whose = f"{friend.name} holds" if friend else "you hold"
    standing = f"{whose} {len(case.held)} of {len(case.records)}"
    if not case.records:
        standing = "none yet; one star takes a page's"
    if case.hero and case.hero.sandbox:
        standing = "the sandbox has none"
    return Reply(f"{case.book.title} records: {standing}.", tuple(sections))


def _chapter(case: TrophyCase, chapter: str, friend: Player | None, *, is_tapped: bool) -> Reply:
    book = case.book
    title, pages = _find_chapter(book, chapter)
    if title == OVERVIEW:
        rules = Section(
            "Rules", tuple(_smiths_rules(book.smithing) if book.smithing else _rules(book))
        )
        return Reply(f"How forging works in {book.title}.", (scale(book), rules))
    if title == EPITAPHS:
        return _epitaphs_chapter(book, case.hero)
    if title == RECORDS:
        return _records_chapter(case, friend)
    if title == FORMS:
        return _forms_chapter(case)
    dark = " They need an unlit forge." * any(r.needs_darkness for r in pages[0].recipes[:1])
    scope = f", {title}" if len(pages) > 1 or is_tapped else ""
    by = f" by {friend.name}" if friend else ""
    # The menus say as much as the lists, and fit a phone.
    lists = () if is_tapped else (Section(page.title, tuple(_lines(page, case))) for page in pages)
    return Reply(
        f"{book.title} cookbook{scope}: {_progress(pages, case.known)} forged{by}.{dark}",
        (*lists, *_recipe_menus(case, pages)),
    )


def _contents(case: TrophyCase, whose: str, *more: Section) -> Reply:
    forged = _progress(case.book.cookbook.pages, case.known)
    return Reply(
        f"{whose} {case.book.title} cookbook: {forged} forged{case.totals()}.",
        non_empty(case.finest(), *more),
    )


def _own_contents(context: Context, case: TrophyCase, command_line: str) -> Reply:
    to_take, hints = case.within_reach()
    hints = hints if case.book is context.variant else ()  # They would reach another hero.
    if context.request.is_by_touch:  # The menu of chapters does the rest.
        reply = _contents(case, "The", to_take)
        short = tuple(
            Section(each.title, each.entries[:_SHOWN_BY_TOUCH]) for each in reply.sections
        )
        forged = _progress(case.book.cookbook.pages, case.known) + " forged" + case.totals()
        spread = (Heading(f"{case.book.title} cookbook", forged),)
        return replace(reply, blocks=short, spread=spread, suggestions=hints)
    first = next(iter(case.book.cookbook.chapters))
    reading = (
        Suggestion("How stars are earned:", f"{command_line} {OVERVIEW}", label="Stars"),
        Suggestion("Recipes:", f"{command_line} {first}", label="Recipes"),
    )
    reply = _contents(case, "The", to_take, _table_of_chapters(case))
    return replace(reply, suggestions=(*hints, *reading))


def _table_of_chapters(case: TrophyCase) -> Section:
    chapters = _progress_by_chapter(case).items()
    return Section("Chapters", tuple(f"{name} {progress}".strip() for name, progress in chapters))


def _progress_by_chapter(case: TrophyCase) -> dict[str, str]:
    recipes = {n: _progress(pages, case.known) for n, pages in case.book.cookbook.chapters.items()}
    recipes |= {FORMS: _forms_collected(case)} if case.book.brands else {}
    return {OVERVIEW: "", **recipes, EPITAPHS: _epitaphs_collected(case.book, case.hero)}


def _chapters(book: Variant) -> dict[str, tuple[Page, ...]]:
    """Returns every chapter in order, the overview first. One that is not recipes has no pages."""
    others = (FORMS, EPITAPHS, RECORDS) if book.brands else (EPITAPHS, RECORDS)
    return {OVERVIEW: (), **book.cookbook.chapters, **dict.fromkeys(others, ())}


def _readings(book: Variant) -> dict[str, Reading]:
    """Indexes each chapter by its name and its number, and each page by its title."""
    chapters = _chapters(book)
    return (
        {page.title.lower(): (page.title.lower(), (page,)) for page in book.cookbook.pages}
        | {name: (name, pages) for name, pages in chapters.items()}
        | {str(number): chapter for number, chapter in enumerate(chapters.items(), start=1)}
    )


def _reading(book: Variant, text: str) -> Reading | None:
    readings = _readings(book)
    exact = (found for name, found in readings.items() if thing_key(name) == thing_key(text))
    partial = (found for name, found in readings.items() if is_part_of(text, name))
    return next(exact, None) or nearest(text, readings) or next(partial, None)


def _find_chapter(book: Variant, text: str) -> Reading:
    if found := _reading(book, text):
        return found
    advice = f"choose {listed(_chapters(book), 'or')}, or name a player"
    for other in all_variants():
        if not text.isdigit() and (elsewhere := _reading(other, text)):
            advice = f"try {as_command(f'cookbook {other.key} {elsewhere[0]}')}"
    raise BadInput(f"The {book.title} cookbook has no chapter {echo(text)}; {advice}.")


def _progress(pages: Iterable[Page], known: frozenset[str]) -> str:
    results = {thing.name for thing in _results(pages)}
    return f"{len(results & known)}/{len(results)}"


def _lines(page: Page, case: TrophyCase) -> Iterator[str]:
    for recipe in page.recipes:
        yield f"{result_of(recipe)} = {ingredients_of(recipe)}{case.marks(recipe.result.name)}"
    for kind in page.smithed:
        yield f"{kind.name} = {_made_of(case.book, kind)}{case.marks(kind.name)}"


def _smiths_rules(tables: Smithing) -> Iterator[str]:
    yield f"{as_command('dip ITEM melt')} gives an ingot for each unit of a metal item's weight"
    yield f"{as_command('forge mithril helmet')} takes the thing's weight in ingots"
    levels = (f"{level_name(level)} {plus:+d}" for level, plus in tables.bonus.items())
    yield f"Skill sets the enchantment: {', '.join(levels)}"
    yield f"{as_command('dip ITEM')} mends metal, and improves it to that enchantment"
    yield "Stronger armor takes more skill, and a Skilled smith can copy a weapon in the pack"
    yield "Making several weapons of one skill teaches the rest of them"
    yield "A blessed hammer or blessed ingots bless the work, unless the other is cursed"


def _rules(book: Variant) -> Iterator[str]:
    switches = book.switches
    hammer = "any war hammer" if switches.any_hammer_forges else f"the {book.hammer.name}"
    yield f"Bring {hammer} and two unworn items of metal or gemstone to a forge"
    yield "Either order makes the same thing, and a wrong pair costs nothing"
    yield "The second item gives its beatitude, and its material if the result can have it"
    yield "Of two weapons or two armors, the higher enchantment carries over"
    yield "A property carries over, and then the forge cools one time in six"
    if switches.passes_on_proofing:
        yield "Erosion does not carry over, but proofing does"
    if switches.has_quality:
        yield "A blessed hammer may make superior or exceptional work, a cursed one inferior"
    if switches.smith_must_be_fit:
        yield "A stunned, confused or feeble smith cannot forge"
    yield "Two artifacts may make a greater one, which always cools the forge"


def _epitaphs_collected(book: Variant, hero: Hero | None) -> str:
    """Returns the count for the table of contents: `3/55`."""
    return f"{len(hero.epitaphs) if hero else 0}/{len(book.epitaphs)}"


def _epitaphs_chapter(book: Variant, hero: Hero | None) -> Reply:
    """Shows the epitaphs collected. The rest are only counted, so as not to spoil them."""
    by_cause: dict[str, list[Epitaph]] = defaultdict(list)
    for epitaph in book.epitaphs.values():
        by_cause[_CAUSES_OF_DEATH[Killer(epitaph.killer)]].append(epitaph)
    collected = hero.epitaphs if hero else frozenset()
    sections, untried = [], []
    for cause, epitaphs in by_cause.items():
        if own := tuple(f'"{each.text}"' for each in epitaphs if each.name in collected):
            sections.append(Section(f"{cause} {len(own)}/{len(epitaphs)}", own))
        else:
            untried.append(cause.lower())
    to_try = f" Not yet died of: {listed(untried, 'or')}." if untried else ""
    return Reply(
        f"{book.title} epitaphs: {_epitaphs_collected(book, hero)} collected.{to_try}",
        tuple(sections),
    )
