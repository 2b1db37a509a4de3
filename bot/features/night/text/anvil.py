"""A bench in words, and as buttons: one for each forging that can be made at it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bot.features.night.rounds.forge.bench import Bench, Forging
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.forge.entry import written
from bot.features.night.rounds.forge.text import hand_in_icons
from bot.features.night.store.nights import Night
from bot.messages.blocks import Choices, Section, Text
from bot.messages.buttons import Button, Keypad
from bot.messages.reply import Reply, Tone
from bot.messages.request import Ticket
from bot.rules.model.items import Item
from bot.text.commands import as_private_command
from bot.text.grammar import capitalised, listed
from bot.text.render.item_names import an_item, item_name

_MOST_BUTTONS = 3
"""A phone gives each a row to itself, so more go in a menu."""
_MOST_IN_A_MENU = 25


def piece(bench: Bench, letter: str, *, with_letter: bool) -> str:
    return f"{letter}) " * with_letter + an_item(bench.pieces[letter])


def would_make(night: Night, dealt: Deal, work: str, item: Item, dips: int | None = None) -> str:
    made = f"{work} makes {an_item(item)}"
    if (worth := dealt.commission.worth(night.round_kind.rules, item)) is None:
        return f"{made}, which is not what is asked for."
    # The daily tells a piece's worth only on entry, or else its tries would not matter.
    stated = f", worth {worth}" * (not night.is_daily)
    entering = as_private_command(f"enter {work}" + f" dip {dips}" * bool(dips))
    return f"{made}{stated}. To enter it: {entering}"


def partners_of(bench: Bench, letter: str) -> str:
    """Says what a piece can be forged on with, if anything."""
    partners = [each.second for each in bench.forgings() if each.first == letter]
    return f"{letter} forges on with {listed(partners, 'or')}." if partners else ""


def makes(bench: Bench, letter: str = "") -> tuple[Section, ...]:
    """Lists what the bench or one piece can make, in both orders only where they differ."""
    possible = (each for each in bench.forgings() if letter in ("", each.first, each.second))
    ways = [
        f"{each.first} {each.second} = {item_name(each.item)}" for each in bench.distinct(possible)
    ]
    return (Section("Makes", tuple(ways)),) if ways else ()


def with_keys(reply: Reply, bench: Bench, goal: str, ticket: str, done: str) -> Reply:
    """Lays the bench out under a reply, to be tapped. `done` labels that button, if it has one."""
    guard = Ticket(ticket)
    picks = tuple(_picks(bench, guard))
    menus = tuple(
        Choices("Forge…", picks[start : start + _MOST_IN_A_MENU])
        for start in range(0, len(picks), _MOST_IN_A_MENU)
        if len(picks) > _MOST_BUTTONS
    )
    return replace(
        reply,
        blocks=(*reply.blocks, *menus),
        spread=()
        if reply.blocks
        else (Text(reply.summary), Text(goal), hand_in_icons(bench.pieces)),
        tone=Tone.OCCASION,
        keypad=Keypad(
            () if menus else picks,
            (Button("Start again", "forge again", guard),) if bench.made else (),
            Button(done, "forge done", guard) if done else None,
            Button("Recipes", "hand", guard),
        ),
    )


def put_away(reply: Reply, ticket: str) -> Reply:
    """Leaves only the way back, so that a phone shows the round's own message again."""
    guard = Ticket(ticket)
    back, recipes = Button("Back to the anvil", "forge", guard), Button("Recipes", "hand", guard)
    return replace(reply, tone=Tone.OCCASION, keypad=Keypad((), (back,), None, recipes))


def _picks(bench: Bench, guard: Ticket) -> Iterator[Button]:
    """A button names the letters that were dealt, so an old one still makes what it says."""
    forgings = bench.distinct(bench.forgings())
    ways_to = Counter(each.item for each in forgings)
    for each in forgings:
        label, parts = capitalised(item_name(each.item)), _parts(bench, each)
        if ways_to[each.item] > 1 and len(forgings) <= _MOST_BUTTONS:
            label += f" ({parts})"
        work = written(bench.as_dealt((each.first, each.second)))
        yield Button(label, f"forge {work}", guard, item=each.item, description=parts)


def _parts(bench: Bench, forging: Forging) -> str:
    return " + ".join(item_name(bench.pieces[k]) for k in (forging.first, forging.second))
