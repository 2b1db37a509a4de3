from tests.features.answers.smithing.test_canforge import VALKYRIE


async def test_a_smiths_advice_and_longest_list_fit_discord(start):
    async with start() as discord:
        ann = discord.join("ann")
        who = "smithing=expert skill=expert"
        advice = await ann.slash("canforge", items=VALKYRIE, character=who)
        whole = await ann.slash("canforge", items="all", character=who)
    assert "plate mail" in advice.text
    assert "Can make now" not in advice.text
    assert "Can make now" in whole.text
