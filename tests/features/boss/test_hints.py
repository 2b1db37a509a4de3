from datetime import timedelta

from sqlalchemy import Engine, event

from tools.balance.follower import Follower


async def attacks_in_a_visit(player):
    await player.visit()
    visit = player.visits[-1]
    assert visit.refused == []
    return visit.commands.count("boss attack")


async def test_a_visit_is_led_to_one_attack_while_one_is_left(game, clock):
    player, attacks = Follower(game, "ann"), []
    for hours in (0, 1, 3, 4, 5):
        clock.now += timedelta(hours=hours)
        attacks.append(await attacks_in_a_visit(player))
    assert attacks == [1, 0, 1, 0, 1]


async def test_none_is_hinted_once_it_has_fallen(game, ann, leave_one_hp):
    await ann.does("boss")
    await leave_one_hp()
    await ann.does("boss attack")
    assert await attacks_in_a_visit(Follower(game, "bob")) == 0


async def test_none_is_hinted_during_the_wait_after_forgetme(game):
    player = Follower(game, "ann")
    await player.visit()
    await player.send("forgetme confirm")
    assert await attacks_in_a_visit(player) == 0


async def test_a_dip_asks_nothing_about_the_boss(ann):
    await ann.does("explore all")
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await ann.does("dip a")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert statements
    assert not any("boss" in statement for statement in statements)
