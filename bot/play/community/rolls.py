"""The `rolls` command."""

from itertools import groupby

from bot.framework.context import Context
from bot.framework.declaration import Group, command
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.rules.combat.encounter import FIGHT_SEED
from bot.rules.core.dice import Roll
from bot.store.records import JournalEntry

_ACTIONS_SHOWN = 5
_THROWS_SHOWN = 5


@command(
    "rolls",
    Group.COMMUNITY,
    slash="community rolls",
    does="Show the dice behind the last actions.",
    examples=("rolls",),
)
def rolls(context: Context) -> Reply:
    journal = context.tx.players.read_journal(context.record.id) if context.existing_hero() else []
    entries = [_journal_line(entry) for entry in journal if entry.rolls][:_ACTIONS_SHOWN]
    if not entries:
        hint = Suggestion("What to do:", "next", label="What next?")
        return Reply("No dice have been rolled lately.", suggestions=(hint,))
    return Reply(
        "Each roll is fixed by the hero's secret key and the action's number.",
        (Section("Newest first", tuple(entries)),),
    )


def _journal_line(entry: JournalEntry) -> str:
    dice, noted = (
        [roll for roll in entry.rolls if bool(roll.sides) is kind] for kind in (True, False)
    )
    shown = _grouped([roll for roll in dice if roll.purpose != FIGHT_SEED])
    if len(shown) > _THROWS_SHOWN:
        shown[_THROWS_SHOWN:] = [f"{len(dice)} rolls in all"]
    return f"#{entry.action} {entry.command} ({'; '.join([*_grouped(noted), *shown])})"


def _grouped(rolls: list[Roll]) -> list[str]:
    return [
        f"{purpose} {f'd{sides}=' * bool(sides)}{','.join(str(roll.face) for roll in alike)}"
        for (purpose, sides), alike in groupby(rolls, key=lambda roll: roll[:2])
    ]
