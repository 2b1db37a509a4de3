import pytest

from bot.game import Game
from bot.messages.request import SLASH
from tests.irc.stage import loop_clock, staged
from tests.irc.virtual_time import in_virtual_time

HAMMER = "e - a blacksmith hammer (0:3)"
WATER = "u - a potion of holy water"
SWORD = "a - a +1 long sword (weapon in hand)"
VALKYRIE = f"""\
a - a blessed rusty +3 long sword (weapon in hand)
h - 2 uncursed +0 short swords
l - an uncursed +0 mace of fire
c - an uncursed +3 small shield (being worn)
n - an uncursed +0 dwarvish helm (being worn)
o - an uncursed +2 mithril chain mail (being worn)
p - an uncursed +0 splint mail
r - an uncursed +0 helmet
{WATER}
{HAMMER}
x - an uncursed ruby
Brunhild the Skirmisher  St:18/02 Dx:14 Co:19 In:8 Wi:10 Ch:8 Lawful
Dlvl:12 $:310 HP:78(84) Pw:9(9) AC:-6 Xp:9/2811 T:8123"""


async def options(ann, *lines, who=""):
    await ann.send(f"canforge {who}", pasted="\n".join(lines))
    assert ann.reply.ok, ann.text
    return ann.reply.events[1]["options"]


async def advised(ann, *lines, who=""):
    """Returns each option as its item's name and the letters that it uses."""
    found = await options(ann, *lines, who=who)
    return [(o["item"]["artifact"] or o["item"]["name"], "".join(o["uses"])) for o in found]


async def test_a_valkyrie_is_told_three_things_and_then_the_rest(ann):
    katana, gauntlets, mail, *_ = await options(ann, VALKYRIE)
    assert ann.reply.summary.startswith(
        "Best upgrades for a Valkyrie in EvilHack 0.9.3, in the order to do them: "
        "First bless the hammer with holy water (u), for better odds. "
        "1. A blessed +3 iron katana, +1.5 damage over a: forge h + h (split with #adjust), "
        "then the new long sword + a, then affix x (49% for fire, +6 more). "
        "2. +2 mithril plate mail, +2 AC over o: forge p + o. "
        "3. Gauntlets of fire resistance, +1 AC and fire resistance: forge l + r; "
        "may cool the forge (17%). Assumed: fully trained skills, human, Luck 0."
    )
    assert (katana["uses"], katana["replaces"], katana["gain"]) == (["h", "a"], "a", 1.5)
    assert katana["gem"] == {"letter": "x", "chance": 0.49}
    assert (mail["item"]["material"], mail["item"]["enchantment"]) == ("mithril", 2)
    assert (gauntlets["replaces"], gauntlets["cools"]) == (None, 1 / 6)
    assert "plate mail (p + o" in ann.text


async def test_the_piece_is_what_odds_foretells_for_that_order(ann):
    (option,) = await options(ann, "b - a blessed mithril long sword", "c - a +1 long sword")
    await ann.does(f"odds {' + '.join(option['uses'])}")
    chances = ann.reply.events[0]["chances"]
    assert (chances["material"], chances["beatitude"]) == ({"mithril": 1}, {"blessed": 1})
    assert (option["item"]["material"], option["item"]["enchantment"]) == ("mithril", 1)


async def test_what_may_cool_the_forge_is_done_last_though_it_is_best(ann):
    pack = (SWORD, "b - a long sword of fire", "c - a helmet", "d - a helmet", HAMMER)
    assert await advised(ann, *pack) == [("katana", "ba"), ("large shield", "cd")]
    assert "1. A large shield" in ann.text


async def test_a_blessing_that_would_cost_the_enchantment_is_not_advised(ann):
    swords = ("a - a +5 long sword (weapon in hand)", "b - a +4 long sword")
    (option,) = await options(ann, *swords, HAMMER, WATER)
    assert option["item"]["enchantment"] == 5
    assert "before blessing the hammer" in ann.text
    assert "First bless" not in ann.text
    assert await options(ann, *swords, "e - a blessed blacksmith hammer (0:3)") == []


@pytest.mark.parametrize(
    ("water", "told", "quality"),
    [
        ("u - a potion of water", "The hammer is cursed", "inferior"),
        (WATER, "First uncurse the hammer with holy water (u).", "normal"),
        ("u - 2 blessed clear potions", "First bless the hammer with 2 holy water (u).", "normal"),
    ],
)
async def test_a_cursed_hammer_takes_one_potion_for_each_step(ann, water, told, quality):
    parts = ("a - a +1 mithril ring mail", "b - a ring mail", "c - a +2 scale mail (being worn)")
    more = ("d - a +4 helmet (being worn)", "f - a +4 mace", "g - a helmet")
    first, *_ = await options(ann, *parts, *more, "e - a cursed blacksmith hammer (0:3)", water)
    assert told in ann.text
    assert first["item"]["quality"] == quality


async def test_reflection_is_not_traded_unless_something_else_gives_it(ann):
    pack = (SWORD, "b - a +6 broadsword", "c - a shield of reflection (being worn)", HAMMER)
    assert await advised(ann, *pack) == []
    assert "Nothing here is an upgrade. Not advised: a +6 two-handed sword" in ann.text
    assert "as it costs your reflection." in ann.text
    found = await advised(ann, *pack, "d - an amulet of reflection (being worn)")
    assert [name for name, _ in found] == ["two-handed sword"]
    assert "you go without c (-2 AC)" in ann.text


async def test_a_lesser_power_that_is_lost_is_named(ann):
    pack = ("a - a ring mail of warning (being worn)", "b - a splint mail", "c - a +2 chain mail")
    assert (await advised(ann, *pack, HAMMER))[0][0] == "plate mail"
    assert "loses warning; c as it is gives +4 AC; weighs" in ann.text


