import pytest

from bot.game import Game
from bot.rules.forge.forging import Forged
from bot.rules.making.aims import aim_for
from tests.support.chat import Chat
from tests.support.granting import grant
from tests.support.stats import stats


def names(chat):
    return sorted(item.thing.name for _, item in chat.hero.pack)


async def test_a_thing_takes_as_many_forgings_as_it_needs_and_one_action(ann, game):
    assert (await ann.does("make katana confirm")).startswith(
        "ann makes a long sword and an iron katana. Now wielding i) katana. Cookbook 2/108. "
        "A first here!\n"
    )
    assert sum(isinstance(event, Forged) for event in ann.reply.events) == 2
    assert (await stats(game)).actions == 1


async def test_the_dice_are_those_of_forging_by_hand(settings, new_database, clock):
    async def outcome(*lines):
        fresh = settings.model_copy(update={"database_url": new_database()})
        async with Game.open(fresh, clock=clock) as game:
            ann = Chat(game)
            await grant(ann, "2 darts", "+3 mace", "holy water")
            await ann.does("use holy water on a", "drop b c d f g", *lines, "explore 3")
            return ann.hero

    assert await outcome("make shuriken") == await outcome("forge h e")


@pytest.mark.parametrize("line", ["make all", "make ALL!", "make everything", "make  them all"])
async def test_all_is_what_is_new_and_spares_the_best_weapon(ann, line):
    await grant(ann, "katana", "two-handed sword")
    await ann.does(line)
    assert {"axe", "katana", "two-handed sword"} <= set(names(ann))
    assert "tsurugi" not in ann.hero.discoveries


async def test_the_best_gear_and_artifacts_take_a_confirmation(ann):
    await grant(ann, "katana", "two-handed sword", "Sting", "Orcrist")
    await ann.does("drop b c d e f g")
    assert await ann.is_refused("make Glamdring") == (
        "That would cost Orcrist and Sting; !make Glamdring confirm goes ahead."
    )
    assert "the two-handed sword" in await ann.is_refused("make tsurugi")
    assert "confirm goes ahead" in await ann.is_refused("make all")
    await ann.does("make all confirm")
    assert "Glamdring" in names(ann)


async def test_a_material_decides_the_order(ann):
    await grant(ann, "silver dagger", "katana")
    assert "makes a silver axe" in await ann.does("make silver axe")


async def test_the_plainest_part_is_used_first(ann):
    await grant(ann, "+2 dagger", "katana")
    await ann.does("make axe")
    assert [item.enchantment for _, item in ann.hero.pack if item.kind.name == "dagger"] == [2]


async def test_a_weapon_that_was_put_away_is_not_used_up_unasked(ann):
    await grant(ann, "+5 exceptional long sword", "long sword", "tsurugi")
    await ann.does("drop b c d e f g", "wield h", "remove h", "wield auto")
    assert await ann.is_refused("make all") == (
        "That would cost the +5 exceptional long sword; !make katana confirm goes ahead."
    )
    assert "using up the +5 exceptional long sword" in await ann.does("make all confirm")


async def test_a_fine_part_goes_in_last_and_is_named(ann):
    await grant(ann, "blessed exceptional dagger", "spear", "katana")
    assert "using up" not in await ann.does("make axe")
    assert "the blessed exceptional dagger" in await ann.is_refused("make axe")
    assert "using up the blessed exceptional dagger" in await ann.does("make axe confirm")


async def test_scrap_is_spent_before_a_fine_part(ann):
    await grant(ann, "+3 dagger", "katana", "9 wooden clubs")
    await ann.does("drop e", "drop junk")
    assert "an axe for 3 scrap." in await ann.does("make axe")


async def test_scrap_buys_a_common_part(ann):
    assert "Javelin lacks 2 crossbow bolts" in await ann.is_refused("make javelin")
    await grant(ann, "8 wooden clubs")
    await ann.does("drop junk")
    before = ann.hero.scrap
    assert "a javelin for 2 scrap" in await ann.does("make javelin")
    assert ann.hero.scrap == before - 2


async def test_a_full_pack_loses_nothing_that_a_later_step_needs(ann):
    await grant(ann, "katana", "9 crossbow bolts", "9 spears", "20 helmets", "20 maces", "3 flails")
    assert not (await ann.send("inv")).hero.pack.free_letters
    await ann.does("make lance")
    assert {"javelin", "glaive", "lance"} == ann.hero.discoveries


async def test_what_was_made_before_the_last_forge_cooled_is_kept(ann):
    await grant(ann, "Angelslayer", "The Eye of Vecna", "Trollsbane", "Ogresmasher")
    assert "has to wait" in await ann.does("make Armor of Retribution confirm")
    assert len(ann.hero.discoveries) == 1


@pytest.mark.parametrize(
    ("thing", "reason"),
    [
        ("rod", "Rod lacks an iron club and 2 rubies (from depth 28)"),
        ("arrow", "cannot make an arrow"),
        ("katanna", "try katana"),
        ("3 axes", "give just its name"),
        ("blessed axe", "give just its name"),
        ("cloth axe", "cloth"),
    ],
)
async def test_a_refusal_names_its_cause(ann, thing, reason):
    assert reason in await ann.is_refused(f"make {thing}")


async def test_with_nothing_in_reach_it_points_to_next(ann):
    await ann.does("drop b c d e f g")
    assert "!next" in await ann.is_refused("make all")


@pytest.mark.parametrize("brand", ["Fire Brand", "Frost Brand"])
async def test_a_brand_goes_through_every_new_form_and_back(ann, brand):
    await ann.does("rules dnethack")
    assert "no Brand" in await ann.is_refused("make all")
    await ann.does(f"wish {brand}", "wield h")
    before = ann.hero
    assert "and back. Forms 6/56." in await ann.does("make all")
    assert (ann.hero.pack, ann.hero.atlas) == (before.pack, before.atlas)
    assert "into an axe" in await ann.does("make axe")


async def test_all_begins_nothing_more_after_twenty_forgings(ann, monkeypatch):
    await grant(ann, "21 daggers", "21 spears")
    axe = (await ann.send("inv")).hero.variant.kinds["axe"]
    monkeypatch.setattr("bot.play.forge.make.in_reach", lambda hero, _: [aim_for(hero, axe, None)])
    await ann.does("make all")
    assert sum(isinstance(event, Forged) for event in ann.reply.events) == 20
