"""Buttons for a reply, and the guard that keeps an old one from hitting the wrong item."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.framework.declaration import CONFIRM
from bot.framework.registry import Registry
from bot.messages.blocks import Block, Choices, MemberPicker
from bot.messages.buttons import Button, Style, Suggestion
from bot.messages.reply import Reply
from bot.messages.request import Guard, PackGuard, Ticket, split_command
from bot.rules.combat.striking import Struck
from bot.rules.core.copies import copy_with
from bot.rules.dungeon.exploring import Explored
from bot.rules.forge.dipping import ChainStruck, Dipped
from bot.rules.forge.forging import Forged
from bot.rules.model.hero import Hero
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import counted
from bot.text.render.item_names import item_name, tag_of

MAX_COMMAND_LENGTH = 60
_LETTER = re.compile(r"(?<![a-zA-Z])[a-zA-Z](?![a-zA-Z])")


def with_buttons(registry: Registry, reply: Reply, hero: Hero | None) -> Reply:
    """Gives the reply its buttons: the advice, its own, and then those that repeat its action."""
    guarded = partial(_guarded, registry, hero)
    hints = tuple(_to_fit(hero, each) if hero else each for each in reply.suggestions)
    advice = [each.button for each in hints]
    by_line: dict[str, Button] = {}
    for button in (*advice, *reply.actions, *(_repeats(reply, hero) if hero else ())):
        if len(button.command) <= MAX_COMMAND_LENGTH:
            by_line.setdefault(button.command, button)
    actions = list(map(guarded, by_line.values()))
    if advice and actions and actions[0].style is Style.PLAIN:
        actions[0] = replace(actions[0], style=Style.PRIMARY)

    def guard_menu(block: Block) -> Block:
        if isinstance(block, MemberPicker):
            return replace(block, guard=_guard(hero, split_command(block.command)[1]))
        if isinstance(block, Choices):
            return replace(block, options=tuple(map(guarded, block.options)))
        return block

    blocks = tuple(map(guard_menu, reply.blocks))
    return copy_with(reply, suggestions=hints, actions=tuple(actions), blocks=blocks)


def exploring(hero: Hero) -> Button:
    if hero.sandbox:  # Its torches never run out.
        return Button("Explore", "explore")
    return Button(f"Explore ({counted(hero.torches, 'torch')})", "explore all")


def check_guard(hero: Hero | None, arguments: str, guard: Guard | None) -> None:
    if isinstance(guard, PackGuard) and guard != _guard(hero, arguments):
        raise BadInput(
            f"The pack has changed since that button was made; {as_command('inv')} shows it now."
        )


def _to_fit(hero: Hero, hint: Suggestion) -> Suggestion:
    """Calls a stashed part by its tag, if its name would make the hint too long for a button."""
    start, _, part = hint.command.partition(" from ")
    name = part.removesuffix(" confirm")
    for item in hero.stash if len(hint.command) > MAX_COMMAND_LENGTH else ():
        if item_name(item.times(1)) == name:
            return replace(hint, command=f"{start} from {part.replace(name, tag_of(item))}")
    return hint


def _guarded(registry: Registry, hero: Hero | None, button: Button) -> Button:
    if isinstance(button.guard, Ticket):
        return button
    word, arguments = split_command(button.command)
    command = registry.find(word)
    deadly = bool(hero and command and command.is_deadly and command.is_deadly(hero, arguments))
    # An entry's letters are not the pack's.
    guard = (
        None if button.for_anyone or (command and command.confidential) else _guard(hero, arguments)
    )
    costly = button.style is Style.PLAIN and arguments.endswith(f" {CONFIRM.name}")
    style = Style.DEADLY if deadly else Style.DESTROYS if costly else button.style
    return replace(button, guard=guard, style=style)


def _repeats(reply: Reply, hero: Hero) -> Iterator[Button]:
    for event in reply.events:
        if isinstance(event, Dipped) and event.letter in hero.pack and hero.atlas.forge:
            yield Button("Dip again", f"dip {event.letter}")
        elif isinstance(event, ChainStruck) and hero.pack.chained:
            yield Button("Hammer again", f"dip {hero.pack.chained}")
        elif isinstance(event, Struck):
            yield Button("Strike again", "strike")
        elif isinstance(event, Explored | Forged) and hero.torches:
            yield exploring(hero)


def _guard(hero: Hero | None, arguments: str) -> PackGuard | None:
    """Hashes the hero's game and each letter's item, less its erosion, which a dip may change."""
    if hero is None:
        return None
    held = map(hero.pack.items.get, _LETTER.findall(arguments))
    meanings = [item and (item.thing.name, item.material.name, item.enchantment) for item in held]
    state = repr((hero.variant.key, hero.sandbox, meanings))
    return PackGuard(hashlib.blake2b(state.encode(), digest_size=4).hexdigest())
