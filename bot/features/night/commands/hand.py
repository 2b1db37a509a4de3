"""Finds the open hand, and shows it: the `hand` command."""

from bot.features.night.commands.current import (
    check_is_not_for_the_daily,
    running_night,
    todays_daily,
)
from bot.features.night.progress import takes_entries
from bot.features.night.rounds.forge.dealing import Deal, ForgeRound
from bot.features.night.rounds.forge.entry import NotInHand, StepFails, carry_out, written
from bot.features.night.rounds.forge.reading import read_work, split_dips
from bot.features.night.rounds.forge.solver import reach_of
from bot.features.night.rounds.forge.text import (
    commission_text,
    dips_text,
    hand_section,
    inheritance_text,
    recipe_section,
    rules_of,
)
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night
from bot.features.night.text.anvil import would_make
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.play.resolve.held_item import is_letter
from bot.text.bad_input import BadInput
from bot.text.commands import as_command, as_private_command
from bot.text.events import explain
from bot.text.render.item_names import an_item


@command(
    "hand",
    Group.COMMUNITY,
    Argument("letters", "One letter, for its recipes alone; or several, for what they make"),
    slash="night hand",
    does="Show the open hand of the game night or the daily, with every recipe that it can reach.",
    examples=("hand", "hand a"),
    setup=("daily",),
    read_only=True,
    shows_a_hand=True,
)
def hand(context: Context, letters: str = "") -> Reply:
    night, dealt = required_hand(context)
    if is_letter(letters):
        return uses_of(night, dealt, letters.rstrip(").")[-1].casefold())
    if letters:
        return result_of(context, night, dealt, letters)
    variant, commission = night.variant, dealt.commission
    steps = reach_of(variant, dealt.hand).steps
    is_tapped = bool(context.request.ticket)  # The anvil beside it has the hand, and no letters.
    recipes = recipe_section("Recipes", variant, commission, steps, by_name=is_tapped)
    if is_tapped:
        return Reply(
            inheritance_text(variant, dealt), (recipes,), title="Forging", ticket=night.ticket
        )
    key = f"{as_private_command('forge')} shows what you can make now."
    return Reply(
        commission_text(variant, dealt),
        (hand_section(dealt), recipes, Section("How", (key, *rules_of(variant, dealt)))),
        title="Recipes",
        ticket=night.ticket,
    )


def dips_of(night: Night, dealt: Deal) -> str:
    if isinstance(dealt, ForgeRound):
        return f"a dip changes only your points. {dips_text(dealt)}"
    if not night.has_lava:
        return "there is no lava."
    return "a dip changes only your points, at stakes that are told when the anvil closes."


def name_of(night: Night) -> str:
    return "today's hand" if night.is_daily else f"round {night.schedule.round}'s hand"


def uses_of(night: Night, dealt: Deal, letter: str) -> Reply:
    if letter not in dealt.hand:
        raise NotInHand(letter, max(dealt.hand))
    steps = reach_of(night.variant, dealt.hand).steps
    own = [step for step in steps if letter in step.first.letters + step.second.letters]
    summary = f"In {name_of(night)}, {letter} is {an_item(dealt.hand[letter])}"
    if not own:
        return Reply(f"{summary}, which forges with nothing there.")
    more = f" {as_command('hand')} has every recipe." * (len(own) < len(steps))
    makes = recipe_section("Makes", night.variant, dealt.commission, own)
    return Reply(f"{summary}.{more}", (makes,))


def result_of(context: Context, night: Night, dealt: Deal, text: str) -> Reply:
    """Says what an entry would make, without entering it."""
    opening = f"In {name_of(night)}"
    work = read_work(split_dips(text)[0])
    try:
        item = carry_out(night.variant, dealt.hand, work)
    except StepFails as failure:
        return Reply(f"{opening}, that fails. {explain(failure, context.voice)}")
    return Reply(f"{opening}, {would_make(night, dealt, written(work), item)}")


def open_hand(context: Context) -> tuple[Night, Deal] | None:
    """Returns the hand that an entry would go to: a night's open round, or else the daily."""
    night = running_night(context)
    if night and not takes_entries(context.tx, night):
        return None
    night = night or todays_daily(context)
    return (night, NightEntries(context.tx, night).round(night.schedule.round)) if night else None


def required_hand(context: Context) -> tuple[Night, Deal]:
    """Returns the open hand. If a button was pressed, it must be that button's hand."""
    hand, ticket = open_hand(context), context.request.ticket
    if hand and ticket in ("", hand[0].ticket):
        return hand
    if night := running_night(context):
        check_is_not_for_the_daily(context, night)
    cause = "Too late: that hand is closed" if ticket else "No hand is open"
    word, shown = ("night", "the night") if night else ("daily", "today's")
    raise BadInput(f"{cause}; {as_command(word)} shows {shown}.")
