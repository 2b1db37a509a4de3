import pytest

from tests.features.night.evening import Evening


@pytest.fixture
def evening(game, clock):
    return Evening(game, clock)
