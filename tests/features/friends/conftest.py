from tests.features.duels.conftest import ann, bob, join, opal

__all__ = ["ann", "bob", "join", "opal"]