MAIL = ("b - a splint mail", "c - a chain mail")
SHIELD = ("b - a helmet", "c - a helmet")


@pytest.mark.parametrize(
    ("pack", "who", "made", "is_advised"),
    [
        (MAIL, "role=barbarian", "plate mail", True),
        (MAIL, "role=wizard", "plate mail", False),
        ((*MAIL, "d - a ring mail (being worn)"), "role=priest", "plate mail", True),
        (MAIL, "role=monk", "plate mail", False),
        (MAIL, "race=elf", "plate mail", False),
        (MAIL, "race=giant", "plate mail", False),
        ((*MAIL, "d - a red-scaled ring mail (being worn)"), "", "plate mail", False),
        ((*MAIL, "d - a plate mail"), "", "plate mail", False),
        (SHIELD, "", "large shield", True),
        ((*SHIELD, "a - a battle-axe (weapon in hands)"), "", "large shield", False),
        ((*SHIELD, "a - a dagger (wielded in other hand)"), "", "large shield", False),
        (("b - a mace", "c - a helmet"), "", "gauntlets", True),
        (("b - a mace", "c - a helmet", "d - old gloves (being worn)"), "", "gauntlets", False),
        ((SWORD, "b - a +6 mace", "c - a mace"), "role=barbarian", "heavy mace", True),
        ((SWORD, "b - a +6 mace", "c - a mace"), "role=samurai", "heavy mace", False),
        ((SWORD, "b - a long sword"), "role=valkyrie", "katana", True),
        ((SWORD, "b - a long sword"), "role=knight", "katana", False),
    ],
)
async def test_advice_fits_the_character(ann, pack, who, made, is_advised):
    assert (made in dict(await advised(ann, *pack, HAMMER, who=who))) is is_advised


async def test_an_artifact_takes_a_charge_and_the_forge(ann):
    pack = ("a - the +3 Trollsbane", "b - Ogresmasher", "c - a small shield (being worn)")
    assert await advised(ann, *pack, HAMMER) == [("Ashmar", "ab")]
    assert "uses up Trollsbane and Ogresmasher" in ann.text
    assert "cools the forge" in ann.text
    assert await advised(ann, *pack, "e - a blacksmith hammer (0:0)") == []
    assert "as the hammer has no charge" in ann.text


async def test_mending_and_affixing_need_no_recipe(ann):
    pack = (SWORD, "b - a very rusty plate mail (being worn)", "x - a sapphire", "y - a red gem")
    mend, affix = await options(ann, *pack, HAMMER, who="dex=10 luck=0")
    assert (mend["action"], mend["gain"], mend["item"]["erosion"]) == ("mend", 2, (0, 0))
    assert (affix["action"], affix["uses"], affix["gem"]["chance"]) == ("affix", ["a", "x"], 0.3)
    assert "take off and dip b about 7 times" in ann.text


async def test_options_that_need_the_same_part_say_so(ann):
    pack = (SWORD, "d - a mace", "b - a helmet", "c - a ring mail (being worn)")
    assert {name for name, _ in await advised(ann, *pack, who="hackem")} == {
        "gauntlets",
        "scale mail",
    }
    assert "shares b with option 1" in ann.text
    assert "You need a hammer, and none is listed." in ann.text


async def test_a_wielded_potion_is_no_weapon_to_beat(ann):
    found = await options(ann, f"{WATER} (wielded)", "b - 2 long swords", HAMMER)
    assert [(each["item"]["name"], each["replaces"]) for each in found] == [("katana", "b")]


async def test_a_typed_list_is_measured_against_its_own_best(ann):
    await ann.does("canforge +3 long sword, mithril long sword, dagger")
    assert "+3 mithril katana, +2.5 damage over +3 long sword: forge +3 long sword + mi" in ann.text
    (option,) = ann.reply.events[1]["options"]
    assert (option["uses"], option["replaces"]) == ([], None)


async def test_by_touch_the_full_list_is_behind_a_button(ann):
    await ann.send("canforge", pasted=VALKYRIE, prefix=SLASH)
    assert not ann.reply.sections
    odds, whole = ann.reply.actions
    assert (odds.label, whole.label) == ("Odds of gauntlets", "List all 3")
    await ann.send(whole.command, prefix=SLASH)
    titles = [section.title for section in ann.reply.sections]
    assert titles[:2] == ["Other upgrades", "Can make now"]


@in_virtual_time
async def test_irc_gets_the_advice_in_two_lines_and_the_list_on_request(settings):
    async with Game.open(settings, clock=loop_clock) as game, staged(game, settings) as stage:
        for row in (*VALKYRIE.splitlines(), "canforge"):
            stage.whisper("ann", row)
        first, second = [await stage.link.reply("ann") for _ in range(2)]
        stage.whisper("ann", "more")
        third = await stage.link.reply("ann")
    assert "may cool the forge (17%)" in f"{first} {second}"
    assert ("(!more)" in first, "(!more)" in second) == (False, True)
    assert "One item away" in third


@pytest.mark.parametrize(
    ("dagger", "swords", "best"),
    [
        ("dagger", "short swords", "long sword"),
        ("dagger of fire", "short swords", "axe"),
        ("+3 dagger", "+1 short swords", "long sword"),
        ("+3 dagger", "cursed +1 short swords", "axe"),
    ],
)
async def test_an_element_and_a_curse_count_towards_the_shortlist(
    ann, monkeypatch, dagger, swords, best
):
    monkeypatch.setattr("bot.features.answers.advice.upgrades._WEAPONS_TRIED", 1)
    found = await advised(ann, f"a - a {dagger}", "b - a spear", f"c - 2 {swords}", HAMMER)
    assert [name for name, _ in found] == [best]
