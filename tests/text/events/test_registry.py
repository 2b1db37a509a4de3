import pytest

from bot.rules.core.outcomes import Event, Refusal
from bot.text.events.registry import explain, narrate


@pytest.mark.parametrize(("base", "wording"), [(Event, narrate), (Refusal, explain)])
def test_everything_that_the_rules_can_say_has_words(base, wording):
    assert set(base.__subclasses__()) - set(wording.registry) == set()
