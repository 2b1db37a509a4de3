import asyncio
import json
import re
from functools import partial

import pytest

from bot import startup
from bot.errors import SetupError
from bot.features.night.export import faults, read_export
from bot.framework.scheduler import removal
from bot.game import Game
from bot.messages.request import DIRECT, Identity, Place, Platform
from bot.store import accounts, joining, schema
from bot.store.jobs import JobKind
from tests.features.night.evening import Evening, play_a_night
from tests.realms.conftest import member
from tests.store.contents import contents
from tests.support.chat import Chat

pytestmark = pytest.mark.storage

SERVER = "discord:9"


def listed(game, name, **traits):
    """A member of the server, now that it plays at home."""
    return member(game, name, "home", server=SERVER, **traits)


def evening_in(game, clock, realm):
    return Evening(game, clock, Place(Platform.DISCORD, "90" if realm == SERVER else "10"), realm)


async def a_night(game, clock, realm):
    players = (member(game, name, realm) for name in ("ann", "bob", "cy"))
    await play_a_night(evening_in(game, clock, realm), *players)


async def exported(chat, number):
    await chat.does(f"night export {number}")
    return chat.reply.attachment.text


async def a_full_life(game, clock, realm):
    ann, bob = member(game, "ann", realm), member(game, "bob", realm)
    opal = member(game, "opal", realm, manages=True)
    await a_night(game, clock, realm)
    await bob.does("forge my e f", "duel ann", "boss attack", "daily")
    await ann.does("forge my b c", "boss attack", "give bob h")
    await opal.does("mod season confirm", "night schedule fri 8pm", "mod hide cy", "mod ban cy")
    await ann.does("forge my e f")


def test_every_table_and_job_has_a_rule_for_joining():
    tables = schema.metadata.tables.values()
    assert {t.name for t in tables if "realm" in t.c} | {"realms"} == {
        t.name for t in joining.RULES
    }
    naming_players = {
        str(column)
        for table in tables
        for column in table.c
        if column.references(schema.players.c.id) or column.name == "player_id"
    }
    assert naming_players == set(map(str, (*accounts.REASSIGNED, *accounts.COMBINED)))
    assert {*joining.JOBS_FOLLOW, JobKind.REALM_DELETION} == set(JobKind)


async def test_a_server_brings_its_heroes_records_and_settings(game, clock, settings):
    await a_full_life(game, clock, SERVER)
    await member(game, "opal", SERVER, manages=True).does("config timezone Europe/Berlin")
    lines = ("inv", "fame", "fame axe", "fame season 1", "night hall", "boss", "daily", "duel")
    lines += ("night schedule",)

    async def seen_by(ann, opal):
        told = [await ann.does(line) for line in lines]
        return told + [await opal.does(line) for line in ("config", "mod", "mod log")]

    await member(game, "ann", SERVER).does("inv")
    before = await seen_by(member(game, "ann", SERVER), member(game, "opal", SERVER, manages=True))
    await game.join_home([9])
    assert await seen_by(listed(game, "ann"), listed(game, "opal", manages=True)) == before
    left = [name for name, rows in contents(settings.database_url).items() if SERVER in str(rows)]
    assert left == ["realm_revisions", "realms"]


async def test_two_full_realms_join_once_and_lose_no_hero(game, clock, settings):
    for realm in ("home", SERVER):
        await a_full_life(game, clock, realm)
    before = contents(settings.database_url)
    await game.join_home([9])
    after = contents(settings.database_url)
    assert [h["document"] for h in after["heroes"]] == [h["document"] for h in before["heroes"]]
    assert after["journal"] == before["journal"]
    assert {row["realm"] for row in after["players"]} == {"home"}
    assert sorted(row["key"] for row in after["identities"]) == sorted(
        {row["key"] for row in before["identities"]}
    )
    ann = listed(game, "ann")
    assert "2 wins in 2 nights" in await ann.does("night hall")
    assert "bob" in await ann.does("fame season 2")
    assert re.findall(r"  \d\. .*", await ann.does("fame")) == ["  1. ann 3"]
    settled = contents(settings.database_url)
    await game.join_home([9])
    assert contents(settings.database_url) == settled


