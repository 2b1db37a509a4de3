import json
from copy import deepcopy

from bot.features.night.export import fingerprint, read_export
from tests.features.night.test_verify import faults_in, leaves

FIRST = ("night", "rounds", 0)
SECOND = ("night", "rounds", 1)


async def exported_night(evening, ann):
    """Two rounds, in which ann dips and leads, and bob banks and at last drinks."""
    bob = evening.player("bob")
    await evening.orders("start 2")
    for drinks in ((), ("quaff",)):
        await ann.does(f"enter {evening.best} dip 3")
        await bob.does(f"enter {evening.worst}", *drinks)
        await evening.orders("next")
    await ann.does("night export")
    return json.loads(ann.reply.attachment.text)


def resealed(exported, path, change):
    document = parent = deepcopy(exported)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = change(parent[path[-1]])
    document["fingerprint"] = fingerprint(read_export(json.dumps(document)).night)
    return document


async def test_an_export_proves_each_roll_move_beat_and_score(evening, ann):
    exported = await exported_night(evening, ann)
    assert exported["night"]["format"] == 2
    assert faults_in(exported) == []
    first_beat = exported["night"]["rounds"][0]["beats"][0]
    assert (first_beat["beat"], first_beat["dipping"]) == (1, [1])

    def more(number):
        return number + 1

    ann_, bob = (*FIRST, "entries", 0), (*FIRST, "entries", 1)
    for path, change, fault in [
        ((*FIRST, "beats", 0, "outcome"), lambda row: f"not {row}", "beat 1: the seed rolls"),
        ((*FIRST, "beats", 0, "dipping"), lambda _: [1, 2], "other seats dipping"),
        ((*FIRST, "beats", 0, "gains"), more, "the dippers stand at"),
        ((*FIRST, "beats"), lambda beats: beats[:-1], "beats, not"),
        ((*FIRST, "quaff_survived"), lambda _: True, "the quaff did not end"),
        ((*FIRST, "deal", "loss"), more, "deals another hand"),
        ((*bob, "stays"), more, "other seats dipping"),
        ((*bob, "stays"), lambda _: -1, "no such move"),
        ((*ann_, "stays"), lambda _: 99, "no such move"),
        ((*ann_, "work"), lambda _: "", "no such move"),
        ((*ann_, "work"), lambda _: "a+a", "not an answer"),
        ((*ann_, "worth"), more, "seat 1: the entry is worth"),
        ((*ann_, "points"), more, "seat 1: the entry scores"),
        ((*ann_, "quaffs"), lambda _: True, "only a trailing player"),
        ((*SECOND, "entries", 1, "quaffs"), lambda _: False, "seat 2: the entry scores"),
        ((*SECOND, "quaff_survived"), lambda survived: not survived, "the quaff did not end"),
        ((*bob, "quaffs"), lambda _: True, "Round 2, seat 2: only a trailing player"),
        ((*bob, "seat"), lambda _: 1, "more than one entry"),
        (("night", "standings", 0, "points"), more, "standings"),
        (("night", "ruleset"), lambda _: "evilhack-night-2", "has format 2"),
    ]:
        assert fault in "\n".join(faults_in(resealed(exported, path, change))), path

    for path, value in leaves(exported):
        document = parent = deepcopy(exported)
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1]] = value + 1 if isinstance(value, int) else f"{value}x"
        assert faults_in(document), path
