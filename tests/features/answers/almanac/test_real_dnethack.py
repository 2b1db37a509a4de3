"""`!item` follows dNetHack 3.25.0. The table was printed from the game's compiled objects."""

from pathlib import Path

import pytest

from bot.features.answers.almanac.brand_forms import ranked_forms
from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.character import Character
from bot.gamedata.loader import load_ruleset, load_variant
from bot.rules.dnethack import build, smithing
from bot.rules.dnethack.smithing import Smith, WontMelt
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item
from bot.text.parse.item import read_item
from bot.text.render.item_names import item_name
from tools.recordings.reading import read_rows

REAL = load_ruleset("dnethack-3.25.0")
ROWS = read_rows(Path(__file__).with_name("dnethack-3.25.0-objects.tsv.xz"))
# The table's last columns were derived, and miss that the hammer's own list bans the sunrod.
next(row for row in ROWS if row["name"] == "sunrod")["smithable"] = "no"
OUR_WORDS = {
    "harvest": "farm implements",
    "bare hands": "bare-handed combat",
    "veggy": "vegetable",
    "blunt": "bludgeoning",
    "pierce": "piercing",
    "slash": "slashing",
    "upper": "upper body",
    "lower": "lower body",
}


def ours(cell):
    return [OUR_WORDS.get(word, word) for word in cell.split(",") if word]


def real(text):
    said = read_item(REAL, text)
    return said.build_real(REAL, said.thing)


def figures_of(row):
    """Returns the card's phrases for a row, and None for each that it must not have."""
    # The game adds 2 to each for the cloak's magic, after reading its table.
    magic = 2 * (row["name"] == "cloak of protection")
    covers = ", ".join(ours(row["dr_covers"].replace("upper,lower", "torso")))
    hit, odds = int(row["to_hit"] or 0), int(row["gen_prob"])
    armor = (
        row["ac"] and f"AC {int(row['ac']) + magic}, DR {int(row['dr']) + magic}, MC {row['mc']}"
    )
    return {
        armor: armor,
        f"{hit:+} to hit": hit,
        f"range {row['range']}": row["range"],
        f"DR covers {covers}": covers,
        f"{row['bulk']} armor": row["bulk"],
        ours(row["material"])[0]: True,
        f"weight {row['weight']}": int(row["weight"]),
        f"cost {row['cost']}": True,
        f"base size {row['size']}": True,
        f"{odds} in 1000 of its class": odds,
        "never random": not odds,
        "magical": row["magic"],
        "pre-identified": row["known_at_start"],
        f"expert traits: {row['expert_traits'].replace(',', ', ')}": row["expert_traits"],
    }


def smithing_of(row):
    if row["smithable"] != "yes":
        return "It cannot be smithed" if row["smithable"] == "no" else "Only an Undead Hunter can"
    needed = row["smithing_needed"]
    return "It can be smithed" + {"": ".", "none": " without"}.get(needed, f" at {needed}.")


def faults_in(row, card):
    heading, _, rest = card.partition("): ")
    phrases = [phrase.partition(" (named")[0] for phrase in rest.partition(". ")[0].split("; ")]
    for phrase, is_wanted in figures_of(row).items():
        if (phrase in phrases) != bool(is_wanted):
            yield phrase
    skill = ours(row["skill_or_slot"].partition(" (")[0])[0]
    if skill != "none" and f"({skill.removesuffix('s')}" not in heading:
        yield skill
    dice = row["small_damage"] and f"{row['small_damage']} small, {row['large_damage']} large"
    unwishable = "unwishable" * (row["wishable"] == "no")
    yield from (s for s in (dice, row["appearance"], unwishable, smithing_of(row)) if s not in card)
    ways = {way for way in (*OUR_WORDS.values(), "energy") if way in phrases[0].split(", ")}
    if dice and ways != set(ours(row["damage_types"])):
        yield row["damage_types"]


async def test_every_figure_of_the_games_table_comes_back(ann):
    faults = {}
    for row in ROWS:
        card = await ann.does(f"item dnethack {row['name']}")
        assert card.startswith(f"In dNetHack 3.25.0, {row['name']} (")
        faults[row["name"]] = list(faults_in(row, card))
    assert len(faults) == 403
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_ruleset_has_no_gear_that_the_game_lacks():
    assert {name for name, k in REAL.kinds.items() if k.is_gear} <= {row["name"] for row in ROWS}


