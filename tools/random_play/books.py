"""Accounts for every item, from the heroes as they are stored before and after each step."""

import re
from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import starmap

from sqlalchemy import select

from bot.features.friends.rules import ForgedTogether
from bot.gamedata.loader import load_variant
from bot.registry import REGISTRY
from bot.rules.character.death import Died, Killer
from bot.rules.character.harm import Incinerated
from bot.rules.character.recovery import recovered
from bot.rules.forge.forging import Forged
from bot.rules.inventory.giving import Gave
from bot.rules.model.hero import Hero, new_hero
from bot.rules.model.items import Item, census
from bot.rules.surplus.room import STASH_SIZE
from bot.rules.surplus.worth import Grade, is_fine, worth
from bot.store.documents import load_hero
from bot.store.schema import heroes
from bot.text.grammar import plural
from bot.text.render.item_names import item_name

_REPLACES_HEROES = ("forgetme", "link", "sandbox", "hero")
"""These give up a whole hero on purpose."""


class Books:
    def __init__(self, connection):
        self._connection = connection
        self._documents, self._seasons, self.heroes = {}, {}, {}

    def audit(self, request=None, reply=None):
        """What is amiss since the last audit. Without a reply, only timed jobs have run."""
        before, seasons = self.heroes, self._seasons
        self._read()
        # A season's end is applied when a hero is next read, and stored with whatever follows.
        before = {
            key: hero.in_new_season() if self._seasons.get(key, 0) > seasons[key] else hero
            for key, hero in before.items()
        }
        after = self.heroes
        changes = [
            (old, after.get(key)) for key, old in before.items() if old is not after.get(key)
        ]
        if reply and not reply.ok:
            return [] if all(starmap(_is_only_older, changes)) else ["a refusal changed a hero"]
        command = reply and REGISTRY.find(request.command)
        if command and command.name in _REPLACES_HEROES:
            return []
        if before.keys() - after.keys():
            return ["a hero vanished"]
        born = (after[key] for key in after.keys() - before.keys())
        changes += [(new_hero(new.variant, new.as_of, sandbox=new.sandbox), new) for new in born]
        if joint := reply and next(
            (e for e in reply.events if isinstance(e, ForgedTogether)), None
        ):
            return list(_misforged(changes, joint))
        unasked = (found for change in changes for found in _unasked(*change, request, reply))
        return [*_unexplained(changes, reply), *_unbalanced(changes, reply), *unasked]

    def _read(self):
        columns = heroes.c.id, heroes.c.variant, heroes.c.document, heroes.c.season
        rows = self._connection.execute(select(*columns)).all()
        self.heroes = {
            key: self.heroes[key]
            if self._documents.get(key) == document
            else load_hero(load_variant(variant), document)
            for key, variant, document, _ in rows
        }
        self._documents = {key: document for key, _, document, _ in rows}
        self._seasons = {key: season for key, *_, season in rows}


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
    made = [thing for thing in made if thing in cookbook.results]  # Another hero may have changed.
    parts = {thing.name for thing in cookbook.needed_for(made)}
    used = Counter({name: count for name, count in gone.items() if name in parts})
    most = sum(
        max(each.first.count_needed + each.second.count_needed for each in cookbook.making(thing))
        for thing in made
    )
    return used if used.total() <= most else Counter()


def _unasked(before, after, request, reply):
    """Nothing fine leaves a pack unless the player named it or confirmed.

    This reads the request's own words, so that it does not share the game's idea of what was named.
    """
    given = request.arguments if request else ""
    said = given if isinstance(given, str) else " ".join(given.values())
    if before.sandbox or "confirm" in said.casefold():
        return
    command = request and REGISTRY.find(request.command)
    events = reply.events if reply else ()
    had, has = ([i for i in _belongings(h) if is_fine(h.variant, i)] for h in (before, after))
    fewer = _census(had) - _census(has)
    for item in census(had) - census(has):
        if not fewer[item.thing.name]:  # It was only changed, as by rust or a curse.
            continue
        is_wasted = item.artifact and not any(isinstance(e, Forged | Gave) for e in events)
        is_named = command and _is_named(before, item, command.name, said)
        if is_wasted if is_named else not _is_a_hazard(after, item, reply):
            yield f"{item_name(item)} left a pack unasked"


def _is_named(hero, item, command, said):
    """`make` names only its result, `wish` names the wand, and a smith names ingots by metal."""
    if command in ("make", "wish"):
        return command == "wish" and worth(hero.variant, item).grade is Grade.WISH
    letters = {k.casefold() for k, held in hero.pack if held.times(1) == item}
    words, name = re.findall("[a-z]+", said.casefold()), item.thing.name.casefold()
    if command == "forge" and name == "ingot" and item.material.name in words:
        return True
    return not letters.isdisjoint(words) or any(n in said.casefold() for n in (name, plural(name)))


def _is_a_hazard(after, item, reply):
    """Whether chance took it, in a risk that the player chose, and the reply says so.

    Such a loss cannot be asked about without giving the roll away. There are three: a forge that
    bursts, a death by anything but drinking lava, and finds that overfill a stash of finer things.
    """
    if reply is None:
        return False
    for event in reply.events:
        match event:
            case Incinerated(burnt) if burnt.times(1) == item and not item.artifact:
                return True
            case Died(killer) if item in event.reverted:
                return killer is not Killer.DRINKING_LAVA
    least = min((worth(after.variant, kept)[:-1] for kept in after.stash), default=())
    was_least = len(after.stash) == STASH_SIZE and worth(after.variant, item)[:-1] <= least
    return was_least and item.kind.name in reply.summary


def _unbalanced(changes, reply):
    if reply and any(isinstance(event, Gave) for event in reply.events):
        had = sum((_owned(before) for before, _ in changes), Counter())
        has = sum((_owned(after) for _, after in changes), Counter())
        if had != has:
            yield f"a gift lost {dict(had - has)} and made {dict(has - had)}"


def _misforged(changes, joint):
    """The helper loses just the part that the reply names, and the asker trades the other one."""
    piece, part = joint.piece.item, joint.part
    trades = []
    for before, after in changes:
        had, has = _owned(before), _owned(after)
        if not had[hammer := before.variant.hammer.name]:  # A hero who has none finds a spare.
            del has[hammer]
        trades.append((had - has, has - had))
        if piece.thing.name not in after.discoveries:
            yield "a joint forging left a hero without the page"
    sides = (
        (_census([part]), Counter()),
        *(
            (Counter({other.thing.name: other.count_needed}), _census([piece]))
            for recipe in joint.asker.variant.cookbook.making(piece.thing)
            if part.thing in recipe.things
            for other in [recipe.partner_of(part.thing)]
        ),
    )
    if len(trades) != 2 or sides[0] not in trades or not any(t in sides[1:] for t in trades):
        yield f"a joint forging of {item_name(piece)} traded {trades}"


def _owned(hero):
    return _census(_belongings(hero))


def _belongings(hero):
    return [*hero.pack.items.values(), *hero.stash]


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
