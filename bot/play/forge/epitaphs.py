"""The cookbook's chapter of epitaphs."""

from collections import defaultdict

from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.rules.character.death import Killer
from bot.rules.model.catalogue import Epitaph
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant
from bot.text.grammar import listed

EPITAPHS = "epitaphs"
_CAUSES = {
    Killer.DRINKING_LAVA: "Drinking lava",
    Killer.SINKING_IN_LAVA: "Sinking in it",
    Killer.SPLASH: "A splash",
    Killer.EXPLOSION: "An explosion",
    Killer.WORN_ITEM: "Dipping worn armor",
}


def epitaphs_collected(book: Variant, hero: Hero | None) -> str:
    """Returns the count for the table of contents: `3/55`."""
    return f"{len(hero.epitaphs) if hero else 0}/{len(book.epitaphs)}"


def epitaphs_chapter(book: Variant, hero: Hero | None) -> Reply:
    """Shows the epitaphs collected. The rest are only counted, so as not to spoil them."""
    by_cause: dict[str, list[Epitaph]] = defaultdict(list)
    for epitaph in book.epitaphs.values():
        by_cause[_CAUSES[Killer(epitaph.killer)]].append(epitaph)
    collected = hero.epitaphs if hero else frozenset()
    sections, untried = [], []
    for cause, epitaphs in by_cause.items():
        if own := tuple(f'"{each.text}"' for each in epitaphs if each.name in collected):
            sections.append(Section(f"{cause} {len(own)}/{len(epitaphs)}", own))
        else:
            untried.append(cause.lower())
    to_try = f" Not yet died of: {listed(untried, 'or')}." if untried else ""
    return Reply(
        f"{book.title} epitaphs: {epitaphs_collected(book, hero)} collected.{to_try}",
        tuple(sections),
    )
