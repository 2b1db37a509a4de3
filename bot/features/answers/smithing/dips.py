"""Answers `odds dip` for dNetHack, where neither Fire Brand nor a smith's metal is rolled for."""

from collections.abc import Iterator

from bot.features.answers.character import Character
from bot.features.answers.odds.dipping import Dippable, Dipper, dip_event, dip_forecast
from bot.features.answers.smithing import text
from bot.features.answers.smithing.smith import Player, smiths
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.rules.dnethack import smithing, smithy
from bot.rules.forge.dipping import burns
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature
from bot.rules.model.variant import Variant
from bot.text.grammar import joined
from bot.text.render.item_names import an_item


def forge_dip(variant: Variant, subject: Dippable, dipper: Dipper, who: Character) -> Reply:
    item, player = subject.item, Player(variant, who)
    if item.brand and item.brand.reshaped_at is DungeonFeature.FORGE:
        return _reshaping(variant, item, dipper)
    is_safe = _is_workable(player, item) and not (dipper.wears_it or dipper.chained_to_it)
    if variant.switches.has_sizes and is_safe and player.is_a_smith:
        return _by_a_smith(player, subject)
    reply = dip_forecast(variant, subject, dipper)
    if item.brand:
        return reply.followed_by(f"It is reshaped in a {item.brand.reshaped_at}, not here.")
    if variant.switches.has_sizes and is_safe and player.is_a_smith is None:
        return reply.followed_by(
            f"A smith ({smiths(variant)}) has no roll and no risk; if you are one, add race=."
        )
    return reply


def smiths_work(hero: Hero, letter: str) -> Reply | None:
    """Answers for a hero whose dip would mend or improve the item."""
    if not (work := smithy.work_on(hero, letter)):
        return None
    summary = f"The hero's dip has no roll and no risk, and gives {an_item(work.item)}."
    return Reply(summary, events=(dip_event(hero.variant, repaired=float(bool(work.mended))),))


def _is_workable(player: Player, item: Item) -> bool:
    is_a_hunter = player.character.role == smithing.tables_of(player.variant).gunsmith
    return item.material.metal or (is_a_hunter and not burns(player.variant.lava, item))


def _reshaping(variant: Variant, brand: Item, dipper: Dipper) -> Reply:
    name = brand.thing.name
    summary = joined(
        f"In {variant.title}, a dip reshapes {name}, with no roll and no risk.",
        "Take it off first." * dipper.wears_it,
        "A weapon form must be identified, and either carried or one that you are Skilled with.",
    )
    forms = Suggestion("Which form:", f"item {variant.key} best {name} forms")
    return Reply(summary, suggestions=(forms,), events=(dip_event(variant),))


def _by_a_smith(player: Player, subject: Dippable) -> Reply:
    variant, item, skill = player.variant, subject.item, player.smithing
    work = smithing.worked(variant, skill, item)
    offers = ", or ".join(_offers(variant, skill, item, work))
    hammer = "a second" if variant.is_hammer(item) else "a"
    shows = "enchantment and beatitude" if skill is Skill.EXPERT else "enchantment"
    summary = joined(
        f"In {variant.title}, a smith's dip of {subject.name} has no roll and no risk,",
        "unless the smith is confused or stunned.",
        f"With {hammer} one-handed hammer wielded, you can {offers}." * bool(offers),
        "There is nothing to mend, improve or melt." * (not offers and item.material.metal),
        f"It shows the {shows}, and blesses nothing.",
        subject.doubt,
        player.basis(),
    )
    return Reply(summary, events=(dip_event(variant, repaired=float(bool(work.mended))),))


def _offers(
    variant: Variant, skill: Skill | None, item: Item, work: smithing.Work
) -> Iterator[str]:
    steps = ["mend it"] * bool(work.mended)
    steps += [f"improve it to {work.item.enchantment:+}"] * bool(work.improved)
    if steps:
        yield " and ".join(steps)
    if not smithing.wont_melt(variant, skill, item):
        ingots = smithing.melted(variant, skill, item)
        yield f"melt it into {text.ingots(ingots.quantity, ingots.material)}"
