"""Uploading items' icons, over real HTTP connections to a stub."""

import asyncio
from dataclasses import replace

import discord
import pytest

from bot.discord import emoji
from bot.discord.emoji import emoji_of, icons_kept, upload_missing
from bot.gamedata.loader import load_variant
from bot.rules.model.items import Item
from tests.discord.loopback import loopback_discord

EVILHACK = load_variant("evilhack")
SABER = replace(Item.plain(EVILHACK.kinds["saber"]), material=EVILHACK.materials["mithril"])
MISSING = ["iron_armor_1", "mithril_weapon_1"]


@pytest.fixture
async def stub(monkeypatch):
    monkeypatch.setattr(emoji, "_uploaded", {})
    async with loopback_discord() as stub:
        for name in MISSING:
            del stub.emoji[name]
        yield stub


@pytest.fixture
async def client(stub):  # noqa: ARG001 - discord.py must point at the stub first
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login("not-a-real-token")
        yield client


def attempts(stub):
    return [stub.emoji_uploads.get_nowait()["name"] for _ in range(stub.emoji_uploads.qsize())]


async def test_only_missing_icons_are_uploaded_and_only_once(stub, client):
    stub.emoji["mithril_weapon_0"] = 5
    assert emoji_of(SABER) is None
    await upload_missing(client)
    await upload_missing(client)
    assert attempts(stub) == MISSING
    assert str(emoji_of(SABER)) == f"<:mithril_weapon_1:{stub.emoji['mithril_weapon_1']}>"
    assert stub.emoji["mithril_weapon_0"] == 5
    assert emoji_of(None) is None


async def test_a_rate_limit_is_waited_out(stub, client):
    stub.emoji_faults = [None, 429, 429]
    await upload_missing(client)
    assert attempts(stub) == ["iron_armor_1", *["mithril_weapon_1"] * 3]
    assert emoji_of(SABER).id == stub.emoji["mithril_weapon_1"]


async def test_a_name_that_another_process_took_is_used(stub, client):
    stub.emoji_faults = ["clash", "clash"]
    await upload_missing(client)
    assert attempts(stub) == MISSING
    assert emoji_of(SABER).id == stub.emoji["mithril_weapon_1"]


async def test_two_uploaders_agree(stub, client):
    await asyncio.gather(upload_missing(client), upload_missing(client))
    assert emoji_of(SABER).id == stub.emoji["mithril_weapon_1"]


@pytest.mark.parametrize("status", [400, 403])
async def test_a_refusal_stops_the_uploads_and_leaves_plain_text(stub, client, status):
    stub.emoji_faults = [status]
    with pytest.raises(discord.HTTPException):
        await upload_missing(client)
    assert attempts(stub) == ["iron_armor_1"]
    assert emoji_of(SABER) is None
    assert emoji_of(Item.plain(EVILHACK.kinds["dagger"])).name == "iron_weapon_1"


async def test_an_icon_deleted_by_hand_is_no_longer_used(stub, client):
    await upload_missing(client)
    del stub.emoji["mithril_weapon_1"]
    stub.emoji_faults = [403]
    with pytest.raises(discord.Forbidden):
        await upload_missing(client)
    assert emoji_of(SABER) is None


async def test_a_failure_is_logged_once_and_tried_again(stub, client, monkeypatch, caplog):
    monkeypatch.setattr(emoji, "CHECK_SECONDS", 0)
    stub.emoji_faults = [403, 403]
    async with icons_kept(client):
        names = [(await stub.emoji_uploads.get())["name"] for _ in range(4)]
    assert names == ["iron_armor_1", "iron_armor_1", *MISSING]
    assert [each.message for each in caplog.records if each.name == emoji.__name__] == [
        "Some items may lack icons (HTTP 403, code 0); the bot keeps trying."
    ]
