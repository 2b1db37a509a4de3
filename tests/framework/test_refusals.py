"""Bad input gets one sentence with the cause and the way forward, and loses nothing."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.gamedata.loader import VARIANT_KEYS
from bot.registry import REGISTRY
from tests.support.chat import Chat


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("forge b z", "The pack has no item z; !inv"),
        ("forge dager + spear", 'no "dager"; the nearest is e) dagger.'),
        ("forge mithril dagger + spear", 'no "mithril dagger"; the nearest is e) dagger.'),
        ("forge sword + knife", "could be b) short sword, c) short sword or d) rusty long sword"),
        ("forge b e", "Nothing comes of short sword + dagger; try short sword with"),
        ("forge d d", "takes two"),
        ("forge 3 daggers + spear", 'The recipe is dagger + spear, not "3 daggers"'),
        ("forge katana", "by a long sword, which is new too; start with !forge long sword"),
        ("forge katanna", "try !forge katana"),
        ("forge mithril axe", "lacks a mithril spear"),
        ("forge blessed axe", "give just its name"),
        ("forge axe from b", "The short sword does not make axe; !recipe axe"),
        ("forge shuriken from e", "Shuriken lacks 2 darts"),
        ("forge arrow", "No recipe makes an arrow"),
        ("forge b c d", "neither two items"),
        ("dip", "The item is missing; name one, as in !dip d"),
        ("dip 2 e", "leave out the count"),
        ("map please", 'no place for "please"'),
        ("wear dagger", "cannot wear a dagger"),
        ("remove dagger", "neither wears nor wields"),
        ("wield nothing", "empty already"),
        ("rules slashem", "choose evilhack, hackem or dnethack"),
        ("set luck 5", "!sandbox on"),
        ("wish katana", "!sandbox on"),
        ("recipe xyzzy", "search=xyzzy"),
        ("recipe orcish tuba", "no entry"),
        ("recipe sword", "try long sword, short sword"),
        ("cookbook desserts", "choose overview, weapons"),
        ("cookbook firearms", "!cookbook hackem firearms"),
        ("forgehelp quaf", "try !quaff"),
        ("frobnicate", "!forgehelp"),
        ("recipe " + "x" * 401, "within 400"),
    ],
)
async def test_with_the_starter_kit(ann, line, words):
    reason = await ann.is_refused(line)
    assert words in reason
    assert reason.endswith(".") or "search=" in reason
    assert ". " not in reason


@pytest.mark.parametrize(
    ("setup", "line", "words"),
    [
        ("", "wish Glamdring", "only from the forge; !recipe Glamdring"),
        ("", "wish 2 Stings", "only one"),
        ("", "wish 0 arrows", "from 1 to 999"),
        ("", "wish 52 axes", "52 slots"),
        ("", "wish +100 axe", "from -99 to 99"),
        ("", "wish copper dwarvish spear", "choose iron, steel"),
        ("", "wish gold Sting", "choose mithril"),
        ("", "wish rusty katana", "Steel does not erode"),
        ("", "wish +1 rock", "has no enchantment"),
        ("", "wish pistol", "!rules hackem"),
        ("rules hackem", "wish superior axe", "has no quality"),
        ("rules hackem", "set charges 0", "has no charges"),
        ("", "set luck 14", "from -13 to 13"),
        ("", "set luck", "The value is missing"),
        ("", "set mood good", "choose luck, strength"),
        ("", "set blind maybe", "choose on or off"),
        ("set forge off", "quaff", "!set forge on"),
        ("set stunned on|wish 2 long swords", "forge b c", "!set stunned off"),
        ("set strength 3|wish 2 long swords", "forge b c", "takes strength 4"),
        ("wish 2 long swords|drop a", "forge b c", "!wish blacksmith hammer"),
        ("wish arrow|wish dagger", "forge b c", "2 arrows from one stack"),
        ("wish club|wish dagger", "forge b c", "not the wood of the club"),
        ("wish Sting|wish 2 silver elven arrows", "forge b c", "cannot stand in"),
        ("wish Sting", "dip elven dagger", "the nearest is b) Sting"),
        ("wish elven dagger", "dip dagger", "the nearest is b) elven dagger"),
        ("wish 2 gold arrows|wish gold spear", "forge b c", "cannot be made of gold"),
        ("wish 2 drow daggers", "forge b b", "!set lit off"),
        ("wish Sting|wish Orcrist|set charges 0", "forge b c", "none left"),
        ("wish club|wish dagger", "forge mace", "not the wood of the club"),
        ("rules hackem|wish knife", "forge a b", "hammer in use"),
        ("wish helmet|wear b", "drop b", "!remove b"),
        ("wish helmet|wear b", "wear b", "already"),
        ("set punished on", "drop ball", "!dip b"),
    ],
)
async def test_in_the_sandbox(sandbox, setup, line, words):
    await sandbox.does(*filter(None, setup.split("|")))
    assert words in await sandbox.is_refused(line)


async def test_a_refusal_does_not_move_the_dice(game, settings, clock, tmp_path):
    async def dips(chat, interruption):
        texts = []
        for _ in range(10):
            await chat.send(interruption)
            texts.append(await chat.does("dip a"))
        return texts

    twin = settings.model_copy(update={"database_url": f"sqlite:///{tmp_path}/twin.db"})
    async with game.open(twin, clock=clock) as other:
        assert await dips(Chat(game), "forge a b") == await dips(Chat(other), "inv")


WORDS = (
    "a|b|c|d|z|A|+|,|and|with|2|0|-1|+3|(|)|\"|'|of|the|on|off|luck|blessed|very rusty|mithril|"
    "long sword|sword|dagger|arrows|helmet|Sting|fire|hackem|confirm|(0:3)|b)|-|x|;|\n|"
    "new|elf|Kensei|lawful|for|into|named|Fire Brand|junk|forge|sink|large|to|bob|by|vs"
)
arguments = st.text(max_size=30) | st.lists(st.sampled_from(WORDS.split("|")), max_size=7).map(
    " ".join
)


@settings(max_examples=900, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    name=st.sampled_from([c.name for c in REGISTRY.commands]),
    text=arguments,
    sandbox=st.booleans(),
    variant=st.sampled_from(VARIANT_KEYS),
)
async def test_any_text_is_carried_out_or_refused_without_loss(
    ann, caplog, name, text, sandbox, variant
):
    await ann.does(f"rules {variant}", f"sandbox {'on' if sandbox else 'off'}", "hero")
    before = ann.hero
    reply = await ann.send(f"{name} {text}")
    assert not caplog.records
    assert reply.ok or reply.hero == before
    assert reply.summary.isprintable()
