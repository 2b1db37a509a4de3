import pytest


@pytest.mark.parametrize(
    ("setup", "line", "shown"),
    [
        ("wish holy water", "use holy water on hammer", "a) blessed blacksmith hammer"),
        ("wish holy water|set hammer cursed", "use b a", "a) blacksmith hammer"),
        ("wish unholy water", "use b on a", "a) cursed blacksmith hammer"),
        ("wish scroll of enchant weapon|wish axe", "use enchant weapon on axe", "c) +1 axe"),
        ("wish scroll of enchant armor|wish barding", "use scroll on barding", "c) +1 barding"),
        ("wish scroll of charging|set charges 1", "use charging", "(4 charges)"),
        ("wish scroll of darkness", "use b on the forge", "at the dark forge"),
        ("wish scroll of light|set lit off", "use b", "at the forge"),
        ("wish scroll of punishment", "use b", "heavy iron ball (chained)"),
        ("wish scroll of remove curse|set punished on", "use b", "c) heavy iron ball\n"),
        ("wish scroll of remove curse|wish cursed axe", "use b", "c) axe"),
        ("wish potion of healing|set hp 3|set strength 3", "quaff healing", "HP 20/20"),
        ("wish potion of polymorph", "quaff b", "polymorphed into"),
        ("wish food ration", "use ration", "nutrition 1700"),
        ("wish wand of wishing", "use wand", "owed 1 wish"),
        ("wish amulet of flying", "use amulet", "flying"),
        ("wish amulet of unchanging", "wear b", "unchanging"),
        ("wish ring of fire resistance", "use ring", "fire resistant"),
        ("wish helmet of fire resistance", "wear b", "fire resistant"),
        ("wish Fire Brand", "wield b", "fire resistant"),
        ("", "wish Amulet of Yendor", "carrying the Amulet"),
    ],
)
async def test_what_each_find_does(sandbox, setup, line, shown):
    async def state():
        return f"{await sandbox.does('inv')}\n{await sandbox.does('hero')}"

    await sandbox.does(*filter(None, setup.split("|")))
    assert shown not in (await state()).replace("amulet of ", "of").replace("of" + shown, "")
    await sandbox.does(line)
    assert shown in await state()


@pytest.mark.parametrize(
    ("setup", "line", "words"),
    [
        ("wish holy water", "use b", "write !use b on ITEM"),
        ("wish holy water|set hammer blessed", "use b on a", "would do nothing to the blessed"),
        ("wish scroll of enchant weapon|wish helmet", "use b on c", "would do nothing"),
        ("wish scroll of enchant weapon|wish +7 axe", "use b on c", "would do nothing"),
        ("wish scroll of light", "use b", "would do nothing here"),
        ("wish scroll of light", "use b on a", "without naming another"),
        ("wish potion of healing", "quaff b", "would do nothing here"),
        ("wish potion of polymorph", "use b on sink", "No sink is on the map"),
        ("wish axe", "use axe", "!inv supplies"),
        ("wish axe", "quaff axe", "name a potion"),
    ],
)
async def test_a_find_is_not_wasted(sandbox, setup, line, words):
    await sandbox.does(*setup.split("|"))
    assert words in await sandbox.is_refused(line)


async def test_taking_the_ring_off_ends_its_condition(sandbox):
    await sandbox.does("wish ring of fire resistance", "wear b", "remove b")
    assert not sandbox.hero.resists_fire


async def test_the_unchanging_keep_their_form(sandbox):
    await sandbox.does("set unchanging on", "wish potion of polymorph", "use b")
    assert sandbox.hero.form is None


async def test_an_artifact_shows_its_powers(sandbox):
    assert await sandbox.does("wish Fire Brand") == (
        "ann wishes for b) Fire Brand. "
        "Its powers: double fire damage and +1d5 to hit; resists fire."
    )
    assert "steel; 1d6 to small, 1d8 to large; double fire" in await sandbox.does("inv b")
