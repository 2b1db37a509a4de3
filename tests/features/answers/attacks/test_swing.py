"""Whole attacks. The figures are worked out by hand from the games' rules."""

from dataclasses import fields, is_dataclass

import pytest

from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.almanac.monster_names import monsters_named
from bot.features.answers.attacks.rows import load_attack_rules, words_for
from bot.features.answers.attacks.swing import entry_for, mean_damage, swing
from bot.features.answers.character import RACES, ROLES, take_character
from bot.features.answers.paste.described_item import read_one
from bot.gamedata.loader import load_variant, real_game
from bot.gamedata.reference import load_monsters

GAMES = {"E": "evilhack", "H": "hackem"}


def attack(game, line):
    variant = real_game(load_variant(GAMES[game]))
    character, rest = take_character(line)
    weapon, foe = rest.split(" vs ")
    entry = entry_for(variant, read_one(variant, weapon))
    return swing(character, entry, monsters_named(variant, foe)[0])


@pytest.mark.parametrize(
    ("game", "line", "faces"),
    [
        # A long sword at level 5 hits a giant ant, AC 3, on 8 faces of the d20.
        ("E", "long sword vs giant ant xl=5", 8),
        ("E", "long sword vs giant ant xl=2", 6),
        ("E", "long sword vs giant ant xl=5 luck=-1", 7),
        ("H", "long sword vs giant ant xl=5 luck=-2", 8),
        ("E", "long sword vs giant ant xl=5 str=18/50 dex=15", 10),
        ("E", "long sword vs giant ant xl=5 str=18/51 dex=5", 8),
        ("E", "+9 long sword vs giant ant xl=20 skill=unskilled", 14),
        ("E", "-9 long sword vs Archon xl=30", 12),
        ("H", "-9 long sword vs giant ant xl=30", 18),
        ("E", "long sword vs giant ant xl=5 role=priest", 0),
        ("E", "spear vs giant ant xl=5 race=tortle", 10),
        ("E", "long sword vs giant ant xl=5 race=drow", 4),
        ("E", "Glamdring vs giant ant xl=5 role=wizard skill=unskilled", 13),
        ("H", "long sword of prowess vs giant ant xl=5", 12),
        ("H", "blue lightsaber vs giant ant xl=5 role=jedi", 8),
        ("H", "Luckless Folly vs giant ant xl=5 luck=-2", 8 + 1 + 5 - 4),
        ("H", "long sword vs vampire xl=5 role=undead slayer", 7),
    ],
)
def test_the_chance_to_hit(game, line, faces):
    assert attack(game, line).hit == pytest.approx(faces / 20)


@pytest.mark.parametrize(
    ("game", "line", "slays", "mean"),
    [
        # (1d8 + 7 + half of 1d20 - 1d5) x 2: silver's share is halved before the doubling.
        ("E", "+7 Grayswandir vs balrog", 0, 28),
        ("E", "two-handed sword vs newt str=18/** skill=basic", 0, 6.5 + 8),
        # EvilHack gives nothing for skill to a blow of 1.
        ("E", "long sword vs newt skill=expert", 0, 4.5 + 2 * 7 / 8),
        ("H", "long sword vs newt skill=expert", 0, 4.5 + 3),
        ("E", "club vs newt race=giant", 0, 161 / 36 + 1),
        ("E", "cursed long sword vs newt role=infidel", 0, 4.5 + 1.5),
        ("H", "blue lightsaber vs newt role=jedi skill=expert", 0, 11 + 3 + 4),
        ("E", "bow vs newt skill=expert str=16", 0, 1.5 + 2),
        ("E", "long sword of venom vs newt", 0.1, 4.5 + 1.5 + 3.5),
        ("E", "long sword of fire vs paper golem", 1, 0),
        ("H", "long sword of fire vs newt", 0, 4.5 + 6),
        ("H", "pick-axe of fire vs newt", 0, 3.5),
        ("H", "long sword of rage vs newt", 0, 8),
        ("H", "long sword of scream vs glass golem", 1, 0),
        ("H", "long sword of decay vs jackal", 1, 0),
        ("E", "Dramborleg vs balrog", 1, 0),
        ("E", "Vorpal Blade vs jabberwock", 1, 0),
        # A beheading takes a low roll, so it is a larger share of the hits of one who often misses.
        ("E", "Vorpal Blade vs giant ant xl=7", 1 / 10, 4.5 + 4 / 3 + 3.5),
        ("H", "Vorpal Blade vs giant ant xl=7", 2 / 10, 4.5 + 1 + 6),
        ("H", "Sword of Justice vs newt", 0, 5 + 1 + 12),
        ("H", "Sword of Justice vs newt role=yeoman alignment=neutral", 0, 5 + 1),
        ("H", "Luckless Folly vs newt luck=-2", 0, 3.5 + 5 + 4),
    ],
)
def test_what_a_hit_does(game, line, slays, mean):
    figures = attack(game, line)
    assert (figures.slays, figures.mean) == pytest.approx((slays, mean))


