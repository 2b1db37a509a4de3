"""Chooses the artifact that a hero is given or finds."""

from bot.rules.model.catalogue import Artifact
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn


def has_forged_an_artifact(hero: Hero) -> bool:
    return any(name in hero.variant.artifacts for name in hero.discoveries)


def giftable(hero: Hero) -> list[Artifact]:
    """The Brands and the artifacts that go into recipes, unless held or forged-only."""
    cookbook = hero.variant.cookbook
    return [
        artifact
        for artifact in hero.variant.artifacts.values()
        if (artifact.brand or cookbook.using(artifact))
        and not cookbook.forged_only(artifact)
        and not hero.pack.holds(artifact)
    ]


def draw_artifact(turn: Turn) -> Item | None:
    """Until a first is forged, the mate of one held. Brands come by rules of their own."""
    hero = turn.hero
    weights = {
        artifact: _weight(hero, artifact) for artifact in giftable(hero) if not artifact.brand
    }
    if not has_forged_an_artifact(hero):
        weights = {a: w for a, w in weights.items() if _completes_a_pair(hero, a)} or weights
    return Item.plain(turn.dice.pick(weights, "artifact")) if weights else None


def _weight(hero: Hero, artifact: Artifact) -> int:
    """What the cookbook still lacks is far likelier, so that one player can finish it."""
    cookbook = hero.variant.cookbook
    if artifact not in cookbook.needed_for(hero.undiscovered, unless=hero.pack.holds):
        return 1
    return 60 if _completes_a_pair(hero, artifact) else 20


def _completes_a_pair(hero: Hero, artifact: Artifact) -> bool:
    recipes = hero.variant.cookbook.using(artifact)
    return any(hero.pack.holds(recipe.partner_of(artifact).thing) for recipe in recipes)
