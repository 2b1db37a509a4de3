"""dNetHack's almanac agrees with what its items do in play."""

from bot.features.answers.almanac.cards import describe
from bot.features.answers.almanac.loading import load_almanac
from bot.gamedata.loader import load_variant
from bot.text.render.item_names import item_name
from tests.rules.workbench import item

DNETHACK = load_variant("dnethack")
WORN = [kind for kind in DNETHACK.kinds.values() if kind.slot]
GRANTED = {"flying": "grants", "unchanging": "grants", "slime-proofing": "wards_off"}


def test_every_power_of_what_is_worn_works_or_is_marked():
    entries = load_almanac(DNETHACK).entries
    for kind in WORN:
        for power in set(kind.powers) - set(DNETHACK.combat.powers):
            if power in GRANTED:
                assert getattr(kind, GRANTED[power]), kind.name
            else:
                assert f"{power} is look-up only" in describe(entries[kind.name]).summary


def test_the_almanac_and_play_agree_on_how_far_armor_enchants():
    entries = load_almanac(DNETHACK).entries
    assert all(entries[kind.name].facts.enchant_limit == kind.enchant_limit for kind in WORN)


def test_every_shuffled_look_is_marked():
    shuffled = [group for group in load_almanac(DNETHACK).groups if group.effects]
    assert shuffled
    assert all("look-up only" in group.rule for group in shuffled)


def test_names_show_the_material_wherever_the_catalogue_says_so():
    for entry in load_almanac(DNETHACK).entries.values():
        is_named = entry.facts.names_material in ("always", "identified")
        assert entry.artifact or entry.kind.names_material == is_named, entry.name
        if is_named:
            name = item_name(entry.item)
            assert name == f"{entry.item.material.name} {entry.name}"
            assert item(name, "dnethack") == entry.item


def test_the_catalogue_marks_only_the_rules_that_do_nothing_in_play():
    marked = {
        entry.kind.skill if entry.kind.skill in ("dagger", "knife", "axe") else entry.name
        for entry in load_almanac(DNETHACK).entries.values()
        if entry.section == "weapons" and "look-up only" in describe(entry).summary
    }
    assert marked == {"dagger", "knife", "axe", "kamerel vajra"}
