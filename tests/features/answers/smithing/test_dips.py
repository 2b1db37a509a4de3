import pytest

NOTHING = {"repaired": 0, "blessed": 0, "lost": 0, "hurt": 0, "exploded": 0}


async def chances(ann, question):
    await ann.does(f"odds dnethack {question}")
    return {name: ann.reply.events[0][name] for name in NOTHING}


@pytest.mark.parametrize("rules", ["", "wiki "])
async def test_fire_brand_is_reshaped_at_no_risk(ann, rules):
    assert await chances(ann, f"{rules}dip Fire Brand luck=-3") == NOTHING
    assert "reshapes Fire Brand, with no roll and no risk" in ann.text
    assert ("3.25.0" in ann.text) is not bool(rules)


async def test_frost_brand_is_rolled_for_and_sent_to_a_fountain(ann):
    assert await chances(ann, "dip Frost Brand") == NOTHING | {"hurt": 1 / 30}
    assert "reshaped in a fountain" in ann.text


@pytest.mark.parametrize("who", ["race=dwarf", "race=gnome", "role=undead hunter"])
async def test_a_smiths_dip_has_no_roll(ann, who):
    assert await chances(ann, f"dip very rusty mace luck=9 {who}") == NOTHING | {"repaired": 1}
    assert "you can mend it, or melt it into 30 iron ingots" in ann.text
    assert "Assumed: Unskilled smithing" in ann.text


@pytest.mark.parametrize(
    ("level", "offer"),
    [
        ("basic", "There is nothing to mend, improve or melt"),
        ("skilled", "you can improve it to +2, or melt it into 40 iron ingots"),
        ("expert", "you can improve it to +5, or melt it into 40 iron ingots"),
    ],
)
async def test_what_a_smith_is_offered_goes_by_their_level(ann, level, offer):
    assert offer in await ann.does(f"odds dnethack dip +1 long sword smithing={level}")


@pytest.mark.parametrize(
    ("who", "mentions_smiths"), [("", True), ("race=elf", False), ("role=samurai", False)]
)
async def test_anyone_else_rolls_the_table(ann, who, mentions_smiths):
    rolled = NOTHING | {"repaired": 9 / 30 * 10 / 20, "blessed": 2 / 30, "hurt": 1 / 30}
    assert await chances(ann, f"dip rusty mace luck=10 {who}") == pytest.approx(rolled)
    assert ("A smith (a dwarf, gnome or Undead Hunter) has no roll" in ann.text) is mentions_smiths


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("dip worn plate mail race=dwarf", {"hurt": 1}),
        ("dip leather armor race=dwarf", {"lost": 1, "hurt": 1 / 30}),
        ("dip crystal plate mail race=dwarf", {"hurt": 1 / 30}),
        ("dip crystal plate mail role=undead hunter", {}),
        ("dip scroll of fire", {"hurt": 1 / 30}),
        ("dip flameproof leather armor", {"hurt": 1 / 30}),
        ("wiki dip mace race=dwarf", {"hurt": 1 / 30}),
    ],
)
async def test_where_a_smith_is_at_risk_too(ann, question, expected):
    assert await chances(ann, question) == NOTHING | expected


async def test_a_drink_names_the_version(ann):
    assert "In dNetHack 3.25.0, drinking" in await ann.does("odds dnethack quaff")
    assert "sip 1-5 nutrition (80%), gulp 1-50 (5%)" in ann.text


async def test_a_heros_own_item_gets_the_smiths_dip(ann):
    await ann.does("rules dnethack", "inv")
    letter = next(letter for letter, item in ann.hero.pack if any(item.erosion))
    assert await chances(ann, f"dip {letter}") == NOTHING | {"repaired": 1}
