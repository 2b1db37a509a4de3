"""The `forms` command."""

from collections.abc import Iterable

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.gamedata.loader import all_variants
from bot.messages.blocks import Section, non_empty
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import advice_for
from bot.play.resolve.item_name import unknown_thing
from bot.rules.dnethack.brands import NotAForm, open_forms
from bot.rules.dnethack.reshaping import (
    FormUnknown,
    collection_size,
    knows_form,
    shapeable_forms,
)
from bot.rules.model.catalogue import Kind
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.hero import Hero
from bot.rules.model.roles import CharacterType, IllegalCalling, Requirement, all_callings
from bot.rules.model.variant import Variant
from bot.text.events.dnethack import how_to_learn, who_qualifies
from bot.text.grammar import counted, listed, with_article
from bot.text.parse.cleanup import name_key
from bot.text.render.item_names import a_thing
from bot.text.roles import calling_name, read_calling
from bot.text.vocabulary import thing_named, things_like

_ROUTES = {
    BrandSource.GIFT: "as a gift",
    BrandSource.WISH: "by a wish",
    BrandSource.SHAPE: "by reshaping",
}


@command(
    "forms",
    Group.REFERENCE,
    Argument(
        "query", "A form, or a role, race and alignment, or both", offers=completers.all_forms
    ),
    slash="lookup forms",
    does="List the forms open to dNetHack's Brands, or say who can have one and why not.",
    examples=("forms", "forms elven Kensei", "forms odachi", "forms Pirate cutlass"),
)
def forms(context: Context, query: str = "") -> Reply:
    variant = next(variant for variant in all_variants() if variant.brands)
    hero = context.existing_hero(variant)
    # `odachi for a Samurai` is `Samurai odachi`.
    query = " ".join(reversed(query.removeprefix(variant.key).split(" for ", 1)))
    wanted, rest = read_calling(variant, query)
    if wanted != Requirement():
        hero = None
    elif hero and hero.calling:
        wanted = Requirement(hero.calling.role, hero.calling.race, hero.calling.alignment)
    callings = [calling for calling in all_callings(variant.callings) if wanted.is_met_by(calling)]
    if not callings:
        raise IllegalCalling(wanted, variant.callings)
    who = with_article(calling_name(wanted)) if calling_name(wanted) else "any hero"

    if rest and name_key(rest) not in map(name_key, (brand.name for brand in variant.brands)):
        return _one_form(variant, rest, who, callings, hero)
    return _collection(context, hero) if hero else _open_to(variant, who, callings)


def form_lists(hero: Hero) -> tuple[Section, ...]:
    reachable = open_forms(hero.variant, hero.calling, BrandSource.SHAPE)
    known = shapeable_forms(hero)
    return non_empty(
        Section("Collected", tuple(sorted(hero.shaped))),
        Section("Ready to shape", _names(k for k in known if k.name not in hero.discoveries)),
        Section("Not yet known", _names(k for k in reachable if k not in known)),
    )


def _collection(context: Context, hero: Hero) -> Reply:
    return Reply(
        f"has collected {len(hero.shaped)} of {collection_size(hero)} Brand forms. A form is "
        "known once one has been held, or at Skilled in its skill.",
        form_lists(hero),
        advice_for(context) if hero.variant is context.variant else (),
        narrated=True,
    )


def _names(kinds: Iterable[Kind]) -> tuple[str, ...]:
    return tuple(sorted(kind.name for kind in kinds))


def _shared(variant: Variant, callings: list[CharacterType], route: BrandSource) -> set[Kind]:
    """Returns the forms that are open to every one of the callings."""
    forms = variant.brand_forms.items()
    return {kind for kind, form in forms if all(form.allows(route, c) for c in callings)}


def _open_to(variant: Variant, who: str, callings: list[CharacterType]) -> Reply:
    common = _shared(variant, all_callings(variant.callings), BrandSource.SHAPE)
    shaped, gifted = (
        _shared(variant, callings, route) for route in (BrandSource.SHAPE, BrandSource.GIFT)
    )
    sections = non_empty(
        Section("Theirs alone", _names((shaped - common) & gifted)),
        Section("Theirs alone, but never as a gift", _names(shaped - gifted)),
        Section("Open to all", _names(common)),
    )
    return Reply(f"For {who}, a Brand has {counted(len(shaped), 'form')}.", sections)


def _one_form(
    variant: Variant, name: str, who: str, callings: list[CharacterType], hero: Hero | None
) -> Reply:
    exact = thing_named(variant, name)
    guesses = (
        [exact] if exact else [t for t in things_like(variant, name) if t in variant.brand_forms]
    )
    kind = guesses[0] if len(guesses) == 1 else None
    if not isinstance(kind, Kind):
        raise unknown_thing(variant, name)
    if kind not in variant.brand_forms:
        raise NotAForm(kind)

    open_to = variant.brand_forms[kind].open_to
    routes_by_who: dict[str, list[str]] = {}
    for route, words in _ROUTES.items():
        routes_by_who.setdefault(who_qualifies(open_to[route]), []).append(words)
    terms = "; ".join(
        f"{listed(routes, 'or')}, {people}" for people, routes in routes_by_who.items()
    )
    sentences = [f"A Brand as {a_thing(kind)}: {terms}."]
    if kind in _shared(variant, callings, BrandSource.SHAPE):
        sentences.append(f"It is open to {who}.")
        if hero and not knows_form(hero, kind):
            sentences.append(f"To shape it, {how_to_learn(FormUnknown(kind))}.")
    elif not any(kind in open_forms(variant, calling, BrandSource.SHAPE) for calling in callings):
        sentences.append(f"It is closed to {who}.")
    return Reply(" ".join(sentences))
