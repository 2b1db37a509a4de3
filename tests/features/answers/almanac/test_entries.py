"""Every entry of every almanac can be found and told."""

from collections import Counter
from statistics import median

import pytest

from bot.features.answers.almanac.cards import describe, is_look_up_only
from bot.features.answers.almanac.filters import select
from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.almanac.replies import MOST_LISTED, explanation
from bot.features.answers.almanac.search import find
from bot.gamedata.loader import VARIANT_KEYS, load_variant, real_game

IRC_LINE = 400


@pytest.fixture(params=VARIANT_KEYS)
def almanac(request):
    return load_almanac(real_game(load_variant(request.param)))


@pytest.fixture
def dnethack():
    return load_almanac(load_variant("dnethack"))


def test_the_catalogue_is_whole(dnethack):
    assert Counter(entry.section for entry in dnethack.entries.values() if entry.section) == {
        "weapons": 146,
        "armor": 125,
        "spellbooks": 48,
        "tools": 39,
        "scrolls": 29,
        "food": 14,
        "hellish items": 9,
        "rings": 2,
        "brand forms": 45,
        "dragon armor": 22,
        "artifacts": 2,
    }


@pytest.mark.parametrize(("key", "counts"), [("evilhack", (543, 64)), ("hackem", (614, 112))])
def test_a_real_game_has_all_of_its_objects_and_artifacts_and_no_others(key, counts):
    almanac = load_almanac(real_game(load_variant(key)))
    entries = [entry for entry in almanac.entries.values() if not entry.is_house_made]
    artifacts = [entry for entry in entries if entry.artifact]
    assert (len(entries) - len(artifacts), len(artifacts)) == counts
    assert all(entry.powers for entry in artifacts)


def test_every_thing_in_play_is_found(almanac):
    for name in (*almanac.variant.kinds, *almanac.variant.artifacts):
        (entry,) = find(almanac, name).entries
        assert entry.name == name.removeprefix("The ") or name in (entry.name, *entry.facts.aliases)


def test_every_entry_is_found_by_its_names(almanac):
    for entry in almanac.entries.values():
        for name in (entry.name.upper(), f"a {entry.name}", *entry.facts.aliases):
            match = find(almanac, name)
            assert (match.entries, match.guessed) == ((entry,), False), name


def test_every_entry_is_named_in_the_answer_to_its_looks(almanac):
    looks = [
        (look, entry)
        for entry in almanac.entries.values()
        for look in (
            *entry.facts.looks,
            *filter(None, [entry.facts.as_band]),
            *(look for group in entry.groups if not entry.artifact for look in group.looks),
        )
    ]
    assert len(looks) > 150
    for look, entry in looks:
        match = find(almanac, look)
        is_one_of_many = entry in match.entries and len(match.entries) > MOST_LISTED
        assert is_one_of_many or entry.name in explanation(match).summary, look


def test_each_brand_is_found_in_every_form(dnethack):
    for brand in dnethack.variant.brands:
        for kind in dnethack.variant.brand_forms:
            (entry,) = find(dnethack, f"{brand.brand.runes} {kind.name}").entries
            assert (entry.artifact, entry.kind) == (brand, kind)


def test_a_group_names_only_real_items_and_its_rule_is_told_of_each(almanac):
    for group in almanac.groups:
        members = almanac.members(group)
        assert members, group.name
        assert set(group.kinds) <= {member.name for member in members}
        assert all(group.rule in describe(member).summary for member in members)
        assert group.rule in explanation(find(almanac, group.name)).summary


def test_every_group_is_a_filter(almanac):
    for group in almanac.groups:
        assert set(almanac.members(group)) <= set(select(almanac, f"all {group.name}")), group.name


def test_a_skill_filter_is_not_widened_by_a_group_of_the_same_name(dnethack):
    assert {entry.kind.skill for entry in select(dnethack, "daggers")} == {"dagger"}


@pytest.mark.parametrize("key", ["evilhack", "hackem"])
def test_every_ingredient_and_result_has_a_cost_and_a_weight(key):
    almanac = load_almanac(real_game(load_variant(key)))
    cookbook = almanac.variant.cookbook
    for entry in almanac.entries.values():
        if cookbook.using(entry.thing) or cookbook.making(entry.thing):
            assert entry.facts.cost is not None, entry.name
            assert entry.facts.weight, entry.name


def test_a_typical_answer_fits_a_line_and_the_longest_two(almanac):
    lengths = [len(describe(entry).summary.encode()) for entry in almanac.entries.values()]
    assert median(lengths) < IRC_LINE * 0.7
    assert max(lengths) < IRC_LINE * 2


def test_few_of_dnethacks_entries_are_look_up_only():
    variant = load_variant("dnethack")
    assert 0 < sum(is_look_up_only(variant, kind) for kind in variant.kinds.values()) <= 40
