"""The completers of play's options. Each lists the most useful values first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from bot.framework.declaration import Completer, PartialInput
from bot.gamedata.loader import all_variants
from bot.messages.reply import Completion
from bot.play.resolve.held_item import held_mention
from bot.play.resolve.held_pair import preview
from bot.play.resolve.ruleset import asked_ruleset
from bot.rules.dnethack.latching import latch_of
from bot.rules.dnethack.reshaping import shapeable_forms
from bot.rules.dnethack.smithy_choices import options
from bot.rules.dungeon.altars import spare_offerings
from bot.rules.effects.spells import castable
from bot.rules.forge.forging import pairings
from bot.rules.making.aims import in_reach
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero, new_hero
from bot.rules.model.items import UNERODED, Item
from bot.rules.model.variant import Variant
from bot.rules.sandbox import dials
from bot.rules.surplus.ranking import gear_in_use, surplus
from bot.store.records import folded
from bot.text.render.effect_notes import spell_name
from bot.text.render.item_names import lettered, pack_entry
from bot.text.render.places import site_name


def _variant(form: PartialInput) -> Variant:
    return form.context.asked_variant(form.options.get("variant", ""))


def real_game(form: PartialInput) -> Variant:
    """Returns the real game that is asked about, which has more things than heroes play with."""
    variant, version = (form.options.get(name, "") for name in ("variant", "version"))
    return asked_ruleset(form.context, variant, version)


def _hero(form: PartialInput) -> Hero:
    """Returns the speaker's hero, or the one that a newcomer's first command will make."""
    context, variant = form.context, _variant(form)
    hero = context.existing_hero(variant)
    return hero or new_hero(variant, context.now, sandbox=context.in_sandbox)


def makeable(form: PartialInput) -> list[str]:
    """Lists what can be made, with what is new and in reach first."""
    hero = _hero(form)
    near = (aim.thing.name for aim in in_reach(hero))
    return ["all", *near, *(forms(form) if hero.variant.brands else _results(hero.variant))]


@cache
def _results(variant: Variant) -> tuple[str, ...]:
    return tuple(sorted(thing.name for thing in variant.cookbook.things))


@cache
def _things(variant: Variant) -> tuple[str, ...]:
    """Lists every thing, with those that go into the most recipes first."""
    things, using = variant.things, variant.cookbook.using
    return tuple(sorted(things, key=lambda name: (-len(using(things[name])), name.casefold())))


def things(form: PartialInput) -> Iterable[str]:
    return _things(_variant(form))


def results(form: PartialInput) -> Iterable[str]:
    return _results(_variant(form))


def real_things(form: PartialInput) -> Iterable[str]:
    return _things(real_game(form))


def real_results(form: PartialInput) -> Iterable[str]:
    return _results(real_game(form))


def chapters(form: PartialInput) -> list[str]:
    variant = _variant(form)
    forms = ["forms"] * bool(variant.brands)
    return ["overview", *variant.cookbook.chapters, *forms, "epitaphs", "records"]


def spells(form: PartialInput) -> Iterable[str]:
    return map(spell_name, castable(_hero(form)))


def forms(form: PartialInput) -> list[str]:
    return sorted(kind.name for kind in shapeable_forms(_hero(form)))


def all_forms(_: PartialInput) -> list[str]:
    return sorted({kind.name for variant in all_variants() for kind in variant.brand_forms})


def dial_values(form: PartialInput) -> Iterable[str]:
    dial = dials(_variant(form)).get(form.options.get("setting", ""))
    return () if dial is None or isinstance(dial.values, range) else dial.values


def players(form: PartialInput) -> list[str]:
    """Others of the realm, with a number where a name is shared."""
    players, request = form.context.tx.players, form.context.request
    speaker = players.find_player(request.realm, request.identity.key)
    found = [p for p in players.players_starting(request.realm, form.typed) if p != speaker]
    counts = Counter(folded(player.name) for player in found)
    return [player.tag if counts[folded(player.name)] > 1 else player.name for player in found]


def _held(hero: Hero, letters: Iterable[str]) -> list[Completion]:
    return [Completion(pack_entry(hero.pack, letter), letter) for letter in letters]


def _only(fits: Callable[[Hero, str], object]) -> Completer:
    def offer(form: PartialInput) -> list[Completion]:
        hero = _hero(form)
        return _held(hero, (letter for letter, _ in hero.pack if fits(hero, letter)))

    return offer


def _led_by(*merits: Callable[[Item], object]) -> Completer:
    """Offers the whole pack, sorted by the first merit and then by the next."""

    def offer(form: PartialInput) -> list[Completion]:
        hero = _hero(form)
        ranked = sorted(hero.pack, key=lambda held: [not merit(held[1]) for merit in merits])
        return _held(hero, (letter for letter, _ in ranked))

    return offer


def spare(form: PartialInput) -> list[Completion]:
    hero = _hero(form)
    useless, needed = set(surplus(hero)), gear_in_use(hero)
    letters = (letter for letter, _ in hero.pack)
    return _held(hero, sorted(letters, key=lambda k: (k not in useless, k in needed)))


def offerings(form: PartialInput) -> list[Completion]:
    hero = _hero(form)
    letters = (letter for letter, _ in (*spare_offerings(hero), *hero.pack))
    return _held(hero, dict.fromkeys(letters))


def forgeable(form: PartialInput) -> list[Completion]:
    hero = _hero(form)
    if hero.variant.smithing:
        made = (option.piece.item for option in options(hero))
        return [
            Completion(name, name) for name in (f"{i.material.name} {i.kind.name}" for i in made)
        ]
    paired = {letter for pairing in pairings(hero) for letter in pairing[:2]}
    return _held(hero, (letter for letter, _ in hero.pack if letter in paired))


def partners(form: PartialInput) -> Iterator[Completion]:
    hero, first = _hero(form), form.options.get("first")
    if not first:
        yield from forgeable(form)
    elif mention := held_mention(hero, first):
        letter = mention.letters[0]
        for pairing in pairings(hero):
            if letter in pairing[:2]:
                other = pairing.second if pairing.first == letter else pairing.first
                result = preview(hero, (letter, other))
                yield Completion(f"{lettered(other, hero.pack[other])}: makes {result}", other)


def places(form: PartialInput) -> list[Completion]:
    sites = sorted(_hero(form).atlas.sites.items())
    return [Completion(f"{number}) {site_name(site)}", str(number)) for number, site in sites]


held = _led_by()
dippable = _led_by(
    lambda item: item.brand, lambda item: item.material.metal, lambda item: item.erosion != UNERODED
)
weapons = _led_by(lambda item: item.kind.category is Category.WEAPON)
gear = _led_by(lambda item: item.kind.is_gear)
gems = _led_by(lambda item: item.kind.category is Category.GEM)
brands = _only(lambda hero, k: hero.pack[k].brand)
wearable = _only(lambda hero, k: hero.pack[k].kind.slot and not hero.pack.stays_on(k))
in_use = _only(lambda hero, k: k in hero.pack.letters_in_use)
usable = _only(lambda hero, k: hero.pack[k].kind.effect or latch_of(hero.variant, hero.pack[k]))
potions = _only(lambda hero, k: hero.pack[k].kind.category is Category.POTION)
