from datetime import timedelta

import pytest

from tests.support.chat import Chat
from tests.support.granting import grant


@pytest.fixture
async def knight(sandbox):
    await sandbox.does("rules dnethack")
    return sandbox


async def test_reshaping_keeps_enchantment_and_beatitude(knight):
    await knight.does("wish blessed +3 Fire Brand", "wish katana")
    assert "It could be: katana or smithing hammer" in await knight.does("dip fire brand")
    await knight.does("reshape b into katana", "inv b")
    assert "the blessed +3 Fire Brand (katana): obsidian; ember-runed katana" in knight.text
    assert "Collected:\n  katana\n  long sword" in await knight.does("cookbook forms")


@pytest.mark.parametrize(
    "line",
    [
        "reshape axe",
        "reshape into an axe",
        "reshape B to AXE",
        "reshape b axe",
        "reshape fire brand axe",
        "reshape the ember-runed long sword into axe",
    ],
)
async def test_ways_to_ask_for_a_new_form(knight, line):
    assert "Fire Brand into an axe" in await knight.does("wish Fire Brand", "wish axe", line)


async def test_a_form_is_known_by_having_held_one_or_by_skill(knight):
    await knight.does("wish Fire Brand")
    assert "hold one once, or become Skilled at axe" in await knight.is_refused("reshape axe")
    await knight.does("wish axe", "drop axe", "reshape axe", "set skill skilled", "reshape lance")


async def test_frost_brand_matches_its_twin_and_is_reshaped_at_a_fountain(knight):
    await knight.does("wish spear named Fire Brand", "reshape smithing hammer")
    assert "came as a spear" in await knight.is_refused("wish axe named Frost Brand")
    assert "Frost Brand (spear)" in await knight.does("wish Frost Brand")
    assert "!goto fountain" in await knight.is_refused("reshape c into smithing hammer")
    await knight.does("goto fountain", "dip c", "reshape smithing hammer", "wield c + b", "strike")
    assert "and with Fire Brand" in knight.text
    assert "costs 10 movement" in knight.text
    assert "!goto forge" in await knight.is_refused("reshape b into spear")


async def test_a_brand_as_gauntlets_reshapes_again_unless_worn(knight):
    await knight.does("wish crystal gauntlets named Fire Brand", "wear b")
    assert knight.hero.resists_fire
    assert "!remove b" in await knight.is_refused("reshape smithing hammer")
    await knight.does("remove b", "reshape smithing hammer")


async def test_an_altar_gives_a_brand(ann, clock):
    await ann.does("rules dnethack", "wish dagger")
    await grant(ann, "2 scrolls of consecration")
    await ann.does("use consecration", "use consecration")
    for _ in range(40):
        hints = (await ann.send("next")).suggestions
        if hints and "rubble" in await ann.does(hints[0].command):
            break
        clock.now += timedelta(hours=12 * (not hints))
    assert "In the rubble lies" in ann.text
    assert any(map(ann.hero.pack.holds, ann.hero.variant.brands))


async def test_a_new_calling_costs_torches_keeps_the_pack_and_closes_forms(ann, clock):
    await ann.does("rules dnethack", "hero new samurai", "wish odachi named Fire Brand")
    assert "takes 24 torches" in await ann.is_refused("hero new Tourist")
    clock.now += timedelta(days=1)
    assert await ann.does("hero new Kensei, elven") == (
        "ann is now a chaotic elven Kensei. The training took 24 torches. "
        "Now h) is Fire Brand. Forms 2/60. A first here!\n"
        "New in reach: axe, dagger and more. !make all"
    )
    assert "wand of wishing" in await ann.is_refused("wish katana")


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("forms Samurai", "For a Samurai, a Brand has 61 forms."),
        ("forms android", "never as a gift:\n  diskos"),
        ("forms neutral incantifier kensei", "devil fist\n  elven mace\n  kamerel vajra\n  sunrod"),
        ("forms odachi", "by reshaping, only a Samurai. It is closed to a lawful human Knight."),
        ("forms pistol for an undead hunter", "as a gift, nobody; by a wish or by reshaping, only"),
        ("forms katana", "It is open to a lawful human Knight. To shape it, hold one once"),
        ("forms elven scimitar", "only an elven Kensei"),
    ],
)
async def test_forms(knight, question, words):
    assert words in await knight.does("inv", question)


