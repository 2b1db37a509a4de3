"""A follower who also thinks about materials and order, from what `!inv` and `!scout` show."""

from functools import cache

from bot.rules.character.defence import armor_of
from bot.rules.combat.arming import armed_for, bite
from bot.rules.combat.fighters import monster_fighter
from bot.rules.dnethack.brands import in_form
from bot.rules.dnethack.reshaping import shapeable_forms
from bot.rules.effects.using import use
from bot.rules.forge.combining import inherited
from bot.rules.forge.forging import forge, pairings
from bot.rules.making.steps import brand_to_reshape
from bot.rules.model.effects import Action, does
from bot.rules.play import is_allowed
from tools.balance.follower import ENDLESS, Follower

WORTH_A_COMMAND = 0.4  # points of damage or armor


class Thinker(Follower):
    """Before each hint, they do by hand whatever would tell most against the next guardian."""

    async def follow(self, line):
        while line and len(self.visits[-1].commands) < ENDLESS:
            reply = await self.send(line)
            hints = [hint.command for hint in reply.suggestions]
            line = improvement(reply.hero) or next(iter(hints), None)


def improvement(hero):
    """The command that gains most, going by what is settled before any die is rolled."""
    if hero.guardian is None:
        return None
    foe = monster_fighter(hero.guardian.monster)
    pack = armed_for(hero, foe).pack

    def worth(item):
        if item.kind.slot:
            return armor_of(hero.variant, item)
        return bite(hero, item, foe) if item.kind.damage and not item.kind.missile else 0

    @cache
    def best(slot):
        return max((worth(item) for _, item in pack if item.kind.slot is slot), default=0)

    def gain(item):
        return worth(item) - best(item.kind.slot)

    options = sorted([*_forgings(hero), *_forms(hero)], key=lambda option: -gain(option[1]))
    for line, item, pair in options:
        if gain(item) > WORTH_A_COMMAND and (not pair or is_allowed(hero, forge, *pair)):
            return line
    return _enchanting(hero, pack.wielded)


def _forgings(hero):
    pack = hero.pack
    for *pair, recipe in pairings(hero):
        for first, second in (pair, pair[::-1]):
            if not (pack[first].artifact or pack[second].artifact):
                made = inherited(hero.variant, recipe, pack[first], pack[second])
                yield f"forge {first} {second}", made, (first, second)


def _forms(hero):
    if letter := brand_to_reshape(hero):
        for kind in shapeable_forms(hero):
            if not kind.slot:
                yield f"make {kind.name}", in_form(hero.pack[letter], kind), None


def _enchanting(hero, weapon):
    """A forging keeps the better enchantment of its parts, so no early scroll is wasted."""
    for letter, item in hero.pack if weapon else ():
        if does(item.kind.effect, Action.ENCHANT, "weapon") and is_allowed(
            hero, use, letter, weapon
        ):
            return f"use {letter} on {weapon}"
    return None
