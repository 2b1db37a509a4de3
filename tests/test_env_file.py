"""`.env` as people save it: the value that was meant, or a message that names the line."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from bot.errors import SetupError
from bot.settings import load_settings

PASSWORD = "FORGEBOT_IRC_SASL_PASSWORD"


def load(text):
    """The settings, and the warnings. The text starts on line 3."""
    Path(".env").write_text(f"FORGEBOT_IRC_SASL_USER=smith\n\n{text}\n", encoding="utf-8")
    warnings = []
    return load_settings(warnings.append), warnings


@pytest.mark.parametrize(
    "written",
    [
        "#a,#b",
        "#a, #b",
        "#a #b",
        " #a #b",
        "a, #b",
        "a b",
        "#a, b",
        "#a;b",
        "a,b,",
        "#a #b  # ours",
        "#a #b  ## ours",
        "'#a #b' # ours",
    ],
)
def test_a_list_of_channels(written):
    settings, warnings = load(f"{PASSWORD}=x\nFORGEBOT_IRC_CHANNELS={written}")
    assert (settings.irc_channels, warnings) == (("#a", "#b"), [])
    assert not settings.irc_channel_keys


@pytest.mark.parametrize(
    ("written", "keys"),
    [
        ('"#a hunter2, b"', {"#a": "hunter2"}),
        ("#a hunter2, #b", {"#a": "hunter2"}),
        ("#a hunter2 #b", {"#a": "hunter2"}),
        ("#a, #b hunter2  # ours", {"#b": "hunter2"}),
        ("a,#b hunter2", {"#b": "hunter2"}),
        ("'#a hun;ter#2; #b  hunter2'", {"#a": "hun;ter#2", "#b": "hunter2"}),
    ],
)
def test_a_word_after_a_channel_is_its_key(written, keys):
    settings, _ = load(f"{PASSWORD}=x\nFORGEBOT_IRC_CHANNELS={written}")
    assert settings.irc_channels == ("#a", "#b")
    assert {name: key.get_secret_value() for name, key in settings.irc_channel_keys.items()} == keys
    assert settings.secrets == ["x", *keys.values(), settings.irc_sasl_payload]
    assert "hun" not in repr(settings)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("hun#ter2", "hun#ter2"),
        ("#hunter2", "#hunter2"),
        ("hunter2  # from NickServ", "hunter2"),
        ('"hun #ter2"', "hun #ter2"),
        (r"hun\ter\\2", r"hun\ter\\2"),
        (r"'hun\ter2'", r"hun\ter2"),
        (r'"hun\"ter2"', 'hun"ter2'),
        ("hun$ter2", "hun$ter2"),
        ("'hun${ter}2'", "hun${ter}2"),
        ("'${LATER}'\nLATER=x", "${LATER}"),
        ("'${IN_FILE}ter2'", "hunter2"),
        ("${IN_FILE}${IN_ENVIRONMENT}", "hunter2"),
        ("${UNSET:-hunter2}", "hunter2"),
        (f"\n{PASSWORD}=hunter2\n{PASSWORD}=hunter2", "hunter2"),
        (f"hunter\n{PASSWORD}=${{{PASSWORD}}}2", "hunter2"),
    ],
)
def test_a_password_arrives_as_it_was_meant(written, meant, monkeypatch):
    monkeypatch.setenv("IN_ENVIRONMENT", "ter2")
    settings, warnings = load(f"IN_FILE=hun\n{PASSWORD}={written}")
    assert (settings.irc_sasl_password.get_secret_value(), warnings) == (meant, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{PASSWORD}=a${{hunter2}}b", "not defined"),
        (f"{PASSWORD}=\u201chunter2\u201d", "straight"),
        (f"{PASSWORD}=\u2018a #hunter2\u2019", "straight"),
        (f'{PASSWORD}="hunter2', "cannot be read"),
        (f'{PASSWORD}="hunter2\nFORGEBOT_SEED=x"', "cannot be read"),
        (f"{PASSWORD}=hunter2 FORGEBOT_SEED=x", "a line of its own"),
        (f'OTHER="a\n{PASSWORD}=hunter2"', "cannot be read"),
        (f"{PASSWORD}: hunter2", "NAME=value"),
        (f"{PASSWORD}:hunter2==", "NAME=value"),
        (f"set {PASSWORD}=hunter2", "NAME=value"),
        (f"$env:{PASSWORD}='hunter2'", "NAME=value"),
    ],
)
def test_a_line_that_cannot_be_right_is_numbered_and_not_quoted(text, words):
    with pytest.raises(SetupError, match=r"line [34] of \.env") as caught:
        load(text)
    assert words in str(caught.value)
    assert "hunter2" not in str(caught.value).lower()


@pytest.mark.parametrize("written", ["hun #ter2", "'hun'#ter2", "hun  ##ter2"])
def test_a_secret_that_a_comment_may_have_cut_gets_a_warning(written):
    settings, warnings = load(f"{PASSWORD}={written}\nFORGEBOT_IRC_PORT=6667 #plain")
    assert (settings.irc_sasl_password.get_secret_value(), settings.irc_port) == ("hun", 6667)
    assert warnings == [
        "The setting on line 3 of .env ends at a # that starts a comment; "
        "to keep the rest, quote the value."
    ]


def test_words_after_the_channels_are_a_comment_with_a_warning():
    settings, (warning,) = load(f"{PASSWORD}=x\nFORGEBOT_IRC_CHANNELS=#a #our channel")
    assert (settings.irc_channels, settings.irc_channel_keys) == (("#a",), {})
    assert "line 4" in warning


def test_a_secret_that_ran_into_its_name_is_not_shown():
    with pytest.raises(SetupError, match=rf"^{PASSWORD}\.\.\. is not a setting"):
        load(f"{PASSWORD}hunter2==")


@pytest.mark.parametrize("name", ["FORGBOT_SEED", "FORGEBOT-SEED"])
def test_a_misspelt_prefix_loads_with_a_warning(name):
    settings, warnings = load(f"{PASSWORD}=x\n{name}=hunter2")
    assert settings.seed is None
    assert warnings == ["A name in .env is ignored; did you mean FORGEBOT_SEED?"]


def test_a_variable_that_is_left_out_counts_as_not_set():
    settings, _ = load(f"{PASSWORD}=x\nFORGEBOT_IRC_NICK=${{UNSET}}")
    assert settings.irc_nick == "Forgebot"


def test_other_programs_may_share_the_file():
    settings, warnings = load(
        f"SEED=x\n{PASSWORD}=${{SEED}}\nPREFIX=/usr\nFORGEBOT_PREFIX=.\nOLD_FORGEBOT_SEED=${{NO}}"
    )
    assert (settings.prefix, settings.seed, warnings) == (".", None, [])


def test_the_environment_overrides_even_a_wrong_value(monkeypatch):
    monkeypatch.setenv(PASSWORD, "right")
    settings, _ = load(f"{PASSWORD}=${{UNSET}}")
    assert settings.irc_sasl_password.get_secret_value() == "right"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_refused(encoding):
    Path(".env").write_text("FORGEBOT_SEED=" + "é" * (encoding == "cp1252"), encoding=encoding)
    with pytest.raises(SetupError, match="save it as UTF-8"):
        load_settings()


def test_a_virtual_environment_of_that_name_is_passed_over():
    Path(".env").mkdir()
    assert load_settings().variant == "evilhack"


@hypothesis_settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([PASSWORD, "hunter2", "${", *"=:#'\"\\} \n\u201c"]), max_size=8))
def test_no_jumble_brings_a_traceback_or_shows_the_secret(pieces):
    try:
        _, messages = load(PASSWORD + "".join(pieces))
    except SetupError as error:
        messages = [str(error)]
    assert "hunter2" not in "".join(messages).lower()
