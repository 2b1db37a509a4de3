import json
import os
import pty
import subprocess
import threading

from tests.support.program import PROGRAM, environment, forgebot, play_json


def test_the_json_contract():
    asked, forged, dipped, quaffed = play_json("recipe axe\n!forge e f\ndip a\n/quaff\n")
    axe = {
        "letter": "h",
        "name": "axe",
        "artifact": None,
        "quantity": 1,
        "material": "iron",
        "beatitude": "uncursed",
        "enchantment": 0,
        "quality": "normal",
        "erosion": [0, 0],
        "property": None,
        "charges": None,
        "stud": None,
    }
    text = "In EvilHack 0.9.3, axe = dagger + spear."
    assert asked == {"ok": True, "text": text, "events": [], "suggestions": [], "hero": None}
    assert forged["events"] == [{"kind": "forged", "item": axe, "stars": 0, "record": False}]
    assert forged["suggestions"][0] == "dip d 10"
    assert forged["hero"].pop("pack")[-1] == axe
    assert forged["hero"] == {
        "hp": 20,
        "max_hp": 20,
        "luck": 0,
        "deaths": 0,
        "at_forge": True,
        "depth": 1,
        "torches": 10,
        "discoveries": 1,
        "stars": 0,
        "scrap": 0,
    }
    assert dipped["events"] == [{"kind": "dipped", "outcome": "repair"}]
    assert quaffed["events"] == [{"kind": "quaffed", "outcome": "burned"}, {"kind": "died"}]
    assert quaffed["hero"]["deaths"] == 1
    assert json.loads(forgebot("stats").stdout) == {"players": 1, "actions": 3}


def test_one_object_for_each_line_however_it_was_saved():
    script = b"\xef\xbb\xbfforge b c\r\n\r\n  \n<Bob> !inv\nnonsense\n!\n\xff\xfe\n<ANN> inv"
    answers = play_json(script, "--as", "ann")
    assert [answer["ok"] for answer in answers] == [True, True, False, False, False, True]
    assert [len(answer["hero"]["pack"]) for answer in answers] == [6, 7, 6, 6, 6, 6]


def test_a_paste_is_acknowledged_once_unless_a_program_is_reading():
    script = b"a - a dagger\nb - a spear\nc - a knife\ncanforge\n"
    assert forgebot("play", stdin=script).stdout.count(b"Go on with the paste") == 1
    assert len(play_json(script)) == 4


def test_wait_moves_a_frozen_clock():
    script = "dip a\n/wait 60\n" * 100 + "/wait soon\n"
    *answers, refused = play_json(script, "--now", "2030-01-01T12:00")
    hp = [answer["hero"]["hp"] for answer in answers]
    assert min(hp) < 20
    assert hp[1::2] == [min(20, after_dip + 1) for after_dip in hp[::2]]
    assert not refused["ok"]


def test_alone_and_with_nothing_set_up_it_plays_and_says_how_to_connect():
    done = forgebot(stdin=b"forge b c\n")
    assert b"Smith forges h) a long sword" in done.stdout
    assert b"FORGEBOT_DISCORD_TOKEN" in done.stderr


def test_a_wrong_setting_is_one_line_and_no_traceback():
    done = forgebot("run", irc_port="abc")
    assert done.returncode == 1
    assert done.stderr.startswith(b"FORGEBOT_IRC_PORT is wrong")
    assert done.stderr.count(b"\n") == 1


def test_at_a_terminal_it_prompts_and_markup_stays_text():
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"forge\nrecipe [bold]x[/]\nquit\n")
    done = subprocess.run(
        [PROGRAM, "play"], stdin=terminal, capture_output=True, env=environment(), timeout=60
    )
    os.close(keyboard)
    os.close(terminal)
    assert done.returncode == 0
    for shown in (b"Smith> ", b"d) rusty long sword", b'"[bold]x[/]"'):
        assert shown in done.stdout


def test_at_a_terminal_a_night_goes_on_while_nothing_is_typed():
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(
        [PROGRAM, "play"], stdin=terminal, stdout=subprocess.PIPE, env=environment()
    ) as game:
        watchdog = threading.Timer(30, game.kill)
        watchdog.start()
        os.write(keyboard, b"night start 1 3s\n")
        ended = any(b"is over: nobody entered" in line for line in game.stdout)
        os.write(keyboard, b"quit\n")
        game.communicate()
        watchdog.cancel()
    os.close(keyboard)
    os.close(terminal)
    assert (ended, game.returncode) == (True, 0)


def test_a_paste_that_an_editor_or_a_terminal_has_touched():
    script = "a \u2013 a long sword\n\x1b[1;32mb - a long sword\x1b[0m\ncanforge\n"
    assert "katana (a + b)" in play_json(script)[-1]["text"]


def test_port_zero_stops_only_the_command_that_would_connect():
    unreachable = {"irc_host": "127.0.0.1", "irc_port": 0}
    assert json.loads(forgebot("stats", **unreachable).stdout)["players"] == 0
    assert forgebot("run", **unreachable).stderr.startswith(b"FORGEBOT_IRC_PORT is wrong")


def test_quit_ends_a_script_of_plain_text():
    assert forgebot("play", stdin=b"quit\nforge b c\n").stdout.endswith(b"you are back: !next\n")
