import pytest

from bot.game import Game
from bot.messages.request import SLASH
from tests.irc.stage import loop_clock, staged
from tests.irc.virtual_time import in_virtual_time

HAMMER = "k - an uncursed smithing hammer {40}"
SWORD = "a - a blessed rusty +1 long sword (weapon in hand) {40}"
RING_MAIL = "o - an uncursed +0 ring mail (being worn) {125}"
MITHRIL = "u - 200 uncursed mithril ingots {200}"
BRAND = "F - the blessed +0 Fire Brand (weapon in hand) {30}"
EXPERT = "race=dwarf smithing=expert"
VALKYRIE = f"""\
Inventory: 1290/1000 weight (17/52 slots)
Coins
$ - 310 gold pieces {{3}}
Amulets
A - an uncursed circular amulet (being worn) {{20}}
Weapons
{SWORD}
b - an uncursed +0 dagger (alternate weapon; not wielded) {{10}}
h - 2 uncursed +0 short swords {{60}}
i - a large crude spear {{50}}
j - an uncursed +0 flaming mace {{30}}
{HAMMER}
Armor
{RING_MAIL}
p - an uncursed +0 small splint mail {{100}}
r - an etched helmet {{30}}
Comestibles
d - an uncursed slime mold {{5}}
Potions
g - 2 murky potions {{40}}
Rings
l - an uncursed +1 ring of protection (on left hand) {{3}}
Tools
s - an uncursed +0 pick-axe {{80}}
Belts
B - an uncursed kidney belt {{25}}
Gems
{MITHRIL}
w - 25 uncursed iron ingots {{25}}
Brunhild the Skirmisher  St:18/10 Dx:14 Co:19 In:8 Wi:10 Ch:8   Lawful
Dlvl:12 $:310 HP:78(84) Pw:9(9) Br:5 AC:2  DR:3  Exp:5 T:8123
Weapon Skills
    long sword             [Skilled / Expert]
    smithing               [Skilled / Expert]"""


async def options(ann, *lines, who=EXPERT):
    await ann.send(f"canforge dnethack {who}", pasted="\n".join(lines))
    assert ann.reply.ok, ann.text
    return ann.reply.events[1]["options"]


async def advised(ann, *lines, who=EXPERT):
    found = await options(ann, *lines, who=who)
    return [(o["action"], o["item"]["name"], "".join(o["uses"])) for o in found]


def section(ann, title):
    return next((each.entries for each in ann.reply.sections if each.title.startswith(title)), ())


async def test_a_screen_is_read_whole_and_answered_with_advice_first(ann):
    await ann.send("canforge", pasted=VALKYRIE)
    assert ann.reply.summary.startswith(
        "Best upgrades for a Valkyrie in dNetHack 3.25.0, in the order to do them: "
        "1. A +2 mithril tower shield, +7 AC: make it of 100 mithril ingots; weighs 100 more. "
        "2. +2 mithril banded mail, +4 AC and +2 DR over o: make it of 87 mithril ingots. 3. "
    )
    for words in (
        "gives 200 mithril and 235 iron ingots",
        "From your paste: Valkyrie, Skilled smithing.",
        "Read 18 items. Not in the tables, so not melted: A, l and B.",
        "Unidentified, so left out: r.",
    ):
        assert words in ann.reply.summary
    assert section(ann, "Ingots") == (
        "200 mithril held",
        "25 iron held",
        "60 iron from h) 2 short swords",
        "50 iron from i) large orcish spear",
        "100 iron from p) small splint mail",
        "80 iron from s) pick-axe (not counted)",
    )
    assert "banded mail (175 iron or 87 mithril)" in section(ann, "Can make now")
    assert ann.reply.events[0]["unread"] == 0
    assert ann.reply.takes_two_lines
    assert "melts small splint mail into 100 iron ingots" in await ann.does("uses p")


@pytest.mark.parametrize(
    ("mark", "is_plain"),
    [("a - a mace {30}", True), ("a - a mace\nHP:9(9) AC:2  DR:3", True), ("a - a mace", False)],
)
async def test_a_pack_that_is_plainly_dnethacks_needs_no_name(ann, mark, is_plain):
    await ann.send("canforge", pasted=mark)
    assert ("dNetHack 3.25.0" in ann.reply.summary) is is_plain


