"""Whether `forge`, `dip` and `quaff` reach an open hand or the hero.

`b c` forges in both the first hand and a new hero's pack.
"""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.game import Game
from bot.messages.origin import Origin
from bot.messages.request import Identity, Place, Platform
from tests.features.night.evening import Evening
from tests.support.chat import CHANNEL, Chat

ELSEWHERE = Place(Platform.IRC, "#evilhack")
LINES = ("forge b c", "forge a b", "forge", "dip d", "dip", "quaff")


async def moves_among(chat, lines=LINES, **fields):
    """Returns the lines that are taken for moves. The others are not carried out."""
    return [line for line in lines if (await chat.send(line, moves_only=True, **fields)).move]


@pytest.fixture
async def night(evening):
    await evening.orders("start 2 1")
    return evening


@pytest.mark.usefixtures("night")
async def test_the_nights_channel_and_its_threads_never_reach_the_hero(ann):
    before = (await ann.send("inv")).hero
    for line in LINES:
        assert (await ann.send(line, place=CHANNEL)).move
        assert ann.hero == before
    thread = Origin(channels=("thread", CHANNEL.channel))
    assert await moves_among(Chat(ann.game, "bob"), place=ELSEWHERE, origin=thread) == [*LINES]


@pytest.mark.usefixtures("night")
async def test_another_channel_is_the_heros_until_they_take_a_seat(ann):
    ann.speaking(place=ELSEWHERE)
    assert await moves_among(ann) == []
    assert "long sword" in await ann.does("forge b c")
    assert not any(" my " in hint.command for hint in ann.reply.suggestions)
    await ann.does("enter b+c")
    assert await moves_among(ann) == [*LINES]
    assert (await ann.is_refused("dip d")).endswith("For your hero: !dip my ...")


async def test_next_is_about_the_round_for_whoever_is_at_it(night, ann):
    await ann.speaking(place=ELSEWHERE).does("inv")
    assert "has forged 0 of" in await ann.does("next")
    assert await ann.speaking(place=CHANNEL).does("next") == (
        "Round 1 of 2 has 1 minute left. You have no entry yet.\n"
        "To see what the hand can make: !forge"
    )
    assert "Your entry is" in await ann.does("forge b c", "next")
    assert "To the lava!" in await night.after(seconds=75)
    assert (await ann.does("next")).endswith("or risk them: !dip")


@pytest.mark.usefixtures("night")
async def test_the_nights_status_leaves_the_recipes_to_the_hand(ann):
    assert (await ann.does("night")).endswith("Its recipes: !hand")
    assert [section.title for section in ann.reply.sections] == ["Hand"]


@pytest.mark.usefixtures("night")
async def test_a_first_move_may_come_in_private(ann):
    in_discord = Chat(ann.game, "bob")
    in_discord.identity = replace(ann.identity, key="discord:1")
    assert await moves_among(ann, ["dip d", "quaff f", "quaff", "forge a b"]) == [
        "quaff",
        "forge a b",
    ]
    assert await moves_among(in_discord, ["forge a b", "forge b c"]) == ["forge b c"]


@pytest.mark.usefixtures("night")
async def test_my_and_the_heros_buttons_reach_the_hero(ann):
    await ann.speaking(place=CHANNEL).does("inv", "forge my")
    button = next(action for action in ann.reply.actions if action.command.startswith("forge "))
    assert await moves_among(ann, ["forge b c"], guard=button.guard) == []
    assert await moves_among(ann, ["forge"], prefix="/") == []
    assert await moves_among(ann, ["forge accept", "forge axe with @bob", "quaff confirm"]) == []
    assert "long sword" in await ann.does("forge my b c")
    for line in ("dip my d", "quaff my lava"):
        await ann.does(line)
        assert ann.reply.narrated


async def test_a_lobby_takes_the_commands_only_of_those_who_joined(evening, ann):
    await evening.orders("lobby")
    assert await moves_among(ann.speaking(place=CHANNEL)) == []
    await ann.does("join")
    assert await moves_among(ann) == [*LINES]


