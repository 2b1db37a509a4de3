from datetime import timedelta

import pytest

from tests.support.granting import grant


@pytest.fixture
async def knight(sandbox):
    await sandbox.does("rules dnethack")
    return sandbox


@pytest.fixture
async def wizard(ann):
    await ann.does("rules dnethack")
    return ann


@pytest.mark.parametrize(
    "name", ["force bolt", "Force Bolt", "forcebolt", "bolt", "b", "force bolt at the yeti"]
)
async def test_ways_to_name_a_spell(knight, name):
    await knight.does("wish spellbook of force bolt")
    assert "learns force bolt and casts force bolt" in await knight.does(f"cast {name}")
    assert "The book is used up." in knight.text


async def test_a_spell_takes_energy_that_time_gives_back(wizard, clock):
    await grant(wizard, "spellbook of detect monsters", "spellbook of fireball")
    assert "(energy 0/10)" in await wizard.does("cast detect monsters")
    assert "within 3 hours" in await wizard.is_refused("cast detect monsters")
    assert "can hold only 10" in await wizard.is_refused("cast fireball")
    clock.now += timedelta(minutes=100)
    assert "5 of 10 energy" in await wizard.does("cast")


async def test_soulstones_quicken_recovery_while_carried(wizard, clock):
    await grant(wizard, "spellbook of detect monsters", "Spiritual soulstone")
    await wizard.does("cast detect monsters")
    clock.now += timedelta(minutes=60)
    assert "6 of 10 energy" in await wizard.does("cast")


async def test_a_robe_makes_spells_cheaper(knight):
    assert "healing 5" in await knight.does("wish spellbook of healing", "cast")
    assert "healing 4" in await knight.does("wish robe", "wear robe", "cast")


async def test_fireball_teaches_fire_storm_too(knight):
    assert "learns fireball and fire storm" in await knight.does(
        "wish spellbook of fireball", "use b"
    )
    assert "may be fireball or fire storm" in await knight.is_refused("cast fire")


async def test_antimagic_stops_spells_until_a_confused_reading_ends_it(knight):
    await knight.does("wish 2 scrolls of antimagic", "wish spellbook of force bolt", "use b")
    assert "antimagic" in await knight.is_refused("cast force bolt")
    await knight.does("set confused on", "use b", "cast force bolt")


async def test_what_is_readied_opens_the_next_guardians_fight_and_is_then_gone(knight):
    await knight.does("wish scroll of fire", "use b")
    assert "and the scroll of fire" in await knight.does("scout")
    assert "opens with the scroll of fire for 42 damage" in await knight.does("fight")
    assert "opens with" not in await knight.does("fight")


async def test_what_a_guardian_would_not_feel_keeps(knight):
    await knight.does("set depth 7", "wish scroll of fire")
    assert "fire giant will not feel it" in await knight.does("use b")
    await knight.does("fight")
    assert knight.hero.readied


async def test_one_thing_is_readied_and_replacing_it_takes_a_word(knight):
    await knight.does("wish scroll of fire", "wish scroll of ward", "use b")
    assert "confirm" in await knight.is_refused("use c")
    await knight.does("use c confirm")
    assert {knight.hero.readied.name} == knight.hero.wards


async def test_warding_needs_a_known_ward_unless_it_is_read_confused(knight):
    await knight.does("wish scroll of warding")
    assert "would do nothing" in await knight.is_refused("use b")
    assert "is learnt" in await knight.does("set confused on", "use b")


async def test_scout_says_when_a_supply_would_help(knight):
    await knight.does("wish Fire Brand", "wish Wage of Wrath", "wield b", "set depth 15")
    assert "the Wage of Wrath, readied" in await knight.does("scout")
    assert "use c" in [hint.command for hint in knight.reply.suggestions]


async def test_use_all_takes_the_plain_gains_and_leaves_the_rest(wizard):
    await grant(wizard, "chest", "spellbook of sleep", "scroll of magic mapping", "scroll of fire")
    await wizard.does("use all")
    names = {item.kind.name for _, item in wizard.hero.pack}
    assert "scroll of fire" in names
    assert not names & {"chest", "spellbook of sleep", "scroll of magic mapping"}
    assert (wizard.hero.spells, wizard.hero.torches) == ({"spellbook of sleep"}, 11)
    assert "plain gain" in await wizard.is_refused("use all")


async def test_a_tool_spends_charges_or_what_it_works_on(knight):
    await knight.does("wish tin opener", "wish crystal ball", "use c")
    assert "no charge left" in await knight.is_refused("use c")
    assert "takes a tin" in await knight.is_refused("use b")
    await knight.does("wish tin", "use b")
    assert [item.kind.name for _, item in knight.hero.pack][1:] == ["tin opener", "crystal ball"]


async def test_a_blaster_takes_four_recharges(knight):
    await knight.does("set role tourist", "wish hand blaster", "wish 5 power packs", "wield b")
    for _ in range(4):
        await knight.does("strike", "use c on b")
    await knight.does("strike")
    assert "would do nothing" in await knight.is_refused("use c on b")


@pytest.mark.parametrize(
    ("setup", "line", "shown"),
    [
        ("wish scroll of enchant armor|wish red dragon scales", "use b on c", "scale shield"),
        ("wish scroll of consecration|wield a", "use b", "hammer of consecration"),
        ("wish cursed scroll of consecration|wield a", "use b", "hammer of desecration"),
        ("wish scroll of resistance", "use b", "explodes"),
        ("wish scroll of ward", "use b", "holds the foe off"),
    ],
)
async def test_reading_while_confused(knight, setup, line, shown):
    assert shown in await knight.does(*setup.split("|"), "set confused on", line)


async def test_an_angry_god_gives_no_gift(knight):
    await knight.does(
        "wish 2 scrolls of consecration", "wish cursed Wage of Greed", "use b", "use c"
    )
    assert "out of favour" in await knight.does("hero")
    await knight.does("wish katana", "offer katana")
    assert (knight.hero.pack.brands, knight.hero.sins) == ([], 4)


async def test_applying_the_hammer_starts_forging(ann):
    await ann.does("inv")
    assert await ann.does("use a") == await ann.does("forge")


async def test_item_marks_what_can_only_be_looked_up(knight):
    assert "only be looked up" in await knight.does("item saddle")
    assert "only be looked up" not in await knight.does("item figurine")


async def test_curios_past_a_few_are_junk(wizard):
    scrolls = ("fire", "earth", "taming", "genocide", "ward", "warding", "antimagic", "light")
    await grant(wizard, *(f"scroll of {name}" for name in scrolls), "mirror", "figurine")
    junk = await wizard.does("inv junk")
    assert "scroll of light" in junk
    assert "genocide" not in junk


async def test_use_all_tells_of_the_paper_that_it_spends(ann):
    await ann.does("rules dnethack")
    await grant(ann, "magic marker", "scroll of blank paper")
    assert "magic marker (using up a scroll of blank paper)" in await ann.does("use all")


async def test_a_full_sandbox_is_not_told_to_wish_for_a_book(knight):
    assert "!wish" in await knight.does("cast")
    await knight.does(f"wish {knight.hero.pack.free_letters} maces")
    assert "!wish" not in await knight.does("cast")
