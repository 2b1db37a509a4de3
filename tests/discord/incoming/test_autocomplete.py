import asyncio
from unittest.mock import AsyncMock

from bot.discord import cog
from bot.messages.reply import Completion
from bot.registry import REGISTRY


async def test_every_argument_with_offers_is_completed(start):
    async with start() as discord:
        (upload,) = discord.requests("PUT", "/commands")
    options = {command["name"]: command.get("options", []) for command in upload.json}
    for name, parts in list(options.items()):
        options |= {f"{name} {part['name']}": part.get("options", []) for part in parts}
    for path, row in REGISTRY.slash_rows.items():
        completed = {o["name"] for o in options[path] if o.get("autocomplete")}
        wanted = (each for each in row.arguments if each.offers or len(each.choices) > 25)
        assert completed == {argument.name for argument in wanted}


async def test_the_second_item_of_a_forge_is_offered_with_its_result(start):
    async with start() as discord:
        offered = await discord.join("ann").offered("forge", "second", first="b")
    assert offered["c"].endswith("long sword")
    assert not {"a", "b"} & set(offered)


async def test_each_player_is_offered_their_own_pack_narrowed_by_what_they_type(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        await ann.run("forge", first="b", second="c")
        assert set(await ann.offered("dip", "item", "sword")) == {"d", "h"}
        assert set(await bob.offered("dip", "item", "sword")) == {"b", "c", "d"}


async def test_a_list_stays_within_discords_limits(start, watched):
    label = f"b) {'rusty ' * 30}dagger: makes a spear"
    values = ["x" * 101, *map(str, range(30))]
    watched.complete = AsyncMock(return_value=[Completion(label, value) for value in values])
    async with start() as discord:
        offered = await discord.join("ann").offered("dip", "item")
    assert list(offered) == values[1:26]
    (shown,) = set(offered.values())
    assert len(shown) == 100
    assert shown.startswith("b) ")
    assert shown.endswith("makes a spear")


async def test_stalled_storage_gives_an_empty_list(start, watched, monkeypatch):
    monkeypatch.setattr(cog, "AUTOCOMPLETE_SECONDS", 0.01)
    watched.stall = lambda: asyncio.sleep(1)
    async with start() as discord:
        assert await discord.join("ann").offered("dip", "item") == {}
        assert len(discord.requests("POST", "/callback")) == 1