async def test_a_move_that_comes_just_after_the_night_spares_the_hero(night, ann, clock):
    await ann.does("forge c e")
    await night.orders("stop")
    clock.now += timedelta(seconds=119)
    late = ["forge b c", "forge g b", "dip", "dip g 3", "quaff"]
    assert await moves_among(ann, [*late, "forge a b", "forge", "dip d"]) == late
    assert "the game night is over" in await ann.is_refused("quaff")
    assert await moves_among(Chat(ann.game, "bob"), place=ELSEWHERE) == []
    clock.now += timedelta(seconds=1)
    assert await moves_among(ann) == []


@pytest.mark.storage
async def test_the_daily_takes_forge_for_ten_minutes(ann, clock):
    await ann.does("inv", "daily")
    assert await moves_among(Chat(ann.game, "bob")) == []
    clock.now += timedelta(seconds=599)
    assert await moves_among(ann, ["forge a b", "dip d", "quaff"]) == ["forge a b"]
    await ann.does("forge c g")
    clock.now += timedelta(seconds=599)
    assert await moves_among(ann, ["forge"]) == ["forge"]
    clock.now += timedelta(seconds=1)
    assert await moves_among(ann) == []


async def test_once_the_hero_acts_only_the_dailys_own_letters_mean_it(ann, clock):
    await ann.does("inv", "daily", "dip d")
    assert ann.reply.suggestions[0].command == "forge my b c"
    assert await moves_among(ann, ["forge", "forge b z", "forge axe", "dip", "quaff"]) == []
    assert await moves_among(ann, ["forge F + a"]) == ["forge F + a"]
    assert "For your hero: !forge my ..." in await ann.is_refused("forge a a")
    clock.now += timedelta(minutes=10)
    await ann.game.sweep()
    assert await moves_among(ann) == []


async def test_the_daily_can_be_opened_straight_after_a_night(night, ann, clock):
    await night.orders("stop")
    clock.now += timedelta(seconds=5)
    assert "today's hand" in await ann.does("daily", "forge c g")


@pytest.mark.usefixtures("night")
async def test_hints_to_dip_and_drink_say_my(ann):
    assert "Try !forge my b c" in await ann.speaking(place=CHANNEL).does("inv")
    hinted = set()
    for _ in range(6):
        hinted |= {" ".join(hint.command.split()[:2]) for hint in ann.reply.suggestions}
        assert not (await ann.send(ann.reply.suggestions[0].command)).move
    assert {"forge my", "dip my"} <= hinted


@pytest.mark.usefixtures("night")
@pytest.mark.parametrize("look_up", ["affix", "offer"])
async def test_a_look_up_hints_at_the_hero_too(ann, look_up):
    assert "Try !forge my b c" in await ann.speaking(place=CHANNEL).does("inv")
    await ann.does(look_up)
    assert ann.reply.suggestions[0].command == "forge my b c"


@pytest.mark.usefixtures("night")
@pytest.mark.parametrize(
    ("line", "quoted"),
    [
        ("dip my", "as in !dip my d."),
        ("forge my longswerd", "try !forge my long sword."),
        ("forge my a a", "!forge my alone lists"),
    ],
)
async def test_a_heros_refusal_quotes_commands_that_reach_the_hero(ann, line, quoted):
    assert quoted in await ann.speaking(place=CHANNEL).is_refused(line)


async def test_a_refusal_says_no_my_without_a_hand(ann):
    assert "as in !dip d." in await ann.is_refused("dip my")


async def test_moves_do_not_count_against_a_guests_host(settings, clock):
    limited = settings.model_copy(update={"commands_per_minute": 2})
    async with Game.open(limited, clock=clock) as game:
        await Evening(game, clock).orders("start 2 1")
        guests = [Chat(game, f"g{n}").speaking(place=CHANNEL) for n in range(7)]
        for n, guest in enumerate(guests):
            guest.identity = Identity(f"guest:{n}", f"g{n}", verified=False, host="one")
        for guest in guests[:3]:
            await guest.does("forge b c")
        await guests[3].does("forge my b c")
        await guests[4].does("inv")
        assert "The limit is 2" in (await guests[5].send("forge my b c")).summary
        await guests[6].does("forge b c", "dip")
        assert "The limit is 2" in (await guests[6].send("dip")).summary
