"""Members of a simulated server who never type."""

import re

from bot.discord.door.welcome import welcome
from tests.discord.simulation import Answer

LETTER = re.compile(r"(?<![\w'])(?:[a-zA-Z]\)|[b-zB-Z](?![\w']))")


def all_words(screen):
    controls = [
        each for control in screen.controls for each in (control, *control.get("options", ()))
    ]
    labels = (c.get(key) or "" for c in controls for key in ("label", "placeholder", "description"))
    return "\n".join([screen.text, *labels])


async def test_a_newcomer_forges_dips_drinks_and_visits_a_friend(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        await bob.run("forge", first="b", second="c")
        await discord.env.bot.get_channel(ann.channel.id).send(view=welcome())
        screen = await ann.click(Answer(ann.channel.history()[-1:]), "Play")
        assert screen.buttons == ["Forge a long sword"]
        for act, what, shown in (
            (ann.click, "Forge a long sword", "ann forges a long sword"),
            (ann.click, "Mend the long sword", "ann dips a rusty long sword"),
            (ann.click, "Pack", "blessed knife"),
            (ann.choose, "Dagger", "Up to 10 dips"),
            (ann.choose, "Axe", "ann forges an axe"),
            (ann.click, "Forge", "A drink of it kills"),
            (ann.click, "Drink the lava", "An heir takes up the pack."),
            (ann.click, "Cookbook", "2/108 forged"),
            (ann.choose, "Weapons", "2/58 forged"),
            (ann.choose, "Katana", "long sword + long sword"),
            (ann.click, "Cookbook", "2/108 forged"),
            (ann.pick, bob, "bob's EvilHack cookbook: 1/108"),
            (ann.click, "Hero", "ann plays EvilHack"),
            (ann.pick, bob, "Player bob#1 plays EvilHack"),
            (ann.click, "Pack", "knife"),
            (ann.choose, "Knife", "Up to 10 dips"),
            (ann.pick, bob, "knife to bob"),
            (ann.click, "Explore (10 torches)", "Found"),
        ):
            screen = await act(screen, what)
            assert shown in screen.text
            assert screen.private
            assert "Chapters" not in screen.text
            assert not LETTER.search(all_words(screen)), all_words(screen)


async def test_only_the_games_own_letters_are_left_out(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob", nick="plan b) Bob")
        await bob.run("inv")
        given = await ann.run("give", user=bob.member, items="knife, spear")
    assert "to plan b) Bob.\nIt is in plan b) Bob's pack." in given


async def test_a_newcomer_to_dnethack_mends_melts_and_forges(start):
    async with start() as discord:
        ann = discord.join("ann")
        await ann.run("rules", variant="dnethack")
        await discord.env.bot.get_channel(ann.channel.id).send(view=welcome())
        screen = await ann.click(Answer(ann.channel.history()[-1:]), "Play")
        for act, what, shown in (
            (ann.click, "Wish for Fire Brand", "ann wishes for Fire Brand"),
            (ann.click, "Reshape into a spear", "into a spear"),
            (ann.click, "Try it on a dummy", "dummy"),
            (ann.click, "Shape 4 new forms", "Forms 6/56"),
            (ann.click, "Mend the long sword", "ann mends a rusty long sword"),
            (ann.click, "Melt the junk", "165 iron ingots"),
            (ann.click, "Orcish ring mail", "It took 125 iron ingots"),
            (ann.click, "Forge", "Unskilled smithing"),
            (ann.choose, "Dwarvish helm (new page)", "ann forges a dwarvish helm"),
            (ann.click, "Forge", "no ingots"),
            (ann.choose, "Orcish ring mail", "into 125 iron ingots"),
            (ann.click, "Cookbook", "2/132 forged"),
        ):
            screen = await act(screen, what)
            assert shown in screen.text
            assert not LETTER.search(all_words(screen)), all_words(screen)


async def test_a_member_who_has_not_played_is_called_to_a_play_button(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob", nick="*Bobby*")
        invitation = await ann.slash("duel challenge", user=bob.member)
        assert invitation.markdown.startswith(f"<@{bob.user.id}>\n")
        assert "ann invites *Bobby* to the forge" in invitation.text
        assert (await bob.click(invitation, "Play")).buttons == ["Forge a long sword"]
