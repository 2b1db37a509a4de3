"""The rules that dNetHack's catalogue states for single items, as heroes meet them."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.features.answers.almanac.cards import describe
from bot.features.answers.almanac.loading import load_almanac
from bot.gamedata.loader import load_variant
from bot.rules.combat.fighters import hero_fighter, monster_fighter
from bot.rules.combat.readied import Matchup, with_readied
from bot.rules.combat.striking import Dummy, strike
from bot.rules.core.dice import QuickDice
from bot.rules.dungeon.mishaps import Averted, suffer
from bot.rules.effects.using import use
from bot.rules.guardians.challenge import level_at_the_door
from bot.rules.model.effects import Readied
from bot.rules.model.hero import new_hero
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import Coating, Item
from bot.rules.model.turn import Turn
from bot.store.documents import dump_hero, load_hero
from tests.support.granting import grant

DNETHACK = load_variant("dnethack")
HERO = new_hero(DNETHACK, datetime(2026, 1, 5, tzinfo=UTC), sandbox=False)


@pytest.fixture
async def knight(sandbox):
    await sandbox.does("rules dnethack")
    return sandbox


def after_using(name, hero=HERO, seed=1):
    pack, letter = hero.pack.add(Item.plain(DNETHACK.kinds[name]))
    turn = Turn(replace(hero, pack=pack), QuickDice(seed))
    use(turn, letter)
    return turn.hero


def met_with(readied, monster, **changes):
    foe = replace(monster_fighter(DNETHACK.bestiary[monster], 500), **changes)
    return with_readied(DNETHACK, readied, 6, Matchup(hero_fighter(HERO), foe)).foe


@pytest.mark.parametrize("line", ["use c", "use c on b"])
@pytest.mark.parametrize(
    ("hands", "stays_on"),
    [((), True), (("wish buckler", "wear d"), False), (("wish tsurugi", "wield d"), False)],
)
async def test_confused_enchanting_makes_worn_scales_a_shield(knight, line, hands, stays_on):
    await knight.does("wish red dragon scales", "wear b", "wish scroll of enchant armor", *hands)
    await knight.does("set confused on", line)
    pack = knight.hero.pack
    assert (pack["b"].kind.name, "b" in pack.worn) == ("red dragon scale shield", stays_on)


@pytest.mark.parametrize(
    ("potion", "harm"),
    [("sickness", "poison"), ("sleeping", "sleep"), *[(n, n) for n in ("blindness", "paralysis")]],
)
@pytest.mark.parametrize(("name", "verb"), [("dagger", "wield"), ("black signet ring", "wear")])
async def test_a_dip_gives_30_doses_and_a_hit_spends_one(knight, potion, harm, name, verb):
    await knight.does(f"wish {name}", f"{verb} b", f"wish potion of {potion}")
    assert f"(30 doses of {harm})" in await knight.does("dip b in c")
    await knight.does("strike resistant", "strike")
    assert knight.hero.pack["b"].coating == Coating(harm, 29)
    assert load_hero(DNETHACK, dump_hero(knight.hero)).pack == knight.hero.pack


def test_the_last_dose_ends_the_coating():
    dagger = replace(Item.plain(DNETHACK.kinds["dagger"]), coating=Coating("poison", 2))
    turn = Turn(replace(HERO, pack=replace(HERO.pack.put("b", dagger), wielded="b")), QuickDice(1))
    for left in (Coating("poison", 1), None):
        strike(turn, Dummy())
        assert turn.pack["b"].coating == left


@pytest.mark.parametrize("name", ["mace", "Fire Brand"])
async def test_what_takes_no_poison_leaves_the_potion(knight, name):
    await knight.does(f"wish {name}", "wish potion of sickness")
    assert "would do nothing" in await knight.is_refused("dip b in c")


@pytest.mark.parametrize(("beatitude", "drops"), [("uncursed", 2), ("cursed", 3)])
async def test_envy_makes_the_guardian_drop_its_pack(knight, beatitude, drops):
    await knight.does(f"wish {beatitude} Wage of Envy", "use b")
    assert len(knight.hero.pack.items) == 1
    await knight.does("fight")
    assert len(knight.hero.pack.items) == 1 + drops


async def test_greed_leaves_a_mass_to_smash(knight):
    assert "c) a golden mass" in await knight.does("wish Wage of Greed", "use b")
    assert "smashes open" in await knight.does("use c")
    assert len(knight.hero.pack.items) == 4


def test_poison_spray_kills_all_but_the_resistant_and_a_boss():
    spray = Readied("spellbook of poison spray")
    assert (met_with(spray, "xorn").hp, met_with(spray, "balrog").hp) == (0, 500)
    assert met_with(spray, "xorn", is_boss=True).hp == 380


async def test_a_guardian_can_be_scouted_and_slain_with_poison_spray(knight):
    await knight.does("set depth 36", "wish spellbook of poison spray")
    assert "poison spray" in await knight.does("scout")
    assert "for 640 damage" in await knight.does("cast poison spray", "fight")


def test_charm_calms_its_target_as_pacify_does():
    spells = (Readied(f"spellbook of {name} monster") for name in ("charm", "pacify"))
    assert [met_with(spell, "yeti").held_back for spell in spells] == [3, 3]


def test_rare_candy_gives_a_level_that_counts_against_guardians():
    hungry = replace(HERO, nutrition=1)
    heroes = [after_using("candy bar", hungry, seed) for seed in range(200)]
    lucky = [hero for hero in heroes if hero.level == HERO.level + 1]
    assert 4 <= len(lucky) <= 18
    doors = [level_at_the_door(hero, hero.guardian) for hero in (HERO, lucky[0])]
    assert doors[1] == doors[0] + 1
    assert replace(lucky[0], deepest=99).level == 30


@pytest.mark.parametrize(
    ("alignment", "piety", "hp_sins_and_piety", "holds"),
    [
        ("lawful", 20, (21, 4, 10), [77, 7]),
        ("lawful", 19, (20, 12, 5), [77, 7]),
        ("neutral", 20, (1, 12, 6), [7, 0]),
        ("chaotic", 20, (1, 4, 10), [0, 0]),
        ("unaligned", 10, (1, 14, -10), [0, 0]),
    ],
)
def test_the_scroll_of_law_goes_by_alignment(alignment, piety, hp_sins_and_piety, holds):
    calling = replace(HERO.calling, alignment=alignment)
    reader = replace(HERO, calling=calling, piety=piety, hp=1, max_hp=99)
    reader = replace(reader, pack=replace(reader.pack, wielded="b"))
    hero = after_using("gold scroll of law", reader)
    assert (hero.hp, hero.sins, hero.piety) == hp_sins_and_piety
    assert [met_with(hero.readied, foe).held_back for foe in ("balrog", "yeti")] == holds
    assert bool(met_with(hero.readied, "ice devil").natural) == (alignment != "lawful")


def test_an_oilskin_sack_keeps_water_off_the_pack():
    pack, _ = HERO.pack.add(Item.plain(DNETHACK.kinds["oilskin sack"]))
    turn = Turn(replace(HERO, pack=pack), QuickDice(1))
    suffer(turn, Mishap.RUST_TRAP)
    assert [type(event) for event in turn.events] == [Averted]


async def test_a_bag_of_holding_keeps_more_curios_from_the_junk(ann):
    await ann.does("rules dnethack")
    scrolls = ("fire", "earth", "taming", "genocide", "ward", "warding", "antimagic", "light")
    await grant(ann, *(f"scroll of {name}" for name in scrolls), "mirror", "figurine")
    assert "scroll of light" in await ann.does("inv junk")
    await grant(ann, "bag of holding")
    assert "scroll of light" not in await ann.does("inv junk")


async def test_detect_food_finds_food_and_feeds_nobody(knight):
    await knight.does("wish spellbook of detect food")
    before = knight.hero.nutrition
    await knight.does("cast detect food")
    assert (knight.hero.pack["c"].kind.category, knight.hero.nutrition) == ("food", before)


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("upgrade kit", "Both uses are look-up only"),
        ("magic chest", "shared store is look-up only"),
        ("black signet ring", "signs are look-up only"),
        ("spellbook of charm monster", "limit is look-up only"),
        ("droven cloak", "Heroes instead"),
        ("red dragon scale shield", "Heroes breathe free"),
    ],
)
def test_item_marks_a_rule_that_heroes_do_not_follow(name, mark):
    assert mark in describe(load_almanac(DNETHACK).entries[name]).summary
