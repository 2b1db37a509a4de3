"""Every screen passes the guard on Discord's limits, and keeps users' text as text."""

import re
from dataclasses import replace
from functools import partial
from itertools import count

import pytest
from discord import PartialEmoji, Permissions
from simcord.components import walk_components

from bot.discord.emoji import name_of
from bot.framework.declaration import Group
from bot.gamedata.loader import load_variant
from bot.messages.icons import all_icons
from bot.messages.request import Identity
from bot.registry import REGISTRY
from bot.rules.model.catalogue import MAX_STACK
from bot.rules.model.items import Beatitude, Item, Quality
from bot.rules.model.pack import LETTERS, Pack
from bot.text.render.item_names import item_name
from tests.discord.simulation import HOME_GUILD, parts_of
from tests.support.chat import Chat
from tests.support.granting import change_hero

HOSTILE = "# qq @here <@&1> **qq** [qq](qq)"  # As long as a nickname can be.
LIVE_MARKUP = re.compile(r"# qq|@here|<@&1>|\*\*qq\*\*|\[qq\]")
ESCAPE_OR_CODE = re.compile(r"\\.|`[^`]+`")
STANDING = {"Advice", "Pack", "Forge", "Cookbook", "Hero"}
COMMAND_MARK = "\ufdd0"


def texts(discord, *fields):
    """Those fields of every message, component and option that the bot has sent."""
    for request in discord.env.http_requests:
        if isinstance(request.json, dict):
            body = request.json.get("data", request.json)
            for node in (body, *walk_components(body.get("components") or [])):
                for part in (node, *node.get("options", ())):
                    yield from filter(None, map(part.get, fields))


def assert_text_stays_text(discord):
    for markdown in texts(discord, "content"):
        assert not LIVE_MARKUP.search(ESCAPE_OR_CODE.sub("_", markdown)), markdown
        assert COMMAND_MARK not in markdown
    # These show no markdown, so an escape would be seen.
    for label in texts(discord, "label", "description", "placeholder"):
        assert not set(label) & {"\\", COMMAND_MARK}, label


@pytest.mark.parametrize("group", Group, ids=lambda group: group.name)
async def test_every_example_among_hostile_names(start, group):
    commands = [command for command in REGISTRY.runnable if command.group is group]
    async with start(discord_message_commands=True) as discord:
        for guild_id, command in enumerate(commands, HOME_GUILD):
            rights = Permissions(manage_guild=True, manage_events=True)
            roles = [discord.channel(guild_id).guild.create_role(HOSTILE, permissions=rights)]
            ann, bob = (
                discord.join(n, guild_id, nick=HOSTILE, roles=roles) for n in ("ann", "bob")
            )
            for line in (*command.setup, *command.examples, f"{command.name} {HOSTILE}"):
                speaker, _, words = line.removeprefix("<").partition("> ")
                player, words = (
                    (bob if speaker == "bob" else ann, words) if line[0] == "<" else (ann, line)
                )
                await player.say("!" + re.sub(r"@?\bbob\b", bob.member.mention, words))
        await discord.announce()
        assert len(list(texts(discord, "content"))) >= len(commands)
        assert_text_stays_text(discord)


async def test_hostile_text_that_is_quoted_or_stored(start):
    async with start(discord_message_commands=True) as discord:
        opal, ann = discord.moderator(), discord.join("ann", nick=HOSTILE)
        await ann.run("forge")
        for line in ("recipe {}", "canforge mace, {}", "ask {}", "wield {}", "forgehelp {}"):
            assert "qq" in (await ann.in_private().say(line.format(HOSTILE))).text
        await opal.say(f"!mod ban {ann.member.mention} for 2h: {HOSTILE}")
        assert "[qq](qq)" in await opal.run("mod list")
        assert_text_stays_text(discord)


def with_longest_name(variant, thing):
    item = Item.plain(thing)
    kind, longest = item.kind, lambda named: max(named, key=lambda it: len(it.name), default=None)
    if not item.artifact:
        item = replace(
            item,
            material=longest([kind.usual_material, *kind.made_of]),
            quantity=MAX_STACK if kind.stacks else 1,
            object_property=longest(variant.properties.values()) if kind.is_gear else None,
        )
    has_quality = kind.is_gear and variant.switches.has_quality
    return replace(
        item,
        beatitude=Beatitude.BLESSED,
        enchantment=-99 if kind.enchantable else 0,
        quality=Quality.EXCEPTIONAL if has_quality else Quality.NORMAL,
        erosion=tuple(3 * can for can in item.material.erodes),
    )


def longest_pack(variant):
    items = [with_longest_name(variant, kind) for kind in variant.kinds.values()]
    items.sort(key=lambda item: -len(item_name(item)))
    hammer = [Item.plain(kind) for name, kind in variant.kinds.items() if "blacksmith" in name]
    return Pack(dict(zip(LETTERS, hammer + items, strict=False)))


def controls(message):
    """Each id of a button that is not always there, and each menu's with its two end values."""
    for node in parts_of(message.components):
        if "options" in node:
            yield from ((node["custom_id"], node["options"][n]["value"]) for n in (0, -1))
        elif "label" in node and node["label"] not in STANDING and not node.get("disabled"):
            yield node["custom_id"], None


@pytest.mark.parametrize("key", ["evilhack", "dnethack"])
async def test_a_full_pack_of_the_longest_names(start, game, key, monkeypatch):
    pack = longest_pack(load_variant(key))
    async with start(discord_message_commands=True) as discord:
        # An icon's markup counts towards the limit on text.
        create = discord.env.backend.create_application_emoji
        uploaded = {icon: create(name_of(icon)) for icon in all_icons()}
        icons = {icon: PartialEmoji(name=it.name, id=it.id) for icon, it in uploaded.items()}
        monkeypatch.setattr("bot.discord.emoji._uploaded", icons)
        ann, chat = discord.join("ann", nick=HOSTILE), Chat(game)
        chat.identity = Identity(f"discord:{ann.user.id}", HOSTILE)
        await chat.does(f"rules {key}")
        full = {"pack": pack, "stash": tuple(pack.items.values()), "torches": 48}
        for command in ("inv", "hero", "forge", "next", "cookbook", "explore"):
            for number in count():
                await change_hero(chat, **full)
                screen = (await ann.slash(command)).messages[-1]
                if not (taps := list(controls(screen))[number:]):
                    break
                custom_id, value = taps[0]
                tap = partial(ann.member.select, values=[value]) if value else ann.member.click
                assert (await tap(screen, custom_id=custom_id)).acknowledged
        await change_hero(chat, **full)
        listing = await ann.read_on(await ann.say("!inv"))
        assert not [name for _, item in pack if (name := item_name(item)) not in listing], listing
        assert_text_stays_text(discord)
