import json
from datetime import timedelta

import pytest
from sqlalchemy import Engine, event

from bot.features.night.export import faults, read_export
from bot.game import Game
from bot.irc.incoming.identity import identify
from bot.irc.protocol.message import Message
from bot.messages.request import DIRECT, Identity, Place, Platform
from bot.registry import REGISTRY
from bot.store.admin.backup import back_up, restore
from tests.features.night.evening import Evening
from tests.store.contents import contents
from tests.support.chat import Chat


def speaker(game, identity):
    chat = Chat(game)
    chat.identity = identity
    return chat


@pytest.fixture
def on_irc(game, settings):
    def connect(source, account=None):
        nick, userhost = source.split("!")
        message = Message("PRIVMSG", (), nick, userhost, {"account": account})
        return speaker(game, identify(message, settings))

    return connect


async def is_banned(chat):
    return "You are banned" in (await chat.send("inv")).summary


async def test_a_ban_stops_all_play_until_it_runs_out(opal, ann, bob, clock):
    assert "bob#1 until 2030-01-01 14:00 UTC" in await opal.does("mod ban @Bob for 2h: spam")
    assert "#1 bob#1 until 2030-01-01 14:00 UTC (spam)" in await opal.does("mod")
    for line in (*(c.examples[0] for c in REGISTRY.commands if c.is_play), "night start"):
        assert "You are banned" in await bob.hosting().is_refused(line)
    assert "bob is banned" in await ann.is_refused("give bob b")
    assert "spam" in await bob.does("recipe katana", "fame", "mydata")
    assert not await is_banned(Chat(ann.game, "bob", realm="discord:1"))
    clock.now += timedelta(hours=2)
    await bob.does("dip a")
    assert "0 bans" in await opal.does("mod")


@pytest.mark.storage
async def test_a_banned_player_is_in_no_ranking_and_loses_nothing(opal, ann, bob, game, evening):
    await evening.orders("next")
    while not bob.hero.times("death"):
        await bob.does("quaff confirm")
    views = ("fame", "fame long sword", "graves", "night hall", "night")
    before, exported = [await ann.does(view) for view in views], await game.export_night("home", 1)
    assert all("bob" in text for text in before)

    await opal.does("mod ban bob")
    assert not [view for view in views if "bob" in await ann.does(view)]
    assert await game.export_night("home", 1) == exported
    assert not list(faults(read_export(exported)))
    await opal.does("mod unban bob")
    assert [await ann.does(view) for view in views] == before


async def test_an_entry_made_before_the_ban_wins_nothing(opal, evening):
    await opal.does("mod ban bob")
    assert "bob" not in await evening.orders("next")
    hall = await opal.does("mod unban bob", "night hall")
    assert "1. cy, Champion" in hall
    assert "bob" not in hall


async def test_a_direct_message_does_not_reach_the_night_of_a_server_that_banned_it(
    opal, bob, game, clock
):
    server = Evening(game, clock, Place(Platform.DISCORD, "42"), realm="discord:1")
    await server.orders("start 1")
    await server.player("bob").does(f"enter {server.worst}")
    opal.realm = server.realm
    await opal.does("mod ban bob 1m")
    bob.realm = DIRECT
    assert "You are banned" in await bob.is_refused(f"enter {server.best}")
    clock.now += timedelta(minutes=1)
    await bob.does(f"enter {server.best}")


async def test_bans_run_out_though_nobody_speaks(opal, ann, evening, settings):
    await ann.does("inv")
    await opal.does("mod ban bob 1m", "mod ban ann 1h being rude")
    await evening.after(minutes=30)
    assert "bob wins" in await evening.after(minutes=1)
    await evening.after(hours=1)
    assert not contents(settings.database_url)["bans"]


async def test_a_running_nights_board_follows_at_once(opal, bob, game, clock):
    evening = Evening(game, clock)
    await evening.orders("start 2")
    await bob.does(f"enter {evening.best}")
    await evening.orders("next")
    for action, is_listed in (("inspect", 1), ("hide", 0), ("unhide", 1), ("ban", 0), ("unban", 1)):
        await opal.does(f"mod {action} bob")
        (board,) = await evening.feed.boards()
        assert board.reply.plain_text("", "!").count("bob") == is_listed
        await evening.feed.shown(board, "message")


@pytest.mark.storage
async def test_a_ban_outlives_forgetting_and_a_backup(
    opal, bob, settings, new_database, tmp_path, clock
):
    await opal.does("mod hide bob", "mod season confirm", "mod ban bob being bob")
    assert "A ban stays" in await bob.does("forgetme confirm")
    assert await is_banned(bob)
    assert "bob" not in repr(contents(settings.database_url))

    back_up(settings.database_url, tmp_path / "backup.db")
    restore(url := new_database(), tmp_path / "backup.db")
    assert contents(url) == contents(settings.database_url)
    async with Game.open(settings.model_copy(update={"database_url": url}), clock=clock) as game:
        bob.game = opal.game = game
        assert await is_banned(bob)
        await opal.does("mod unban bob")
        assert (await bob.does("inv")).startswith("player#")


