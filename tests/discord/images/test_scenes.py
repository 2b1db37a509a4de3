import threading
import tomllib
from dataclasses import replace
from importlib.resources import files
from io import BytesIO

import pytest
from discord import PermissionOverwrite
from PIL import Image

from bot.discord.images import scenes, shapes
from bot.discord.images.attach import picture_of
from bot.gamedata.loader import all_variants, load_variant
from bot.messages.icons import Look, look_of
from bot.messages.pictures import BossPortrait, Chapter, Shelf, Showpiece
from bot.rules.model.items import Beatitude, Item

EVILHACK = load_variant("evilhack")
SABER = replace(Item.plain(EVILHACK.kinds["saber"]), material=EVILHACK.materials["mithril"])
SHELF = Shelf("Cookbook", (Chapter("swords", (2, None, 0)), Chapter("axes", (None, 3))))


def row_of(png, y):
    image = Image.open(BytesIO(png)).convert("RGB")
    return ["#" + bytes(image.getpixel((x, y))).hex() for x in range(image.width)]


def runs_of(colour, row):
    return "".join("x" if each == colour else " " for each in row).split()


@pytest.mark.parametrize(
    ("subject", "size", "alt_text"),
    [
        (
            Showpiece(SABER, "mithril saber", 2),
            (240, 240),
            "A drawing of the piece: mithril saber. Stars: 2.",
        ),
        (
            BossPortrait("Orcus", 40, 1200),
            (760, 150),
            "The face of Orcus, with 40 of 1,200 hit points left.",
        ),
        (SHELF, (760, 150), "A cookbook. Pages filled: 3 of 5. Stars: 5."),
        (Shelf("Cookbook", ()), (760, 150), "A cookbook. Pages filled: 0 of 0. Stars: 0."),
    ],
)
async def test_a_picture_is_small_described_and_drawn_once(subject, size, alt_text):
    picture = await picture_of(subject)
    assert (Image.open(BytesIO(picture.content)).size, picture.alt_text) == (size, alt_text)
    assert (await picture_of(subject)).content is picture.content


async def test_a_picture_is_drawn_off_the_event_loop(monkeypatch):
    monkeypatch.setattr(scenes, "draw_boss", lambda *_: threading.current_thread())
    assert (await picture_of(BossPortrait("Orcus", 1, 1))).content is not threading.current_thread()


@pytest.mark.parametrize("stars", [0, 1, 5])
def test_a_piece_shows_its_metal_and_its_stars(stars):
    png = scenes.draw_piece(Look("suit", "mithril", ""), stars)
    assert "#5cd6ff" in row_of(png, 90)
    assert len(runs_of("#ffd43b", row_of(png, 213))) == stars


def test_a_property_outshines_a_blessing():
    blessed = replace(SABER, beatitude=Beatitude.BLESSED)
    fiery = replace(blessed, object_property=EVILHACK.properties["fire"])
    looks = [look_of(item) for item in (SABER, blessed, fiery)]
    assert [look.aura for look in looks] == ["", "blessed", "fire"]
    assert len({scenes.draw_piece(look, 1) for look in looks}) == 3


def test_all_that_can_be_forged_has_a_figure():
    things = (thing for variant in all_variants() for thing in variant.cookbook.results)
    items = (item for item in map(Item.plain, things) if item.kind.is_gear)
    assert {look_of(item).form for item in items} <= {*shapes.WEAPONS, *shapes.ARMOR}


def test_each_boss_has_a_face():
    roster = tomllib.loads((files("data") / "boss/boss.toml").read_text())["roster"]
    assert [boss["name"] for boss in roster] == list(shapes.BOSSES)


@pytest.mark.parametrize(("hp", "pixels"), [(1000, 571), (500, 286), (1, 13), (0, 0)])
def test_the_bar_is_as_long_as_the_hit_points(hp, pixels):
    assert row_of(scenes.draw_boss("Orcus", hp, 1000), 105).count("#e5484d") == pixels


def test_each_page_is_a_cell_coloured_by_its_stars():
    row = row_of(scenes.draw_cookbook((0, 2, 2), 5), 100)[160:]
    assert [len(runs_of(colour, row)) for colour in ("#ffd43b", "#d8d2c0", "#3a3d44")] == [2, 1, 2]


@pytest.mark.parametrize("command", ["boss", "cookbook"])
@pytest.mark.parametrize("may_attach", [True, False])
async def test_a_strip_is_sent_only_where_files_are_allowed(start, command, may_attach):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        await ann.say("!forge")
        guild = ann.channel.guild
        allowed = {guild.default_role: PermissionOverwrite(attach_files=may_attach)}
        ann = replace(ann, channel=guild.create_text_channel("x", overwrites=allowed))
        answer = await ann.say(f"!{command}")
        assert answer.text
        assert [url.rpartition("/")[2] for url in answer.pictures] == [
            f"{command}.png"
        ] * may_attach
