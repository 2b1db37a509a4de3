"""`odds dip` and `odds quaff`."""

import pytest


async def test_the_answer_tells_only_what_can_happen(ann):
    assert await ann.does("odds dip very rusty corroded long sword luck=6") == (
        "In EvilHack 0.9.3, each dip of a very rusty corroded long sword at Luck 6 can mend it "
        "(30%), bless it (6.7%), cost you 3-24 HP (3.3%) and raise a lava demon (0.4%). "
        "Mending it takes 6.7 dips on average."
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("wiki dip very rusty corroded long sword", "takes 10.0 dips"),
        ("wiki dip club of fire", "destroy it (100%)"),
        ("dip club of fire in the forge", "It does not burn"),
        ("hackem dip tough club", "It does not burn"),
        ("dip Xiuhcoatl", "It does not burn"),
        ("dip red-scaled leather armor", "It does not burn"),
        ("dip deteriorated mithril dagger", "mend it (30%)"),
        ("dip rusty axe luck=-1", "blow up the forge (3.3%), cost you 1-30 HP (3.3%)"),
        ("dip bag of holding", "its contents fall out"),
        ("dip 3 potions of healing", "destroy one or more (100%) and cost you 1-6 HP (100%)."),
        ("hackem dip potion of healing", "It does not burn"),
        ("hackem dip potion of healing luck=-1", "destroy it (1.1%)"),
        ("dip blacksmith hammer (0:1) luck=6 xl=3", "hammer (1 charge) at Luck 6"),
        ("dip blacksmith hammer", "a blacksmith hammer at Luck 0"),
        ("dip Luck Blade luck 6", "bless it (6.7%)"),
        ("dip gauntlets of dexterity (being worn)", "still worn"),
        ("dip a tinning kit (0:67)", "It comes to no harm"),
        ("dip scroll of fire", "does nothing"),
        ("dip a scroll labeled ZELGO MER", "unless it is the scroll of"),
        ("dip oak wand", "destroy it (100%)"),
        ("hackem dip gilded wand luck=6", "bless it (6.7%)"),
        ("dip rusty ring of free action", "mend it (30%)"),
        ("dip wand of digging", "Its material goes with its look"),
        ("dip plate mail (being worn)", "can cost you 1-8 HP (100%). Take it off"),
        ("dip worn elven cloak", "cost you 2-36 HP (100%)"),
        ("dip heavy iron ball (chained to you)", "break the chain (12.5%)"),
        ("dip heavy iron ball (chained to you) luck=-1", "The chain holds"),
        ("1.2.2 dip pistol (jammed)", "No dip unjams it"),
        ("quaff", "takes all your hit points (100%)"),
        ("wiki quaff", "sip 5 nutrition (80%), gulp 50 (5%)"),
        ("hackem quaff as a phoenix", "a phoenix that drinks from a forge can sip 1-5 nutrition"),
    ],
)
async def test_answer(ann, question, answer):
    assert answer in await ann.does(f"odds {question}")


async def test_a_heros_own_armor_is_dipped_as_worn_and_by_the_pages(ann):
    text = await ann.does("sandbox on", "wish helmet", "wear b", "odds dip b")
    assert text.startswith("In EvilHack, each dip of a helmet, still worn,")


@pytest.mark.parametrize(
    ("question", "reason"),
    [("dip", "The item is missing"), ("quaff fountain", "drinking from a forge")],
)
async def test_refusal(ann, question, reason):
    assert reason in await ann.is_refused(f"odds {question}")
