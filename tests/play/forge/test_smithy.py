"""dNetHack's smithy, as a player meets it."""

import json
import re
from dataclasses import replace

import pytest

from bot.console.json_lines import json_line
from bot.console.session import Response
from bot.gamedata.loader import load_variant
from bot.messages.buttons import Style
from bot.messages.origin import Origin
from bot.messages.request import SLASH
from bot.play.forge.smithy import read_product
from bot.rules.core.dice import SeededDice
from bot.rules.dnethack.brands import open_forms
from bot.rules.dnethack.smithing import metals
from bot.rules.dnethack.smithy import stock
from bot.rules.dnethack.smithy_choices import patterns_wanted, rival_uses
from bot.rules.forge.dipping import Dipped
from bot.rules.forge.forging import Forged
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.hero import SMITHED, Deed, Ending
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.surplus.ranking import standings
from bot.rules.surplus.room import smelt
from bot.store.documents import dump_hero, load_hero
from tests.rules import workbench
from tests.support.chat import Chat
from tests.support.granting import change_hero, grant

DNETHACK = load_variant("dnethack")
EXPERT = 180


@pytest.fixture
async def smith(ann):
    await ann.does("rules dnethack", "inv")
    return ann


@pytest.fixture
async def wizard(sandbox):
    await sandbox.does("rules dnethack")
    return sandbox


def ingots(chat):
    return {metal.name: count for metal, count in stock(chat.hero).items()}


def forged(chat):
    return next(event for event in chat.reply.events if isinstance(event, Forged))


async def test_a_new_hero_mends_melts_and_forges(smith):
    assert "mends c) a rusty long sword. Now: a long sword." in await smith.does("dip c")
    assert "melts an axe into 60 iron ingots" in await smith.does("dip axe melt")
    assert "It took 30 iron ingots, leaving 30. Cookbook 1/" in await smith.does(
        "forge orcish helm"
    )
    assert smith.hero.smithing == 1 + 2
    assert "takes Basic smithing" in await smith.is_refused("forge helmet")
    assert "takes 50 iron ingots, and the pack has 30" in await smith.is_refused("forge shoes")


async def test_hints_lead_a_new_hero_to_mend_melt_and_forge(smith):
    taken = []
    while (hint := smith.reply.suggestions[0].command) != "explore all":
        taken.append(hint)
        assert len(taken) < 20
        await smith.does(hint)
    assert taken[-3:] == ["dip c", "dip junk melt", "forge iron orcish ring mail"]


@pytest.mark.parametrize(
    "line",
    ["dip f melt", "dip melt the axe", "dip F, melt", "dip axe in the lava and melt it down"],
)
async def test_ways_to_ask_for_a_melting(smith, line):
    assert "melts an axe into 60 iron ingots" in await smith.does(line)


@pytest.mark.parametrize(
    "line",
    [
        "forge mithril shoes",
        "forge shoes from mithril",
        "forge Shoes of mithril ingots",
        "make mithril shoes",
    ],
)
async def test_ways_to_name_a_metal(wizard, line):
    await wizard.does("wish 200 mithril ingots", "wish 200 iron ingots", line)
    assert ingots(wizard) == {"iron": 200, "mithril": 175}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("dip hammer melt", "what the smith works with"),
        ("dip leather armor melt", "is no metal"),
        ("dip melt", "The item is missing"),
        ("dip junk", "only good for melting"),
        ("dip gear 5", "can do no more"),
        ("forge d", "forged of ingots"),
        ("forge dagger + spear", "joins no two items"),
        ("forge +3 shoes", "Skill sets the enchantment"),
        ("forge wooden shoes", "no ingots of wood"),
        ("forge 2 shoes", "from 1 to 1"),
        ("forge gauntlets of power", "No smith can make"),
        ("forge Fire Brand", "No smith can make an artifact"),
        ("forge katana", "Skilled at long sword"),
    ],
)
async def test_refusals(smith, line, reason):
    assert reason in await smith.is_refused(line)


async def test_with_nothing_to_mend_or_no_smith_a_dip_is_left_to_the_lava(wizard):
    await wizard.does("set fire-resistance on", "wish axe", "wish rusty mace")
    for lines in (["dip axe"], ["set smithing none", "dip mace"]):
        await wizard.does(*lines)
        assert isinstance(wizard.reply.events[0], Dipped)
    assert "Only a smith" in await wizard.is_refused("dip axe melt")


