"""A follower who also thinks about materials and order, from the pack that `!inv` shows."""

from dataclasses import replace

from bot.rules.character.best_gear import best_gear
from bot.rules.character.defence import armor_of
from bot.rules.character.gear import might_of, might_of_gear
from bot.rules.dnethack.brands import in_form
from bot.rules.dnethack.reshaping import shapeable_forms
from bot.rules.forge.combining import inherited
from bot.rules.forge.forging import forge, pairings
from bot.rules.making.steps import brand_to_reshape
from bot.rules.play import is_allowed
from tools.balance.follower import ENDLESS, Follower


class Thinker(Follower):
    """Before each hint, they do by hand whatever would leave them with mightier gear."""

    async def follow(self, line):
        while line and len(self.visits[-1].commands) < ENDLESS:
            reply = await self.send(line)
            hints = [hint.command for hint in reply.suggestions]
            line = improvement(reply.hero) or next(iter(hints), None)


def improvement(hero):
    """The command that adds the most might, going by what is settled before any die is rolled."""
    options = {line: _might(after) for line, after in (*_forgings(hero), *_forms(hero))}
    best = max(options, key=options.get, default=None)
    return best if best and options[best] > _might(hero) else None


def _forgings(hero):
    pack = hero.pack
    for *pair, recipe in pairings(hero):
        for first, second in (pair, pair[::-1]):
            made = inherited(hero.variant, recipe, pack[first], pack[second])
            if _beats_its_rivals(hero, made) and is_allowed(hero, forge, first, second):
                rest = pack
                for letter in pair:
                    rest = rest.take(letter, recipe.needs(pack[letter].thing))
                after = replace(rest, items={**rest.items, "+": made})
                known = hero.discoveries | {made.thing.name}
                yield f"forge {first} {second}", replace(hero, pack=after, discoveries=known)


def _beats_its_rivals(hero, item):
    """A quick look, which spares weighing the whole pack for most pairs."""
    rivals = [other for other in hero.pack.in_use if other.kind.slot is item.kind.slot]
    worth = (lambda i: armor_of(hero.variant, i)) if item.kind.slot else might_of
    return worth(item) > max(map(worth, rivals), default=0)


def _forms(hero):
    if letter := brand_to_reshape(hero):
        for kind in shapeable_forms(hero):
            if _beats_its_rivals(hero, brand := in_form(hero.pack[letter], kind)):
                yield f"make {kind.name}", replace(hero, pack=hero.pack.put(letter, brand))


def _might(hero):
    wielded, worn = best_gear(hero)
    return might_of_gear(replace(hero, pack=replace(hero.pack, wielded=wielded, worn=worn)))
