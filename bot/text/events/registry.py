"""`tell` and `explain`, with which each topic registers the wording of events and refusals."""

from collections.abc import Iterable
from functools import singledispatch
from typing import NamedTuple

from bot.errors import ForgebotError
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.grammar import capitalised, listed


class Told(NamedTuple):
    deed: str = ""
    """What the player did, without its subject: `forges a katana`."""
    then: str = ""
    """Whole sentences on what came of it."""


class Voice(NamedTuple):
    """What a refusal needs to know in order to name a way forward."""

    variant: Variant
    sandbox: bool
    by_touch: bool = False
    """The speaker picks items from menus, and so knows them by name and not by letter."""


@singledispatch
def narrate(event: Event) -> Told:
    raise ForgebotError(f"no words for {type(event).__name__}")


@singledispatch
def explain(refusal: Refusal, voice: Voice) -> str:
    """Returns one sentence with the cause and the way forward."""
    raise ForgebotError(f"no words for {type(refusal).__name__}")


@explain.register
def _(refusal: BadInput, voice: Voice) -> str:
    return (voice.by_touch and refusal.by_touch) or refusal.message


def narrate_as(kind: type[Event], deed: str = "", then: str = "") -> None:
    """Registers the words for an event that is always told the same way."""
    narrate.register(kind, lambda _event: Told(deed, then))


def explain_as(kind: type[Refusal], reason: str) -> None:
    """Registers the words for a refusal that is always explained the same way."""
    explain.register(kind, lambda _refusal, _voice: reason)


def tell(events: Iterable[Event]) -> str:
    """Tells the player's deeds in one sentence without its subject, then what came of them."""
    tellings = [narrate(event) for event in events]
    deeds = listed(told.deed for told in tellings if told.deed)
    return " ".join([f"{deeds}.", *(capitalised(told.then) for told in tellings if told.then)])
