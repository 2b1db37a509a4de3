"""Which scroll, tool or spell a hero would best ready against a guardian."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.rules.character.attributes import energy
from bot.rules.combat.fighters import Fighter
from bot.rules.combat.readied import IN_A_FIGHT, Matchup, with_readied
from bot.rules.effects.spells import ANTIMAGIC, castable, energy_per_level, level_of_spell
from bot.rules.effects.steps import case_of
from bot.rules.model.catalogue import Kind
from bot.rules.model.effects import Action, Readied
from bot.rules.model.hero import Hero

# Rough worths, only for choosing which option is worth playing out.
_TURNS_IN_A_FIGHT = 10
_PER_POINT_OF_AC = 1.04
_A_HEROS_BLOW = 30


class Preparation(NamedTuple):
    kind: Kind
    letter: str | None
    """The item's letter, or None for a spell."""
    readied: Readied


def best_preparation(hero: Hero, level: int, match: Matchup) -> Preparation | None:
    """Returns the most helpful thing to ready, unless one is readied or nothing would help."""
    edges = {
        option: _advantage(with_readied(hero.variant, option.readied, level, match))
        / _advantage(match)
        for option in (() if hero.readied else _options(hero))
    }
    best = max(edges, key=edges.__getitem__, default=None)
    return best if best and edges[best] > 1 else None


def prepared(hero: Hero, preparation: Preparation) -> Hero:
    return replace(hero, readied=preparation.readied)


def _options(hero: Hero) -> Iterator[Preparation]:
    """Yields spells first, since energy returns. Whatever costs piety is left to the player."""
    books = castable(hero) if ANTIMAGIC not in hero.boons else []
    highest = energy(hero) // energy_per_level(hero) if books else 0
    for book in books:
        if level_of_spell(book) <= highest:
            yield Preparation(book, None, Readied(book.name))
    for letter, item in hero.pack:
        effect = item.kind.effect
        if effect and not effect.level and item.charges != 0:
            case = case_of(hero, effect, item.beatitude)
            actions = {step.action for step in effect.steps_in(case)}
            if actions & IN_A_FIGHT and Action.PIETY not in actions:
                yield Preparation(item.kind, letter, Readied(item.kind.name, case))


def _advantage(match: Matchup) -> float:
    ours, foe = match
    offence = ours.speed * (_A_HEROS_BLOW + _threat(ours, foe)) * _PER_POINT_OF_AC**foe.body.ac
    danger = (1 + foe.speed) * (1 + _threat(foe, ours)) * _PER_POINT_OF_AC**ours.body.ac
    return offence * (_TURNS_IN_A_FIGHT + foe.held_back) / (danger * max(1, foe.hp))


def _threat(fighter: Fighter, victim: Fighter) -> float:
    felt = (
        attack
        for attack in fighter.natural
        if not (attack.harm and victim.resists.intersection(attack.harm.resisted_by))
    )
    return sum(float(attack.damage.mean) + (attack.harm is not None) for attack in felt)
