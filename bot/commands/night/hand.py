"""The `hand` command."""

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, command
from bot.commands.night.current import required_hand, spellers_of
from bot.commands.resolve.held_item import is_letter
from bot.gamedata.nights import load_workshop
from bot.messages.reply import Reply
from bot.night.text.hand_recipes import recipe_section
from bot.night.text.round_opening import commission_text, hand_section, how_to_play
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.entry import NotInHand, StepFails, carry_out, written
from bot.rules.night.forge_round.reach import reach_of
from bot.store.night.nights import Night, NightKind
from bot.text.events import explain
from bot.text.parse.night_entry import read_entry
from bot.text.render.item_names import an_item


@command(
    "hand",
    Group.COMMUNITY,
    Argument("letters", "One letter, for its recipes alone; or several, for what they make"),
    does="Show the open hand of the game night or the daily, with every recipe that it can reach.",
    examples=("hand", "hand a"),
    setup=("daily",),
    only_reads=True,
    shows_a_hand=True,
)
def hand(context: Context, letters: str = "") -> Reply:
    night, dealt = required_hand(context)
    if is_letter(letters):
        return uses_of(context, night, dealt, letters.rstrip(").")[-1].casefold())
    if letters:
        return result_of(context, night, dealt, letters)
    variant, commission = night.variant, dealt.commission
    recipes = recipe_section("Recipes", variant, commission, reach_of(variant, dealt.hand).steps)
    return Reply(
        commission_text(variant, dealt),
        (hand_section(dealt), recipes, how_to_play(variant, dealt, spellers_of(context))),
        title="Recipes",
        ticket=night.ticket,
    )


def name_of(night: Night) -> str:
    is_daily = night.kind is NightKind.DAILY
    return "today's hand" if is_daily else f"round {night.schedule.round}'s hand"


def uses_of(context: Context, night: Night, dealt: Round, letter: str) -> Reply:
    if letter not in dealt.hand:
        raise NotInHand(letter, max(dealt.hand))
    steps = reach_of(night.variant, dealt.hand).steps
    own = [step for step in steps if letter in step.first.letters + step.second.letters]
    summary = f"In {name_of(night)}, {letter} is {an_item(dealt.hand[letter])}"
    if not own:
        return Reply(f"{summary}, which forges with nothing there.")
    more = f" {context.spell('hand')} has every recipe." * (len(own) < len(steps))
    makes = recipe_section("Makes", night.variant, dealt.commission, own)
    return Reply(f"{summary}.{more}", (makes,))


def result_of(context: Context, night: Night, dealt: Round, text: str) -> Reply:
    """What an entry would make, without entering it."""
    opening = f"In {name_of(night)}"
    work = read_entry(text).work
    try:
        item = carry_out(night.variant, dealt.hand, work)
    except StepFails as failure:
        return Reply(f"{opening}, that fails. {explain(failure, context.voice)}")
    worth = dealt.commission.worth(load_workshop(night.variant.ruleset), item)
    made = f"{opening}, {written(work)} makes {an_item(item)}"
    if worth is None:
        return Reply(f"{made}, which is not what is asked for.")
    entering = context.spell_in_private(f"enter {written(work)}")
    stated = f", worth {worth}" * (not night.hides_worth)
    return Reply(f"{made}{stated}. To enter it: {entering}")
