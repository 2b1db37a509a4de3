import re
from pathlib import Path

import pytest

from bot.errors import SetupError
from bot.settings import ENV_PREFIX, Settings, load_settings

EXAMPLE = (Path(__file__).parents[1] / ".env.example").read_text()


def from_file(text):
    Path(".env").write_bytes(text.encode())
    return load_settings()


def test_the_example_explains_every_setting_and_changes_none():
    named = set(re.findall(rf"^#? ?{ENV_PREFIX}(\w+)=", EXAMPLE, re.MULTILINE))
    assert named == {name.upper() for name in Settings().model_dump()}
    assert from_file(EXAMPLE) == Settings()


@pytest.mark.parametrize(
    "text",
    [
        "FORGEBOT_VARIANT=hackem\nFORGEBOT_IRC_CHANNELS=a,b",
        "\ufeffFORGEBOT_VARIANT=hackem\r\nFORGEBOT_IRC_CHANNELS=a, b\r\n",
        'forgebot_variant = "Hack\'EM"\nexport FORGEBOT_IRC_CHANNELS="#a, #b"\nOTHER=1',
        "FORGEBOT_VARIANT=HACKEM  # mine\nFORGEBOT_IRC_CHANNELS=#a,#b\nFORGEBOT_SEED=",
    ],
)
def test_a_file_as_people_save_it(text):
    settings = from_file(text)
    assert (settings.variant, settings.irc_channels, settings.seed) == (
        "hackem",
        ("#a", "#b"),
        None,
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("FORGEBOT_IRC_PORT=hunter2", "FORGEBOT_IRC_PORT is wrong"),
        ("FORGEBOT_VARIANT=hunter2", "FORGEBOT_VARIANT is wrong: input should be 'evilhack'"),
        ('FORGEBOT_IRC_CHANNELS=["#a", "#hunter2"]', "FORGEBOT_IRC_CHANNELS is wrong: separate"),
        ("FORGEBOT_HTTP_HOST=hunter2:80", "the port in FORGEBOT_HTTP_PORT"),
        (f"FORGEBOT_IRC_CONTACT={'hunter2' * 6}", "39 bytes at most"),
        ("FORGEBOT_HTTP_PORT=65536", "FORGEBOT_HTTP_PORT is wrong"),
        ("FORGEBOT_LOG_LEVEL=hunter2", "FORGEBOT_LOG_LEVEL is wrong"),
        ("FORGEBOT_DISCORD_SHARD_COUNT=0", "FORGEBOT_DISCORD_SHARD_COUNT is wrong"),
        ("FORGEBOT_DISCORD_SHARDS=3-1", "FORGEBOT_DISCORD_SHARDS is wrong: write a rising"),
        ("FORGEBOT_DISCORD_SHARDS=-1", "FORGEBOT_DISCORD_SHARDS is wrong"),
        ("FORGEBOT_DISCORD_SHARDS=0", "needs FORGEBOT_DISCORD_SHARD_COUNT"),
        ("FORGEBOT_DISCORD_SHARDS=1-4\nFORGEBOT_DISCORD_SHARD_COUNT=4", "numbered from 0"),
        ("FORGEBOT_DISCORD_TOKN=hunter2", "the nearest is FORGEBOT_DISCORD_TOKEN"),
        ("FORGEBOT_DISCORD_HOME_GUILDS=1,hunter2", "FORGEBOT_DISCORD_HOME_GUILDS is wrong"),
        ("FORGEBOT_IRC_SASL_PASSWORD=hunter2", "set both or neither"),
        ("FORGEBOT_IRC_HOST=hunter2:6667", "the port in FORGEBOT_IRC_PORT"),
        ("FORGEBOT_IRC_ADMINS=[ann, hunter2]", "without brackets"),
        ("FORGEBOT_COLOUR=hunter2", "not a setting; `forgebot env-example`"),
        ("FORGEBOT_IRC_CA_FILE=hunter2", "FORGEBOT_IRC_CA_FILE is wrong"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_is_not(text, words):
    with pytest.raises(SetupError, match=words) as caught:
        from_file(text)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("written", ["0-2,5", "5, 0 \u2013 2", "0 1 2 5 5"])
def test_shards_are_ranges_or_lists(written):
    settings = from_file(f"FORGEBOT_DISCORD_SHARD_COUNT=6\nFORGEBOT_DISCORD_SHARDS={written}")
    assert settings.discord_shards == (0, 1, 2, 5)


def test_every_line_of_the_example_works_uncommented():
    assert from_file(EXAMPLE.replace(f"#{ENV_PREFIX}", ENV_PREFIX)) == Settings(
        database_url="sqlite:///forgebot.db"
    )


def test_a_misspelt_name_in_the_environment_is_not_ignored(monkeypatch):
    monkeypatch.setenv("FORGEBOT_IRC_CHANNEL", "a")
    with pytest.raises(SetupError, match="the nearest is FORGEBOT_IRC_CHANNELS"):
        load_settings()


@pytest.mark.parametrize("quote", ['"', "'"])
def test_the_quotes_that_docker_keeps_are_dropped(quote, monkeypatch):
    plain = {"prefix": ".", "irc_port": "6667", "irc_channels": "#a #b", "discord_token": "token"}
    for name, value in (plain | {"irc_host": ""}).items():
        monkeypatch.setenv(ENV_PREFIX + name.upper(), quote + value + quote)
    assert load_settings() == Settings(**plain)


@pytest.mark.parametrize("prefix", ["'", '"', "'!", "'!\""])
def test_a_prefix_may_be_a_quote(prefix, monkeypatch):
    monkeypatch.setenv("FORGEBOT_PREFIX", prefix)
    assert load_settings().prefix == prefix


@pytest.mark.parametrize("name", ["seed", "irc_sasl_password"])
def test_a_password_or_seed_keeps_its_quotes_with_a_warning(name, monkeypatch):
    Path(".env").write_text("FORGEBOT_IRC_SASL_USER=smith\nFORGEBOT_IRC_SASL_PASSWORD=x")
    monkeypatch.setenv(ENV_PREFIX + name.upper(), '"hunter2"')
    warnings = []
    assert getattr(load_settings(warnings.append), name).get_secret_value() == '"hunter2"'
    (warning,) = warnings
    assert warning.startswith(f"{ENV_PREFIX}{name.upper()} has quotes")
