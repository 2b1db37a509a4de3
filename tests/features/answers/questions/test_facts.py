import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from bot.features.answers.questions.fact_search import MOST_WORDS
from bot.features.answers.questions.facts import all_facts, best_facts, topic_named, topic_names
from bot.gamedata.files import DataFiles
from bot.gamedata.loader import VARIANT_KEYS, load_variant, real_game

GAMES = {key: real_game(load_variant(key)) for key in VARIANT_KEYS}
EVILHACK = GAMES["evilhack"]
TABLES = DataFiles("questions").tables
RELEASED_TOPICS = """quality, proofing, curses, hated materials, conducts, materials, order, hammer,
the hammer, cooling, dipping, quaffing, where forges are, affixing, dark elven forging,
forged artifacts, ball and chain, dragon scale mail, mithril-coats, duels,
The Blacksmith's Cookbook, history, the forge"""


def answer(question, game=EVILHACK):
    return next((match.fact.name for match in best_facts(game, question) if match.answers), "-")


def rewordings():
    text = Path(__file__).with_name("rewordings.txt").read_text(encoding="utf-8")
    _, *sections = re.split(r"^\[(\w+)\]\n", text, flags=re.MULTILINE)
    for key, lines in zip(sections[::2], sections[1::2], strict=True):
        for line in lines.splitlines():
            question, names = line.split(" | ")
            yield GAMES[key], question, names.split()


def test_a_question_finds_its_fact_or_none():
    found = [(question, names, answer(question, game)) for game, question, names in rewordings()]
    assert len(found) > 700
    assert [each for each in found if each[2] not in each[1]] == []


def test_the_words_that_a_fact_does_not_speak_of_are_returned_and_make_a_miss():
    whole, *_ = best_facts(EVILHACK, "Can I forge while blind?")
    assert (whole.score, whole.unused, whole.answers) == (1, (), True)
    part, *_ = best_facts(EVILHACK, "can i forge while blind and juggling Ferrets")
    assert (part.fact, part.unused, part.answers) == (whole.fact, ("juggling", "ferrets"), False)


def test_a_named_thing_that_a_fact_does_not_speak_of_makes_a_miss():
    assert answer("the lava in the forge bubbles ominously") == "bubbles-ominously"
    assert answer("the lava in the forge bubbles ominously katana") == "-"


@pytest.mark.parametrize("noise", ['"', "* (", "NOT", "') --", "^ {", "\0", "\N{FIRE}"])
def test_search_syntax_in_a_question_is_only_text(noise):
    assert answer(f"{noise} do forges run out {noise}") == "cooling"
    assert best_facts(EVILHACK, noise) == []


def test_a_question_past_the_limit_finds_nothing():
    question = "do forges run out" + " so" * (MOST_WORDS - 4)
    assert (answer(question), answer(f"{question} so")) == ("cooling", "-")


def test_workers_can_search_at_once():
    questions = [f"{number} do forges run out" for number in range(200)]
    with ThreadPoolExecutor(8) as workers:
        assert set(workers.map(answer, questions)) == {"cooling"}


def test_a_list_comes_from_the_games_tables():
    texts = {fact.name: fact.text for fact in all_facts(EVILHACK)}
    assert texts["forged-artifacts"].startswith("12 artifacts come only from the forge: ")
    assert "ruby gives fire, sapphire gives frost" in texts["gem-properties"]


@pytest.mark.parametrize("key", VARIANT_KEYS)
def test_facts_and_topics_are_short_and_open_with_no_bare_yes_or_no(key):
    game = GAMES[key]
    for fact in all_facts(game):
        assert len(fact.text.split()) <= 43, fact.name
        assert not re.match(r"(Yes|No)[,.:;!]", fact.text), fact.name
    assert max(len(topic_named(game, name).text) for name in topic_names(game)) < 380


def test_every_fact_has_a_source_and_only_known_fields():
    fields = {"asks", "words", "unless", "general", "settles", "about", "next", "source", "both"}
    for name, row in TABLES["facts"].items():
        assert {"asks", "source"} <= row.keys() <= fields | set(VARIANT_KEYS), name
    for row in TABLES["contents"].values():
        assert set(row["facts"]) <= TABLES["facts"].keys()


@pytest.mark.parametrize("key", ["evilhack", "hackem"])
def test_the_released_topics_still_answer(key):
    names = re.split(r",\s", RELEASED_TOPICS)
    assert [name for name in names if not topic_named(GAMES[key], name)] == []


async def test_every_further_command_works(ann):
    for key, game in GAMES.items():
        for command in {fact.next_command for fact in all_facts(game)} - {""}:
            word, _, rest = command.partition(" ")
            named = word in ("odds", "item", "plan") and key not in rest
            await ann.does(f"{word} {key} {rest}" if named else command)
            assert ann.reply.summary