@pytest.mark.parametrize(
    ("asked", "line", "hint"),
    [
        ("evilhack", "a - a mace {30}", "dnethack"),
        ("evilhack", "a - a smithing hammer", "dnethack"),
        ("dnethack", "a - a blacksmith hammer (0:3)", "evilhack"),
    ],
)
async def test_a_pack_of_another_game_than_was_named_gets_a_hint(ann, asked, line, hint):
    await ann.send(f"canforge {asked}", pasted=line)
    assert [each.command for each in ann.reply.suggestions] == [f"canforge {hint}"]


async def test_a_dumplog_gives_the_character_and_leaves_out_bags_and_spells(ann):
    dumplog = (
        "Gimli, lawful male dwarven Nobleman\nLatest messages\n  x - a plate mail {225}.\n"
        "Your inventory\n  Weapons\n  a - a +0 mace {30}\n  t - a sack {215}\n\n"
        "Contents of the sack:\n  200 uncursed iron ingots\n\n"
        "Your skills at the end\n    smithing      [Basic]\n"
    )
    await ann.send("canforge dnethack", pasted=dumplog)
    assert "From your paste: dwarf, Noble, Basic smithing." in ann.text
    assert "Bags are left out." in ann.text
    assert section(ann, "Ingots") == ("30 iron from a) mace",)


async def test_a_line_that_is_not_understood_is_quoted(ann):
    await options(ann, "a - a frobnicator {5}", "b - the blessed +1 Excalibur {40}")
    assert 'Not understood: a) "a frobnicator {5}"' in ann.text
    assert "Artifacts with no figures here: b." in ann.text


@pytest.mark.parametrize(
    ("who", "best"),
    [
        ("race=human", None),
        ("race=dwarf", None),
        ("smithing=basic", "ring mail"),
        ("smithing=skilled", "banded mail"),
        ("smithing=expert", "plate mail"),
        ("race=gnome skill=expert", "banded mail"),
    ],
)
async def test_the_best_suit_goes_by_the_smiths_level(ann, who, best):
    found = await advised(ann, HAMMER, "u - 900 iron ingots {900}", who=who)
    assert next((name for _, name, _ in found if name.endswith("mail")), None) == best


async def test_an_option_has_its_figures(ann):
    held = "u - 112 uncursed mithril ingots {112}"
    (plate,) = await options(ann, "k - a blessed smithing hammer {40}", RING_MAIL, held)
    assert (plate["gain"], plate["dr"], plate["ingots"], plate["replaces"]) == (8, 7, 112, "o")
    made = plate["item"]
    assert (made["name"], made["enchantment"], made["beatitude"]) == ("plate mail", 5, "blessed")


@pytest.mark.parametrize(("held", "is_enough"), [(111, False), (112, True)])
async def test_one_ingot_too_few_is_too_few(ann, held, is_enough):
    await options(ann, f"u - {held} mithril ingots")
    assert ("plate mail" in ann.reply.events[0]["makes"]) is is_enough


async def test_stacks_that_differ_in_beatitude_are_not_pooled(ann):
    await options(ann, "u - 60 blessed mithril ingots", "v - 60 uncursed mithril ingots")
    assert "plate mail" not in ann.reply.events[0]["makes"]


async def test_the_options_never_spend_more_than_there_is(ann):
    found = await options(ann, HAMMER, MITHRIL)
    assert [(o["item"]["name"], o["ingots"]) for o in found] == [
        ("plate mail", 112),
        ("dwarvish roundshield", 40),
        ("gauntlets", 12),
        ("dwarvish helm", 20),
    ]


@pytest.mark.parametrize(
    ("who", "action", "gain"),
    [("smithing=basic", "mend", 1), ("smithing=skilled", "improve", 2), (EXPERT, "improve", 5)],
)
async def test_what_is_wielded_is_mended_and_improved(ann, who, action, gain):
    (option,) = await options(ann, SWORD, HAMMER, who=who)
    assert (option["action"], option["gain"], option["uses"]) == (action, gain, ["a"])
    assert "Wield hammer k to dip." in ann.text


async def test_someone_who_is_no_smith_melts_and_improves_nothing(ann):
    assert await options(ann, SWORD, HAMMER, "b - a mace {30}", who="role=samurai") == []
    assert "that gives no ingots. Nothing here is an upgrade." in ann.text
    assert "Only a dwarf, gnome or Undead Hunter melts or improves things." in ann.text
    assert "With good Luck, dips may mend a" in ann.text


