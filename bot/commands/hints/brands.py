"""The hints for a hero who has, or has just got, a Brand."""

from collections.abc import Iterator, Sequence

from bot.messages.reply import Suggestion
from bot.rules.core.outcomes import Event
from bot.rules.dnethack.reshaping import FormsOffered, Reshaped, is_reshaped_here, shapeable_forms
from bot.rules.dungeon.altars import Gifted
from bot.rules.forge.dipping import Dipped
from bot.rules.inventory.stowing import Found
from bot.rules.inventory.wishing import Wished
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item

_FORMS_TO_LEARN = 4


def brand_hints(hero: Hero, events: Sequence[Event]) -> Iterator[Suggestion]:
    brands = hero.pack.brands
    new = [kind for kind in shapeable_forms(hero) if kind.name not in hero.discoveries]
    for event in events:
        if isinstance(event, FormsOffered):
            form = next((kind for kind in event.forms if kind in new), event.forms[0])
            yield Suggestion("Pick one:", f"reshape {event.letter} into {form.name}")
        elif isinstance(event, Reshaped) and not event.taken_in_hand:
            yield Suggestion("Put it on:", f"wear {event.letter}")
        elif isinstance(event, Reshaped) and len(hero.discoveries) < _FORMS_TO_LEARN:
            yield Suggestion("Try it:", "strike")
    received = [item for event in events for item in _received(event)]
    if not any(item.artifact for item in received):
        new = [item.kind for item in received if item.kind in new]
    here = [k for k in brands if is_reshaped_here(hero, hero.pack[k]) and k not in hero.pack.worn]
    if new and here:
        yield Suggestion("New:", f"reshape {here[0]} into {new[0].name}")
    elif hero.atlas.forge and not here and any(map(_brings_a_brand, events)):
        yield Suggestion("It is reshaped in water:", "goto fountain")


def _brings_a_brand(event: Event) -> bool:
    dipped = [event.item] if isinstance(event, Dipped) else []
    return any(item.brand for item in [*dipped, *_received(event)])


def _received(event: Event) -> list[Item]:
    match event:
        case Wished(received) | Found(received, _):
            return [item for _, item in received]
        case Gifted(_, item):
            return [item]
        case _:
            return []
