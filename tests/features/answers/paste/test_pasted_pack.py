import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.answers.paste.described_item import read_one
from bot.features.answers.paste.entries import MAX_ENTRIES
from bot.features.answers.paste.pasted_pack import MAX_FORGE_ITEMS, is_forge_material, read_pack
from bot.gamedata.loader import load_ruleset
from bot.gamedata.reference import load_appearances
from bot.text.bad_input import BadInput, as_for_sender
from bot.text.parse.cleanup import tidy, tidy_list
from bot.text.render.item_names import item_name

EVILHACK, HACKEM = load_ruleset("evilhack-0.9.3"), load_ruleset("hackem-1.3.0")

EVILHACK_LINES = {
    "a - a blessed +1 long sword (weapon in hand)": "blessed +1 long sword",
    "B - an uncursed very rusty corroded -2 axe.": "very rusty corroded -2 axe",
    "c - a greased rustproof +0 exceptional katana (40 aum)": "fixed exceptional katana",
    "d - a +0 dilithium crystal-studded mithril mace": "dilithium crystal-studded mithril mace",
    "d - a cursed ruby-studded magical mace": "cursed ruby-studded mace of fire",
    "e - a crystal dwarvish spear": "gemstone dwarvish spear",
    "f - a tempered fractured crystal plate mail": "fixed crystal plate mail",
    "g - 12 poisoned +2 crude arrows of fire (in quiver)": "12 +2 orcish arrows of fire",
    "h - a dagger of frost and searching": "dagger of frost",
    "i - an oilskin plate mail of fire resistance": "plate mail of oilskin",
    "j - a shield of reflection and warning and hunger": "shield of reflection and warning",
    "k - a runed hammer (0:3) (unpaid, 40 zorkmids)": "blacksmith hammer (3 charges)",
    "k - a blacksmith hammer (1:-1)": "blacksmith hammer (0 charges)",
    "l - a runed dagger named Sting": "Sting",
    "l - the blessed +3 Sting (weapon in hand, glimmering light blue)": "blessed +3 Sting",
    "m - a dagger named Sting": "dagger",
    "n - a runed broadsword named Stormbringer": "Stormbringer",
    "o - a knife named long sword of fire (0:3), honest": "knife",
    "p - a crude dagger called orcish of fire named Bob": "orcish dagger of fire",
    "q - a long samurai sword": "tsurugi",
    "r - an etched dagger": "dark elven dagger",
    "s - a +0 wakizashi (alternate weapon; not wielded)": "short sword",
    "t - 3 shito": "3 knives",
    "u - a set of spiked barding": "spiked barding",
    "v - a very heavy iron ball (chained to you)": "heavy iron ball",
    "w - an uncursed +0 pair of iron gauntlets (being worn; slippery)": "gauntlets",
    "reflection shield": "shield of reflection",
    "drow shield": "dark elven bracers",
}
HACKEM_LINES = {
    "a - a tough +1 cutlass": "+1 scimitar of toughness",
    "b - 7 razor cards (at the ready)": "7 shuriken",
    "c - a magical poisoned silver dart": "silver dart",
    "d - a helmet of of danger": "helmet of danger",
    "e - a plate mail versus stone and sonic resistance": "plate mail versus stone",
    "f - a +0 submachine gun (jammed) (burst mode) (wielded)": "submachine gun",
    "g - an iron chain": "iron chain",
    "h - 2 flint stones": "2 flint stones",
    "i) ) 3 parazonia": "3 parazonia",
    "j - a gemstone key named The Key of Law": "The Key of Law",
    "k - a scimitar named Reaver": "Reaver",
    "l - a short sword named Luck Blade": "Luck Blade",
    "m - 2 bottles of rum": "2 potions of booze",
    "n - a summon card - gnome lord": "scroll of create monster",
    "o - a rulebook of force bolt": "spellbook of force bolt",
    "bgf +3 SoR": "blessed fixed +3 shield of reflection",
}
PACK = """\
Coins
$ - 412 gold pieces
Weapons
a - a +1 long sword (weapon in hand)
b - 2 crude daggers named left, right (in quiver)
c - a runed dagger (alternate weapon; not wielded)

Armor
d - an uncursed +0 red-scaled plate mail (being worn)
e - a pair of leather gauntlets of fumbling
f - a dwarvish roundshield (unpaid, 13 zorkmids)
Potions
g - 2 potions called long sword
h - a ruby potion
Tools
i - a blacksmith hammer (0:3)
j - a bag named axe; spare containing 3 items
Gems/Stones
k - a red gem
"""