async def test_metal_skill_and_blessing_each_earn_a_star_and_a_record(smith):
    await grant(smith, "200 mithril ingots", "200 iron ingots", "potion of holy water")
    await smith.does("forge shoes")
    assert (forged(smith).stars, forged(smith).record) == (0, False)
    await smith.does("forge mithril shoes")
    assert (forged(smith).stars, forged(smith).record) == (1, True)
    await change_hero(smith, smithing=EXPERT)
    assert "A star for your shoes: ★★" in await smith.does("dip mithril shoes")
    await smith.does("dip hammer in holy water", "forge mithril shoes")
    assert (forged(smith).stars, smith.hero.stars) == (3, 3)
    assert "To beat it: ★★★★, or ★★★ at +6." in await smith.does("recipe shoes")
    assert "shoes = 50 iron ingots ✓ ★★★ (the record)" in await smith.does("cookbook armor")


async def test_the_cookbook_leads_to_a_record_that_the_ingots_can_take(smith):
    await grant(smith, "25 mithril ingots")
    await smith.does("cookbook")
    assert "!forge mithril Uruk-hai shield" in smith.text


async def test_what_is_fine_is_asked_about_unless_it_is_only_named_metal(smith):
    await grant(smith, "saber", "+4 mace")
    await change_hero(smith, smithing=EXPERT)
    assert "34 silver ingots" in await smith.does("dip saber melt")
    for line in ("forge gauntlets", "dip mace melt"):
        assert "confirm" in await smith.is_refused(line)
        await smith.does(f"{line} confirm")
    assert ingots(smith) == {"iron": 30, "silver": 6}


async def test_scarce_metal_is_offered_rival_uses(smith):
    await grant(smith, "60 mithril ingots", "katana")
    await change_hero(smith, smithing=80)
    await smith.does("forge")
    rivals = [hint.command for hint in smith.reply.suggestions]
    assert rivals == ["forge mithril roundshield", "forge mithril axe"]
    await smith.does(rivals[0])
    assert "takes 30 mithril ingots, and the pack has none" in await smith.is_refused(rivals[1])


@pytest.mark.parametrize(
    ("held", "is_hinted"),
    [("49 iron", False), ("50 iron", True), ("14 mithril", False), ("15 mithril", True)],
)
async def test_leftovers_are_not_hinted(smith, held, is_hinted):
    await grant(smith, f"{held} ingots")
    await smith.does("inv")
    assert bool(rival_uses(smith.hero, dict)) is is_hinted


async def test_iron_is_saved_for_new_pages_then_practice_then_stars(smith):
    async def best(*but):
        made = {SMITHED + kind.name for kind in DNETHACK.cookbook.things if kind.name not in but}
        await change_hero(smith, smithing=EXPERT, discoveries=frozenset(made))
        await smith.does("inv")
        return [option.piece.page for option in rival_uses(smith.hero, dict)[:1]]

    await grant(smith, "200 iron ingots")
    assert await best("plate mail", "athame") == []
    assert "plate mail lacks 25 iron ingots" in await smith.does("next")
    assert await best("athame") == ["dagger"]
    assert await best() == ["archaic plate mail"]


async def test_one_dip_improves_the_gear_in_use_and_leaves_spares_to_melt(smith):
    assert "can do no more" in await smith.is_refused("dip gear")
    await grant(smith, "rusty helmet", "shoes")
    await change_hero(smith, smithing=80, deepest=15)
    await smith.does("wear helmet", "wear shoes", "dip my gear")
    assert "mends and improves" in smith.text
    assert [smith.hero.pack[letter].enchantment for letter in "dhi"] == [0, 2, 2]
    assert smith.hero.pack["h"].erosion == (0, 0)


@pytest.mark.parametrize("line", ["dip junk h melt", "dip melt the junk and the saber"])
async def test_junk_melts_with_what_is_named_but_spares_own_pieces(smith, line):
    await grant(smith, "saber", "60 iron ingots")
    await smith.does("forge orcish helm", "forge orcish helm", line)
    assert ingots(smith)["silver"] == 34
    assert sum(item.kind.name == "orcish helm" for _, item in smith.hero.pack) == 2


async def test_a_full_pack_keeps_metal_to_melt_and_a_weapon_to_copy(smith):
    await grant(smith, "gold helmet", "helmet", "plate mail", "flail", "flail", "potion of healing")
    await change_hero(smith, smithing=80)
    await smith.does("wear i", "wear j")
    ranks = {smith.hero.pack[k].kind.name: rank for k, rank in standings(smith.hero).items()}
    assert ranks["flail"] > ranks["potion of healing"] < ranks["helmet"]


@pytest.mark.parametrize("command", ["forge", "dip", "recipe"])
async def test_help_tells_of_the_smithy_and_its_examples_work(wizard, command):
    await wizard.does("wish 200 mithril ingots", "wish 99 iron ingots", "set smithing basic")
    await wizard.does("wish rusty long sword", "wish axe", "wish rusty gauntlets", "wear gauntlets")
    await wizard.does("wish mace", "wish flail")
    assert "ingots" in await wizard.does(f"forgehelp {command}")
    for example in re.findall(r"^  !(.+)", wizard.text, re.MULTILINE):
        await wizard.does(example)


