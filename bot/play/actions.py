"""Plays an action of the rules with the speaker's hero, and stores and reports the outcome."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from bot.framework.context import Context
from bot.messages.buttons import Suggestion
from bot.messages.pictures import Showpiece
from bot.messages.reply import Reply
from bot.messages.request import split_command
from bot.play.credit import enter_on_leaderboards
from bot.play.hints.advice import advice
from bot.play.hints.after_action import hints_for
from bot.play.hints.forging import RealmRecords
from bot.rules.core.dice import SeededDice
from bot.rules.core.outcomes import Event
from bot.rules.forge.forging import Forged
from bot.rules.inventory.losses import with_loss_noted
from bot.rules.model.turn import Turn
from bot.rules.play import Rule, play
from bot.rules.stakes import AskFirst, Stakes, stakes_of
from bot.store.records import JournalEntry
from bot.text.events import tell
from bot.text.events.honours import tell_honours
from bot.text.events.tones import gist_of
from bot.text.render.item_names import item_name, written_out

_STARS_FOR_A_PICTURE = 3


def act(context: Context, action: Rule) -> Reply:
    """Plays one action with the hero's next dice, stores the outcome and tells of it."""
    events = play_step(context, action).events
    return report(context, tell(events), events)


def act_repeatedly(
    context: Context,
    action: Rule,
    times: int,
    until: Callable[[Turn], bool],
    sum_up: Callable[[Sequence[Turn]], str],
) -> Reply:
    """Plays an action several times, each with the dice that it would have had by itself.

    Only the first can ask, since a later question would show how the earlier dice fell.
    """
    steps = [play_step(context, action)]
    while len(steps) < times and not until(steps[-1]):
        steps.append(_play(context, action))
    events = [event for step in steps for event in step.events]
    return report(context, sum_up(steps) if len(steps) > 1 else tell(events), events)


def play_step(context: Context, action: Rule) -> Turn:
    """Plays one step of a longer command, which ends with a `report` of them all.

    Every action comes this way, and so is asked about first if it would cost something dear.
    """
    if not context.goes_ahead:
        ask_first(
            context, stakes_of(context.hero, action, context.named_items, context.hero_before)
        )
    context.hero_before = context.hero_before or context.hero
    return _play(context, action)


def _play(context: Context, action: Rule) -> Turn:
    record = context.record
    number = record.actions + 1
    dice = SeededDice(record.dice_key, number)
    turn = play(record.hero, dice, action)
    if not turn.hero.sandbox:
        enter_on_leaderboards(context, turn, context.player)
    hero = with_loss_noted(turn.hero, record.hero, turn.events)
    context.save(record._replace(actions=number, hero=hero))
    entry = JournalEntry(number, context.request.command.casefold(), tuple(dice.rolls))
    context.tx.players.add_to_journal(record.id, entry)
    return turn


def report(context: Context, summary: str, events: Sequence[Event]) -> Reply:
    title, tone = gist_of(events)
    records, by_touch = RealmRecords(context), context.request.is_by_touch
    hints = hints_for(context.hero, events, records, partial(realm_hints, context), by_touch)
    story = " ".join([summary, *tell_honours(events)])
    return Reply(
        written_out(story, context.hero.pack, by_touch=by_touch),
        _finest_forged(events),
        suggestions=hints,
        title=title,
        tone=tone,
        narrated=True,
        events=tuple(events),
    )


def _finest_forged(events: Sequence[Event]) -> tuple[Showpiece, ...]:
    forged = (event for event in events if isinstance(event, Forged))
    fine = (each for each in forged if each.stars >= _STARS_FOR_A_PICTURE or each.item.artifact)
    best = max(fine, key=lambda each: each.stars, default=None)
    return (Showpiece(best.item, item_name(best.item), best.stars),) if best else ()


def advice_for(context: Context, *, extras: bool = True) -> tuple[Suggestion, ...]:
    return advice(context.hero, RealmRecords(context), extras=extras)


def realm_hints(context: Context) -> tuple[Suggestion, ...]:
    """Returns what the features suggest to a hero whose own work is done. It takes queries."""
    if context.in_sandbox or context.waits_until():
        return ()
    registry = context.registry

    def is_a_look_up(hint: Suggestion) -> bool:
        command = registry.find(split_command(hint.command)[0])
        return command is not None and (command.read_only or command.shows_a_hand)

    hints = (hint for feature in registry.features for hint in feature.hints(context))
    return tuple(sorted(hints, key=is_a_look_up))


def ask_first(context: Context, stakes: Stakes, line: str = "") -> None:
    if stakes and not context.goes_ahead:
        raise AskFirst(stakes, line)


def note_named(context: Context, letters: Iterable[str]) -> None:
    context.named_items.update(context.hero.pack[letter].times(1) for letter in letters)
