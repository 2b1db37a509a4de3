from dataclasses import replace

import pytest

from bot.gamedata.loader import load_variant
from bot.text.grammar import with_article


@pytest.mark.parametrize(
    "phrase",
    [
        "an Uruk-hai",
        "an Uruk-hai shield",
        "an Olog-hai",
        "an umber hulk",
        "an unidentified gem",
        "an hourglass",
        "a unicorn horn",
        "a unihorn",
        "a uranium wand",
        "a eucalyptus leaf",
        "a one-handed sword",
        "a honey badger",
    ],
)
def test_the_article_goes_by_sound_for_items_and_monsters_alike(phrase):
    name = phrase.partition(" ")[2]
    monster = replace(load_variant("evilhack").bestiary["newt"], name=name)
    assert with_article(name) == monster.called == phrase
