"""Heroes built from descriptions, and the exact odds of what an action does to them."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.gamedata.loader import load_variant
from bot.rules.core.dice import SeededDice
from bot.rules.core.odds import distribution
from bot.rules.model.hero import new_hero
from bot.rules.play import play as play_action
from bot.rules.sandbox import dials
from bot.text.parse.item import read_item

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def dnethack(*items, **settings):
    return smith(*items, variant="dnethack", **settings)


def item(text, variant="evilhack"):
    description = read_item(load_variant(variant), text)
    return description.build(load_variant(variant), description.thing).times(description.count or 1)


def smith(*items, variant="evilhack", worn="", wielded=None, sandbox=True, **settings):
    """A hero with the hammer at `a` and `items` from `b` on. Settings are those of `!set`."""
    hero = replace(new_hero(load_variant(variant), NOON, sandbox=True), sandbox=sandbox)
    pack = hero.pack
    for text in items:
        pack, _ = pack.add(item(text, variant))
    chosen = frozenset(worn + (wielded or ""))
    hero = replace(hero, pack=replace(pack, worn=frozenset(worn), wielded=wielded, chosen=chosen))
    for name, value in settings.items():
        dial = dials(hero.variant)[name.replace("_", "-")]
        hero = dial.turn(hero, value if isinstance(value, int) else dial.values[value])
    return hero


def play(hero, action, *arguments, dice=None, **options):
    dice = dice or SeededDice(b"test", 1)
    return play_action(hero, dice, lambda turn: action(turn, *arguments, **options))


def odds(hero, action, *arguments, of):
    """The distribution of `of(turn)` over every way that the dice can fall."""
    return distribution(lambda dice: of(play(hero, action, *arguments, dice=dice)))


def event(turn, event_type):
    return next((event for event in turn.events if isinstance(event, event_type)), None)


def happened(event_type):
    return lambda turn: event(turn, event_type) is not None
