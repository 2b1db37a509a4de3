"""What a reply leaves out until it matters."""

from datetime import timedelta

import pytest

from bot.rules.forge.forging import ChargeSpent
from bot.rules.guardians.challenge import GuardianScarred
from bot.rules.making.steps import WentIn
from bot.text.events.dungeon import artifact_powers
from bot.text.events.registry import narrate
from tests.rules.workbench import item


@pytest.mark.parametrize(("left", "words"), [(2, ""), (1, "The hammer has 1 charge left.")])
def test_charges_are_told_as_they_run_out(left, words):
    assert narrate(ChargeSpent(left)).then == words


@pytest.mark.parametrize(("left", "is_told"), [(2, False), (1, True)])
def test_slipping_past_is_told_when_it_is_next(left, is_told):
    event = GuardianScarred(rematch_in=timedelta(hours=6), tries_left=left)
    assert ("slip past" in narrate(event).then) is is_told


def test_of_three_parts_only_the_first_is_named():
    parts = item("mithril spear"), item("dagger"), item("knife")
    assert narrate(WentIn(parts, 3)).then == "In went a mithril spear, 2 lesser parts and 3 scrap."
    assert narrate(WentIn(parts[:2], 0)).then == "In went a mithril spear and a dagger."


def test_powers_that_do_nothing_in_play_are_left_out():
    assert artifact_powers([item("Tempest")]).endswith("to hit; resists shock.")
