import pytest

from bot.registry import REGISTRY

FORGE = "What can this forge?"
PACK = "a - a +1 long sword (weapon in hand)\nb - a long sword"
SCREENSHOT = ("pack.png", b"\x89PNG")


async def chosen(discord, text, *files):
    ann, bob = discord.join("ann"), discord.join("bob")
    return await ann.context_menu(
        FORGE, await bob.member.send(bob.channel, text, attachments=files)
    )


async def test_a_messages_text_or_file_is_read_as_the_pack_in_private(start):
    async with start() as discord:
        for message in (
            (PACK,),
            (f"```text\n{PACK}\n```",),
            ("2 long swords",),
            ("my dump", ("dump.txt", PACK.encode())),
            (PACK, SCREENSHOT),
        ):
            answer = await chosen(discord, *message)
            assert "katana" in answer.text, message
            assert answer.private


@pytest.mark.parametrize(
    ("message", "cause"), [(("", SCREENSHOT), "screenshots cannot"), (("``` ```",), "has no text")]
)
async def test_a_message_with_nothing_to_read_is_refused(start, message, cause):
    async with start() as discord:
        assert cause in (await chosen(discord, *message)).text


async def test_a_members_menu_shows_their_hero_and_challenges_them(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        for player in (ann, bob):
            await player.slash("inv")
        assert "Player bob" in (await ann.context_menu("Show hero", bob.member)).text
        await ann.context_menu("Challenge to a duel", bob.member)
        assert "ann" in await bob.run("duel list")


async def test_an_absent_feature_has_no_entry(start, monkeypatch):
    kept = [each for each in REGISTRY.runnable if not each.name.startswith("duel")]
    monkeypatch.setattr(REGISTRY, "runnable", kept)
    async with start() as discord:
        names = {command.name for command in discord.env.bot.tree.get_commands()}
    assert "Show hero" in names
    assert "Challenge to a duel" not in names