def summary(pack):
    return [(line.letter, item_name(line.item), line.in_use) for line in pack.lines]


@pytest.mark.parametrize(
    ("variant", "line", "printed"),
    [(EVILHACK, *row) for row in EVILHACK_LINES.items()]
    + [(HACKEM, *row) for row in HACKEM_LINES.items()],
)
def test_a_line_as_the_game_prints_it(variant, line, printed):
    assert item_name(read_one(variant, tidy(line))) == printed


@pytest.mark.parametrize("variant", [EVILHACK, HACKEM])
def test_every_look_gives_its_item_or_lists_its_candidates(variant):
    looks = load_appearances(variant)
    assert len(looks) > 50
    for look, names in looks.items():
        if len(names) > 1:
            with pytest.raises(BadInput) as refusal:
                read_one(variant, f"a - a cursed {look}")
            assert all(name in str(refusal.value) for name in names[:8])
        elif look not in variant.kinds:
            assert read_one(variant, f"a - a cursed {look}").kind.name == names[0]


@pytest.mark.parametrize(
    ("variant", "line", "complaint"),
    [
        (EVILHACK, "a runed broadsword of fire", "may be elven broadsword or runesword"),
        (EVILHACK, "a pair of gloves called fast", "may be gloves, dark elven gloves, "),
        (HACKEM, "a stone called luck", "may be .*luckstone"),
        (HACKEM, "a - a stone", "may be .*flint stone"),
        (HACKEM, "a broken crossbow", "may be .*shotgun"),
        (EVILHACK, "a red-scaled plate mail", "cannot be forged"),
        (EVILHACK, "tsurgi", "try tsurugi"),
        (EVILHACK, "dagger named Bob + spear", "knows no item"),
    ],
)
def test_what_cannot_be_pinned_down_is_refused(variant, line, complaint):
    with pytest.raises(BadInput, match=complaint):
        read_one(variant, line)


@pytest.mark.parametrize("prepare", [tidy_list, tidy], ids=["in lines", "flattened"])
def test_a_whole_inventory(prepare):
    pack = read_pack(EVILHACK, prepare(PACK))
    assert summary(pack) == [
        ("a", "+1 long sword", True),
        ("b", "2 orcish daggers", True),
        ("c", "elven dagger", True),
        ("f", "dwarvish roundshield", False),
        ("i", "blacksmith hammer (3 charges)", False),
    ]
    assert (pack.understood, pack.unread) == (12, 0)
    assert [*map(as_for_sender, pack.unclear)] == [
        'k) "red gem" may be ruby, garnet, jasper or worthless piece of red glass',
    ]


def test_a_typed_list():
    pack = read_pack(
        EVILHACK, "2 long swords, crude arrows; lnog sword, +1 +2 axe, 0 darts,, teapot"
    )
    names = [name for _, name, _ in summary(pack)]
    assert names == ["long sword", "long sword", "2 orcish arrows", "long sword"]
    assert [*map(as_for_sender, pack.guesses)] == ['"lnog sword" as long sword']
    assert [entry.text for entry in pack.unknown] == ["+1 +2 axe", "0 darts", "teapot"]


@pytest.mark.parametrize("variant", [EVILHACK, HACKEM])
@pytest.mark.parametrize(
    "line",
    [
        "a scroll labeled ELBIB YLOH",
        "a scroll of enchant weapon",
        "an ancient ring",
        "an iron wand",
        "a wand of fire (0:4)",
        "a spellbook called mace",
        "a rock mole corpse",
        "a statue of a gnome named Sting",
        "a crystal ball",
        "an oilskin sack",
        "a leather jacket",
        "a partly eaten stone giant corpse",
        "2 homemade tins of newt meat",
        "3 scrolls labeled ELBIB YLOH",
        "a small glob of gray ooze",
        'a T-shirt with text "I survived, and all I got was this shirt"',
        "a Hawaiian shirt with a volcano motif",
        "2 garnet stones",
        "a moist towel",
        "a helm of telepathy",
        "a set of red dragon scales",
    ],
)
def test_other_things_are_known_and_passed_over(variant, line):
    pack = read_pack(variant, f"a - {line}")
    assert (pack.lines, pack.understood, pack.unread, pack.unclear) == ([], 1, 0, [])


