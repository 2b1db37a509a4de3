"""The `cookbook` command."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, command
from bot.commands.reference.forms import collection
from bot.commands.resolve.ruleset import VARIANT
from bot.gamedata.loader import all_variants
from bot.messages.reply import Button, Reply, Section, Suggestion
from bot.rules.model.cookbook import Page
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.render.item_names import ingredients_of, result_of
from bot.text.vocabulary import is_part_of, nearest, thing_key

OVERVIEW = "overview"
Reading = tuple[str, tuple[Page, ...]]


@command(
    "cookbook",
    Group.REFERENCE,
    VARIANT,
    Argument(
        "chapter",
        "overview, weapons, armor, barding, dark elven or artifacts",
        offers=Offers.CHAPTERS,
    ),
    does="Read the recipes by chapter, and see how many have been forged.",
    examples=("cookbook", "cookbook overview", "cookbook hackem firearms", "cookbook armor"),
    works_offline=False,
)
def cookbook(context: Context, chapter: str = "", variant: str = "") -> Reply:
    book = context.asked_variant(variant)
    hero = context.existing_hero(book)
    if book.switches.collects_forms:
        listing = Suggestion("Its forms:", "forms")
        summary = f"{book.title} has no recipes; its forge reshapes Fire Brand."
        return collection(context, hero) if hero else Reply(summary, suggestions=(listing,))
    known = hero.discoveries if hero else frozenset()
    if chapter:
        reply = _chapter(context, book, known, chapter)
    else:
        reply = _contents(book, known, f"cookbook {variant}".strip())
    names = (OVERVIEW, *book.cookbook.chapters)
    return replace(
        reply,
        title="Cookbook",
        menu=tuple(Button(n.capitalize(), f"cookbook {book.key} {n}") for n in names),
    )


def _chapter(context: Context, book: Variant, known: frozenset[str], chapter: str) -> Reply:
    title, pages = _find_chapter(context, book, chapter)
    if not pages:
        return Reply(f"How forging works in {book.title}.", (Section("Rules", (*_rules(book),)),))
    dark = " They need an unlit forge." if pages[0].recipes[0].needs_darkness else ""
    scope = f", {title}" if len(pages) > 1 else ""
    return Reply(
        f"{book.title} cookbook{scope}: {_progress(pages, known)} forged.{dark}",
        tuple(Section(page.title, tuple(_lines(page, known))) for page in pages),
    )


def _contents(book: Variant, known: frozenset[str], command_line: str) -> Reply:
    chapters = book.cookbook.chapters
    entries = (OVERVIEW, *(f"{name} {_progress(pages, known)}" for name, pages in chapters.items()))
    return Reply(
        f"The {book.title} cookbook: {_progress(book.cookbook.pages, known)} forged.",
        (Section("Chapters", entries),),
        (
            Suggestion("How it works:", f"{command_line} {OVERVIEW}"),
            Suggestion("Recipes:", f"{command_line} {next(iter(chapters))}"),
        ),
    )


def _readings(book: Variant) -> dict[str, Reading]:
    """A chapter can be asked for by name or number, and one of its pages by title."""
    chapters = {OVERVIEW: (), **book.cookbook.chapters}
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


def _find_chapter(context: Context, book: Variant, text: str) -> Reading:
    if found := _reading(book, text):
        return found
    advice = f"choose {listed((OVERVIEW, *book.cookbook.chapters), 'or')}"
    for other in all_variants():
        if not text.isdigit() and (elsewhere := _reading(other, text)):
            advice = f"try {context.spell(f'cookbook {other.key} {elsewhere[0]}')}"
    raise BadInput(f"The {book.title} cookbook has no chapter {echo(text)}; {advice}.")


def _progress(pages: Iterable[Page], known: frozenset[str]) -> str:
    results = {recipe.result.name for page in pages for recipe in page.recipes}
    return f"{len(results & known)}/{len(results)}"


def _lines(page: Page, known: frozenset[str]) -> Iterator[str]:
    for recipe in page.recipes:
        mark = " \N{CHECK MARK}" if recipe.result.name in known else ""
        yield f"{result_of(recipe)} = {ingredients_of(recipe)}{mark}"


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
