"""Values to offer while an option is being typed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime

from bot.commands.framework.arguments import MAX_INPUT
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Offers
from bot.commands.framework.spelling import speller
from bot.commands.registry import find_command
from bot.commands.resolve.held_item import mention_in
from bot.commands.resolve.held_pair import preview
from bot.gamedata.loader import VARIANT_KEYS, load_variant
from bot.messages.reply import Completion
from bot.messages.request import Request
from bot.rules.core.outcomes import Refusal
from bot.rules.dnethack.latching import latch_of
from bot.rules.dnethack.reshaping import shapeable_forms
from bot.rules.forge.forging import pairings
from bot.rules.model.hero import Hero, new_hero
from bot.rules.model.variant import Variant
from bot.store.transaction import Transaction
from bot.text.parse.cleanup import name_key, tidy
from bot.text.render.item_names import lettered, pack_entry
from bot.text.render.places import site_name

MAX_COMPLETIONS = 25


def complete(
    default_variant: Variant, request: Request, argument: str, now: datetime, tx: Transaction
) -> tuple[Completion, ...]:
    command = find_command(request.command)
    offers = (
        next((a.offers for a in command.arguments if a.name == argument), None) if command else None
    )
    if offers is None or isinstance(request.arguments, str):
        return ()
    given = {name: tidy(value[:MAX_INPUT]) for name, value in request.arguments.items()}
    context = Context(default_variant, tx, request, now, speller)
    variant = (
        load_variant(given["variant"]) if given.get("variant") in VARIANT_KEYS else context.variant
    )
    # A newcomer is offered the pack that their first command will give them.
    hero = context.existing_hero(variant) or new_hero(variant, now, sandbox=context.in_sandbox)

    typed = given.get(argument, "")
    found = [c for c in _candidates(offers, hero, given) if name_key(typed) in name_key(c.label)]
    found.sort(key=lambda c: (c.value != typed, not name_key(c.label).startswith(name_key(typed))))
    return tuple(found[:MAX_COMPLETIONS])


def _candidates(offers: Offers, hero: Hero, given: Mapping[str, str]) -> Iterable[Completion]:
    variant, pack = hero.variant, hero.pack
    names: dict[Offers, Callable[[], Iterable[str]]] = {
        Offers.THINGS: lambda: sorted([*variant.kinds, *variant.artifacts]),
        Offers.RESULTS: lambda: sorted(thing.name for thing in variant.cookbook.results),
        Offers.FORMS: lambda: sorted(kind.name for kind in shapeable_forms(hero)),
        Offers.CHAPTERS: lambda: ["overview", *variant.cookbook.chapters],
    }
    held: dict[Offers, Callable[[str], object]] = {
        Offers.HELD: lambda _: True,
        Offers.WEARABLE: lambda letter: pack[letter].kind.slot and letter not in pack.worn,
        Offers.IN_USE: lambda letter: letter in pack.letters_in_use,
        Offers.USABLE: lambda letter: pack[letter].kind.effect or latch_of(variant, pack[letter]),
    }
    if offers in names:
        return (Completion(name, name) for name in names[offers]())
    if offers in held:
        return (Completion(pack_entry(pack, k), k) for k, _ in pack if held[offers](k))
    if offers is Offers.PLACES:
        sites = sorted(hero.atlas.sites.items())
        return (Completion(f"{number}) {site_name(site)}", str(number)) for number, site in sites)
    if offers is Offers.PARTNERS and given.get("first"):
        return _partners(hero, given["first"])
    paired = {letter for pairing in pairings(hero) for letter in pairing[:2]}
    return (Completion(pack_entry(pack, k), k) for k, _ in pack if k in paired)


def _partners(hero: Hero, first: str) -> Iterator[Completion]:
    with suppress(Refusal):
        letter = mention_in(hero, first, spell=str).letters[0]
        for pairing in pairings(hero):
            if letter in pairing[:2]:
                other = pairing.second if pairing.first == letter else pairing.first
                result = preview(hero, (letter, other))
                yield Completion(f"{lettered(other, hero.pack[other])}: makes {result}", other)
