"""Exact answers for someone in the middle of a real game."""

from collections.abc import Iterator
from functools import partial

from bot.features.answers.almanac.cards import powers_told
from bot.features.answers.almanac.loading import almanac_for
from bot.features.answers.commands import ask, canforge, item, odds, plan, uses
from bot.features.answers.paste.entries import entries_of
from bot.features.answers.paste.letters import asked_about
from bot.features.answers.questions.answering import remembering
from bot.features.answers.questions.facts import topic_names
from bot.features.answers.smithing import recipes
from bot.framework.declaration import Handler
from bot.framework.feature import Feature, Questions
from bot.play.forge.recipe import RecipeLore
from bot.rules.model.catalogue import Thing
from bot.rules.model.variant import Variant


def _with_letters_and_powers(recipe: Handler) -> Handler:
    lore = RecipeLore(asked_about, _powers, recipes.recipe)
    look_up = remembering("recipe for")(partial(recipe, lore=lore))
    # With nothing named, there is no question to follow up.
    return lambda context, **values: (look_up if values.get("item") else recipe)(context, **values)


def _powers(variant: Variant, artifact: Thing) -> Iterator[str]:
    return powers_told(almanac_for(variant).entries[artifact.name])


ANSWERS = Feature(
    commands=(ask.ask, item.item, uses.uses, canforge.canforge, plan.plan, odds.odds),
    wrappers={
        "recipe": _with_letters_and_powers,
        "uses": remembering("uses of"),
        "item": remembering("about"),
    },
    questions=Questions(ask.answer_line, ask.answer_instead, topic_names),
    read_paste=entries_of,
)
