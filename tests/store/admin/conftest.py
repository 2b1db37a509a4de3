import pytest


@pytest.fixture
def database_url(new_database):
    """These tests are about making, upgrading and restoring, so they start with no tables."""
    return new_database()
