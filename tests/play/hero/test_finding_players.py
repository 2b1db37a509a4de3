import re
from dataclasses import replace

from bot.messages.request import Identity, Request
from tests.support.chat import Chat


async def test_a_renamed_player_is_found_by_what_replies_call_them(ann):
    bob = Chat(ann.game, "bob")
    await bob.does("inv")
    bob.identity = replace(bob.identity, name="Mary Ann")
    await bob.does("inv")
    await ann.does("give Mary Ann e", "give bob f")


async def test_a_linked_player_is_found_by_either_name(ann):
    here, there = Chat(ann.game), Chat(ann.game)
    here.identity, there.identity = Identity("discord:7", "Bob Smith"), Identity("irc:bs", "bs")
    await here.does("inv")
    code = re.search(r"send link (\S+)", await here.does("link"))[1]
    await there.does(f"link {code}")
    await here.does("link confirm")
    await there.does("drop b")
    await ann.does("give Bob Smith e")
    await here.does("drop c")
    await ann.does("give bs f")


async def test_the_picker_stands_for_the_name(ann):
    bob = Chat(ann.game)
    bob.identity = Identity("discord:7", "bob")
    await bob.does("inv")

    async def give(**options):
        return await ann.game.handle(Request(ann.identity, "give", {"items": "e", **options}))

    assert (await give()).summary.startswith("The player is missing")
    assert "not both" in (await give(player="cy", user="<@7>")).summary
    assert (await give(user="<@7>")).ok


async def test_others_are_offered_with_a_number_only_where_a_name_is_shared(ann):
    await ann.does("inv")
    for number, name in enumerate(["Amy", "amy", "Al Bo", "bob"]):
        other = Chat(ann.game)
        other.identity = Identity(f"test:{number}", name)
        await other.does("inv")
    found = await ann.game.complete(Request(ann.identity, "give", {"player": "a"}), "player")
    assert {each.value for each in found} == {"Al Bo", "Amy#2", "amy#3"}