def test_a_stake_finds_the_heart_more_often_for_a_slayer():
    hands = ("skill=unskilled", "skill=basic", "skill=expert role=undead slayer")
    shares = [attack("H", f"stake vs vampire {each}").slays for each in hands]
    assert shares == pytest.approx([0, 1 / 8, 1 / 5])


@pytest.mark.parametrize(("key", "mean"), [("hackem", 5.5 + 2), ("dnethack", 5.5)])
def test_the_mean_for_an_ordinary_foe_is_over_both_sizes(key, mean):
    variant = real_game(load_variant(key))
    character, _ = take_character("str=18/01")
    assert mean_damage(variant, character, read_one(variant, "long sword")) == pytest.approx(mean)


def words_in(row, *names):
    """Gathers those fields of a row and of all the rows within it."""
    if isinstance(row, dict | tuple):
        rows = row.values() if isinstance(row, dict) else row
        return {word for each in rows for word in words_in(each, *names)}
    values = {f.name: getattr(row, f.name) for f in fields(row)} if is_dataclass(row) else {}
    return {word for name in names for word in values.get(name, ())} | (
        words_in(values, *names) if values else set()
    )


def test_every_word_in_the_rows_names_something():
    variants = [real_game(load_variant(key)) for key in GAMES.values()]
    rules = tuple(load_attack_rules(key) for key in GAMES.values())
    foes = {word for v in variants for foe in load_monsters(v) for word in words_for(foe)}
    used = {w.removeprefix("not ") for w in words_in(rules, "foes", "but_not", "to_hit_foes")}
    assert used - foes == {"cross-aligned"}
    assert words_in(rules, "roles", "races") <= {*ROLES, *RACES}
    for variant, each in zip(variants, rules, strict=True):
        almanac = load_almanac(variant)
        assert each.weapons.keys() - almanac.entries.keys() == set()
        assert each.properties.keys() <= almanac.game.properties.keys()
        # A card that says whom a bonus is for must have a row that picks them.
        for name, entry in almanac.entries.items():
            row, powers = each.weapons.get(name), entry.powers
            if powers and not entry.kind.is_launcher:
                assert bool(powers.against) == bool(row and (row.foes or row.but_not)), name


def test_heroes_artifacts_have_the_real_games_dice():
    key = "evilhack"
    entries = load_almanac(real_game(load_variant(key))).entries
    artifacts = [a for a in load_variant(key).artifacts.values() if a.to_hit or a.extra_damage]
    differing = [
        each.name
        for each in artifacts
        if (real := entries[each.name].powers)
        and (each.to_hit, each.extra_damage, each.doubles)
        != (real.to_hit, real.damage, real.times > 1)
    ]
    assert differing == ["Dichotomy"]  # Its tripling is left out of fights.