async def test_a_ban_holds_for_linked_accounts_and_stops_linking(opal, game, on_irc):
    irc, discord = on_irc("cy!c@home", "cy"), speaker(game, Identity("discord:7", "Big Cy"))
    code = (await irc.does("inv", "link")).split("send link ")[1].split()[0]
    await discord.does(f"link {code}")
    assert "has not played" in await opal.does("mod ban <@7>")
    assert "banned" in await irc.is_refused("link confirm")
    await opal.does("mod unban <@7>")
    await irc.does("link confirm")
    await opal.does("mod ban <@7>")
    await discord.does("forgetme confirm")
    assert await is_banned(irc)
    assert await is_banned(discord)


async def test_a_guest_is_banned_by_host_and_cannot_log_in_to_escape(opal, on_irc):
    for chat in (on_irc("pest!p@den"), on_irc("twin!t@den"), on_irc("old!o@far", "old")):
        await chat.does("inv")
    assert "twin#2 too" in await opal.does("mod ban pest")
    assert await is_banned(on_irc("other!name@den"))
    for account in ("new", "old"):
        assert await is_banned(on_irc("renamed!p@den", account))
        assert await is_banned(on_irc("moved!m@elsewhere", account))
    assert not await is_banned(on_irc("neighbour!n@den", "neighbour"))
    assert not await is_banned(on_irc("pest!p@elsewhere"))


async def test_a_banned_guest_stays_unlisted_after_logging_in_to_an_old_account(opal, on_irc):
    for chat in (on_irc("pest!p@den"), on_irc("old!o@far", "old")):
        await chat.does("inv")
    await opal.does("mod ban pest")
    assert await is_banned(on_irc("pest!p@den", "old"))
    assert "#1 pest#1 and old#2 until" in await opal.does("mod")


async def test_an_account_cannot_log_out_to_escape(opal, on_irc):
    await on_irc("cy!c@home", "cy").does("inv")
    await opal.does("mod ban cy")
    assert await is_banned(on_irc("cy!c@home", "cy"))
    assert await is_banned(on_irc("cy!c@home"))


async def test_nobody_bans_themselves_and_only_an_admin_bans_an_admin(opal, game):
    root, toor = (speaker(game, Identity(f"irc:{n}", n, admin=True)) for n in ("root", "toor"))
    for chat in (opal, root):
        await chat.does("inv")
    assert "yourself" in await opal.is_refused("mod ban opal")
    assert "is an admin" in await opal.is_refused("mod ban root")
    await toor.does("mod ban root")
    assert await is_banned(root)


async def test_names_are_read_as_people_type_them(opal, ann, game):
    await speaker(game, Identity("discord:7", "Big Cy")).does("inv")
    assert "to Big Cy" in await ann.does("give big cy b")
    assert "to Big Cy" in await ann.does("give c to Big Cy")
    for name in ("Big Cy", '"big cy"', "bigcy", "@Big Cy,", "<@!7>", "Big Cy#1"):
        assert "bans Big Cy#1 until 2030-01-02" in await opal.does(f"mod ban {name} 1 day")
    assert "1 ban " in await opal.does("mod")
    await Chat(game, "Big").does("inv")
    assert "Big#4 or Big Cy#1" in await opal.is_refused("mod ban Big Cy spam")
    assert "has played here" in await opal.is_refused("mod ban nobody")
    assert "(a second offence)" in await opal.does("mod ban ann for a second offence", "mod")
    assert "katana to Big Cy" in await opal.does("mod grant katana to bigcy confirm")
    assert "name is missing" in await opal.is_refused("mod unban")


async def test_the_log_is_bounded_and_is_the_players_data_too(opal, bob, monkeypatch):
    monkeypatch.setattr("bot.features.moderation.store.CASES_KEPT", 2)
    log = await opal.does("mod inspect bob", "mod ban bob rude", "mod unban #1", "mod log")
    assert "opal: ban bob until 2030-01-08 12:00 UTC (rude)" in log
    assert "inspect" not in log
    (stored,) = json.loads((await bob.send("mydata")).attachment.text)["players"]
    assert stored["mod_log"][0]["action"] == "ban"
    assert "2 logged actions" in await opal.does("mydata")


@pytest.mark.usefixtures("bob")
async def test_the_check_costs_a_dip_no_statement(opal, ann):
    await opal.does("mod ban bob", "mod hide bob")
    await ann.does("inv", "inv")
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await ann.does("dip a")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    (read,) = (statement for statement in statements if statement.startswith("SELECT"))
    assert "FROM world" in read
