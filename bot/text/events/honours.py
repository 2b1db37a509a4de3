"""Words for stars gained, records and endings, which close the reply to whatever earned them."""

from collections.abc import Iterator, Sequence

from bot.rules.core.outcomes import Event
from bot.rules.endings import Finished
from bot.rules.forge.forging import Forged
from bot.rules.forge.pages import RecordTaken, Refined
from bot.rules.model.hero import Ending, Hero
from bot.text.events.registry import narrate_as
from bot.text.grammar import counted, listed
from bot.text.render.item_names import starred

TITLES = {Ending.COOKBOOK: "Master Smith", Ending.AMULET: "Amulet Bearer"}
_NAMED = 3
_HONOURS = {Refined, RecordTaken, Finished}

# `tell_honours` has the words, so that no summary of a batch can leave them out.
for _honour in _HONOURS:
    narrate_as(_honour)


def titles_of(hero: Hero) -> list[str]:
    return [title for ending, title in TITLES.items() if ending in hero.endings]


def tell_honours(events: Sequence[Event]) -> Iterator[str]:
    if _HONOURS.isdisjoint(map(type, events)):
        return
    refined = [event for event in events if isinstance(event, Refined)]
    gainers = [event for event in refined if event.stars_gained]
    if (pieces := len({event.letter for event in gainers})) > _NAMED:
        total = sum(event.stars_gained for event in gainers)
        yield f"{counted(total, 'star')} for {pieces} of your pieces."
    else:
        yield from _stars_gained(refined)
    # To beat one's own record is no news.
    if records := [e for e in events if isinstance(e, RecordTaken) and not e.was_own]:
        pages = {*(event.piece.page for event in records), *list(_pages(events))[-1:]}
        yield _records(records, is_named=len(pages) > 1)
    yield from (_ceremony(event) for event in events if isinstance(event, Finished))


def _stars_gained(refined: Sequence[Refined]) -> Iterator[str]:
    for letter, last in {event.letter: event for event in refined}.items():
        if gained := sum(event.stars_gained for event in refined if event.letter == letter):
            stars = "A star" if gained == 1 else counted(gained, "star")
            yield starred(f"{stars} for your {_name(last.piece.page)}:", last.piece.stars) + "."


def _pages(events: Sequence[Event]) -> Iterator[str]:
    return (event.piece.page for event in events if isinstance(event, Forged | Refined))


def _name(page: str) -> str:
    return page.removeprefix("The ")


def _records(records: Sequence[RecordTaken], *, is_named: bool) -> str:
    rivals = dict.fromkeys(f"{event.beaten}'s" for event in records if event.beaten)
    beating = f", beating {listed(rivals, at_most=_NAMED)}" if rivals else ""
    if is_named:
        pieces = {event.piece.page: event.piece.stars for event in records}
        names = (starred(page, stars) for page, stars in pieces.items())
        return f"The finest here{beating}: {listed(names, at_most=_NAMED)}."
    return f"The finest here{beating}!"


def _ceremony(event: Finished) -> str:
    title = TITLES[event.what]
    if event.what is Ending.AMULET:
        return (
            "The Amulet of Yendor! The dungeon has nothing deeper to give, and far above every "
            f"forge flares at once. You are now {title}. There are still records to take."
        )
    return (
        f"The last page is filled: all {event.pages}, with {counted(event.stars, 'star')}. Every "
        f"anvil in the dungeon rings for you. Rise, {title}! Any page can still be made finer."
    )