def test_the_smithing_rules_offer_what_the_game_does():
    everything = frozenset(REAL.kinds.values())
    for row in ROWS:
        kind = REAL.kinds[row["name"]]
        able = [
            smithing.wont_make(REAL, Smith(Skill.EXPERT, patterns=everything, role=role), kind)
            is None
            for role in ("Valkyrie", "Undead Hunter")
        ]
        assert able == [row["smithable"] == "yes", row["smithable"] != "no"], kind.name
        if needed := row["smithing_needed"]:
            levels = (None, *Skill)
            least = next(s for s in levels if not smithing.wont_make(REAL, Smith(s), kind))
            assert ("none" if least is None else least.name.title()) == needed, kind.name


@pytest.mark.parametrize(
    ("text", "small", "large", "weight"),
    [
        ("large long sword", "1d10", "1d14", 80),
        ("gigantic long sword", "1d18", "1d22", 240),
        ("tiny dagger", "1d2", "1d2", 3),
        ("obsidian long sword", "1d10", "1d14", 30),
        ("lead long sword", "1d6", "1d10", 60),
        ("iron droven dagger", "1d6", "1d4", 6),
        ("golden mace", "1d12+1d2", "1d12", 45),
        ("small mace", "1d8", "1d8", 15),
        ("large trident", "1d10+3", "3d8", 50),
        ("large pick-axe", "1d8", "1d5", 320),
        ("Fire Brand (mace)", "1d10+1", "1d10", 22),
        ("Frost Brand (mace)", "1d12+1d2", "1d12", 22),
        ("large half moon axe", "2d12", "2d12", 160),
    ],
)
def test_size_and_material_change_dice_and_weight(text, small, large, weight):
    item = real(text)
    dice = [str(build.dice_of(item, large=large)) for large in (False, True)]
    assert (*dice, build.weight_of(item)) == (small, large, weight)


@pytest.mark.parametrize(
    ("text", "ac", "dr"),
    [
        ("mithril plate mail", 7, 7),
        ("golden plate mail", 4, 4),
        ("very rusty +3 plate mail", 5, 6),
        ("chipped +3 crystal plate mail", 7, 7),
        ("-3 plate mail", 5, 4),
        ("+2 tower shield", 6, 0),
        ("iron leather armor", 2, 3),
        ("iron top hat", 1, 2),
        ("thoroughly burnt cloak of protection", 2, 2),
    ],
)
def test_material_erosion_and_enchantment_change_ac_and_dr(text, ac, dr):
    assert build.defence_of(real(text))[:2] == (ac, dr)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("a - a +3 long sword (weapon in hand) {40}", "+3 long sword"),
        ("b - an uncursed small +0 leather armor (being worn) {20}", "small leather armor"),
        ("c - a stolen barded very tattered robe {15}", "very tattered robe"),
        ("d - a greased flaming green-steel chokuto", "flaming green steel long sword"),
        ("e - an acid-coated metallic axe of blasting", "metal axe of blasting"),
        ("f - a bladed spear {45}", "atgeir"),
        ("g - a bladed bronze mace", "bladed copper mace"),
        ("h - the +2 Fire Brand (dagger) {7}", "+2 Fire Brand (dagger)"),
        ("i - an obsidian ember-runed spear", "Fire Brand (spear)"),
        ("j - a pair of white gem high boots", "gemstone high boots"),
        ("k - 112 green-steel ingots {112}", "green steel ingot"),
        ("l - a cutlass", "scimitar"),
        ("m - an eclipse moon axe", "solar moon axe"),
    ],
)
def test_a_line_is_read_as_the_game_prints_it(line, name):
    assert item_name(real(line)) == name


def test_a_holy_weapon_is_blessed_and_will_not_melt():
    sword = real("a holy long sword")
    assert sword.beatitude == "blessed"
    assert smithing.wont_melt(REAL, Skill.EXPERT, sword) is WontMelt.PROPERTY


