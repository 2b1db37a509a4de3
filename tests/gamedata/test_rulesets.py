from functools import cache

import pytest

from bot.errors import SetupError
from bot.features.night.export import faults, read_export
from bot.features.night.rounds import kind
from bot.features.night.rounds.forge import ruleset
from bot.features.night.rounds.lava import beats
from bot.gamedata.loader import load_ruleset
from tests.features.night.test_verify import RELEASED

load_afresh = load_ruleset.__wrapped__
SPEAR = '"2 arrow + dagger = spear",'


def test_a_ruleset_states_only_its_differences():
    played, real = load_ruleset("evilhack"), load_ruleset("evilhack-0.9.3")
    assert (real.key, real.ruleset) == ("evilhack", "evilhack-0.9.3")
    assert played.kinds.keys() < real.kinds.keys()
    assert real.kinds["katana"].damage == played.kinds["katana"].damage
    assert (played.kinds["barding"].armor, real.kinds["barding"].armor) == (0, 3)


def test_a_new_recipe_leaves_released_nights_verifying(edit_data, monkeypatch):
    for key in ("evilhack", "hackem"):
        edit_data(f"{key}/recipes.toml", "recipes = [", 'recipes = ["katana + knife = lance",')
        assert load_afresh(key).cookbook.recipes[0].result.name == "lance"
    monkeypatch.setattr(ruleset, "load_ruleset", load_afresh)
    load_once = cache(ruleset.load_night_ruleset.__wrapped__)
    for module in (kind, beats):
        monkeypatch.setattr(module, "load_night_ruleset", load_once)
    for file in RELEASED.iterdir():
        assert list(faults(read_export(file.read_text()))) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("recipes", SPEAR, '"2 arow + dagger = spear",', r"recipes.toml, line 8: 'arow' is miss"),
        ("recipes", SPEAR, '"2 arrow, dagger = spear",', "recipes.toml, line 8: a recipe has the"),
        ("recipes", SPEAR, SPEAR[:-2], r"recipes.toml: .*line 8"),
        (
            "items",
            'axe = { "made_of" = "common"',
            'axe = { "made_of" = "tin"',
            r"items.toml, .*'tin'",
        ),
        ("items", 'skill = "club"', 'skil = "club"', r"items.toml, line \d+: .*skil\b.*aklys"),
        ("artifacts", 'kind = "trident"', 'kind = "fork"', r"artifacts.toml, line 3: 'fork'"),
    ],
)
def test_a_wrong_row_is_named_with_its_file(edit_data, file, old, new, complaint):
    edit_data(f"evilhack/{file}.toml", old, new)
    with pytest.raises(SetupError, match=f"^data/evilhack/{complaint}"):
        load_afresh("evilhack")
