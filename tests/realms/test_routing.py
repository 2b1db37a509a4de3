import re
from datetime import timedelta
from functools import partial

import pytest
from sqlalchemy import Engine, event

from bot.framework.realms import pin_of
from bot.framework.scheduler import removal
from bot.game import Game
from bot.messages.request import DIRECT, Identity, Request
from tests.features.night.dailies import hand, misses
from tests.features.night.evening import Evening
from tests.realms.conftest import member
from tests.store.contents import contents, released_file
from tests.support.chat import Chat

pytestmark = pytest.mark.storage


def on_irc(game, name="ann"):
    chat = Chat(game, name)
    chat.identity = Identity(f"irc:{name}", name)
    return chat


async def link(first, second, word="confirm"):
    await second.does(re.search(r"link [A-Z2-7]{8}", await first.does("link"))[0])
    await first.does(f"link {word}")


async def test_a_direct_message_continues_the_realm_last_played_in(at_home, in_server, direct):
    await in_server.does("forge b c", "wield d", "wield e")
    assert "h) long sword" in await direct.does("inv")
    assert direct.reply.realm_title == "The Anvil"
    await at_home.does("forge e f")
    await in_server.does("inv", "hero")  # Looking is not playing.
    assert "h) axe" in await direct.does("inv")
    assert direct.reply.realm_title == "The Hearth"
    await in_server.does("wield h")
    await direct.does("forge d h")
    assert "katana" in await in_server.does("inv")
    assert in_server.reply.realm_title == ""


async def test_entering_a_hand_is_playing(at_home, in_server, direct):
    await in_server.does("inv")
    await at_home.does("forge b c")
    await in_server.does(f"enter {misses(await hand(in_server))[0].work}")
    assert "Your entry for today's hand" in await direct.does("enter")


async def test_play_under_a_fast_clock_does_not_hold_direct_messages(
    clock, at_home, in_server, direct
):
    clock.now += timedelta(days=400)
    await at_home.does("forge e f")
    clock.now -= timedelta(days=400)
    await in_server.does("forge b c")
    assert "h) long sword" in await direct.does("inv")


async def test_a_stranger_plays_alone(game, at_home):
    await at_home.does("forge e f")
    eve, fay = member(game, "eve", DIRECT), member(game, "fay", DIRECT)
    await eve.does("forge b c")
    assert eve.reply.realm_title == "your own game"
    assert "ann" not in await eve.does("fame")
    assert "eve" not in await at_home.does("fame") + await fay.does("fame")
    assert not (await eve.send("give ann h")).ok
    await eve.does("link", "link heroes")
    assert not (await eve.send("forge e f", pin=pin_of("home"))).ok
    assert "h) long sword" in await eve.does("inv")


async def test_a_link_from_irc_leads_home_and_the_old_hero_stays_in_reach(game, direct):
    await on_irc(game).does("forge e f")
    await direct.does("forge b c")
    await link(direct, on_irc(game))
    assert "h) axe" in await direct.does("inv")
    alone = re.search(r"#(\d+) EvilHack hero in your own game", await direct.does("link heroes"))
    assert "h) long sword" in await direct.does(f"link play {alone[1]}", "inv")


async def test_heroes_from_before_go_by_their_play_and_stay_in_reach(settings, tmp_path, clock):
    path = released_file("0.3.0", tmp_path / "old.db")
    old = settings.model_copy(update={"database_url": f"sqlite:///{path}"})
    async with Game.open(old, clock=clock) as game:
        direct, in_server = Chat(game, "ann", DIRECT), Chat(game, "ann", "discord:9")
        key = contents(old.database_url)["identities"]
        direct.identity = in_server.identity = Identity(
            next(row["key"] for row in key if row["name"] == "ann"), "ann"
        )
        await in_server.does("inv")
        assert "spetum" in await direct.does("inv")
        await in_server.does("forge b c")
        assert "spetum" not in await direct.does("inv")
        home = re.search(r"#(\d+) EvilHack hero in the home", await direct.does("link heroes"))
        clock.now += timedelta(seconds=1)
        assert "spetum" in await direct.does(f"link play {home[1]}", "inv")


async def test_a_direct_message_says_that_its_server_has_removed_the_bot(
    game, clock, in_server, direct
):
    await in_server.does("inv")
    await game._writer.run(partial(removal.stop, "discord:9", clock.now), "discord:9")
    assert "The Anvil, whose game is deleted 90 days" in (await direct.send("inv")).realm_title