async def test_a_spare_that_needs_no_work_is_pointed_out(ann):
    await options(ann, RING_MAIL, "p - a +0 plate mail {225}", who="race=human")
    assert "Better than what you wear, with no forging: p." in ann.text


async def test_a_name_may_begin_with_a_propertys_word(ann):
    await options(ann, "a - an uncursed +0 prayer-warded wrapping (being worn) {3}")
    assert ann.reply.events[0]["unread"] == 0


@pytest.mark.parametrize(
    "line",
    [
        "b - a +5 two-handed sword {150}",
        "b - a +0 flaming two-handed sword {150}",
        "b - a two-handed sword named Giantslayer {150}",
        "b - a +0 two-handed sword (alternate weapon; not wielded) {150}",
        "b - a +0 pair of gauntlets of power {150}",
        "b - a +0 plate mail {225}",
    ],
)
async def test_what_will_not_melt_or_has_a_use_is_never_melted(ann, line):
    found = await advised(ann, SWORD, HAMMER, line)
    assert [each for each in found if each[0] == "forge"] == []


async def test_scrap_is_melted_for_an_upgrade(ann):
    found = await advised(ann, SWORD, HAMMER, "b - a +4 mace {30}")
    assert ("forge", "gauntlets", "b") in found


@pytest.mark.parametrize(
    ("lines", "who"),
    [
        (["o - an uncursed +0 gray dragon scale mail (being worn) {150}"], EXPERT),
        (["o - an uncursed +5 reflective ring mail (being worn) {125}"], EXPERT),
        (["o - the uncursed +0 Dragon Plate (being worn) {225}"], EXPERT),
        ([], "smithing=expert race=elf"),
        ([], "smithing=expert role=wizard"),
    ],
)
async def test_no_suit_is_advised_that_would_cost_a_power_or_do_harm(ann, lines, who):
    found = await advised(ann, *lines, HAMMER, "u - 900 iron ingots {900}", who=who)
    assert [name for _, name, _ in found if name.endswith("mail")] == []


async def test_a_gnomes_armor_takes_half_the_ingots(ann):
    await options(ann, "u - 88 iron ingots", who="race=gnome smithing=skilled")
    assert "banded mail (87 iron)" in section(ann, "Can make now")


async def test_a_weapon_is_advised_only_within_the_players_skills_and_hands(ann):
    pack = ("a - a +5 dagger (weapon in hand) {10}", HAMMER, "u - 900 iron ingots {900}")
    shield = "c - a +5 tower shield (being worn) {200}"
    skills = "dagger   [Basic / Expert]\ntwo-handed sword   [Skilled / Expert]"
    for lines, is_advised in (
        (pack, False),
        ((*pack, skills), True),
        ((*pack, shield, skills), False),
    ):
        found = await options(ann, *lines, who=f"{EXPERT} role=wizard")
        assert any(o["replaces"] == "a" for o in found) is is_advised
        assert ("takes both hands" in ann.text) is is_advised


async def test_a_brand_is_reshaped_only_to_a_form_that_is_open(ann):
    assert await advised(ann, BRAND, who="role=valkyrie race=human") == []
    assert "Fire Brand's best form is a two-handed sword, once" in ann.reply.summary
    assert (
        section(ann, "Fire Brand's best forms for a Valkyrie")[0] == "two-handed sword 47 (expert)"
    )
    carried = "b - a +0 two-handed sword {150}"
    (option,) = await options(ann, BRAND, carried, who="role=valkyrie race=human")
    assert (option["action"], option["item"]["name"]) == ("reshape", "two-handed sword")
    assert option["gain"] == 11
    assert "dip F in a forge" in ann.text


async def test_a_missing_hammer_is_named(ann):
    await options(ann, SWORD)
    assert "You need a smithing hammer, and none is listed." in ann.text


async def test_a_tap_gets_the_advice_and_a_button_for_the_rest(ann):
    await ann.send("canforge smithing=expert", pasted=VALKYRIE, prefix=SLASH)
    (whole,), makes = ann.reply.actions, ann.reply.events[0]["makes"]
    assert (ann.reply.blocks, whole.command) == ((), "canforge all smithing=expert")
    await ann.does(whole.command)
    assert ann.reply.events[0]["makes"] == makes
    assert ann.reply.summary.startswith("In dNetHack 3.25.0, that gives 200 mithril")


async def test_a_heros_pack_gets_the_list_without_advice(ann):
    assert "For heroes of dNetHack, that gives" in await ann.does(
        "rules dnethack", "inv", "canforge"
    )
    assert [event["kind"] for event in ann.reply.events] == ["stock"]


