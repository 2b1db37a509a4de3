from dataclasses import replace


async def test_anyone_attacks_from_the_bosses_post(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        post = await ann.slash("boss status")
        assert post.markdown.startswith("### Kroo the Kobold King\n")
        assert len(post.pictures) == 1
        panel = await ann.click(post, "Attack")
        for label in ("Attack again", "See the boss"):
            panel = await ann.click(panel, label)
        assert "attacks are spent" in panel.text
        assert "bob hits Kroo" in (await bob.click(panel, "Attack")).text


async def test_a_double_tap_is_one_attack_and_a_later_tap_is_the_next(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        post = await ann.slash("boss status")
        assert "1 attack left today" in (await ann.click(post, "Attack")).text
        await discord.env.advance_time(1.9)
        assert (await ann.member.click(post.messages[-1], label="Attack")).acknowledged
        assert len(watched.requests) == 2
        await discord.env.advance_time(0.1)
        assert "No attacks left today" in (await ann.click(post, "Attack")).text


async def test_anyone_attacks_from_the_bosses_announcement(start):
    async with start() as discord:
        ann, bob = discord.moderator("ann"), discord.join("bob")
        await ann.slash("night here")
        games = ann.channel.guild.create_text_channel("games")
        await replace(ann, channel=games).slash("boss status")
        (news,) = await discord.announce()
        assert "ann hits Kroo" in (await ann.click(news, "Attack")).text
        assert "bob hits Kroo" in (await bob.click(news, "Attack")).text