async def test_forms_answers_a_player_of_another_variant_and_makes_no_hero(ann):
    assert "For any hero, a Brand has 56 forms." in await ann.does("forms")
    assert ann.hero is None


@pytest.mark.parametrize(
    ("setup", "line", "words"),
    [
        ("hero", "hero new orc Valkyrie", "choose human, dwarf, incantifier or yuki-onna"),
        ("hero", "hero new chaotic Knight", "choose lawful"),
        ("hero", "hero new plumber", "no role, race or alignment"),
        ("hero", "forms robe", "No Brand can be a robe"),
        ("hero", "forge a b", "joins no two items"),
        ("hero", "reshape axe", "no Brand"),
        ("hero", "wish vibroblade", "Only a Tourist"),
        ("hero", "wish odachi named Fire Brand", "Only a Samurai"),
        ("hero", "wish poisoned mace", "has no poison"),
        ("hero", "wish iron leather armor", "choose leather"),
        ("wish axe", "reshape b into dagger", "no reshaping an axe"),
        ("wish axe|wish Fire Brand", "wield b + c", "only to its twin"),
        ("wish axe|wish halberd", "wield b c", "two one-handed weapons"),
        ("wish rakuyo-saber|wish +1 rakuyo-dagger", "use b", "same enchantment"),
        ("wish crystal helm|wear b", "quaff", "!remove b"),
        ("wish leather armor", "dip b in the fountain", "does nothing for"),
        ("wish Frost Brand", "dip b in fountain", "!goto fountain"),
        ("wish 5 daggers|wish scroll of enchant weapon", "use c on 1 dagger", "takes all"),
        ("wish 9 +3 elven arrows|wish rakuyo", "drop junk", "Nothing in"),
        (
            "wish Fire Brand|wish Frost Brand|wish scroll of consecration|use d",
            "offer b confirm",
            "no artifact to give",
        ),
        ("rules hackem", "set role Tourist", "Only dNetHack"),
        ("rules hackem", "reshape a into axe", "dNetHack's"),
    ],
)
async def test_refusals(knight, setup, line, words):
    await knight.does(*setup.split("|"))
    assert words in await knight.is_refused(line)


@pytest.mark.parametrize(
    ("whole", "parts"),
    [
        ("+2 rakuyo", ["rakuyo-saber", "rakuyo-dagger"]),
        ("double force-blade", ["force blade", "force blade"]),
        ("force sword (7 charges)", ["force whip"]),
    ],
)
async def test_what_unlatches_latches_back_the_same(knight, whole, parts):
    await knight.does("set role Tourist", f"wish {whole}")
    before = knight.hero.pack.items
    await knight.does("use b")
    assert [held.kind.name for held in knight.hero.pack.in_use] == parts
    await knight.does("use b")
    assert knight.hero.pack.items == before


@pytest.mark.parametrize(
    ("setup", "shown"),
    [
        ("wish power pack|wish vibroblade (0 charges)", "vibroblade (60 charges)"),
        ("wish effigy|set punished on", "c) ball\n"),
        ("wish Health soulstone|set hp 1", "HP 20/20"),
        ("wish scroll of resistance", "fire resistant"),
        ("wish scroll of consecration", "altar at depth 1"),
        ("wish scroll of punishment", "ball (chained)"),
        ("wish flying boots", "flying"),
    ],
)
async def test_consumables(knight, setup, shown):
    await knight.does("set role Tourist", *setup.split("|"), "use b")
    assert shown in "\n".join([await knight.does(line) for line in ("inv", "hero", "map")])


async def test_a_brand_given_must_be_open_to_the_friend_and_binds_its_twin(ann, game):
    bob = Chat(game, "bob")
    await bob.does("rules dnethack", "inv")
    await ann.does("rules dnethack", "hero new samurai", "wish odachi named Fire Brand")
    assert "closed to bob" in await ann.is_refused("give bob h")
    await ann.does("reshape axe", "give bob h")
    assert "came as an axe" in await bob.is_refused("wish katana named Frost Brand")