def test_a_heros_items_have_no_size_and_keep_the_catalogues_figures():
    played = load_variant("dnethack")
    assert read_item(played, "large long sword").thing is None
    assert played.kinds["crystal plate mail"].armor == 3


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("crystal plate mail", "The wiki has AC 3, DR 3."),
        ("wiki crystal plate mail", "In dNetHack, crystal plate mail (suit): AC 3, DR 3"),
        ("mithril plate mail", "The wiki has AC 5, DR 5 for a plain one."),
        ("Fire Brand vs Frost Brand", "small damage 32 vs 38; large damage 36 vs 42"),
        ("+2 Fire Brand", "(36/40 on average, with its bonus)"),
        ("a +3 long sword {40}", "+3 long sword (long sword skill)"),
        ("flaming long sword", "Not counted: flaming."),
        ("large long sword", "two-handed"),
        ("a pair of bronze combat boots", '3.25.0, "combat boots" may be speed boots'),
        ("magic marker", "In dNetHack, magic marker (tool): plastic; weight 2; cost 50."),
        ("green steel", "120% of the AC and DR; +2 faces to the dice of piercing or slashing"),
        ("best Brand forms for a valkyrie", "Valkyrie is the two-handed sword, at 47 a hit"),
        ("best Brand forms for a valkyrie", "crystal sword 45/51 (skilled)"),
        ("best Brand forms for a monk", "katar 38/44 (grand master)"),
        ("Fire Brand", "Reshaped at a forge. Wielded: fire resistance. Two-weapons with Frost"),
        ("speed boots", "Gives very fast speed. Its look is shuffled: combat boots, jungle boots,"),
        ("white vibrozanbato", "While charged, its 2d6 becomes 4d6+6."),
        ("pick-axe", "earth elementals and xorns. It can be smithed."),
        ("wiki dwarvish mattock", "For heroes, digging is a second chance of going down."),
        ("smithable armor", "smithable armor (34)"),
        ("best forgeable suits", "plate mail 12 (MC 3)"),
        ("best firearms", "heavy machine gun -4 to hit (volleys of 8, range 20)"),
        ("best one-handed Frost Brand forms role=valk", "is the crystal sword, at 51 a hit"),
    ],
)
async def test_a_fact_is_told(ann, question, fact):
    assert fact in await ann.does(f"item dnethack {question}")


@pytest.mark.parametrize(
    ("name", "hint"),
    [("Excalibur", "!item evilhack Excalibur"), ("tsurugi", "!item dnethack wiki tsurugi")],
)
async def test_what_is_lacking_gets_a_link_and_a_hint_but_no_other_games_figures(ann, name, hint):
    refusal = await ann.is_refused(f"item dnethack {name}")
    assert f"search={name}" in refusal
    assert hint in refusal


@pytest.mark.parametrize("forms", ["Brand forms", "form of Fire Brand"])
async def test_brand_forms_need_no_variant(ann, forms):
    reply = await ann.does(f"item best {forms} for a valkyrie")
    assert reply.startswith(f"Forgebot lists no {forms.lower()} for EvilHack 0.9.3. In dNetHack")
    assert "for a Valkyrie is the two-handed sword, at 47 a hit" in reply


async def test_a_question_about_what_is_lacking_gets_no_other_games_figures(ann):
    refusal = await ann.is_refused("ask dnethack how much does Grayswandir weigh")
    assert "nethackwiki.com" in refusal
    assert "45" not in refusal


async def test_the_json_has_dr_mc_and_the_rules(ann):
    told = []
    for version in ("", "wiki"):
        (event,) = (await ann.send(f"item dnethack {version} plate mail")).events
        told.append([event[field] for field in ("ac", "dr", "mc", "rules")])
    assert told == [[6, 6, 3, "dnethack-3.25.0"], [5, 5, 3, "dnethack"]]


def test_forms_are_ranked_within_a_characters_calling_and_skills():
    def caps(role, race=None):
        brand = Item.plain(REAL.artifacts["Fire Brand"])
        forms = ranked_forms(load_almanac(REAL), Character(role, race), brand)
        return {form.brand.kind.name: form.cap for form in forms}

    assert not {"mace", "odachi"} & set(caps("Valkyrie"))
    assert caps("Valkyrie")["long sword"] == "skilled"
    assert "odachi" in caps("Samurai")
    assert (caps("Wizard")["club"], caps("Wizard", "gnome")["club"]) == ("skilled", "expert")
