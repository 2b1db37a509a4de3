async def test_the_boss_is_attacked_by_its_buttons(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        panel = await ann.slash("boss")
        assert panel.messages[0].embeds[0].title == "Kroo the Kobold King"
        for label in ("Boss attack", "Attack again", "Boss"):
            panel = await ann.click(panel, label)
        assert len(ann.channel.history()) == 1
    assert "attacks are spent" in panel.text
    assert [reply.ok for reply in watched.replies] == [True] * 4
