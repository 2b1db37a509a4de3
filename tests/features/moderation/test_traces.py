"""`forgetme` reaches what moderators wrote about an account that may never have played."""

import pytest

from bot.features.moderation.store import ModLog
from bot.messages.origin import Origin
from bot.messages.request import Identity
from tests.store.contents import contents
from tests.support.chat import Chat

pytestmark = pytest.mark.storage


def account(game, key, realm="home"):
    chat = Chat(game, realm=realm)
    chat.identity = Identity(key, "someone")
    return chat


def stored(settings):
    return str(contents(settings.database_url)).lower()


@pytest.mark.parametrize("has_played", [False, True])
async def test_an_account_leaves_the_lists_and_the_log(opal, game, settings, has_played):
    deputy = account(game, "irc:deputy")
    await opal.does("config moderators Deputy, deputy2 and zed", "config hosts deputy")
    if has_played:
        await deputy.does("inv")
    places = "your place among the moderators, your place among the hosts and your name in the"
    assert places in await deputy.does("mydata")
    assert places in await deputy.is_refused("forgetme")
    await deputy.does("forgetme confirm")
    assert "moderators: a forgotten smith, deputy2 and zed" in await opal.does("mod log")
    assert "moderators: deputy2 and zed" in await opal.does("config")
    assert "deputy" not in stored(settings).replace("deputy2", "")


async def test_so_does_one_that_was_named_and_then_removed(opal, game, settings):
    await opal.does("config hosts deputy", "config hosts none")
    await account(game, "irc:deputy").does("forgetme confirm")
    assert "deputy" not in stored(settings)


async def test_a_ban_on_someone_who_never_played_stays_without_its_reason(game, settings, clock):
    moderator = Chat(game, "opal", "guild:7").speaking(origin=Origin("7", manages=True))
    await moderator.does("mod ban <@42> doxxing", "mod ban <@42> rude", "mod ban <@43> spam")

    def log_as_released(tx):
        player = tx.players.find_player("guild:7", "test:opal")
        ModLog(tx, "guild:7").add(clock(), player, "ban", None, "until then (rude)")

    await game._writer.run(log_as_released, "guild:7")
    elsewhere = account(game, "discord:42")
    assert "the reason for a ban (rude)" in await elsewhere.does("mydata")
    assert (await elsewhere.send("forgetme", private=False)).summary.endswith("reason for a ban.")
    await elsewhere.does("forgetme confirm")
    assert [word for word in ("doxxing", "rude", "spam") if word in stored(settings)] == ["spam"]
    assert "rude" not in await moderator.does("mod")
    assert "You are banned" in (await account(game, "discord:42", "guild:7").send("inv")).summary