async def test_a_role_of_another_game_is_refused(ann):
    assert "has no Jedi" in await ann.is_refused("canforge dnethack mace role=jedi")


@in_virtual_time
async def test_irc_gets_all_the_advice_in_two_lines(settings):
    async with Game.open(settings, clock=loop_clock) as game, staged(game, settings) as stage:
        for row in (*VALKYRIE.splitlines(), "canforge"):
            stage.whisper("ann", row)
        first, second = [await stage.link.reply("ann") for _ in range(2)]
    assert "Best upgrades for a Valkyrie in dNetHack 3.25.0" in first
    assert "Unidentified, so left out: r." in f"{first} {second}"


@pytest.mark.parametrize(("race", "takes_both"), [("gnome", True), ("dwarf", False)])
async def test_a_weapon_takes_both_hands_by_the_size_of_its_wielder(ann, race, takes_both):
    pack = ("a - a +0 dagger (weapon in hand) {10}", HAMMER, "u - 25 iron ingots {25}")
    skills = "trident   [Skilled / Expert]"
    assert ("forge", "trident", "") in await advised(ann, *pack, skills, who=f"race={race}")
    assert ("takes both hands" in ann.text) is takes_both


@pytest.mark.parametrize("line", ["e - an uncursed +0 smithing hammer", "x - 12 iron ingots"])
async def test_a_smiths_kit_shows_a_pack_to_be_dnethacks(ann, line):
    await ann.send("canforge", pasted=f"a - a long sword\n{line}")
    assert "dNetHack 3.25.0" in ann.reply.summary
    assert not ann.reply.suggestions


@pytest.mark.parametrize("line", ["canforge evilhack", "plan evilhack katana"])
async def test_an_answer_for_what_may_be_the_wrong_game_says_so_first(ann, line):
    await ann.send(line, pasted="a - a long sword\nb - a long sword\ne - a smithing hammer")
    assert ann.reply.summary.startswith("That looks like a pack from dNetHack")


@pytest.mark.parametrize(
    ("other", "is_alone"), [("a - a +5 mace", True), ("a - a +5 war hammer", False)]
)
async def test_a_hammer_cannot_work_on_itself(ann, other, is_alone):
    await options(ann, HAMMER, other)
    assert ("k) smithing hammer to +5, with a second hammer in hand" in ann.text) is is_alone
    assert "With a second one-handed hammer" in await ann.does(f"odds dnethack dip k {EXPERT}")


@pytest.mark.parametrize(
    ("who", "thing", "is_known"),
    [
        ("race=dwarf", "dwarvish roundshield", True),
        ("race=gnome", "dwarvish roundshield", False),
        ("race=gnome", "dwarvish helm", True),
        ("race=elf", "elven helm", True),
        ("race=drow", "droven chain mail", True),
        ("race=orc", "orcish helm", True),
        ("race=dwarf", "orcish helm", False),
        ("role=monk", "shuriken", True),
    ],
)
async def test_a_race_or_a_role_starts_out_knowing_its_own_gear(ann, who, thing, is_known):
    text = await ann.does(f"recipe dnethack {thing} {who}")
    assert ("You must have identified one." not in text) is is_known


@pytest.mark.parametrize(
    ("junk", "melts", "is_missed"),
    [
        (["b - a +0 two-handed sword"], "b) two-handed sword (150)", False),
        (["b - a +0 two-handed sword", "c - a +2 battle-axe"], "b) two-handed sword (150)", False),
        (["b - a +0 dagger"], "p) plate mail (225)", True),
    ],
)
async def test_a_plan_melts_the_least_valuable_and_names_it(ann, junk, melts, is_missed):
    pack = [HAMMER, RING_MAIL, "p - an uncursed +0 plate mail", *junk]
    await ann.send(f"plan dnethack kite shield {EXPERT}", pasted="\n".join(pack))
    assert f"1. Melt {melts} into" in ann.text
    assert ("That melts p, better than what you wear." in ann.text) is is_missed


@pytest.mark.parametrize(("more", "is_advised"), [("", True), ("(1 of 2)", False)])
async def test_nothing_is_advised_while_a_missing_page_may_hold_better(ann, more, is_advised):
    found = await options(ann, "a - 300 iron ingots", "b - a smithing hammer", more)
    assert bool(found) is is_advised
