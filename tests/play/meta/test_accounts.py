import json
import re
from datetime import timedelta

import pytest

from bot.messages.request import Identity
from tests.store.contents import contents
from tests.support.chat import Chat

pytestmark = pytest.mark.storage


def account(game, key, realm="home", **traits):
    chat = Chat(game, realm=realm)
    chat.identity = Identity(key, "ann", **traits)
    return chat


@pytest.fixture
def on_irc(game):
    return account(game, "irc:annsmith")


@pytest.fixture
def in_discord(game):
    return account(game, "discord:42")


async def code_from(chat):
    return re.search(r"link ([A-Z2-7]{8})", await chat.does("link"))[1]


async def test_linking_takes_a_code_and_a_confirmation(on_irc, in_discord):
    await on_irc.does("forge b c")
    code = await code_from(in_discord)
    await on_irc.does(f"link {code.lower()}")
    assert "ann (irc:annsmith) has entered the code" in await in_discord.does("link")
    assert in_discord.hero is None
    await in_discord.does("link confirm", "forge d h")
    assert "i) iron katana" in await on_irc.does("inv")


@pytest.mark.parametrize(
    ("keep", "kept", "gone"), [("irc", "h) long", "h) axe"), ("discord", "h) axe", "h) long")]
)
async def test_heroes_never_merge(on_irc, in_discord, keep, kept, gone):
    await on_irc.does("forge b c", "rules hackem", "forge f g", "rules evilhack")
    await in_discord.does("forge e f")
    await on_irc.does(f"link {await code_from(in_discord)}")
    assert "a hero in EvilHack (discord 6 items, 1 discovery; irc 6" in await in_discord.is_refused(
        "link confirm"
    )
    await in_discord.does(f"link keep {keep}")
    for chat in (on_irc, in_discord):
        assert kept in await chat.does("inv")
        assert gone not in chat.text
    assert "spetum" in await in_discord.does("rules hackem", "inv")


async def test_a_code_works_once_for_ten_minutes_and_only_on_another_platform(
    game, clock, on_irc, in_discord
):
    code = await code_from(on_irc)
    assert "Nobody has entered" in await on_irc.is_refused("link confirm")
    assert "one account on each" in await account(game, "irc:other").is_refused(f"link {code}")
    await in_discord.does(f"link {code}")
    assert "wrong, used or too old" in await account(game, "discord:7").is_refused(f"link {code}")
    assert "Nobody has entered" in await in_discord.is_refused("link confirm")
    clock.now += timedelta(minutes=10)
    assert "Nobody has entered" in await on_irc.is_refused("link confirm")


async def test_only_an_account_in_private_may_link(game, on_irc):
    assert "log in first" in await account(game, "guest:ann:1", verified=True).is_refused("link")
    assert "direct message" in await account(game, "discord:1", "discord:9").is_refused("link")
    for line in ("link", "mydata"):
        assert "direct message" in (await on_irc.send(line, private=False)).summary


async def dice_of(chat):
    return re.findall(r"dip d30=(\d+)", await chat.does(*["dip a"] * 5, "rolls"))


async def test_a_guest_who_logs_in_keeps_the_hero_but_cannot_replay_its_dice(game):
    guest = account(game, "guest:ann:1", verified=False)
    seen = await dice_of(guest)
    await guest.does("forge b c")
    assert "h) long sword" in await account(game, "irc:ann", guest_key="guest:ann:1").does("inv")
    assert await dice_of(guest) != seen
    assert "h" not in guest.hero.pack


async def test_an_account_with_heroes_leaves_the_guests_alone(game, on_irc):
    guest = account(game, "guest:ann:1", verified=False)
    await guest.does("forge b c")
    await on_irc.does("inv")
    assert "h) " not in await account(game, on_irc.identity.key, guest_key="guest:ann:1").does(
        "inv"
    )
    assert "h) " in await guest.does("inv")


async def test_mydata_has_every_realm_and_no_dice_key(game, in_discord):
    await in_discord.does("forge b c", "quaff")
    await account(game, "discord:42", "discord:9").does("inv")
    await Chat(game, "bob").does("forge e f")
    await in_discord.does("mydata")
    text = in_discord.reply.attachment.text
    home, server = json.loads(text)["players"]
    assert (server["realm"], len(home["graves"]), home["firsts"][0]["result"]) == (
        "discord:9",
        1,
        "long sword",
    )
    assert [entry["command"] for entry in home["heroes"][0]["journal"]] == ["forge", "quaff"]
    assert in_discord.reply.private
    assert "dice_key" not in text
    assert "bob" not in text


async def test_forgetme_asks_then_leaves_only_a_hash_and_new_dice(
    game, on_irc, in_discord, settings
):
    seen = await dice_of(on_irc)
    await on_irc.does("forge b c", "quaff", f"link {await code_from(in_discord)}")
    await in_discord.does("link confirm")
    await account(game, "discord:42", "discord:9").does("inv")
    await Chat(game, "bob").does("forge e f")
    assert "deletes 2 heroes" in await on_irc.is_refused("forgetme")
    await on_irc.does("forgetme confirm")
    assert on_irc.hero is None
    dump = str(contents(settings.database_url))
    assert "test:bob" in dump
    assert not re.search("annsmith|'ann'|discord:42", dump)
    assert await dice_of(on_irc) != seen


@pytest.mark.parametrize("line", ["link cancel", "forgetme confirm"])
async def test_a_pending_link_can_be_withdrawn(on_irc, in_discord, line):
    code = await code_from(in_discord)
    assert "A link is pending" in await in_discord.does("mydata")
    await in_discord.does(line)
    assert "wrong, used or too old" in await on_irc.is_refused(f"link {code}")


async def test_starting_afresh_brings_no_torches_wish_or_gifts_for_a_week(game, clock, on_irc):
    await Chat(game, "bob").does("inv")
    assert "Until 2030-01-08 12:00 UTC" in await on_irc.does("inv", "forgetme confirm")
    await account(game, "guest:ann:1", verified=False).does("forge b c")
    back = account(game, on_irc.identity.key, guest_key="guest:ann:1")
    assert "until 2030-01-08" in await back.is_refused("give bob b")
    assert (back.hero.torches, back.hero.discoveries) == (0, set())
    await back.does("rules dnethack", "inv")
    assert (back.hero.torches, back.hero.wishes) == (0, 0)
    clock.now += timedelta(days=7)
    await back.does("rules evilhack", "give bob b", "rules hackem", "inv")
    assert back.hero.torches


async def test_a_forgotten_players_first_and_grave_stay_without_a_name(game, on_irc):
    await on_irc.does("forge b c", "quaff", "forgetme confirm")
    bob = Chat(game, "bob")
    await bob.does("forge b c")
    assert "was a forgotten smith" in await bob.does("fame long sword")
    assert "a forgotten smith (2030-01-01" in await bob.does("graves")
