import pytest

from bot.framework.signposts import all_signposts
from bot.gamedata.loader import VARIANT_KEYS, load_variant
from bot.play.meta.glossary import word_asked_about, words_of
from bot.registry import REGISTRY
from bot.text.commands import as_command
from tests.support.chat import Chat


async def test_the_first_page_has_the_aim_and_eight_commands(ann):
    assert (await ann.does("forgehelp")).startswith("Forge everything in the cookbook")
    names = [entry.split()[0][1:] for entry in ann.reply.sections[0].entries]
    assert names == ["forge", "dip", "quaff", "recipe", "cookbook", "explore", "inv", "next"]
    assert "!reshape" in await ann.does("rules dnethack", "forgehelp")


async def test_the_rest_are_shown_on_request(ann):
    await ann.does("forgehelp all")
    sections = ann.reply.sections
    listed = [name for section in sections for name in section.entries[0].split()]
    assert sorted(listed) == sorted(f"!{command.name}" for command in REGISTRY.commands)
    for section in sections:
        await ann.does(f"forgehelp {section.title}")
        assert ann.reply.sections[0].rows == section.rows


@pytest.mark.parametrize("key", VARIANT_KEYS)
async def test_every_word_has_a_short_entry_of_its_own(ann, key):
    await ann.does(f"rules {key}")
    words = words_of(load_variant(key))
    for word in words:
        text = await ann.does(f"forgehelp {word.name}")
        assert word.texts[key].partition("{")[0].partition("`")[0] in text
        assert len(word.texts[key].split()) <= 50
        assert set(text).isdisjoint("{`")
        assert [other for other in words if other.names & word.names] == [word]


@pytest.mark.parametrize(
    "line",
    [
        "forgehelp Torches",
        "ask what are torches",
        "ask How do I get more torches?",
        "what's a torch for",
        "torches",
    ],
)
async def test_a_word_is_explained_with_the_rules_figures(ann, line):
    text = await ann.does(line)
    house = load_variant("evilhack").house
    assert f"every {house.minutes.per_torch} minutes" in text
    assert f"up to {house.max_torches}. !explore all" in text


async def test_an_entry_writes_commands_as_the_surface_does(ann):
    assert as_command("explore all") in (await ann.send("forgehelp torch", prefix="/")).summary


async def test_the_real_games_keep_their_answers(ann):
    await ann.does("ask what are torches")
    assert "1d5 small" in await ann.does(ann.reply.suggestions[0].command)
    assert "1d5 small" in await ann.does("ask hackem what is a torch")
    assert "1d5/1d2" in await ann.does("ask how much damage does a torch do")
    assert (await ann.does("ask what is rust")).startswith("In EvilHack 0.9.3")
    assert "is a monster" in await ann.does("ask what is a lava demon")
    for word in ("luck", "depth", "an altar"):
        assert (await ann.does(f"ask what is {word}")).startswith("In Forgebot's own game: ")


@pytest.mark.parametrize("key", ["evilhack", "hackem"])
def test_every_power_of_an_artifact_has_an_entry(key):
    variant = load_variant(key)
    powers = {power for artifact in variant.artifacts.values() for power in artifact.powers}
    names = {power.removesuffix(" (carried)").partition(" for ")[0] for power in powers}
    assert [name for name in names | {"protection"} if not word_asked_about(variant, name)] == []


def test_a_longer_name_is_not_taken_for_a_word():
    assert word_asked_about(load_variant("evilhack"), "what is a morning star") is None


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("hi", "next"),
        ("Hello, there!", "next"),
        ("what do i do now", "next"),
        ("ask What should I do?", "next"),
        ("leaderboard", "fame"),
        ("trade bob 2 arrows", "forgehelp give"),
        ("forgehelp trade", "forgehelp give"),
        ("stash", "inv stash"),
        ("quit", "next"),
        ("confirm", "forgehelp confirm"),
        ("Yes!", "next"),
        ("(a+c) + B", "forge (a+c) + B"),
        ("read M", "use M"),
        ("read my scroll", "forgehelp use"),
        ("ban pest 1 day", "forgehelp mod ban"),
        ("undo", "forgehelp mod undo"),
        ("settings", "forgehelp config"),
        ("hi how do I make a katana", "recipe katana"),
    ],
)
async def test_what_is_no_command_leads_to_one(ann, line, command):
    await ann.does(line)
    assert ann.reply.suggestions[0].command == command


async def test_a_bare_answer_is_shown_the_question_that_waits(ann, game):
    await ann.does("inv")
    await Chat(game, "bob").does("duel ann")
    for line in ("accept", "yes", "no"):
        assert "A duel with bob? !duel accept or !duel decline." in await ann.does(line)
    assert ann.reply.suggestions == ()


@pytest.mark.parametrize(("line", "meant"), [("pause", "night pause"), ("unban x", "mod unban")])
async def test_an_action_without_its_command_is_given_it(ann, line, meant):
    assert (await ann.is_refused(line)).endswith(f"try !{meant}.")


async def test_a_commands_actions_are_explained_and_a_hosts_are_kept_apart(ann):
    text = await ann.does("forgehelp night")
    assert "!night hall: Show the hall of fame" in text
    assert "pause" not in text
    assert "!night pause: Stop the clock" in await ann.does(ann.reply.suggestions[0].command)


@pytest.mark.parametrize("key", VARIANT_KEYS)
def test_the_words_of_a_night_have_entries(key):
    words = "beat banks anvil worth plus commission entry round lobby keepsake seed fingerprint"
    assert [word for word in words.split() if not word_asked_about(load_variant(key), word)] == []


async def test_every_signpost_leads_to_a_command_that_works(ann):
    await ann.does(*{post.to: None for post in all_signposts() if "\\1" not in post.to})
    for post in all_signposts():
        assert not [each.name for each in REGISTRY.commands if post.says.fullmatch(each.name)]
