"""What each kind of `Offers` lists, with the most useful first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Offers
from bot.commands.moderation.setting_values import time_zones
from bot.commands.registry import COMMANDS
from bot.commands.resolve.held_item import held_mention
from bot.commands.resolve.held_pair import preview
from bot.commands.resolve.ruleset import asked_ruleset
from bot.gamedata.loader import VARIANT_KEYS, all_variants
from bot.messages.reply import Completion
from bot.questions.topics import all_topics
from bot.rules.dnethack.latching import latch_of
from bot.rules.dnethack.reshaping import shapeable_forms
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


class Form(NamedTuple):
    """A slash command as far as it is filled in."""

    context: Context
    options: Mapping[str, str]
    typed: str
    """What is in the option that is to be completed."""

    @property
    def variant(self) -> Variant:
        return self.context.asked_variant(self.options.get("variant", ""))

    @property
    def real_game(self) -> Variant:
        variant, version = (self.options.get(name, "") for name in ("variant", "version"))
        return asked_ruleset(self.context, variant, version)

    @property
    def hero(self) -> Hero:
        """A newcomer is offered the pack that their first command will give them."""
        context, variant = self.context, self.variant
        hero = context.existing_hero(variant)
        return hero or new_hero(variant, context.now, sandbox=context.in_sandbox)


def _makeable(hero: Hero) -> list[str]:
    """What is new and in reach comes first."""
    forms = sorted(kind.name for kind in shapeable_forms(hero))
    return ["all", *(aim.thing.name for aim in in_reach(hero)), *_results(hero.variant), *forms]


@cache
def _results(variant: Variant) -> tuple[str, ...]:
    return tuple(sorted(thing.name for thing in variant.cookbook.results))


@cache
def _things(variant: Variant) -> tuple[str, ...]:
    """Those that go into the most recipes first."""
    things, using = variant.things, variant.cookbook.using
    return tuple(sorted(things, key=lambda name: (-len(using(things[name])), name.casefold())))


def _topics(form: Form) -> list[str]:
    key = form.real_game.key
    return [topic.name for topic in all_topics() if key in topic.texts]


def _forms() -> list[str]:
    return sorted({kind.name for variant in all_variants() for kind in variant.brand_forms})


def _dial_values(form: Form) -> Iterable[str]:
    dial = dials(form.variant).get(form.options.get("setting", ""))
    return () if dial is None or isinstance(dial.values, range) else dial.values


def _setting_values(form: Form) -> Iterable[str]:
    match form.options.get("setting"):
        case "timezone":
            return time_zones()
        case "variant":
            return VARIANT_KEYS
    return ()


def _players(form: Form) -> list[str]:
    """Others of the realm, with a number where a name is shared."""
    players, request = form.context.tx.players, form.context.request
    speaker = players.find_player(request.realm, request.identity.key)
    found = [p for p in players.players_starting(request.realm, form.typed) if p != speaker]
    counts = Counter(folded(player.name) for player in found)
    return [player.tag if counts[folded(player.name)] > 1 else player.name for player in found]


def _held(hero: Hero, letters: Iterable[str]) -> list[Completion]:
    return [Completion(pack_entry(hero.pack, letter), letter) for letter in letters]


def _only(fits: Callable[[Hero, str], object]) -> Callable[[Form], list[Completion]]:
    def offer(form: Form) -> list[Completion]:
        hero = form.hero
        return _held(hero, (letter for letter, _ in hero.pack if fits(hero, letter)))

    return offer


def _led_by(*merits: Callable[[Item], object]) -> Callable[[Form], list[Completion]]:
    """The whole pack, sorted by the first merit, then by the next."""

    def offer(form: Form) -> list[Completion]:
        hero = form.hero
        ranked = sorted(hero.pack, key=lambda held: [not merit(held[1]) for merit in merits])
        return _held(hero, (letter for letter, _ in ranked))

    return offer


def _spare(form: Form) -> list[Completion]:
    hero = form.hero
    useless, needed = set(surplus(hero)), gear_in_use(hero)
    letters = (letter for letter, _ in hero.pack)
    return _held(hero, sorted(letters, key=lambda k: (k not in useless, k in needed)))


def _offerings(form: Form) -> list[Completion]:
    hero = form.hero
    letters = (letter for letter, _ in (*spare_offerings(hero), *hero.pack))
    return _held(hero, dict.fromkeys(letters))


def _forgeable(form: Form) -> list[Completion]:
    hero = form.hero
    paired = {letter for pairing in pairings(hero) for letter in pairing[:2]}
    return _held(hero, (letter for letter, _ in hero.pack if letter in paired))


def _partners(form: Form) -> Iterator[Completion]:
    hero, first = form.hero, form.options.get("first")
    if not first:
        yield from _forgeable(form)
    elif mention := held_mention(hero, first):
        letter = mention.letters[0]
        for pairing in pairings(hero):
            if letter in pairing[:2]:
                other = pairing.second if pairing.first == letter else pairing.first
                result = preview(hero, (letter, other))
                yield Completion(f"{lettered(other, hero.pack[other])}: makes {result}", other)


def _places(form: Form) -> list[Completion]:
    sites = sorted(form.hero.atlas.sites.items())
    return [Completion(f"{number}) {site_name(site)}", str(number)) for number, site in sites]


NAMES: dict[Offers, Callable[[Form], Iterable[str]]] = {
    Offers.THINGS: lambda form: _things(form.variant),
    Offers.RESULTS: lambda form: _results(form.variant),
    Offers.MAKEABLE: lambda form: _makeable(form.hero),
    Offers.REAL_THINGS: lambda form: _things(form.real_game),
    Offers.REAL_RESULTS: lambda form: _results(form.real_game),
    Offers.FORMS: lambda form: sorted(kind.name for kind in shapeable_forms(form.hero)),
    Offers.SPELLS: lambda form: map(spell_name, castable(form.hero)),
    Offers.ALL_FORMS: lambda _: _forms(),
    Offers.CHAPTERS: lambda form: ["overview", *form.variant.cookbook.chapters],
    Offers.QUESTIONS: lambda form: [*_topics(form), *_things(form.real_game)],
    Offers.HELP: lambda form: [*(command.name for command in COMMANDS), *_topics(form)],
    Offers.PLAYERS: _players,
    Offers.DIAL_VALUES: _dial_values,
    Offers.SETTING_VALUES: _setting_values,
}
"""Each is its own label."""

LABELLED: dict[Offers, Callable[[Form], Iterable[Completion]]] = {
    Offers.HELD: _led_by(),
    Offers.DIPPABLE: _led_by(
        lambda item: item.brand,
        lambda item: item.material.metal,
        lambda item: item.erosion != UNERODED,
    ),
    Offers.WEAPONS: _led_by(lambda item: item.kind.category is Category.WEAPON),
    Offers.GEAR: _led_by(lambda item: item.kind.is_gear),
    Offers.GEMS: _led_by(lambda item: item.kind.category is Category.GEM),
    Offers.BRANDS: _only(lambda hero, k: hero.pack[k].brand),
    Offers.WEARABLE: _only(lambda hero, k: hero.pack[k].kind.slot and not hero.pack.stays_on(k)),
    Offers.IN_USE: _only(lambda hero, k: k in hero.pack.letters_in_use),
    Offers.USABLE: _only(
        lambda hero, k: hero.pack[k].kind.effect or latch_of(hero.variant, hero.pack[k])
    ),
    Offers.POTIONS: _only(lambda hero, k: hero.pack[k].kind.category is Category.POTION),
    Offers.SPARE: _spare,
    Offers.OFFERINGS: _offerings,
    Offers.FORGEABLE: _forgeable,
    Offers.PARTNERS: _partners,
    Offers.PLACES: _places,
}
"""Each label starts with its value and a bracket: `b) dagger`."""
