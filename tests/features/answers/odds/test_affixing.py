"""`odds affix`."""

import pytest


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("ruby + long sword", "works 30% of the time"),
        ("ruby + long sword", "hammer=uncursed luck=0 dexterity=10"),
        ("long sword + opal dex=18 luck=3 hammer=blessed", "works 66% of the time"),
        ("affix black opal to katana", "safe to enchant at +7 rather than +5"),
        ("affix unidentified ruby + mace", "works 10% of the time"),
        ("affix red gem + katana", "ruby works 10% of the time"),
        ("affix cursed ruby + katana", "33.3% of tries destroy the weapon"),
        ("2 rubies + mace", "rod"),
    ],
)
async def test_answer(ann, question, answer):
    assert answer in await ann.does(f"odds {question}")


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("affix ruby", "not two items"),
        ("affix ruby + Excalibur", "is an artifact"),
        ("affix ruby + katana dexterity=30", "from 3 to 25"),
        ("hackem affix ruby + katana", "has no gem affixing"),
    ],
)
async def test_refusal(ann, question, reason):
    assert reason in await ann.is_refused(f"odds {question}")
