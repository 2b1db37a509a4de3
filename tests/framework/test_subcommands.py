import pytest

from bot.framework.arguments import bind, select
from bot.framework.declaration import Argument, Group, parent_command, subcommand
from bot.framework.permissions import HOST, VERIFIED
from bot.text.bad_input import BadInput

ASK = subcommand("ask", Argument("player", "Whom"), does="Ask.", examples=("race bob",))(print)
SHOW = subcommand("show", does="Show.", examples=("race",))(print)
STOP = subcommand(
    "stop", does="Stop.", examples=("race stop",), synonyms=("end", "call off"), rights=(HOST,)
)(print)


def race(default):
    traits = {"does": "Race.", "examples": ("race",), "rights": (VERIFIED,), "is_play": True}
    return parent_command("race", Group.COMMUNITY, ASK, SHOW, STOP, default=default, **traits)


def meant(default, given):
    command, rest = select(race(default), given)
    return command.name, bind(command, rest)


@pytest.mark.parametrize(
    ("default", "given", "name", "values"),
    [
        (SHOW, "", "race show", {}),
        (SHOW, {}, "race show", {}),
        (SHOW, "  STOP. ", "race stop", {}),
        (SHOW, "call off", "race stop", {}),
        (SHOW, "ask No Mercy", "race ask", {"player": "No Mercy"}),
        (SHOW, {"action": "ask", "player": "stop"}, "race ask", {"player": "stop"}),
        (ASK, "bob", "race ask", {"player": "bob"}),
        (ASK, "end", "race stop", {}),
    ],
)
def test_the_first_word_or_the_default_picks_the_subcommand(default, given, name, values):
    assert meant(default, given) == (name, values)


@pytest.mark.parametrize(
    ("default", "given", "refusal"),
    [
        (SHOW, "bob and ann", "is no action; choose ask, show or stop"),
        (SHOW, {"action": "bob"}, "is no action; choose ask, show or stop"),
        (SHOW, "stop now", "There is no place for"),
        (SHOW, "stop " * 81, "405 characters long"),
        (None, "", "The action is missing"),
    ],
)
def test_what_fits_no_subcommand_is_refused(default, given, refusal):
    with pytest.raises(BadInput) as refused:
        meant(default, given)
    assert refusal in repr(refused.value)


def test_a_subcommand_inherits_traits_and_adds_to_the_rights():
    ask, _, stop = race(None).runnable
    assert (ask.rights, stop.rights, stop.is_play) == ((VERIFIED,), (VERIFIED, HOST), True)


async def test_help_explains_one_subcommand(ann):
    assert "Usage: !boss attack. Attack this week's" in await ann.does("forgehelp boss hit")