@pytest.mark.parametrize(("kept", "item"), [(1, "h) axe"), (3, "h) long sword")])
async def test_a_player_with_two_heroes_chooses(game, settings, at_home, in_server, kept, item):
    await at_home.does("forge e f", "rules hackem", "inv", "rules evilhack")
    await in_server.does("forge b c")
    await game.join_home([9])
    ann = listed(game, "ann")
    assert "h) long sword" in await ann.does("inv")
    assert "You have a second hero here; choose with !link heroes." in ann.text
    assert (await ann.does("fame")).count("ann") == 2  # The speaker, and one place.
    assert re.findall(r"#\d.*? hero", await ann.does("link heroes")) == [
        "#1 spare EvilHack hero",
        "#2 Hack'EM hero",
        "#3 EvilHack hero",
    ]
    assert "is a spare" in (await ann.send("link play 1")).summary
    assert "deletes 3 heroes" in (await ann.send("forgetme")).summary
    assert item in await ann.does(f"link keep {kept}", "inv")
    assert "second hero" not in ann.text
    assert len(contents(settings.database_url)["heroes"]) == 2


async def test_the_earlier_first_stands(game, at_home):
    await member(game, "bob", SERVER).does("forge b c")
    await at_home.does("forge b c", "forge e f")
    await member(game, "bob", SERVER).does("forge e f")
    await game.join_home([9])
    assert "was bob" in await at_home.does("fame long sword")
    assert "was ann" in await at_home.does("fame axe")


async def test_a_first_from_the_terminal_gives_way(game, in_server):
    smith = Chat(game, "Smith")
    smith.identity = Identity("console:smith", "Smith")
    await smith.does("forge b c")
    await in_server.does("forge b c")
    await game.join_home([9])
    assert "was ann" in await listed(game, "ann").does("fame long sword")


async def test_past_nights_export_as_they_did(game, clock, at_home, in_server):
    for realm in (SERVER, SERVER, "home"):
        await a_night(game, clock, realm)
    before = [await exported(*each) for each in ((in_server, 1), (in_server, 2), (at_home, 1))]
    await game.join_home([9])
    ann = listed(game, "ann")
    assert [await exported(*each) for each in ((ann, 1), (ann, 2), (at_home, 1))] == before
    assert [await game.export_night(SERVER, number) for number in (1, 2)] == before[:2]
    assert not [fault for text in before for fault in faults(read_export(text))]
    await a_night(game, clock, "home")
    assert json.loads(await game.export_night("home", None))["night"]["number"] == 3


async def test_a_running_night_is_scored_and_its_podium_told(game, clock, in_server):
    evening, at_home = evening_in(game, clock, SERVER), evening_in(game, clock, "home")
    await at_home.orders("start 3")
    await evening.orders("start 3")
    await in_server.does(f"enter {evening.best}")
    await game.join_home([9])
    assert "is over" in await evening.listen()
    assert "Round 2 of 3" in await at_home.orders("next")


async def test_bans_and_hidden_names_hold_for_those_who_have_no_player(game):
    opal = member(game, "opal", SERVER, manages=True)
    await member(game, "rude", SERVER).does("inv")
    await opal.does("mod hide rude", "mod ban rude")
    await member(game, "rude", SERVER).does("forgetme confirm")
    await game.join_home([9])
    assert "You are banned" in (await listed(game, "rude").send("dip a")).summary
    namesake = listed(game, "other")
    namesake.identity = Identity("discord:other", "rude")
    assert (await namesake.send("inv")).speaker.startswith("player#")
    await listed(game, "opal", manages=True).does("mod unban #1")
    await listed(game, "rude").does("dip a")


