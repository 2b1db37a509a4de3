import pytest

from bot.rules.outcomes import Event, Refusal
from bot.text.wording.dispatch import explain, narrate


@pytest.mark.parametrize(("base", "wording"), [(Event, narrate), (Refusal, explain)])
def test_everything_that_the_rules_can_say_has_words(base, wording):
    assert set(base.__subclasses__()) - set(wording.registry) == set()
