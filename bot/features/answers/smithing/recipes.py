"""Answers `recipe` and `uses` for dNetHack: what a thing takes to make, and what it is good for."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.answers.character import take_character
from bot.features.answers.paste.described_item import count_of
from bot.features.answers.paste.letters import Letters
from bot.features.answers.smithing import text
from bot.features.answers.smithing.smith import Player, smiths
from bot.features.answers.smithing.text import figures_of, scope
from bot.features.answers.smithing.workshop import HOLD_A_SWORD
from bot.framework.context import Context
from bot.messages.blocks import Figure, Figures, Heading, Section, Text, non_empty
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play.forge import smithy
from bot.rules.dnethack import build, smithing
from bot.rules.dnethack.smithing import WontMelt
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Artifact, Category, Kind, Material, Thing
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import no_entry
from bot.text.events.smithy import WHY_UNMELTED, skill_needed
from bot.text.grammar import capitalised, joined, listed, with_article
from bot.text.parse.appearances import ambiguous_look
from bot.text.render.item_names import a_thing, an_item
from bot.text.vocabulary import things_like

_BEATITUDE = "A blessing or curse on the hammer or the ingots passes on; one of each cancels."
_MADE = (Category.WEAPON, Category.ARMOR, Category.TOOL)


def read_thing(variant: Variant, typed: str) -> tuple[Thing, Description, str]:
    """Returns the thing, all that was said of it, and a sentence on any guess at its spelling."""
    is_a_metal = typed.casefold() in (metal.name for metal in smithing.metals(variant))
    said = smithy.read_product(variant, f"{typed} ingots" if is_a_metal else typed)
    if said.thing:
        return said.thing, said, ""
    if said.candidates:
        raise ambiguous_look(said.name, said.candidates)
    guesses = things_like(variant, said.name)
    if len(guesses) != 1:
        names = listed((guess.name for guess in guesses), "or", at_most=6)
        raise no_entry(typed, f"try {names}" if names else "")
    return guesses[0], replace(said, thing=guesses[0]), f"Taking that as {guesses[0].name}."


def why_not(variant: Variant, thing: Thing, metal: Material | None) -> str:
    """Says why no smith can make the thing of that metal, or else nothing."""
    tables = smithing.tables_of(variant)
    cannot = f"{scope(variant)}, no smith can make {a_thing(thing)}"
    if isinstance(thing, Artifact):
        place = thing.brand and f" Dip it in a {thing.brand.reshaped_at} to change its form."
        return f"{cannot}, as it is an artifact.{place or ''}"
    if thing is tables.ingot:
        return (
            f"{scope(variant)}, ingots come of melting: a smith dips a metal item with a hammer "
            "wielded, and gets one for each unit of its weight."
        )
    if ban := tables.ban_on(thing):
        return f"{cannot}, as {ban}."
    if thing.category not in _MADE:
        return f"{cannot}: the hammer makes only weapons, armor and tools."
    if not thing.usual_material.metal and not tables.can_ever_make(thing):
        usual = thing.usual_material.name
        return f"{cannot}: it is usually of {usual}, and the hammer offers only metalwork."
    if not tables.can_ever_make(thing):
        raise no_entry(thing.name)
    if metal and metal not in (metals := smithing.metals(variant)):
        return f"{cannot} of {metal.name}: ingots are of {listed((m.name for m in metals), 'or')}."
    return ""


def requirements(variant: Variant, kind: Kind) -> str:
    takes = skill_needed(variant, kind)
    if smithing.is_future(variant, kind):
        takes += f", and {with_article(smithing.tables_of(variant).gunsmith)}"
    return takes


def on_its_sword(kind: Kind) -> str:
    return "The sword inside it takes more ingots, by its own weight." * (kind.name in HOLD_A_SWORD)


def recipe(context: Context, variant: Variant, typed: str) -> Reply:
    """Answers for the real game, and leaves a hero's ruleset to the game itself."""
    who, typed = take_character(typed)
    if not variant.switches.has_sizes or smithy.is_a_pair(variant, typed):
        return smithy.recipe(context, variant, typed)
    letters = Letters.of(context, variant.key)
    thing, said, guess = read_thing(variant, letters.text(variant, typed))
    player = Player(variant, who.over(letters.character(variant)), said.size)
    if (refusal := why_not(variant, thing, said.material)) or isinstance(thing, Artifact):
        return Reply(joined(guess, refusal))
    metals = smithing.metals(variant)
    metal = said.material or next((m for m in metals if m is thing.usual_material), metals[0])
    plain = player.fitted(thing, metal)
    cost, figures = text.ingots(build.weight_of(plain), metal), figures_of(variant, plain)
    takes = requirements(variant, thing)
    result = joined(
        f"At +0: {figures}{' against small/large foes' * (not thing.slot)}." * bool(figures),
        _on_enchantment(variant, thing),
        _BEATITUDE,
        on_its_sword(thing),
        "You must have identified one." * (not player.knows_from_the_start(thing)),
    )
    opening = f"{scope(variant)}, {an_item(plain)} = {cost}."
    rows = (Figure("Ingots", cost), Figure("Skill", capitalised(takes)))
    others = () if said.material else tuple(_in_other_metals(player, plain))
    return Reply(
        joined(opening, f"Apply a smithing hammer at a forge; it takes {takes}.", result),
        non_empty(Section("In other metals", others)),
        spread=(
            Heading(capitalised(an_item(plain)), f"Apply a smithing hammer, in {variant.title}"),
            Figures("", rows),
            Text(result),
        ),
    ).prefaced(guess)


