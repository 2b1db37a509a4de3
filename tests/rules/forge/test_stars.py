from dataclasses import replace

import pytest

from bot.rules.endings import AMULET, Finished
from bot.rules.forge.forging import Forged, forge
from bot.rules.forge.pages import Refined
from bot.rules.forge.stars import foreseen, stars_of
from bot.rules.inventory.stowing import pick_up
from bot.rules.model.items import Beatitude
from bot.rules.surplus.room import put_aside, receive
from bot.store.documents import dump_hero, load_hero
from tests.rules.workbench import event, item, play, smith


def bless(turn, letter):
    turn.pack = turn.pack.put(letter, replace(turn.pack[letter], beatitude=Beatitude.BLESSED))


def with_katana(*others, second="+3 long sword"):
    turn = play(smith("long sword", second, *others), forge, "b", "c")
    return turn.hero, event(turn, Forged).letter


@pytest.mark.parametrize(
    ("variant", "text", "stars"),
    [
        ("evilhack", "+2 rustproof long sword", 0),
        ("evilhack", "+3 long sword", 1),
        ("evilhack", "mithril long sword", 1),
        ("evilhack", "superior long sword", 1),
        ("evilhack", "inferior long sword", 0),
        ("evilhack", "long sword of fire", 1),
        ("evilhack", "blessed Sting", 2),
        ("evilhack", "blessed exceptional +3 mithril long sword of fire", 5),
        ("hackem", "rustproof long sword", 1),
    ],
)
def test_the_scale(variant, text, stars):
    assert stars_of(smith(variant=variant).variant, item(text, variant)) == stars


@pytest.mark.parametrize(
    ("first", "second", "stars", "flawed"),
    [
        ("+3 long sword", "blessed long sword", 2, False),
        ("blessed long sword", "+3 long sword", 1, False),
        ("rusty +3 long sword", "blessed rusty long sword", 1, True),
        ("rusty long sword", "long sword", 0, False),
    ],
)
def test_a_forging_gives_the_stars_foreseen(first, second, stars, flawed):
    hero = smith(first, second)
    turn = play(hero, forge, "b", "c")
    assert foreseen(hero.variant, item(first), item(second)).stars == stars == turn.hero.stars
    assert (event(turn, Forged).stars, event(turn, Forged).flawed) == (stars, flawed)


def test_a_flaw_outlasts_a_blessing():
    hero, letter = with_katana(second="rusty +3 long sword")
    assert play(hero, bless, letter).hero.stars == 1


def test_a_piece_gains_stars_though_its_page_holds_a_better():
    hero, _ = with_katana("+3 long sword", "+3 mithril long sword", second="+5 mithril long sword")
    turn = play(hero, forge, "d", "e")
    blessed = play(turn.hero, bless, event(turn, Forged).letter)
    assert turn.hero.pages["katana"].item.enchantment == 5
    assert (event(blessed, Refined).stars_gained, blessed.hero.stars) == (1, 3)


def test_a_look_alike_earns_nothing_even_under_the_same_letter():
    hero, letter = with_katana()
    twin = hero.pack[letter]
    hero = replace(hero, pack=hero.pack.take(letter).put(letter, twin))
    turn = play(hero, bless, letter)
    assert (event(turn, Refined), turn.hero.stars) == (None, 1)


def test_a_piece_is_still_ones_own_after_the_stash():
    hero, letter = with_katana()
    katana = hero.pack[letter]

    def stash(turn):
        turn.pack = turn.pack.take(letter)
        put_aside(turn, [], [katana])

    def fetch(turn):
        turn.hero = replace(turn.hero, stash=())
        receive(turn, katana)

    stashed = play(hero, stash).hero
    hero = play(load_hero(hero.variant, dump_hero(stashed)), fetch).hero
    assert hero.stashed_work == ()
    assert play(hero, bless, hero.pack.newest).hero.stars == 2


def from_before_stars(hero):
    return load_hero(hero.variant, dump_hero(hero).replace('"version":2', '"version":1'))


def test_an_old_page_starts_from_the_best_held_and_fame_stays():
    old = smith("+3 katana", "+3 mithril katana", "+3 mace")
    old = replace(old, discoveries=frozenset(("katana", "axe")))
    hero = from_before_stars(old)
    assert {page: piece.stars for page, piece in hero.pages.items()} == {"katana": 2}
    assert hero.fame == old.fame == 2
    assert play(hero, bless, "c").hero.stars == 3


def test_the_last_page_ends_the_cookbook_once():
    hero = smith(*["long sword"] * 4)
    others = {thing.name for thing in hero.variant.cookbook.results} - {"katana"}
    hero = replace(hero, discoveries=frozenset(others))
    assert not play(hero, bless, "b").hero.endings
    turn = play(hero, forge, "b", "c")
    assert event(turn, Finished).what == "cookbook"
    assert not event(play(turn.hero, forge, "d", "e"), Finished)
    assert from_before_stars(replace(turn.hero, endings=frozenset())).endings == {"cookbook"}


def test_the_amulet_must_be_found_and_ends_the_game_once():
    amulet = replace(item("Amulet of Yendor"), artifact=smith().variant.artifacts[AMULET])
    given = play(smith(), receive, amulet)
    assert not given.hero.endings
    assert from_before_stars(replace(given.hero, sandbox=False)).endings == {"amulet"}
    assert not from_before_stars(replace(given.hero, sandbox=True)).endings
    found = play(smith(), pick_up, [amulet])
    assert event(found, Finished).what == "amulet"
    again = replace(found.hero, pack=smith().pack)
    assert not event(play(again, pick_up, [amulet]), Finished)
