"""The `cast` command."""

import re
from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act
from bot.rules.character.attributes import energy, max_energy
from bot.rules.effects import spells
from bot.rules.effects.steps import discard_readied, is_for_a_fight
from bot.rules.model.catalogue import Kind
from bot.rules.model.hero import Hero
from bot.rules.play import in_sequence
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.parse.cleanup import name_key
from bot.text.render.effect_notes import spell_name
from bot.text.vocabulary import nearest

IN_ITS_PLACE = Argument("confirm", "Give up what is readied now for this", Shape.FLAG)
_AROUND_A_NAME = re.compile(
    r"^(?:(?:a|the) )?(?:(?:spell ?book|book|spell) of )?| (?:spell|(?:at|on) .*)$", re.IGNORECASE
)


@command(
    "cast",
    Group.HERO,
    Argument(
        "spell", "A spell that is known, or whose book is in the pack", offers=completers.spells
    ),
    IN_ITS_PLACE,
    slash="hero cast",
    does="In dNetHack, cast a spell, or list them. One for a fight waits for a guardian or boss.",
    examples=("cast", "cast force bolt"),
    setup=("rules dnethack", "sandbox on", "wish spellbook of force bolt"),
)
def cast(context: Context, spell: str = "") -> Reply:
    if not context.variant.magic.energy:
        raise BadInput(f"Only dNetHack's heroes cast spells; {as_command('rules dnethack')}.")
    if not spell:
        return _known(context)
    book = _book_for(context, spell)
    action = partial(spells.cast, book=book)
    replaces = context.confirmed and book.effect and is_for_a_fight(book.effect.does)
    return act(context, in_sequence(discard_readied, action) if replaces else action)


def _known(context: Context) -> Reply:
    hero = context.hero
    books = spells.castable(hero)
    has = f"has {energy(hero)} of {max_energy(hero)} energy"
    if not books:
        may_wish = hero.sandbox and hero.pack.free_letters > 0
        hints = (
            Suggestion("For a book:", "wish spellbook of force bolt", label="Wish for a spellbook"),
        ) * may_wish
        return Reply(
            f"{has}, and no spell yet; books are found by exploring.", (), hints, narrated=True
        )
    return Reply(
        f"{has}; {as_command(f'item {books[0].name}')} says what a spell does.",
        (Section("Spells, with their cost", _with_costs(hero, books)),),
        title="Spells",
        narrated=True,
    )


def _with_costs(hero: Hero, books: list[Kind]) -> tuple[str, ...]:
    price = spells.energy_per_level(hero)
    return tuple(f"{spell_name(book)} {spells.level_of_spell(book) * price}" for book in books)


def _book_for(context: Context, text: str) -> Kind:
    """Finds a spell by name, by its book's letter, or by a part that one known spell has."""
    hero, key = context.hero, name_key(_AROUND_A_NAME.sub("", text))
    books = {spell_name(k): k for k in hero.variant.kinds.values() if spells.level_of_spell(k)}
    if text in hero.pack and spells.level_of_spell(hero.pack[text].kind):
        return hero.pack[text].kind
    exact = [book for name, book in books.items() if name_key(name) == key]
    found = exact or [
        b for b in spells.castable(hero) if len(key) > 1 and key in name_key(spell_name(b))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise BadInput(f"{echo(text)} may be {listed(map(spell_name, found), 'or')}; say which.")
    guess = nearest(text, books)
    line = f"cast {spell_name(guess)}" if guess else "cast"
    raise BadInput(f"There is no spell {echo(text)}; try {as_command(line)}.")
