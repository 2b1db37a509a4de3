"""The daily hand, for a player who only taps."""

from datetime import timedelta

from bot.text.render.item_names import an_item
from tests.discord.tapping import START, forge_a_piece
from tests.features.night.evening import round_of


async def test_the_daily_is_entered_from_its_command_and_from_its_post(start, clock, game):
    async with start() as discord:
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        await discord.moderator().run("night here")
        shown = await hal.slash("daily")
        receipt = await forge_a_piece(ann, shown)
        assert "2 tries left" in receipt.text
        assert receipt.private

        dealt = await round_of(game._writer, "1.1")
        clock.now += timedelta(days=1)
        (post,) = await discord.announce()
        assert post.buttons == shown.buttons == [START, "Recipes"]
        assert "Top: ann" in post.text
        assert f"The best was {an_item(dealt.best.item)}." in post.text
        assert "Entered for today's hand" in (await forge_a_piece(ann, post)).text
        stale = await ann.click(shown, START)
        assert "Too late: that hand is closed; /night daily shows today's." in stale.text


async def test_a_private_result_is_shared_in_public_by_a_tap(start, game):
    async with start() as discord:
        ann = discord.join("ann")
        await ann.slash("daily")
        dealt = await round_of(game._writer, "1.1")
        result = await ann.slash("enter", entry=dealt.best.work)
        shared = await ann.click(result, "Share")
    assert (result.private, shared.private) == (True, False)
    assert shared.text == "Forgebot daily 2030-01-01 1/3 🟩 streak 1"