@given(st.text(st.sampled_from("ab -+,;()$:0123"), max_size=20))
def test_a_bad_line_never_spoils_the_rest(noise):
    pack = read_pack(EVILHACK, tidy_list(f"a - a mace\n{noise}\nb - an axe (wielded)"))
    assert summary(pack) == [("a", "mace", False), ("b", "axe", True)]


def test_only_forge_material_counts_towards_the_lower_limit():
    pack = read_pack(EVILHACK, "mace, " * MAX_FORGE_ITEMS + "apple, " * 300)
    assert (len(pack.lines), pack.understood) == (MAX_FORGE_ITEMS, MAX_FORGE_ITEMS + 300)
    with pytest.raises(BadInput, match="more than 100"):
        read_pack(EVILHACK, "60 maces, 60 axes")
    with pytest.raises(BadInput, match="more than 400"):
        read_pack(EVILHACK, "apple, " * (MAX_ENTRIES + 1))
    with pytest.raises(BadInput, match="More than 60 lines of that are no items of EvilHack"):
        read_pack(EVILHACK, "teapot, " * 61)


@pytest.mark.parametrize("entry", ["{} darts", "+{} dart", "dart (0:{})"])
def test_an_endless_number_spoils_nothing(entry):
    pack = read_pack(EVILHACK, entry.format("9" * 5000) + ", mace")
    assert pack.lines[-1].item.kind.name == "mace"


@pytest.mark.parametrize("variant", [EVILHACK, HACKEM])
def test_an_artifact_that_no_recipe_uses_is_not_its_base_item(variant):
    cookbook = variant.cookbook
    for name, artifact in variant.artifacts.items():
        if cookbook.using(artifact.kind) and not is_forge_material(variant, artifact):
            pack = read_pack(variant, f"a - a blessed {artifact.kind.name} named {name} (wielded)")
            assert (pack.lines, pack.artifacts) == ([], [name])


@pytest.mark.parametrize(
    ("variant", "text", "ordinary", "artifacts"),
    [
        (EVILHACK, "long sword named excalibur and long sword", ["long sword"], ("Excalibur",)),
        (EVILHACK, "mace named Bob and katana named Snickersnee", ["mace"], ("Snickersnee",)),
        (EVILHACK, "a - a crude dagger named Grimtooth", [], ("Grimtooth",)),
        (HACKEM, "a - a runed broadsword named Stormbringer", [], ("Stormbringer",)),
        (EVILHACK, "a - a mace named Excalibur", ["mace"], ()),
        (EVILHACK, "a - a long sword named Excalibur II", ["long sword"], ()),
        (EVILHACK, "a - a long sword called Excalibur", ["long sword"], ()),
        (EVILHACK, "a - a long sword named Thiefbane", ["long sword"], ()),
        (EVILHACK, "a - a mace named rock and dagger", ["mace"], ()),
        (EVILHACK, "mace named rock and roll", ["mace"], ()),
    ],
)
def test_only_its_own_name_on_its_own_base_makes_an_artifact(variant, text, ordinary, artifacts):
    pack = read_pack(variant, text)
    assert ([name for _, name, _ in summary(pack)], tuple(pack.artifacts)) == (ordinary, artifacts)


@pytest.mark.parametrize(
    "text",
    [
        *("3x +1 dart", "x3 +1 darts", "3 \u00d7 +1 dart", "+1 dart x3", "a +1 dart X 3"),
        *("+1 dart\u00d73", "+1 dart (x3)", "3 +1 darts x3", "+1 dart x3 (in quiver)"),
    ],
)
def test_ways_to_write_a_count(text):
    assert item_name(read_one(EVILHACK, text)) == "3 +1 darts"


def test_a_count_in_a_given_name_is_none_and_two_counts_must_agree():
    assert read_one(EVILHACK, "a - a dart named spare x3").quantity == 1
    assert read_one(EVILHACK, "a - a dart named spare (x3)").quantity == 1
    with pytest.raises(BadInput, match="contradicts"):
        read_one(EVILHACK, "2 darts x3")
