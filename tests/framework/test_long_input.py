"""Long and awkward input gets the right answer for a bounded amount of work.

`tools/bench/inputs.py` has the timings.
"""

import pytest

from bot.features.night.rounds.forge.reading import split_dips
from bot.framework.arguments import MAX_INPUT, MAX_LIST
from bot.gamedata.loader import load_variant
from bot.play.resolve import held_item, held_pair
from bot.registry import REGISTRY
from bot.rules.model.pack import LETTERS
from bot.text.bad_input import BadInput
from bot.text.parse.cleanup import tidy
from bot.text.parse.item import read_item
from bot.text.parse.variant_names import take_variants


@pytest.fixture
def calls_of(monkeypatch):
    def watch(module, name):
        calls, real = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: calls.append(given) or real(*given))
        return calls

    return watch


@pytest.fixture
async def swordsmith(sandbox):
    """Has a pack full of long swords, no two alike."""
    for n in range(sandbox.hero.pack.free_letters):
        rust = ("", "rusty", "very rusty", "thoroughly rusty")[n % 4]
        await sandbox.does(f"wish {rust} {'corroded' * (n % 3 == 0)} +{n % 5} iron long sword")
    assert len(sandbox.hero.pack.items) == len(LETTERS)
    return sandbox


@pytest.mark.parametrize("command", REGISTRY.commands, ids=lambda command: command.name)
async def test_every_command_refuses_a_line_past_its_limit(ann, command):
    limit = MAX_LIST if command.takes_list else MAX_INPUT
    assert f"within {limit}" in await ann.is_refused(f"{command.name} {'a ' * limit}")


@pytest.mark.parametrize("command", ["forge", "wield", "odds", "recipe"])
async def test_a_line_twice_as_long_is_cut_in_no_more_places(ann, calls_of, command):
    readings = calls_of(held_pair, "read_item")
    await ann.is_refused(f"{command} {'x ' * 99}")
    at_half_length = len(readings)
    await ann.is_refused(f"{command} {'x ' * 198}")
    assert 0 < len(readings) <= 2 * at_half_length


@pytest.mark.parametrize(
    "line",
    [
        f"{'the ' * 12}dagger {'the ' * 12}spear",
        f"dagger {'uncursed ' * 12}spear",
        f"dagger named {'x ' * 150}+ spear",
        f"dagger named {'x, ' * 100}x + spear",
    ],
    ids=["articles", "adjectives", "a long name", "commas in a name"],
)
def test_a_wordy_pair_is_still_cut_between_its_items(line):
    variant = load_variant("evilhack")
    readings = held_pair.splits(line) or held_pair.splits_at_a_space(variant, line)
    one, other = readings[-1]
    assert "dagger" in one
    assert read_item(variant, other).thing.name == "spear"


async def test_advice_is_worked_out_for_one_reading_only(ann, calls_of):
    guesses = calls_of(held_item, "things_like")
    assert 'no "dager"' in await ann.is_refused(f"forge {'dager + ' * 45}dager")
    assert len(guesses) == 1


async def test_a_pack_of_one_kind_is_not_previewed_pair_by_pair(swordsmith, calls_of):
    previews = calls_of(held_pair, "preview")
    assert "name one by its letter" in await swordsmith.is_refused("forge long sword + long sword")
    assert "forges" in await swordsmith.does("forge katana")
    assert len(previews) < 2 * len(LETTERS)


async def test_a_letter_listed_over_and_over_is_looked_up_and_dropped_once(ann, calls_of):
    before = (await ann.send("inv")).hero.pack
    lookups = calls_of(held_item, "mention_in")
    await ann.does(f"drop {'b,' * 199}b")
    assert set(before.items) - set(ann.hero.pack.items) == {"b"}
    assert len(lookups) == 1


async def test_a_filter_may_be_said_over_and_over(ann):
    briefly = await ann.does("item silver weapons by weight")
    at_length = await ann.does(f"item {'silver ' * 50}weapons by weight")
    assert at_length.partition(" by ")[2] == briefly.partition(" by ")[2] != ""


async def test_a_calling_may_be_said_over_and_over(ann):
    await ann.does("rules dnethack")
    briefly = await ann.does("forms elven scimitar")
    assert await ann.does(f"forms {'a ' * 150}elven scimitar") == briefly


def test_dips_are_found_after_any_number_of_fillers():
    assert split_dips(f"a+b {'and then ' * 40}dip 2") == ("a+b", 2)


def test_a_long_number_is_no_count_of_dips():
    with pytest.raises(BadInput, match="Dips take a number"):
        split_dips(f"a+b {'0' * 300}2 dips")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  \"long  sword\" `+` 'dagger' '' ", "long sword + dagger"),
        (
            "\x1b[1mdag\u200bger\x1b[0m \u200b \u2018thief\u2019s\u2019\t\u22121",
            "dagger thief's -1",
        ),
    ],
)
def test_tidying_is_the_same_at_any_length(typed, meant):
    assert tidy(f"{typed} " * 200) == " ".join([meant] * 200)


@pytest.mark.parametrize(
    ("end", "names"),
    [
        ("dagger named hackem", []),
        ("b - a dagger named Tom, of hackem", []),
        ("dagger named Tom (1, 2) hackem", []),
        ("dagger named Tom, mace hackem", ["hackem"]),
        ("dagger named Tom + mace hackem", ["hackem"]),
        ("b - a dagger named Tom c - a mace hackem", ["hackem"]),
    ],
)
def test_a_variant_ends_a_long_list_unless_it_is_in_a_given_name(end, names):
    assert take_variants("spear, " * 1000 + end)[0] == names
