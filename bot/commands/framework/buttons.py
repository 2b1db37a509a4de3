"""Buttons for a reply, and the guard that keeps an old one from hitting the wrong item."""

import hashlib
from collections.abc import Iterator

from bot.commands.registry import find_command
from bot.messages.reply import Button, Reply
from bot.messages.request import Speller, is_ticket, split_command
from bot.rules.combat.striking import Struck
from bot.rules.dungeon.exploring import Explored
from bot.rules.forge.dipping import ChainStruck, Dipped
from bot.rules.forge.forging import Forged
from bot.rules.model.hero import Hero
from bot.text.bad_input import BadInput
from bot.text.grammar import capitalised

MAX_ACTIONS = 5
MAX_COMMAND_LENGTH = 60


def actions_for(reply: Reply, hero: Hero | None) -> tuple[Button, ...]:
    labels = {action.command: action.label for action in reply.actions}
    for line, label in _repeats(reply, hero) if hero else ():
        labels.setdefault(line, label)
    for suggestion in reply.suggestions:
        labels.setdefault(suggestion.command, capitalised(suggestion.command))
    fitting = [line for line in labels if len(line) <= MAX_COMMAND_LENGTH][:MAX_ACTIONS]
    ticketed = {action.command: action for action in reply.actions if is_ticket(action.guard)}
    return tuple(ticketed.get(line) or _button(labels[line], line, hero) for line in fitting)


def check_guard(hero: Hero | None, arguments: str, guard: str, spell: Speller) -> None:
    if guard and not is_ticket(guard) and guard != _guard(hero, arguments):
        raise BadInput(
            f"The pack has changed since that button was made; {spell('inv')} shows it now."
        )


def _button(label: str, line: str, hero: Hero | None) -> Button:
    word, arguments = split_command(line)
    command = find_command(word)
    deadly = bool(hero and command and command.is_deadly and command.is_deadly(hero, arguments))
    # An entry's letters are not the pack's, and it would take any guard for a ticket.
    guard = "" if command and command.confidential else _guard(hero, arguments)
    return Button(label, line, guard, deadly)


def _repeats(reply: Reply, hero: Hero) -> Iterator[tuple[str, str]]:
    for event in reply.events:
        if isinstance(event, Dipped) and event.letter in hero.pack and hero.atlas.forge:
            yield f"dip {event.letter}", "Dip again"
        elif isinstance(event, ChainStruck) and hero.pack.chained:
            yield f"dip {hero.pack.chained}", "Hammer again"
        elif isinstance(event, Struck):
            yield "strike", "Strike"
        elif isinstance(event, Explored | Forged) and hero.torches:
            yield "explore", "Explore"


def _guard(hero: Hero | None, arguments: str) -> str:
    """Of which hero is playing, and of what each letter means. Erosion may change under a dip."""
    if hero is None:
        return ""
    held = (hero.pack.items.get(word) for word in arguments.split() if len(word) == 1)
    meanings = [item and (item.thing.name, item.material.name, item.enchantment) for item in held]
    state = repr((hero.variant.key, hero.sandbox, meanings))
    return hashlib.blake2b(state.encode(), digest_size=4).hexdigest()