async def test_someone_forgotten_before_the_join_can_be_banned_and_lose_a_reason(game, settings):
    await member(game, "rude", SERVER).does("inv", "forgetme confirm")
    await member(game, "opal", SERVER, manages=True).does("mod ban <@77> 1d spamming")
    await game.join_home([9])
    await listed(game, "opal", manages=True).does("mod ban rude")
    assert "You are banned" in (await listed(game, "rude").send("dip a")).summary
    await member(game, "77", DIRECT).does("forgetme confirm")
    assert "spamming" not in str(contents(settings.database_url))


async def test_a_server_that_had_removed_the_bot_brings_no_deletion_home(game, clock, settings):
    await member(game, "opal", SERVER, manages=True).does("night schedule fri 8pm")
    await game._writer.run(partial(removal.stop, SERVER, clock.now), SERVER)
    await game.join_home([9])
    jobs = {(job["realm"], job["kind"]) for job in contents(settings.database_url)["jobs"]}
    assert jobs == {("home", JobKind.WEEKLY_NIGHT), ("home", JobKind.WEEKLY_REMINDER)}


async def test_fame_counts_on_if_it_counted_in_its_own_season(game, at_home):
    await member(game, "old", SERVER).does("forge b c")
    await member(game, "opal", SERVER, manages=True).does("mod season confirm")
    await member(game, "new", SERVER).does("forge e f")
    await at_home.does("forge b c", "forge d h")
    await game.join_home([9])
    assert re.findall(r"  (\d\. .*)", await at_home.does("fame")) == ["1. ann 6", "2. new 3"]


async def test_an_unlisted_server_starts_afresh_with_its_settings_and_new_dice(game, in_server):
    async def dice():
        return re.findall(r"d30=(\d+)", await in_server.does("sandbox on", *["dip a"] * 5, "rolls"))

    opal = member(game, "opal", SERVER, manages=True)
    await opal.does("config timezone Europe/Berlin")
    await in_server.does("forge b c")
    seen = await dice()
    await game.join_home([9])
    assert "h" not in (await in_server.send("inv")).hero.pack
    assert await dice() != seen
    assert "Europe/Berlin" in await opal.does("config")
    assert "h) long sword" in await member(game, "ann", DIRECT).does("link play 1", "inv")
    await game.join_home([9])
    assert "You have 4 heroes" in await listed(game, "ann").does("link heroes")


async def test_a_join_that_is_cut_short_changes_nothing(game, clock, settings, monkeypatch):
    for realm in ("home", SERVER):
        await a_full_life(game, clock, realm)
    before, unite = contents(settings.database_url), accounts.Accounts.unite

    def unite_and_die(*players):
        unite(*players)
        raise RuntimeError("killed")

    with monkeypatch.context() as patch, pytest.raises(RuntimeError, match="killed"):  # noqa: PT012
        patch.setattr(accounts.Accounts, "unite", unite_and_die)
        await game.join_home([9])
    assert contents(settings.database_url) == before
    assert "second hero" not in await member(game, "ann", SERVER).does("inv")
    await game.join_home([9])
    assert "second hero" in await listed(game, "ann").does("inv")


async def test_other_processes_join_it_once_and_drop_what_they_remember(
    settings, clock, at_home, in_server, direct
):
    await at_home.does("forge e f")
    await in_server.does("forge b c")
    async with Game.open(settings, clock=clock) as one, Game.open(settings, clock=clock) as other:
        await asyncio.gather(one.join_home([9]), direct.does("wield h"), other.join_home([9]))
    assert "h) long sword (wielded)" in await at_home.does("inv")
    assert "You have 2 heroes" in await direct.does("link heroes")
    assert (await in_server.send("recipe katana")).hero is None


async def test_starting_the_bot_is_all_that_it_takes(game, settings, in_server):
    await in_server.does("forge b c")
    changes = {"discord_token": "token", "discord_home_guilds": (7, 9)}
    with pytest.raises(SetupError, match="No platform is left"):
        await startup._serve(settings.model_copy(update=changes), {}, 0)
    assert "h) long sword" in await listed(game, "ann").does("inv")
