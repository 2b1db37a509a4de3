async def test_a_wish_takes_an_inventory_line(sandbox):
    told = await sandbox.does("wish q - a blessed +2 samurai sword named Edge (weapon in hand)")
    assert "blessed +2 katana" in told


async def test_a_shared_look_means_whichever_is_held(sandbox):
    await sandbox.does("wish runesword")
    assert "runesword" in await sandbox.does("wield runed broadsword")


async def test_a_shared_look_is_never_guessed_at(sandbox):
    await sandbox.does("wish runesword", "wish elven broadsword")
    assert "name one by its letter" in await sandbox.is_refused("drop runed broadsword")
    for command in ("wish", "recipe"):
        complaint = await sandbox.is_refused(f"{command} runed broadsword")
        assert "may be elven broadsword or runesword" in complaint


async def test_dragon_scales_are_not_silently_dropped(sandbox):
    assert "dragon scales" in await sandbox.is_refused("wish red-scaled plate mail")
    await sandbox.does("wish plate mail")
    assert "The pack has no" in await sandbox.is_refused("wear red-scaled plate mail")
