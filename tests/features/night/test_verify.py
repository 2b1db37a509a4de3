import json
from copy import deepcopy
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from bot.features.night.export import NotAnExport, faults, fingerprint, read_export
from bot.features.night.rounds.forge import rounds
from tests.support.program import forgebot, play_json

RELEASED = Path(__file__).with_name("released")
EXPORT = json.loads((RELEASED / "format-1-evilhack.json").read_text())
REMEMBERED_DEALS = cache(rounds.deal_night)


@pytest.fixture(autouse=True)
def _deal_each_seed_once(monkeypatch):
    monkeypatch.setattr(rounds, "deal_night", REMEMBERED_DEALS)


def faults_in(document):
    try:
        return list(faults(read_export(json.dumps(document))))
    except NotAnExport as error:
        return [str(error)]


def leaves(node, path=()):
    children = node.items() if isinstance(node, dict) else enumerate(node)
    for key, child in children:
        if isinstance(child, dict | list):
            yield from leaves(child, (*path, key))
        else:
            yield (*path, key), child


def altered(path, value, *, reseal=False):
    document = parent = deepcopy(EXPORT)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    if reseal:
        document["fingerprint"] = fingerprint(read_export(json.dumps(document)).night)
    return document


@pytest.mark.parametrize("file", sorted(RELEASED.iterdir()), ids=lambda file: file.name)
def test_what_a_release_exported_still_verifies(file):
    """Never edit these. If one fails, dealing or scoring has changed, which takes a new format."""
    assert faults_in(json.loads(file.read_text())) == []


def test_the_terminals_reply_may_be_saved_with_it():
    assert not list(faults(read_export(f"Game night 1 can be checked.\n{json.dumps(EXPORT)}")))


@pytest.mark.usefixtures("remembered_hands")
def test_any_one_altered_value_fails():
    paths = dict(leaves(EXPORT))
    assert len(paths) > 100
    for path, value in paths.items():
        assert faults_in(altered(path, value + 1 if isinstance(value, int) else f"{value}x")), path


ENTRY = ("night", "rounds", 0, "entries", 0)


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ((*ENTRY, "work"), "a+a", "not an answer"),
        ((*ENTRY, "dips"), 0, "the dips roll nothing"),
        ((*ENTRY, "dips"), 99, "not an answer"),
        ((*ENTRY, "worth"), 999, "not 999"),
        ((*ENTRY, "rolls"), ["repair"] * 4, "not as recorded"),
        ((*ENTRY, "points"), 999, "not 999"),
        ((*ENTRY, "seat"), 2, "more than one entry"),
        (("night", "rounds", 1, "deal", "gain"), 50, "deals another hand"),
        (("night", "rounds", 1, "entries"), [], "standings"),
        (("night", "standings", 0, "points"), 999, "standings"),
        (("night", "seed"), "0" * 32, "commitment"),
        (("night", "rounds_planned"), 10**9, "No night has"),
        (("night", "variant"), "dnethack", "does not have the night's ruleset"),
    ],
)
def test_a_new_fingerprint_does_not_hide_a_wrong_score(path, value, fault):
    assert fault in "\n".join(faults_in(altered(path, value, reseal=True)))


def test_a_night_in_the_terminal_is_exported_and_verified():
    now = ("--now", "2030-01-01T12:00:00Z")
    (started,) = play_json("!night start 2", *now)
    assert [event["kind"] for event in started["events"]] == ["night_started", "round_dealt"]
    # The first run of this seed gives the answers away.
    best = play_json("night start 2\nnight next", *now, database_url="sqlite:///peek.db")
    work = best[1]["events"][0]["best"]["work"]

    lines = f"<bob> !enter {work}\n!night next\n/wait 300\n!night proof"
    entered, closed, ended, proof = play_json(lines, *now)
    assert entered["events"][-1]["kind"] == "entered"
    kinds = [event["kind"] for event in closed["events"]]
    assert kinds == ["lava_opened", "round_closed", "round_dealt"]
    assert "1. bob 100" in closed["text"]
    end = ended["events"][-1]
    assert end["standings"] == [{"name": "bob", "points": 100}]
    assert sha256(end["seed"].encode()).hexdigest() == started["events"][0]["commitment"]

    assert b"--server" in forgebot("export", "2").stderr
    exported = forgebot("export").stdout
    Path("saved.json").write_bytes(b"\xef\xbb\xbf" + exported.replace(b"\n", b"\r\n"))
    verified = forgebot("verify", "saved.json", database_url="none needed")
    assert (verified.returncode, verified.stderr) == (0, b"")
    assert verified.stdout.split()[-1].decode() in proof["text"]
    Path("forged.json").write_bytes(exported.replace(b'"points": 100', b'"points": 101'))
    refused = forgebot("verify", "forged.json")
    assert refused.returncode == 1
    assert b"Round 1, seat 1: the entry scores 100, not 101." in refused.stderr
