"""The words of the answers on forging."""

import pytest

from tools.recordings.asking import Asker


async def test_the_rare_outcomes_are_in_the_event(game):
    async def chances(pair):
        return (await Asker(game).event(f"odds {pair}", "forecast"))["chances"]

    assert (await chances("2 rubies + mace"))["quality"]["superior"] == 7 / 640
    assert (await chances("hackem helmet + helmet"))["cooled"]["yes"] == 1 / 900
    assert "oilskin" in (await chances("1.2.2 helmet + helmet"))["property"]
    assert (await chances("wiki 2 rubies + mace"))["quality"] == {"normal": 1}


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("odds +5 mace + 2 rubies hammer=blessed", "rod (gemstone, uncursed, +0)"),
        ("odds +5 mace + 2 rubies hammer=blessed", "exceptional, paid for with the enchantment"),
        ("odds hackem iron chain + 5 darts", "The number is rolled: 14-18."),
        ("odds +2 war hammer + +2 knife", "the enchantment is rolled afresh: +0 at 82.6%"),
        ("odds +3 Vorpal Blade + Dramborleg", "Enchantment passes only within a class"),
        ("odds saddle + plate mail of fire resistance", "Barding inherits no property."),
        ("odds ruby-studded spear + sapphire-studded dagger", "fire at 50% or frost at 50%"),
        ("odds dagger (in quiver) + spear", "stands: put away the dagger. Then either order makes"),
        ("odds helmet (being worn) + helmet", "take off the helmet"),
        ("odds 2 dark elven daggers forge=lit", "split the stack with #adjust and put out the"),
        ("odds red-scaled plate mail + saddle", "use armor without dragon scales"),
        ("odds hackem plate mail + saddle", "with the saddle picked first it makes barding"),
        ("odds hackem saddle + wooden plate mail", "the other is refused"),
        ("odds wiki +2 war hammer + knife", "In the real EvilHack 0.9.3 it makes dented pot"),
        ("odds hackem wiki tough axe + axe", "In the real Hack'EM 1.3.0 it blows the forge up."),
        ("canforge hackem plate mail, saddle", "barding (saddle + plate mail, saddle first)"),
        ("canforge hackem tough axe, axe", "would blow the forge up: axe."),
        ("uses hackem saddle", "barding (with plate mail, saddle first)"),
        ("uses cutlass", "In EvilHack 0.9.3, a scimitar goes into"),
        ("plan hackem barding from plate mail, saddle", "1. saddle + plate mail"),
        ("recipe 1.2.2 club", "No Hack'EM 1.2.2 recipe makes a club"),
        ("recipe mithril plate mail", "pick second a part of mithril: the splint mail or chain"),
        ("recipe hackem silver sling bullet", "a part of silver: the dart."),
        ("recipe wooden katana", "has to be found"),
        ("recipe exceptional katana", "each +5 or more, which leaves it +0"),
        ("recipe hackem superior katana", "a katana has no quality"),
    ],
)
async def test_the_words(ann, question, words):
    assert words in await ann.does(question)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("odds hackem tough long sword + long sword", "the forge blows up"),
        ("odds towel + apple", "neither goes into any recipe"),
        ("odds hackem superior dagger + spear", "In Hack'EM 1.3.0, a dagger has no quality"),
        ("odds dnethack mace + flail", "a forge joins no two items"),
    ],
)
async def test_the_refusals(ann, question, words):
    assert words in await ann.is_refused(question)


async def test_a_heros_worn_armor_is_refused_as_in_play(sandbox):
    await sandbox.does("wish helmet", "wish dented pot", "wish dagger", "wear b")
    assert "take off the helmet" in await sandbox.does("odds b + d")
    assert sandbox.reply.events[0]["chances"]["result"] == {"refused": 1}
