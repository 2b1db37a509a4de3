"""The daily hand, for a player who only taps."""

from datetime import timedelta

from tests.discord.tapping import START, reach_submit, tap_an_entry


async def test_the_daily_is_entered_from_its_command_and_from_its_post(start, clock):
    async with start() as discord:
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        await hal.run("night", action="here")
        shown = await hal.slash("daily")
        draft = await reach_submit(ann, await ann.click(shown, START))
        assert "one of your 3 tries" in draft.text
        receipt = await ann.click(draft, "Submit")
        assert "2 tries left" in receipt.text
        assert receipt.private

        clock.now += timedelta(days=1)
        (post,) = await discord.announce()
        assert post.buttons == shown.buttons == [START, "Recipes", "Type an entry"]
        assert "1. ann" in post.text
        assert "Entered for today's hand" in (await tap_an_entry(ann, post)).text
        for stale in (await ann.click(shown, START), await ann.enter(shown, "a+b")):
            assert "Too late: that hand is closed; /daily shows today's." in stale.text
