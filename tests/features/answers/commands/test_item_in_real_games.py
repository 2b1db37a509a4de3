"""The `item` command on EvilHack's and Hack'EM's materials, artifacts and best gear."""

import pytest


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("mithril plate mail", "AC 8, MC 2; mithril; weight 131; cost 3000"),
        ("mithril ring mail", "AC 4, MC 2"),
        ("gray-scaled plate mail", "AC 12"),
        ("mithril katna", "+2 mithril (7.5/8.5 on average)"),
        ("mithril katana vs steel katana", "mithril katana vs steel katana: "),
        ("+3 exceptional katana vs tsurugi", "small damage 11.83 vs 9.83"),
        ("+3 exceptional katana vs tsurugi", "to-hit +5 vs +2"),
        ("rustproof +2 long sword of fire", "cost 250"),
        ("long sword of fire", "+1d5+3 fire damage"),
        ("helmet of fire resistance", "Its property gives fire resistance."),
        ("hackem long sword of burden", "weight 320"),
        ("+3 ring of protection", "Gives protection."),
        ("green dragon scales", "give 5 AC and sickness resistance"),
        ("cloak of protection", "AC 3, MC 3"),
        ("barding", "AC 3 for a steed"),
        ("food ration", "nutrition 800"),
        ("bow", "the damage is that of what it fires"),
        ("ruby", "as a sling's shot"),
        ("scroll of darkness", "there is no scroll of darkness. For Forgebot's heroes"),
        ("holy water", "potion of water"),
        ("Tempest", "do not resist shock: +1d10 to hit and +1d24 shock damage."),
        ("Tempest", "Forged from Cleaver + Mjollnir."),
        ("Dramborleg", "Against any foe: +1d8 damage. Against demons: +1d8 to hit."),
        ("hackem Excalibur", "Against any foe: +5 to hit and +10 damage."),
        ("Gauntlets of Purity", "Gives Strength 25."),
        ("hackem 1.2.2 katana", "These figures are from Hack'EM 1.3.0."),
        ("mithril", "+2 damage on piercing or slashing weapons; next to iron, +1 AC"),
        ("mithril vs steel", "steel (metal): +1 or +2 damage"),
        ("excellence", "the object property excellence gives luck"),
        ("dnethack Fire Brand dagger", "Fire Brand (dagger)"),
        ("silver", "+1d20 to demons"),
        ("dnethack silver", "Usual for"),
        ("dnethack wiki mithril katana", "figures only in the usual material"),
        ("silver armor", "Usually silver: shield of reflection. Can be silver: "),
        ("drow armor", "dark elven helm, dark elven chain mail"),
        ("artifacts by damage", "Mjollnir 18"),
        ("best forgeable armor by AC", "crystal plate mail 7"),
        ("best forgeable weapon", "mithril tsurugi 12"),
        ("hackem best armor for a monk", "robe of protection"),
        ("best weapon for a valk", "(up to expert)"),
        ("bullet", 'has nothing called "bullet", but has sling bullet'),
    ],
)
async def test_a_fact_is_told(ann, question, fact):
    assert fact in await ann.does(f"item {question}")


@pytest.mark.parametrize(
    ("question", "absent"),
    [
        ("Amulet of Yendor", "lava demon"),
        ("artifacts by cost", "Yendor"),
        ("scrolls", "darkness"),
        ("elven armor", "dark elven"),
        ("weapons by least damage", "bow "),
        ("best armor", "fumbl"),
        ("best armor for a monk", "mail"),
        ("best armor for a druid", "mithril"),
        ("best weapon for a priest", "sword"),
    ],
)
async def test_what_does_not_belong_is_left_out(ann, question, absent):
    assert absent not in await ann.does(f"item {question}")


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("cloth katana", "A katana cannot be cloth; choose steel, wood"),
        ("hackem superior katana", "In Hack'EM 1.3.0, a katana has no quality"),
        ("dnethack insight", 'Forgebot has no entry for "insight"'),
        ("dnethack wiki best armor for monk", "Forgebot has roles only for the real game; ask"),
        (
            "best armor for a jedi",
            '"jedi" is no role or race in EvilHack 0.9.3; choose Archeologist',
        ),
    ],
)
async def test_refusal(ann, question, reason):
    assert (await ann.is_refused(f"item {question}")).startswith(reason)


async def test_a_pasted_letter_keeps_its_adjectives(ann):
    line = "a - a +2 superior mithril katana (weapon in hand)"
    paste = (await ann.send("canforge", pasted=line)).paste
    assert "(10.5/11.5 on average)" in (await ann.send("item a", last_paste=paste)).summary


async def test_a_plan_can_be_for_the_best_weapon(ann):
    assert "mithril tsurugi" in await ann.does("plan best weapon from nothing")


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("item dagger of frost", ["cost 104", "Its property gives"]),
        (
            "item dagger of frost and searching",
            ["of frost and searching", "cost 504", "properties give"],
        ),
        ("item dagger of frost and searching and warning", ["cost 1004"]),
        ("item dagger of frost and frost", ["cost 104"]),
        (
            "item oilskin plate mail of fire resistance",
            ["oilskin and fire resistance", "cost 1100"],
        ),
        ("item hackem dagger of fire and burden", ["weight 80"]),
        (
            "odds spear + dagger of frost and searching",
            ["makes axe of frost and searching"],
        ),
    ],
)
async def test_every_property_of_an_item_is_read(ann, line, facts):
    answer = await ann.does(line)
    assert [fact for fact in facts if fact not in answer] == [], answer


async def test_a_wish_for_two_properties_is_not_granted_by_half(sandbox):
    assert "one property at most" in await sandbox.is_refused("wish dagger of frost and searching")


async def test_launchers_are_ranked_apart_from_what_they_fire(ann):
    launchers, shots = (await ann.send("item hackem best firearms")).sections
    assert launchers.entries[:2] == ("sniper rifle +4 to hit", "shotgun +3 to hit")
    assert shots.entries[0] == "rocket 26.75"
    assert "the best firearms, by to-hit" in ann.reply.summary
    assert "the best bows tie on to-hit" in await ann.does("item best bows")


async def test_hackems_disabled_role_is_not_offered(ann):
    refusal = await ann.is_refused("item hackem best weapon for a cartomancer")
    assert "choose Archeologist, Barbarian, Caveman," in refusal


@pytest.mark.parametrize("key", ["evilhack", "hackem"])
async def test_what_is_harmful_is_not_ranked_even_among_few(ann, key):
    ranked = await ann.does(f"item {key} best gloves")
    assert "gauntlets of power" in ranked
    assert "fumbling" not in ranked
