from dataclasses import replace
from types import SimpleNamespace

from bot.play.hero.stash import _fitting, stash_list
from tests.rules.workbench import item, smith


def test_like_items_take_one_line_and_one_number():
    drum = item("drum of earthquake")
    hero = replace(smith(), stash=(*[drum] * 6, item("+3 mace"), *[drum] * 6, item("club")))
    (section,) = stash_list(SimpleNamespace(hero=hero)).sections
    assert len(section.entries) == 3
    for entry, name in zip(section.entries, ("+3 mace", "club", "drum of earthquake"), strict=True):
        assert _fitting(hero, entry[0])[0] == item(name)
    assert section.entries[2] == "3) 12 drums of earthquake"
