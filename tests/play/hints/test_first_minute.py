import pytest

from bot.game import Game
from tests.support.chat import Chat
from tests.support.granting import grant
from tests.support.stats import stats


async def test_a_newcomer_is_led_through_the_five_commands_to_a_star(ann):
    assert await ann.does("forge") == (
        "ann finds a forge in Goblin Town, and a chest with a hammer and a cookbook.\n"
        "Pack:\n  a) blacksmith hammer (3 charges)\n  b) short sword\n  c) short sword\n"
        "  d) rusty long sword\n  e) dagger\n  f) spear\n  g) blessed knife\n"
        "Try !forge b c"
    )
    assert await ann.does("forge b c") == (
        "ann forges h) a long sword. Cookbook 1/108. A first here! Now wielding h) long sword.\n"
        "Lava may mend the rust (1% death, which costs nothing yet): !dip d 10"
    )
    assert (await ann.does("dip d 10")).endswith("For a katana: !forge d h")
    assert await ann.does("forge d h") == (
        "ann forges i) an iron katana. Cookbook 2/108. A first here! Now wielding i) katana.\n"
        "Spear and knife make a blessed spetum ★ (new page): !forge f g\n"
        "Or dagger and spear make an axe (new page): !forge e f\nTo plan ahead: !recipe tsurugi"
    )
    assert (await ann.does("forge f g")).endswith(
        "10 torches to spend: !explore all\nYour pages and stars: !cookbook\n"
        "Thirsty? Lava kills, but it earns an epitaph: !quaff"
    )
    assert ann.hero.merit_of("spetum").stars == 1


async def test_a_newcomers_deaths_cost_nothing(ann):
    await ann.does("forge b c")
    before = ann.hero.pack
    for _ in range(5):
        assert "An heir takes up the pack." in await ann.does("quaff")
    assert ann.hero.pack == before


async def test_a_death_is_not_called_free_to_one_who_holds_something_fine(ann):
    await grant(ann, "+3 helmet")
    assert "may mend the rust (1% death): !dip d 10" in await ann.does("forge b c")


async def test_the_katana_is_there_after_a_restart(settings):
    async with Game.open(settings) as game:
        await Chat(game).does("forge b c", "forge d h")
    async with Game.open(settings) as game:
        assert "i) iron katana" in await Chat(game).does("inv")


async def test_hints_stop_once_the_player_knows(ann):
    await ann.does("dip a", "quaff", "forge b c", "forge d h", "forge e f")
    assert "!dip" not in ann.text
    assert "!quaff" not in ann.text


async def test_a_refused_first_command_still_makes_the_hero(ann):
    reply = await ann.send("forge y z")
    assert (reply.ok, len(reply.hero.pack.items)) == (False, 7)


async def test_asking_makes_no_hero(ann, game):
    await ann.does("recipe katana", "cookbook", "forgehelp", "rules", "rolls")
    assert (ann.hero, await stats(game)) == (None, (0, 0))


async def test_a_lost_hammer_is_replaced_by_one_without_charges(ann):
    assert "a spare blacksmith hammer" in await ann.does("drop a", "forge b c")
    assert [item.charges for _, item in ann.hero.pack if item.kind.max_charges] == [0]


async def test_each_variant_and_its_sandbox_has_a_hero_of_its_own(ann):
    await ann.does("forge b c", "rules Hack\u2019EM")
    assert "a) war hammer\n  b) short sword" in await ann.does("inv")
    assert (await ann.does("sandbox on", "inv")).endswith("Pack:\n  a) war hammer")
    assert "h) long sword" in await ann.does("sandbox off", "rules evil hack", "inv")


async def test_another_variants_hero_gives_no_hints(ann):
    await ann.does("rules dnethack", "inv", "forms")
    assert [hint.command for hint in ann.reply.suggestions] == ["wish Fire Brand"]
    await ann.does("rules evilhack", "forms")
    assert ann.reply.suggestions == ()


async def test_a_full_sandbox_pack_is_offered_no_wish(ann):
    await ann.does("sandbox on")
    await ann.does(f"wish {52 - len(ann.hero.pack.items)} maces", "sandbox on")
    assert ann.reply.suggestions[0].command == "sandbox reset"
    await ann.does("affix")
    assert ann.reply.suggestions == ()


@pytest.mark.parametrize("line", ["graves", "rolls", "affix"])
async def test_away_from_a_forge_no_hint_needs_one(ann, line):
    await ann.does("sandbox on", "wish ruby", "wish katana", "set forge off", line)
    await ann.does(*(hint.command for hint in ann.reply.suggestions))


async def test_a_full_sandbox_pack_is_owed_no_brand(ann):
    await ann.does("rules dnethack", "sandbox on")
    await ann.does(f"wish {52 - len(ann.hero.pack.items)} maces", "forms")
    assert ann.reply.suggestions == ()


async def test_a_hero_who_starts_without_a_wish_is_offered_no_other_calling(ann):
    await ann.does("inv", "forgetme confirm", "rules dnethack", "inv")
    assert ann.reply.title == "Welcome to the forge"
    assert not any(hint.command.startswith("hero new") for hint in ann.reply.suggestions)


async def test_affixing_is_suggested_only_to_one_who_has_a_hammer(ann):
    await ann.does("sandbox on", "wish ruby", "wish katana", "affix")
    assert ann.reply.suggestions[0].command.startswith("affix ")
    await ann.does("drop blacksmith hammer", "affix")
    assert ann.reply.suggestions == ()
