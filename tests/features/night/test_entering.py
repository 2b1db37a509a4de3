import re
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.features.night.commands import hosting, seating
from bot.features.night.rounds.forge.scoring import is_disaster, percent_won, rows_rolled
from bot.gamedata.loader import load_ruleset
from bot.messages.request import DIRECT, Place, Platform, Request
from tests.features.night.evening import Evening, play_a_night, round_of
from tests.support.chat import Chat

pytestmark = pytest.mark.storage


@pytest.fixture
async def night(evening):
    await evening.orders("start 2")
    return evening


async def test_a_wrong_entry_is_explained_and_the_earlier_one_stands(night, ann):
    assert "Nothing is entered" in await ann.is_refused("enter a+a")
    await ann.does(f"enter {night.best} dip 0")
    first, second = night.best.split("+")
    for wrong, cause in [
        ("a+a", "uses a twice"),
        ("a+z", "The hand has no z"),
        (f"({first}+{second}", "brackets"),
        (f"{night.best} dip 12", "0 to 10"),
        ("+".join(night.dealt.hand), "nothing comes of"),
    ]:
        refusal = await ann.is_refused(f"enter {wrong}")
        assert cause in refusal
        assert refusal.endswith(f"Your entry {night.best} stands.")
    assert f"{night.best} makes" in await ann.does("enter")
    assert "1. ann 100" in await night.orders("next")


async def test_the_last_entry_counts_and_a_tie_goes_to_the_earlier(night):
    ann, bob, cy = map(night.player, ("ann", "bob", "cy"))
    await ann.does(f"enter {night.worst}")
    await bob.does(f"enter {night.best}")
    await cy.does(f"enter {night.best}")
    await ann.does(f"enter {night.best}")
    await bob.does(f"enter {night.best}")  # The same again keeps its place.
    reveal = await night.orders("next")
    assert re.findall(r"\d\. (\w+) 100", reveal) == ["bob", "cy", "ann"]


@pytest.fixture
async def released(evening, monkeypatch):
    """Gives a night of the kind that the last release played, as one open during an upgrade is."""
    monkeypatch.setattr(hosting, "playable", lambda _: load_ruleset("evilhack-night-2"))
    await evening.orders("start 2")
    return evening


async def test_a_released_night_is_played_with_the_same_commands(released, ann):
    assert "It is your entry" in await ann.does(f"forge {released.best}")
    assert "with 3 dips" in await ann.does("dip 3")
    assert "no drink" in await ann.is_refused("quaff")
    assert "0 to 10" in await ann.does("hand")
    assert "with no dips" in await ann.does(f"enter {released.best}")


async def test_a_released_nights_dips_are_rolled_by_seat_and_hidden_until_it_closes(released):
    night = released
    players = [night.player(f"p{seat}") for seat in range(1, 9)]
    receipts = {await player.does(f"enter {night.best} dip 10") for player in players}
    assert len(receipts) == 1
    assert "Standings" not in await players[0].does("night")
    assert '"points"' not in await players[0].does("mydata")
    stakes = night.dealt.stakes
    ending = await night.orders("stop")
    seed = ending.partition("seed ")[2].split()[0]
    rolled = [rows_rolled(seed, 1, seat, 10) for seat in range(1, 9)]
    best = max(range(8), key=lambda index: percent_won(stakes, rolled[index]))
    assert f"1. p{best + 1} {100 + percent_won(stakes, rolled[best])}\n" in ending
    assert any(map(is_disaster, rolled))


async def test_a_night_leaves_the_pack_and_its_dice_alone(night, ann):
    before = (await ann.send("inv")).hero
    await ann.does(f"enter {night.best} dip 5")
    assert ann.hero == before
    assert ann.reply.roll_call == (Place(Platform.IRC, "#forge"),)


async def test_a_direct_message_finds_the_night_that_its_sender_is_in(game, clock):
    server = Evening(game, clock, Place(Platform.DISCORD, "42"), realm="discord:1")
    await server.orders("start 1")
    in_private = Chat(game, realm=DIRECT)
    assert "No game night" in await in_private.is_refused(f"enter {server.best}")
    await server.player("ann").does(f"enter {server.worst}")
    await in_private.does(f"enter {server.best}")
    assert "1. ann 100" in await server.orders("next")


async def test_a_ticket_keeps_an_entry_to_its_round(night, ann):
    (board,) = await night.feed.boards()
    await night.orders("next")
    request = Request(
        ann.identity, "enter", {"entry": night.best}, guard=board.reply.actions[0].guard
    )
    assert "that round is closed" in (await ann.game.handle(request)).summary


async def test_a_full_table_still_serves_those_seated(night, ann, monkeypatch):
    monkeypatch.setattr(seating, "MAX_SEATS", 1)
    await ann.does(f"enter {night.worst}")
    assert "seats are taken" in await night.player("bob").is_refused(f"enter {night.best}")
    await ann.does(f"enter {night.best}")


