import pytest

from bot.commands.framework.spelling import spell


@pytest.mark.parametrize(
    ("line", "slash_command"),
    [
        ("quaff", "/quaff"),
        ("dip e", "/dip item:e"),
        ("forge b c", "/forge first:b second:c"),
        ("forge long sword", "/forge first:long sword"),
        ("recipe hackem pistol", "/recipe variant:hackem item:pistol"),
        ("sandbox off", "/sandbox action:off"),
    ],
)
def test_only_a_slash_command_names_its_options(line, slash_command):
    assert spell(line, "/") == slash_command
    assert spell(line, "!") == f"!{line}"
