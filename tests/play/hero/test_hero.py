import re


async def test_armor_replaces_what_is_in_its_slot(sandbox):
    await sandbox.does("wish helmet", "wish dented pot", "wear helmet")
    assert (
        await sandbox.does("wear pot") == "ann takes off b) a helmet and puts on c) a dented pot."
    )
    assert "b) helmet\n  c) dented pot (worn)" in await sandbox.does("i")


async def test_a_shield_and_a_two_handed_weapon_displace_each_other(sandbox):
    await sandbox.does("wish large shield", "wish tsurugi", "wear b", "wield c")
    assert (sandbox.hero.pack.worn, sandbox.hero.pack.wielded) == (set(), "c")
    await sandbox.does("wear b")
    assert (sandbox.hero.pack.worn, sandbox.hero.pack.wielded) == ({"b"}, None)


async def test_a_dropped_weapon_is_no_longer_wielded(ann):
    await ann.does("wield spear", "drop spear")
    assert ann.hero.pack.wielded is None


async def test_hero_shows_what_was_set(sandbox):
    await sandbox.does(
        "set luck -3",
        "set HP = 50",
        "set fire resistance yes",
        "set form to Fire Elemental",
        "set punished on",
        "set lit off",
    )
    text = await sandbox.does("hero")
    for shown in ("Luck -3", "HP 50/50", "fire resistant", "a fire elemental", "punished", "dark"):
        assert shown in text


async def test_a_reset_empties_the_sandbox_but_does_not_replay_its_dice(sandbox):
    async def rolls_after_reset():
        await sandbox.does("wish axe", "sandbox reset", *["dip a"] * 5, "rolls")
        assert list(sandbox.hero.pack.items) == ["a"]
        return re.findall(r"dip d30=(\d+)", sandbox.text)

    first, second = await rolls_after_reset(), await rolls_after_reset()
    assert len(first) == len(second) == 5
    assert first != second


async def test_letters_go_round_before_capitals_are_used(sandbox):
    await sandbox.does("wish 25 axes", "drop c")
    assert "c) a mace and A) a mace" in await sandbox.does("wish 2 maces")


async def test_a_new_heros_sheet_has_only_what_matters(ann):
    text = await ann.does("forge b c", "explore 4", "hero")
    assert not re.search("strength|nutrition|Skills|deaths", text)
    assert f"is using {len(ann.hero.pack.items)} of 52 slots" in await ann.does("inv")
