import pytest

from bot.game import Game
from bot.messages.origin import Directory, Origin
from bot.messages.request import Place, Platform
from tests.support.chat import Chat

DIRECTORY = Directory(
    {"1": "#forge", "2": "#general", "3": "#rules"},
    mute_channels=frozenset("3"),
    roles={"7": "@Night Crew", "8": "@Mods"},
)
IN_GENERAL = Origin("100", ("2",), directory=DIRECTORY)


def member(game, name, origin=IN_GENERAL):
    return Chat(game, name).speaking(origin=origin, private=False)


@pytest.fixture
def mod(game):
    return member(game, "mod", IN_GENERAL._replace(manages=True))


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        ([], "channels: anywhere"),
        (["channels #forge, general"], "channels: #forge and #general"),
        (["channel <#1>", "channels add <#2>", "channels remove #FORGE"], "channels: #general\n"),
        (["channels #forge", "channels none"], "channels: anywhere"),
        (["channels=#forge", "channels +general", "channels delete forge"], "ls: #general\n"),
        (["set channels to #forge"], "channels: #forge\n"),
        (["channels: forge, general", "channels -#forge"], "channels: #general\n"),
        (["channels = here"], "channels: #general\n"),
        (["variant hackem", "variant default", "help"], "variant: evilhack"),
        (["announce #forge"], "announce: #forge"),
        (["variant Hack'EM"], "variant: hackem"),
        (["tz new york"], "timezone: America/New_York"),
        (["hosts night crew, <@&8>"], "hosts: @Night Crew and @Mods"),
    ],
)
async def test_a_setting_is_changed_as_people_type_it(mod, lines, shown):
    assert shown in await mod.does(*(f"config {line}" for line in lines), "config")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("colour red", "channels, announce, variant, timezone, moderators, hosts or ping"),
        ("channels #forge #nope", '"#nope" is not a channel that the bot is in; choose #forge, '),
        ("channels <#99>", "choose #forge"),
        ("channels add", "names nothing"),
        ("channels remove #forge", "empty already"),
        ("announce off", "cannot be turned off"),
        ("announce #rules", "cannot post in #rules"),
        ("announce #forge #general", "one channel"),
        ("variant slashem", "choose evilhack, hackem or dnethack"),
        ("timezone Europe/Berlinn", "try Europe/Berlin"),
        ("timezone ../../etc/passwd", "give a city"),
        ("moderators everyone", "choose @Night Crew or @Mods"),
    ],
)
async def test_a_wrong_value_is_refused_with_the_choices(mod, line, complaint):
    assert complaint in await mod.speaking(private=True).is_refused(f"config {line}")


@pytest.mark.parametrize(
    ("edit", "left"),
    [("delete cy", "bo"), ("-cy", "bo"), ("reset", "no others"), ("add @dell", "bo, cy and dell")],
)
async def test_a_word_for_editing_is_not_taken_for_an_irc_account(opal, edit, left):
    assert f"is now {left}." in await opal.does("config mods bo cy", f"config mods {edit}")


async def test_play_is_kept_to_the_chosen_channels_and_look_ups_are_not(game, mod):
    await mod.does("config channels #forge")
    ann = member(game, "ann")
    assert (await ann.send("explore")).summary == "The game is played in #forge."
    assert ann.hero is None
    await ann.does("recipe katana", "fame")
    in_a_thread = Origin("100", ("55", "1"))
    for origin in (in_a_thread, Origin("100"), Origin("another server", ("2",))):
        reply = await ann.send("inv", origin=origin)
        assert (reply.ok, reply.private) == (True, False)
    assert (await ann.send("inv", private=True)).private


async def test_a_named_role_holds_only_on_its_own_server(game, mod):
    await mod.does("config moderators Mods", "config hosts Night Crew")
    await member(game, "ann", IN_GENERAL._replace(badges=frozenset("8"))).does("config")
    assert not (await member(game, "bob", Origin("200", badges=frozenset("8"))).send("config")).ok
    host = member(game, "cy", IN_GENERAL._replace(badges=frozenset("7")))
    assert "No game night is running" in (await host.send("night stop")).summary
    assert not (await host.send("config")).ok


async def test_the_variant_is_for_new_players_only(game, mod, ann):
    await ann.does("inv")
    await mod.does("config variant hackem")
    assert "blacksmith hammer" in await ann.does("inv")
    assert "war hammer" in await Chat(game, "bob").does("inv")


@pytest.mark.parametrize("server", ["100", "another home server"])
async def test_a_night_elsewhere_does_not_move_chosen_announcements(mod, server):
    await mod.does("config announce #forge")
    host = member(mod.game, "host", Origin(server)).hosting(Place(Platform.DISCORD, "2"))
    await host.does("night start 1")
    assert "announce: #forge" in await mod.does("config")


async def test_dates_are_shown_in_the_realms_time_zone(mod):
    await mod.does("forge b c", "config timezone Pacific/Auckland")
    assert "on 2030-01-02" in await mod.does("fame long sword")
    assert "on 2030-01-02" in await mod.does("mod season confirm", "fame season 1")


@pytest.mark.storage
async def test_another_process_sees_a_change_at_once(mod, settings, clock):
    async with Game.open(settings, clock=clock) as other:
        ann = member(other, "ann")
        await ann.does("inv")
        await mod.does("config channels #forge")
        assert not (await ann.send("inv")).ok