async def test_namesakes_are_told_apart_and_a_new_name_keeps_its_score(night, game):
    ann, other = Chat(game), Chat(game, "other")
    other.identity = replace(other.identity, name="Ann")
    await ann.does(f"enter {night.best}")
    await other.does(f"enter {night.worst}")
    assert "1. ann#1 100" in await night.orders("next")
    ann.identity = replace(ann.identity, name="annie")
    await ann.does(f"enter {night.best}")
    assert "1. annie 200" in await night.orders("next")


async def test_all_who_play_get_fame_but_only_once_a_day(evening, clock):
    players = ann, bob, cy, dee = [evening.player(name) for name in ("ann", "bob", "cy", "dee")]
    await dee.does("sandbox on")
    for _ in range(2):
        await play_a_night(evening, *players)
    await dee.does("sandbox off")
    assert [(await player.send("hero")).hero.fame for player in players] == [4, 3, 2, 1]
    clock.now += timedelta(days=1)
    await play_a_night(evening, bob, cy)
    assert "7 from game nights" in await bob.does("fame")
    assert "ann, Champion (1 win in 1 night, 300 points)" in await ann.does("night hall")
    assert "4. dee, Apprentice" in ann.text


@pytest.mark.parametrize(
    ("terms", "is_a_guest"), [("3 3s", False), ("2", False), ("3", True)], ids=str
)
async def test_titles_take_a_real_night_and_a_real_rival(evening, ann, terms, is_a_guest):
    rival = evening.player("rival")
    rival.identity = replace(rival.identity, verified=not is_a_guest)
    await play_a_night(evening, ann, rival, terms=terms)
    assert "empty" in await ann.does("night hall")
    assert ann.hero.fame == 0


async def test_a_guest_may_win_but_holds_no_title(evening, ann):
    guest = evening.player("guest")
    guest.identity = replace(guest.identity, verified=False)
    podium = await play_a_night(evening, guest, ann, evening.player("bob"))
    assert (podium.count("Standings:"), podium.count("1. guest 300")) == (1, 1)
    assert re.search(r"Titles:\n  \w+ \(Artisan\)\n  \w+ \(Apprentice\)\n", podium)
    assert "guest" not in (await guest.does("night hall")).partition("Hall of fame")[2]


async def test_a_forgotten_player_leaves_no_name_and_moves_nobody(evening, ann):
    bob = evening.player("bob")
    await play_a_night(evening, ann, bob)
    assert '"work"' in await ann.does("mydata")
    await ann.does("forgetme confirm")
    assert "1. (forgotten) 300\n  2. bob" in await bob.does("night")
    assert "ann" not in (await bob.does("night export")).replace("planned", "")
    assert "ann" not in await bob.does("night hall")


async def test_two_players_of_a_night_link_after_it_and_join_their_careers(evening, game):
    on_irc, on_discord = Chat(game, "irc"), Chat(game, "discord")
    on_irc.identity = replace(on_irc.identity, key="irc:ann")
    on_discord.identity = replace(on_discord.identity, key="discord:1")
    for order in ("start 3", "next", "next"):
        await evening.orders(order)
        await on_irc.does(f"enter {evening.best}")
        await on_discord.does(f"enter {evening.best}")
    code = (await on_irc.does("link")).split("link ")[1].split()[0]
    await on_discord.does(f"link {code}")
    assert "once it is over" in await on_irc.is_refused("link keep irc")
    await evening.orders("next")
    await on_irc.does("link keep irc")
    assert "1 win in 2 nights, 600 points" in await on_discord.does("night hall")


async def test_being_forgotten_in_mid_night_gives_up_the_seat(night, ann):
    bob = night.player("bob")
    await ann.does(f"enter {night.best}")
    await bob.does(f"enter {night.best}")
    await ann.does("forgetme confirm", f"enter {night.best}")
    assert "bob wins, in a field of 2" in await night.orders("stop")


async def test_an_entry_that_crosses_the_next_deal_is_too_late(night, ann):
    await night.host.does("night next")
    assert "about to be dealt" in await ann.is_refused("enter a+b")
    assert "Hand" not in await ann.does("night")
    reveal, deal = await night.feed.news()
    await night.feed.sent(reveal)  # The hand may be in the channel before the whole deal is.
    await ann.does(f"enter {(await round_of(ann.game._writer, deal.ticket)).best.work}")


async def test_dips_alone_change_the_standing_entry(night, ann):
    assert "at least two letters" in await ann.is_refused("enter dip 3")
    await ann.does(f"enter {night.best}")
    assert f"{night.best} makes" in await ann.does("enter dip 3")
    assert "with 3 dips" in ann.text