async def test_stacks_of_one_metal_pool_and_blessed_ones_are_spared(wizard):
    await wizard.does("wish 60 blessed iron ingots", "wish 20 cursed iron ingots", "forge shoes")
    assert forged(wizard).item.beatitude == "blessed"
    await wizard.does("forge orcish helm")
    assert (forged(wizard).item.beatitude, ingots(wizard)) == ("uncursed", {})
    await wizard.does("set hammer blessed", "wish 50 blessed iron ingots", "wish 50 iron ingots")
    await wizard.does("forge shoes")
    assert "50 blessed iron ingots" in await wizard.does("inv")


@pytest.mark.parametrize(("race", "practice"), [("dwarf", 50), ("gnome", 20)])
async def test_dwarves_and_gnomes_start_ahead(smith, race, practice):
    await smith.does("dip c", f"hero new {race}")
    assert f"Basic smithing ({practice}/80 practice, and depth 4 to advance)" in await smith.does(
        "forge"
    )


async def test_an_advance_is_told_and_raises_the_enchantment(smith):
    await change_hero(smith, smithing=19)
    assert "Smithing is now Basic!" in await smith.does("dip c")
    assert "Now: a +1 long sword." in await smith.does("dip c")


async def test_making_three_daggers_teaches_one_that_is_never_found(smith):
    await grant(smith, "100 iron ingots")
    await change_hero(smith, smithing=80)
    await smith.does(*["forge dagger"] * 2)
    await smith.is_refused("forge athame")
    assert "Now Skilled at dagger" in await smith.does("forge dagger")
    assert "a +2 athame" in await smith.does("forge athame")


def test_every_page_can_be_reached_from_something_that_is_found():
    pages = DNETHACK.cookbook.things
    found = {kind.skill for kind in pages if kind in DNETHACK.dungeon.first_depths}
    assert {kind.skill for kind in pages} == found


@pytest.mark.parametrize(("depth", "leads"), [(28, set()), (29, {"lance"})])
def test_a_lead_is_a_weapon_to_copy_for_an_empty_page(depth, leads):
    made = {SMITHED + kind.name for kind in DNETHACK.cookbook.things if kind.name != "lance"}
    hero = replace(workbench.smith(variant="dnethack"), discoveries=frozenset(made), depth=depth)
    assert {kind.name for kind in patterns_wanted(hero)} == leads


@pytest.mark.parametrize(("missing", "is_kept"), [("runesword", True), ("athame", False)])
async def test_a_weapon_is_no_junk_while_practice_on_it_would_open_a_page(smith, missing, is_kept):
    made = {SMITHED + kind.name for kind in DNETHACK.cookbook.things if kind.name != missing}
    await grant(smith, "broadsword", "+2 katana")
    await change_hero(smith, smithing=80, discoveries=frozenset(made))
    await smith.does("dip junk melt")
    assert smith.hero.pack.holds(DNETHACK.kinds["broadsword"]) is is_kept


async def test_json_has_an_event_for_each_piece_worked(smith):
    await grant(smith, "helmet", "shoes")
    await change_hero(smith, smithing=80)
    await smith.does("wear helmet", "wear shoes", "dip gear")
    events = json.loads(json_line(Response("ann", smith.reply), "!"))["events"]
    assert {"h", "i"} <= {event["item"]["letter"] for event in events if event["kind"] == "worked"}


@pytest.mark.parametrize(("count", "told"), [(3, "A star for your"), (4, "4 stars for 4 of your")])
async def test_an_experts_dip_earns_a_star_for_each_own_piece(smith, count, told):
    await grant(smith, "200 iron ingots")
    names = ("shoes", "orcish helm", "dwarvish helm", "orcish shield")
    await smith.does(*(f"forge {name}" for name in names[:count]))
    await change_hero(smith, smithing=EXPERT)
    assert told in await smith.does("dip gear")
    assert smith.hero.stars == count


async def test_a_lost_hammer_is_replaced(smith):
    assert "a spare smithing hammer" in await smith.does("drop a", "dip axe melt")


async def test_a_form_and_a_page_of_one_name_are_counted_apart(smith):
    await grant(smith, "100 iron ingots")
    await change_hero(smith, smithing=80)
    await smith.does("wish Fire Brand", "reshape dagger", "forge dagger")
    assert "Cookbook 1/" in smith.text
    assert (smith.hero.shaped, smith.hero.forged) == ({"long sword", "dagger"}, {"dagger"})


async def test_the_last_page_brings_the_title(smith):
    others = {SMITHED + kind.name for kind in DNETHACK.cookbook.things if kind.name != "shoes"}
    await change_hero(smith, discoveries=frozenset({*others, "shoes"}))
    assert "Master Smith" not in await smith.does("dip axe melt")
    assert "Rise, Master Smith!" in await smith.does("forge shoes")


