"""Accounts for every item, from the heroes as they are stored before and after each step."""

from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import starmap

from sqlalchemy import select

from bot.commands.registry import find_command
from bot.gamedata.loader import load_variant
from bot.rules.character.recovery import recovered
from bot.rules.forge.forging import Forged
from bot.rules.inventory.giving import Gave
from bot.rules.model.hero import Hero, new_hero
from bot.rules.model.items import Item
from bot.store.documents import load_hero
from bot.store.schema import heroes
from bot.text.grammar import plural

_REPLACES_HEROES = ("forgetme", "link", "sandbox", "hero")
"""These give up a whole hero on purpose."""


class Books:
    def __init__(self, connection):
        self._connection = connection
        self._documents, self.heroes = {}, {}

    def audit(self, request=None, reply=None):
        """What is amiss since the last audit. Without a reply, only timed jobs have run."""
        before = self.heroes
        self._read()
        after = self.heroes
        changes = [
            (old, after.get(key)) for key, old in before.items() if old is not after.get(key)
        ]
        if reply and not reply.ok:
            return [] if all(starmap(_is_only_older, changes)) else ["a refusal changed a hero"]
        command = reply and find_command(request.command)
        if command and command.name in _REPLACES_HEROES:
            return []
        if before.keys() - after.keys():
            return ["a hero vanished"]
        born = (after[key] for key in after.keys() - before.keys())
        changes += [(new_hero(new.variant, new.as_of, sandbox=new.sandbox), new) for new in born]
        return [*_unexplained(changes, reply), *_unbalanced(changes, reply)]

    def _read(self):
        columns = heroes.c.id, heroes.c.variant, heroes.c.document
        rows = self._connection.execute(select(*columns)).all()
        self.heroes = {
            key: self.heroes[key]
            if self._documents.get(key) == document
            else load_hero(load_variant(variant), document)
            for key, variant, document in rows
        }
        self._documents = {key: document for key, _, document in rows}


def _is_only_older(before, after):
    """Even a refusal stores the time, if the clock has been set back."""
    return after is not None and after == recovered(before, after.as_of)


def _unexplained(changes, reply):
    events, text = (reply.events, reply.plain_text("", "").casefold()) if reply else ((), "")
    for before, after in changes:
        gone = _owned(before) - _owned(after) - _census(_items_in(events))
        gone -= _forged_away(before.variant.cookbook, events, gone)
        for name, count in gone.items():
            if name.casefold() not in text and plural(name).casefold() not in text:
                yield f"{count} {name} left a pack unmentioned"


def _forged_away(cookbook, events, gone):
    """As much of what is gone as goes into the things made, if so many forgings could use it."""
    made = [event.item.thing for event in events if isinstance(event, Forged)]
    parts = {thing.name for thing in cookbook.needed_for(made)}
    used = Counter({name: count for name, count in gone.items() if name in parts})
    most = sum(
        max(each.first.count_needed + each.second.count_needed for each in cookbook.making(thing))
        for thing in made
    )
    return used if used.total() <= most else Counter()


def _unbalanced(changes, reply):
    for gift in (event for event in reply.events if isinstance(event, Gave)) if reply else ():
        had = sum((_owned(before) for before, _ in changes), Counter())
        has = sum((_owned(after) for _, after in changes), _census(gift.smelted))
        if had != has:
            yield f"a gift lost {dict(had - has)} and made {dict(has - had)}"


def _owned(hero):
    return _census([*hero.pack.items.values(), *hero.stash])


def _census(items):
    counts = Counter()
    for item in items:
        counts[item.thing.name] += item.quantity
    return counts


def _items_in(value):
    """At any depth of an event, but not in a hero that it carries."""
    if isinstance(value, Item):
        yield value
    elif isinstance(value, tuple | list):
        for part in value:
            yield from _items_in(part)
    elif is_dataclass(value) and not isinstance(value, Hero):
        yield from _items_in([getattr(value, field.name) for field in fields(value)])