def _on_enchantment(variant: Variant, kind: Kind) -> str:
    if not kind.enchantable:
        return ""
    least = (smithing.armor_skill(variant, kind) if kind.slot else None) or Skill.UNSKILLED
    levels = (level for level in Skill if level >= max(least, Skill.BASIC))
    made = (f"{smithing.bonus(variant, level):+} at {level.name.title()}" for level in levels)
    return f"Smithing makes it {listed(made)}."


def _in_other_metals(player: Player, plain: Item) -> Iterator[str]:
    variant, alike = player.variant, dict[tuple[int, str], list[str]]()
    for metal in smithing.metals(variant):
        if metal is not plain.material:
            item = replace(plain, material=metal)
            key = build.weight_of(item), figures_of(variant, item)
            alike.setdefault(key, []).append(metal.name)
    for (cost, figures), names in alike.items():
        differs = figures != figures_of(variant, plain)
        yield f"{cost} {listed(names, 'or')}" + f" ({figures})" * differs


def uses(variant: Variant, typed: str) -> Reply:
    thing, said, guess = read_thing(variant, typed)
    if isinstance(thing, Artifact) and thing.brand:
        forms = Suggestion("Its forms:", f"item {variant.key} best {thing.name} forms")
        place = thing.brand.reshaped_at
        summary = f"{scope(variant)}, {thing.name} never melts. A dip in a {place} reshapes it."
        return Reply(joined(guess, summary), suggestions=(forms,))
    item = said.build_real(variant, thing)
    if item.kind is smithing.tables_of(variant).ingot:
        stock = f"{said.count or 200} {item.material.name} ingots"
        return Reply(
            f"{scope(variant)}, a smithing hammer makes metal weapons, armor and tools of ingots, "
            "one for each unit of the thing's weight.",
            suggestions=(Suggestion("What they make:", f"canforge {variant.key} {stock}"),),
        )
    item = item.times(count_of(said, unsaid=1))
    return Reply(
        joined(guess, f"{scope(variant)}, {_melting(variant, item)}.", *_roles(variant, item))
    )


def _melting(variant: Variant, item: Item) -> str:
    reasons = {level: smithing.wont_melt(variant, level, item) for level in Skill}
    least = next((level for level, reason in reasons.items() if reason is None), None)
    if least is not None:
        ingots = smithing.melted(variant, least, item)
        smith = "a smith" + f" ({smiths(variant)})" * variant.switches.has_sizes
        smith = smith if least is Skill.UNSKILLED else with_article(f"{least.name.title()} smith")
        return f"{smith} melts {an_item(item)} into {text.ingots(ingots.quantity, ingots.material)}"
    reason = reasons[Skill.EXPERT]
    if reason is None or reason is WontMelt.WEIGHTLESS:
        raise no_entry(item.kind.name)
    return f"{an_item(item)} {WHY_UNMELTED[reason]}"


def _roles(variant: Variant, item: Item) -> Iterator[str]:
    kind = item.kind
    if kind is variant.hammer:
        yield "Applied at a forge, it makes things of ingots."
    if variant.is_hammer(item) and not build.needs_both_hands(item):
        yield "Wielded, it lets a smith's dip mend, improve and melt."
    if kind.skill and smithing.tables_of(variant).can_ever_make(kind):
        yield "A Skilled smith who carries one can make more."
    if kind.skill and kind in variant.brand_forms:
        yield "Carrying one may let a Brand take its form."
