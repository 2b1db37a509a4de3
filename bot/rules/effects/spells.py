"""Learning spells from their books, and casting them."""

from dataclasses import replace

from bot.rules.character.attributes import energized, energy, knacks_of, max_energy
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.effects.steps import carry_out
from bot.rules.model.bestiary import Knack
from bot.rules.model.catalogue import Kind
from bot.rules.model.effects import USUAL
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn

ANTIMAGIC = "antimagic"


class Learnt(Event):
    books: tuple[Kind, ...]


class BookSpent(Event):
    book: Item


class Cast(Event):
    book: Kind
    energy_left: int
    max_energy: int


class AlreadyKnown(Refusal):
    book: Kind


class UnknownSpell(Refusal):
    book: Kind


class TooLittleEnergy(Refusal):
    book: Kind
    cost: int
    energy: int
    max_energy: int


class SpellWouldDoNothing(Refusal):
    book: Kind


class Antimagic(Refusal):
    pass


def castable(hero: Hero) -> list[Kind]:
    """Returns the spells that are known or whose book is in the pack, lowest level first."""
    held = (item.kind for _, item in hero.pack if level_of_spell(item.kind))
    books = {*(hero.variant.kinds[name] for name in hero.spells), *held}
    return sorted(books, key=lambda book: (level_of_spell(book), book.name))


def level_of_spell(book: Kind) -> int:
    return book.effect.level if book.effect else 0


def energy_per_level(hero: Hero) -> int:
    is_eased = Knack.SPELLCASTING in knacks_of(hero)
    return hero.variant.magic.energy_per_spell_level - is_eased


def learn(turn: Turn, book: Kind) -> None:
    names = (book.name, book.effect.teaches if book.effect else None)
    new = [name for name in names if name and name not in turn.hero.spells]
    if not new:
        raise AlreadyKnown(book)
    turn.hero = replace(turn.hero, spells=turn.hero.spells | set(new))
    turn.report(Learnt(tuple(turn.variant.kinds[name] for name in new)))


def cast(turn: Turn, book: Kind) -> None:
    """Casts a spell, first learning it from its book in the pack if need be."""
    if book.name not in turn.hero.spells:
        letter = next((letter for letter, item in turn.pack if item.kind is book), None)
        if letter is None:
            raise UnknownSpell(book)
        turn.report(BookSpent(turn.pack[letter].times(1)))
        turn.pack = turn.pack.take(letter)
        learn(turn, book)
    hero = turn.hero
    cost = level_of_spell(book) * energy_per_level(hero)
    if ANTIMAGIC in hero.boons:
        raise Antimagic
    if cost > (max_energy(hero) if hero.sandbox else energy(hero)):
        raise TooLittleEnergy(book, cost, energy(hero), max_energy(hero))
    # No time passes in the sandbox, so nothing spent there would come back.
    turn.hero = hero if hero.sandbox else energized(hero, -cost)
    turn.report(Cast(book, energy(turn.hero), max_energy(hero)))
    if not carry_out(turn, book.name, USUAL):
        raise SpellWouldDoNothing(book)
