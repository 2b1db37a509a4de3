"""Being polymorphed into a monster, and being chained to a ball."""

from dataclasses import replace
from datetime import timedelta

from bot.rules.character.attributes import held_powers
from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Category, Condition, Form
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn


class Polymorphed(Event):
    form: Form
    lasts: timedelta


class ChangeResisted(Event):
    pass


def polymorph(turn: Turn, *, by_choice: bool = False) -> None:
    """Changes the hero's form. One who chooses to, at a forge, becomes a thing that swims in it."""
    if turn.hero.has(Condition.UNCHANGING):
        turn.report(ChangeResisted())
        return
    shown = next((power.shows for power, _ in held_powers(turn.hero) if power.shows), None)
    forms, drinks = list(turn.variant.forms.values()), turn.house.paying_drinks
    if by_choice and drinks and turn.atlas.forge:
        forms = [form for form in forms if form.likes_lava]
    form = shown or turn.dice.choose(forms, "form")
    lasts = timedelta(minutes=turn.house.minutes.polymorphed)
    turn.hero = turn.hero.in_form(form, turn.now + lasts, drinks if form.likes_fire else 0)
    turn.report(Polymorphed(form, lasts))


def punished(hero: Hero) -> Hero:
    """Returns the hero chained to a ball that they already carry, or else to a new one."""
    pack = hero.pack
    ball = next(kind for kind in hero.variant.kinds.values() if kind.category is Category.BALL)
    letter = pack.chained or next((letter for letter, item in pack if item.thing is ball), None)
    if letter is None:
        pack, letter = pack.add(Item.plain(ball))
    return replace(hero, pack=replace(pack, chained=letter))


def unchained(hero: Hero) -> Hero:
    return replace(hero, pack=replace(hero.pack, chained=None))