async def test_nobody_can_choose_anothers_hero(game, in_server, direct):
    await in_server.does("inv")
    for word in ("play", "keep"):
        assert (
            "You have no hero #1"
            in (await member(game, "eve", DIRECT).send(f"link {word} 1")).summary
        )
    assert "your only one" in (await direct.send("link keep 1")).summary


async def test_a_button_acts_on_the_hero_that_it_was_made_for(at_home, in_server, direct):
    await in_server.does("dip a")
    pin = (await direct.send("inv")).pin
    await at_home.does("forge e f")
    assert (await direct.send("forge b c", pin=pin)).realm_title == "The Anvil"
    assert "h) long sword" in await in_server.does("inv")
    assert "i)" not in await at_home.does("inv")


async def test_completion_offers_the_pack_that_the_command_would_use(game, at_home, in_server):
    await at_home.does("forge e f")
    await in_server.does("forge b c")
    offered = await game.complete(Request(at_home.identity, "wield", {"item": ""}, DIRECT), "item")
    assert "h) long sword (wielded)" in [each.label for each in offered]


async def test_an_entry_goes_to_the_night_of_its_sender(game, clock, at_home, in_server, direct):
    evening = Evening(game, clock, in_server._request_fields["place"], "discord:9")
    await evening.orders("start 3")
    await in_server.does(f"enter {evening.worst}")
    await at_home.does("forge e f")
    assert "h) axe" in await direct.does("inv")
    assert "round 1" in await direct.does(f"enter {evening.best}")


async def test_a_dip_in_a_server_takes_no_more_statements_than_one_in_no_server(game, in_server):
    async def statements_of(chat):
        await chat.does("sandbox on", "dip a")
        seen = []
        event.listen(Engine, "before_cursor_execute", note := lambda *call: seen.append(call[2]))
        await chat.does("dip a")
        event.remove(Engine, "before_cursor_execute", note)
        return seen

    seen = await statements_of(in_server)
    assert sum(each.startswith("UPDATE heroes") for each in seen) == 1
    assert not re.search(r"(FROM|INTO|UPDATE) (identities|players|realms)", " ".join(seen))
    assert len(seen) == len(await statements_of(Chat(game, "bob")))


async def test_forgetme_names_every_hero_but_tells_a_channel_of_no_other(game, at_home, in_server):
    await at_home.does("forge b c", "rules hackem", "inv")
    await in_server.does("inv")
    asked = (await member(game, "ann", "discord:8").send("forgetme")).summary
    assert re.findall(r"[\w']+ hero in [\w ]+\(depth 1, \d items, \d discover", asked) == [
        "EvilHack hero in The Anvil (depth 1, 7 items, 0 discover",
        "EvilHack hero in The Hearth (depth 1, 6 items, 1 discover",
        "Hack'EM hero in The Hearth (depth 1, 7 items, 0 discover",
    ]
    asked = (await in_server.send("forgetme", private=False)).summary
    assert re.findall(r"hero (\w+) \(", asked) == ["here", "elsewhere", "elsewhere"]


async def test_forgetme_deletes_a_game_of_ones_own(direct, settings):
    await direct.does("forge b c", "daily", "boss", "forgetme confirm")
    left = [name for name, rows in contents(settings.database_url).items() if "solo:" in str(rows)]
    assert left == ["realm_revisions"]


async def test_two_accounts_that_link_are_listed_once(game, clock, at_home):
    irc, bob, opal = on_irc(game), on_irc(game, "bob"), member(game, "opal", "home", manages=True)
    await bob.does("inv")
    dealt = await hand(irc)
    await irc.does("forge my b c", "forge d h", "duel bob", f"enter {misses(dealt)[0].work}")
    await at_home.does("forge e f", "duel bob", f"enter {dealt.best.work}")
    await opal.does("mod season confirm")
    await link(at_home, irc, "keep irc")
    assert re.findall(r"  (\d\. .*)", await bob.does("fame season 1")) == ["1. ann 6"]
    assert (await bob.does("duel", "duel")).split("Challenged by:")[1].count("ann for") == 1
    clock.now += timedelta(days=1)
    assert "1 of 1 found it" in await bob.does("daily")
    assert bob.text.count("ann") == 1
