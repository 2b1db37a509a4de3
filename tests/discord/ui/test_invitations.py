"""Buttons that answer for another player than the one who gave the command."""


async def test_only_the_challenged_can_press_accept_even_after_a_restart(start, game):
    async with start() as discord:
        ann, bob, cy = (discord.join(name) for name in ("ann", "bob", "cy"))
        await bob.run("inv")
        challenge = await ann.slash("duel challenge", user=bob.member)
        assert list(challenge.buttons) == ["Accept", "Decline"]
        await discord.restart(game)
        for other in (ann, cy):
            refusal = await other.click(challenge, "Accept")
            assert "another player" in refusal.text
        result = await bob.click(challenge, "Accept")
        assert not result.private
        assert "ann" in result.text
        assert (await bob.click(challenge, "Accept")).private
        assert (await bob.click(challenge, "Decline")).private


async def test_the_notice_brings_the_buttons_to_a_panel(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        await bob.run("inv")
        await ann.run("duel challenge", player="bob")
        panel = await bob.slash("dip", item="e")
        assert "/duel action:accept" in panel.text
        assert "declines the challenge from ann" in (await bob.click(panel, "Decline")).text


async def test_a_name_in_the_player_option_is_not_read_as_an_action(start):
    async with start() as discord:
        ann, other = discord.join("ann"), discord.join("mercy", nick="No Mercy")
        await other.run("inv")
        assert "challenges No Mercy" in await ann.run("duel challenge", player="No Mercy")