@pytest.mark.parametrize(("missing", "endings"), [(0, {Ending.COOKBOOK}), (1, set())])
async def test_whoever_had_every_form_before_the_smithy_has_the_title(smith, missing, endings):
    forms = open_forms(DNETHACK, smith.hero.calling, BrandSource.SHAPE)[missing:]
    hero = replace(smith.hero, discoveries=frozenset(kind.name for kind in forms))
    document = json.loads(dump_hero(hero)) | {"version": 1}
    assert load_hero(DNETHACK, json.dumps(document)).endings == endings


async def test_a_moderator_undoes_a_melting(smith):
    await smith.does("dip d melt", "dip axe melt")
    moderator = Chat(smith.game, "opal").hosting().speaking(origin=Origin("irc", manages=True))
    assert "undoes a melting" in await moderator.does("mod undo ann confirm")
    assert ") axe" in await smith.does("inv")
    assert ingots(smith) == {"iron": 10}


async def test_melting_and_forging_by_tapping(smith):
    smith.speaking(prefix=SLASH)
    await smith.does("inv f")
    melt = next(button for button in smith.reply.actions if button.label == "Melt it")
    assert melt.style is Style.DESTROYS
    await smith.does(melt.command, "inv iron ingots")
    shoes = next(button for button in smith.reply.choices if button.command == "forge iron shoes")
    await smith.does(shoes.command)
    assert ingots(smith) == {"iron": 10}


def test_every_forging_that_a_hint_can_name_is_read_back():
    for kind in DNETHACK.cookbook.things:
        for metal in metals(DNETHACK):
            wanted = read_product(DNETHACK, f"{metal.name} {kind.name}")
            assert (wanted.thing, wanted.material) == (kind, metal)
            assert replace(wanted, material=None).is_bare


@pytest.mark.parametrize(("deepest", "practice"), [(14, EXPERT - 1), (15, EXPERT)])
async def test_an_advance_waits_for_depth(smith, deepest, practice):
    await change_hero(smith, smithing=EXPERT - 1, deepest=deepest)
    await grant(smith, "rusty +2 mace")
    await smith.does("dip mace")
    assert smith.hero.smithing == practice


async def test_scrap_melts_into_iron(smith):
    await change_hero(smith, scrap=7)
    assert "melts 7 scrap into 84 iron ingots" in await smith.does("dip scrap melt")
    assert "no junk or scrap" in await smith.is_refused("dip scrap melt")


@pytest.mark.parametrize(("darts", "scrap"), [(11, 0), (12, 1)])
async def test_no_iron_comes_of_making_light_things_into_scrap(smith, darts, scrap):
    turn = Turn(smith.hero, SeededDice(b"", 0))
    smelt(turn, [Item.plain(DNETHACK.kinds["dart"]).times(darts)])
    assert turn.hero.scrap - smith.hero.scrap == scrap


async def test_a_weapon_in_the_stash_can_be_copied(smith):
    await grant(smith, "40 iron ingots")
    await change_hero(smith, smithing=80, stash=(Item.plain(DNETHACK.kinds["katana"]),))
    assert "a +2 katana" in await smith.does("forge katana")


async def test_a_page_that_the_ingots_could_fill_counts_as_in_reach(ann):
    await ann.does("rules dnethack", "inv")
    await grant(ann, "40 iron ingots")
    await ann.send("make all")
    assert ann.text.startswith("No new form is in reach, but the ingots are enough for a new page")
    command = re.search(r"!(forge [a-z -]+);", ann.text)[1]
    assert f"New pages from your ingots:\n  {command.removeprefix('forge ')}" in await ann.does(
        "next"
    )
    assert "Cookbook 1/" in await ann.does(command)


async def test_a_blessing_for_the_hammer_gives_way_once_it_is_passed_over(ann):
    await ann.does("rules dnethack", "wish Frost Brand", "make all")
    await change_hero(ann, deeds={Deed.EXPLORE: 30})
    await grant(ann, "100 iron ingots", "potion of holy water")
    assert "A blessed hammer" in await ann.does("next")
    assert "A blessed hammer" not in await ann.does("forge tin whistle")


@pytest.mark.parametrize(
    "line", ["dip B melt", "dip C B melt", "reshape B into mace", "give B to @bob"]
)
async def test_an_empty_capital_is_not_guessed_at(ann, game, line):
    await Chat(game, "bob").does("rules dnethack", "inv")
    await ann.does("rules dnethack", "inv")
    pack = ann.hero.pack
    await change_hero(ann, pack=replace(pack, items={**pack.items, "C": pack["b"]}))
    assert "There is no item B, and capitals count" in await ann.is_refused(line)
