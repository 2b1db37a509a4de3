"""Crafting trees: how they look, and how they reach the channel."""

import threading
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from urllib.parse import parse_qs, urlsplit

import pytest
from discord import PermissionOverwrite, Permissions
from PIL import Image, ImageChops

from bot.discord.images import tree
from bot.discord.images.canvas import WIDTH
from bot.discord.images.tree import draw_tree
from bot.discord.permissions import invite_link
from bot.messages.pictures import Source, Tree
from tests.discord.simulation import Answer
from tests.support.trees import KATANA, forged, held, without_repeats


def picture(tree):
    return Image.open(BytesIO(draw_tree(tree)), formats=["PNG"])


def shapes(tree):
    """The picture with every colour turned to the same ink."""
    return picture(tree).convert("L").point(lambda grey: 255 * (grey > 100))


async def by_slash(player):
    return await player.slash("plan", target="katana")


async def by_message(player):
    return await player.say("!plan katana")


def test_sources_differ_in_shape():
    for one, other in combinations([shapes(Tree("axe", source)) for source in Source], 2):
        differences = ImageChops.difference(one, other).histogram()[255]
        assert differences > 200


def test_the_step_number_is_drawn():
    assert draw_tree(KATANA) != draw_tree(replace(KATANA, step=3))


def test_a_huge_tree_makes_a_bounded_picture():
    width, height = picture(without_repeats(9)).size
    assert width == WIDTH < height < 5 * WIDTH


def test_a_long_name_wraps_within_the_margin():
    long, short = (forged("axe", 1, held("thoroughly rusty " * n + "dagger")) for n in (50, 1))
    assert shapes(long).getbbox()[2] < WIDTH - 10
    assert picture(short).height < picture(long).height < 2 * picture(short).height


@pytest.mark.parametrize("ask", [by_slash, by_message])
@pytest.mark.parametrize("in_private", [False, True])
async def test_a_plan_comes_with_its_picture(start, watched, ask, in_private):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        (message,) = (await ask(ann.in_private() if in_private else ann)).messages
        (attachment,) = message.attachments
        assert Answer([message]).pictures[0].endswith(attachment.filename)
        assert await attachment.read() == draw_tree(watched.replies[0].pictures[0])


@pytest.mark.parametrize("ask", [by_slash, by_message])
async def test_where_files_are_not_allowed_the_text_is_still_sent(start, ask):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        guild = ann.channel.guild
        no_files = {guild.default_role: PermissionOverwrite(attach_files=False)}
        answer = await ask(
            replace(ann, channel=guild.create_text_channel("x", overwrites=no_files))
        )
        (message,) = answer.messages
        assert "long sword" in answer.text
        assert not message.attachments
        assert not Answer([message]).pictures


async def test_drawing_follows_the_deferral_and_is_off_the_event_loop(start, monkeypatch):
    circumstances = []

    def draw(tree):
        on_loop = threading.current_thread() is threading.main_thread()
        circumstances.append((on_loop, len(discord.requests("POST", "/callback"))))
        return draw_tree(tree)

    monkeypatch.setattr(tree, "draw_tree", draw)
    async with start() as discord:
        await by_slash(discord.join("ann"))
    assert circumstances == [(False, 1)]


async def test_the_invitation_asks_to_attach_files(start):
    async with start() as discord:
        query = parse_qs(urlsplit(invite_link(discord.env.bot.application_id)).query)
    assert Permissions(int(query["permissions"][0])).attach_files
