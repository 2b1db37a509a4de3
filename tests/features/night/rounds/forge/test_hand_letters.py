"""Which commands take a letter for the open hand's, and for whom."""

import pytest

from bot.features.night.rounds.forge.entry import letters_of
from bot.features.night.rounds.forge.reading import read_work
from bot.messages.request import Place, Platform, Ticket
from bot.text.render.item_names import an_item, item_name, lettered
from tests.features.night.evening import round_of
from tests.support.chat import Chat

OTHER_CHANNEL = Place(Platform.IRC, "#evilhack")


@pytest.fixture
async def night(evening):
    await evening.orders("start 2")
    return evening


@pytest.fixture
def elsewhere(game):
    return Chat(game, "eve").speaking(place=OTHER_CHANNEL, private=False)


def as_a_list(dealt):
    return ", ".join(map(item_name, dealt.hand.values()))


@pytest.mark.parametrize("line", ["uses b", "uses B", "item b", "recipe b", "hand b", "item b)"])
async def test_a_letter_is_the_hands_at_a_night(night, ann, line):
    await ann.does("forge my b c")
    told = await ann.does(line)
    assert told.startswith(f"In round 1's hand, b is {an_item(night.dealt.hand['b'])}")


@pytest.mark.parametrize("form", ["odds {} + {}", "odds {} {}", "recipe {}+{}", "hand {}+{}"])
async def test_a_pair_of_letters_is_forged_by_the_nights_rules(night, ann, form):
    best = night.dealt.best
    told = await ann.does(form.format(*letters_of(read_work(best.work))))
    assert f"In round 1's hand, {best.work} makes {an_item(best.item)}, worth {best.worth}" in told
    assert "no entry" in await ann.does("enter")


@pytest.mark.usefixtures("night")
async def test_other_questions_at_a_night(ann):
    assert "The hand has no z" in (await ann.send("uses z")).summary
    assert "The hand has no z" in await ann.is_refused("odds a + z")
    assert "only your points" in await ann.does("odds dip a")
    assert " and b is " in await ann.does("item a vs b")
    await ann.does("inv")
    for line in ("item a long sword", "odds a dagger + a spear", "uses my b", "odds my b + my c"):
        assert "hand" not in (await ann.does(line)).replace("handed", "")


async def test_players_elsewhere_keep_their_own_letters_until_they_enter(night, elsewhere):
    await elsewhere.does("inv")
    assert "a short sword goes into" in await elsewhere.does("uses b")
    assert elsewhere.reply.suggestions[-1].command == "hand b"
    await elsewhere.does("forge b c", f"enter {night.best}")
    assert "In round 1's hand" in await elsewhere.does("uses b")


@pytest.mark.usefixtures("night")
async def test_a_pasted_pack_keeps_its_letters(ann):
    await ann.does("canforge a - 5 arrows; b - a dagger")
    assert "spear" in await ann.does("odds a + b")
    assert "In round" not in ann.text


async def test_the_daily_lends_its_letters_only_to_those_without_a_pack(ann):
    await ann.does("daily")
    best = (await round_of(ann.game._writer, ann.reply.ticket)).best
    assert f"In today's hand, {best.work} makes" in await ann.does(f"odds {best.work}")
    assert "worth" not in ann.text
    await ann.does(f"enter {best.work}")
    assert "In today's hand" in await ann.does("uses b")
    await ann.does("forge my b c")
    assert "In EvilHack" in await ann.does("uses d")


async def test_the_solvers_refuse_the_open_hand(night, ann, game):
    hand = as_a_list(night.dealt)
    as_dealt = ", ".join(lettered(*each) for each in night.dealt.hand.items())
    for line in (f"canforge {hand}", f"canforge {as_dealt}.", f"plan katana from mace, {hand}"):
        assert "a courtesy, not a guard" in await ann.is_refused(line)
        await Chat(game, realm="discord:1").does(line)
    await ann.does("sandbox on", *(f"wish {name}" for name in hand.split(", ")))
    assert "courtesy" in await ann.is_refused("canforge hero")
    await night.orders("next")
    await ann.does(f"canforge {hand}")


async def test_the_solvers_refuse_nothing_else(night, ann):
    most_of_it = as_a_list(night.dealt).partition(", ")[2]
    await ann.does("inv", "canforge", "plan katana from 2 long swords", f"canforge {most_of_it}")


async def test_the_hand_command_needs_an_open_hand(evening, ann):
    assert "No hand is open" in await ann.is_refused("hand")
    await evening.orders("start 2")
    assert f"{evening.dealt.best.item.kind.name}" in await ann.does("hand")
    ticket = ann.reply.ticket
    await evening.orders("next")
    assert "Too late" in (await ann.send("hand", guard=Ticket(ticket))).summary


@pytest.mark.usefixtures("night")
async def test_hints_mean_the_pack_while_a_hand_is_open(ann):
    await ann.does("inv", "next")
    assert ann.reply.suggestions[0].command == "forge my b c"
    await ann.does("forge my b c", "forge my d h")
    assert [hint.command for hint in ann.reply.suggestions[:2]] == ["forge my f g", "forge my e f"]
    assert "an axe" in await ann.does("forge my axe")
