"""The commands that stand in for the hero's `forge`, `dip` and `quaff` at an open hand."""

import re
from collections.abc import Iterator

from bot.features.night.commands import moves
from bot.features.night.commands.anvil import Anvil, open_anvil
from bot.features.night.commands.current import night_for_a_move
from bot.features.night.rounds.forge.naming import letters_named
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, PartialInput, Shape, command
from bot.messages.reply import Completion, MoveAnswer, Reply
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.render.item_names import lettered

_AGAIN = re.compile(r"(?:start )?(?:again|over)|restart|reset|undo|clear")
_DONE = re.compile(r"done|submit|ready|finish(?:ed)?")
_BEATS = re.compile(r"(?:^| )(?:for |x)?(?P<count>[0-9]{1,3}|all)(?: ?x| beats?| times?)?$")
_FILLER = re.compile(r"\b(?:in|into|from|the|lava|forge|it|again|please)\b|[.!,?]")
_EVERY_BEAT = 999


def _pieces(form: PartialInput) -> Iterator[Completion]:
    bench = open_anvil(form.context).bench
    first = form.options.get("first", "")
    is_second = "second" in form.options or (first in bench.pieces and first != form.typed)
    letters = (each.second for each in bench.forgings() if each.first == first or not is_second)
    return (Completion(lettered(k, bench.pieces[k]), k) for k in sorted(set(letters)))


@command(
    "forge",
    Group.COMMUNITY,
    Argument("first", "A piece of the hand, or the thing to make", offers=_pieces),
    Argument("second", "The other piece", Shape.OPTION_ONLY, offers=_pieces),
    does="Forge two pieces of the open hand.",
    examples=("forge", "forge a b"),
    is_play=True,
    confidential=True,
)
@moves.as_a_move(MoveAnswer.FORGING)
def forge(context: Context, first: str = "", second: str = "") -> Reply:
    anvil = open_anvil(context)
    text = " and ".join(filter(None, (first, second))).casefold().rstrip(".!")
    if _AGAIN.fullmatch(text):
        return anvil.start_again()
    if _DONE.fullmatch(text):
        return anvil.finish()
    if not text or text in anvil.bench.pieces:
        return anvil.show(text)
    return anvil.forge(text)


@command(
    "dip",
    Group.COMMUNITY,
    Argument("item", "How many beats to stay for"),
    Argument("times", "How many beats to stay for", Shape.OPTION_ONLY),
    does="Stay in the lava for the coming beat, or for several.",
    examples=("dip", "dip 3"),
    is_play=True,
    confidential=True,
)
@moves.as_a_move(MoveAnswer.OTHER)
def dip(context: Context, item: str = "", times: str = "") -> Reply:
    night = night_for_a_move(context)
    if night.is_daily:
        raise BadInput("The daily hand is the anvil alone; the lava is for game night.")
    name, beats = _read_dip(f"{item} {times}".casefold())
    if name and not (night.schedule.round and _is_a_result(Anvil(context, night), name)):
        raise BadInput(
            f"At a round, {as_command('dip')} keeps your piece in the lava for a beat, "
            f"and {as_command('dip 3')} for three."
        )
    if night.has_lava:
        return moves.stay(context, night, beats)
    return open_anvil(context).enter("", str(1 if beats is None else beats))


@command(
    "quaff",
    Group.COMMUNITY,
    Argument("potion", "Leave it out"),
    does="Drink the lava, for double the round's points or none.",
    examples=("quaff",),
    is_play=True,
    confidential=True,
)
@moves.as_a_move(MoveAnswer.OTHER)
def quaff(context: Context, potion: str = "") -> Reply:
    night = night_for_a_move(context)
    if not night.has_lava:
        raise BadInput("This hand has no drink of lava.")
    if not reads_as_a_drink(potion.casefold()):
        raise BadInput(f"At a round there is only the lava to drink, with {as_command('quaff')}.")
    return moves.quaff(context, night)


def reads_as_a_dip(anvil: Anvil, text: str) -> bool:
    name, _ = _read_dip(text)
    return not name or _is_a_result(anvil, name)


def reads_as_a_drink(text: str) -> bool:
    return not _FILLER.sub("", text).strip()


def _read_dip(text: str) -> tuple[str, int | None]:
    """Returns what is to be dipped and for how many beats, as far as they are given."""
    text = " ".join(_FILLER.sub(" ", text).split())
    if not (found := _BEATS.search(text)):
        return text, None
    return text[: found.start()], _EVERY_BEAT if found["count"] == "all" else int(found["count"])


def _is_a_result(anvil: Anvil, name: str) -> bool:
    bench = anvil.bench
    return not bench.made.keys().isdisjoint(letters_named(bench.variant, bench.pieces, name))
