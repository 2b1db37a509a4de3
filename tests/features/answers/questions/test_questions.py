import random
from datetime import timedelta
from pathlib import Path

import pytest

from bot.features.answers.questions.fact_search import MOST_WORDS
from bot.features.answers.questions.kinds import KINDS
from bot.framework.pastes import LIFETIME
from bot.gamedata.files import DataFiles
from tests.features.answers.questions.tables import rows
from tests.support.chat import Chat

MISS = "Forgebot has no entry for "
SUBJECTS = (
    *("katana", "2 ls", "with a mace", "my ruby", "bag", "Tempest", "plate", "rusty +3 helmet"),
    *("mithril", "steel", "vs troll", "valk", "elf", "expert", "luck 6", "fire", "armor", "MR"),
    *("can i", "and", "it", "in hackem", "dnh", "wiki", "Fire Brand", "cursed hammer", "arrows"),
)


async def test_no_jumble_of_words_is_a_fault(ann):
    dice = random.Random(1)
    cues = [phrase for kind in KINDS for phrase in _first_phrases(kind.needs)]
    for _ in range(150):
        words = dice.sample(SUBJECTS, dice.randint(1, 3)) + dice.sample(cues, dice.randint(0, 2))
        line = f"ask {' '.join(dice.sample(words, len(words)))}"
        assert "hit a fault" not in (await ann.send(line)).summary, line


def _first_phrases(needs):
    cues = DataFiles("questions").tables["cues"]
    for row in filter(None, map(cues.get, needs.replace("|", " ").split())):
        for phrases in row.values() if isinstance(row, dict) else [row]:
            yield phrases.partition(",")[0]


async def test_each_question_gets_its_answer_or_an_honest_miss(ann):
    wrong = {}
    for question, heart in rows(Path(__file__).with_name("asked.txt").read_text(encoding="utf-8")):
        await ann.send(f"ask {question}")
        is_a_miss = ann.text.startswith(MISS)
        if not (is_a_miss if heart == "MISS" else heart in ann.text and not is_a_miss):
            wrong[question] = ann.text
    assert wrong == {}


@pytest.mark.parametrize(
    "conversation",
    [
        """
        ask mithril plate mail weight | Mithril plate mail weighs 131
        ask and in steel? | Steel plate mail weighs 328
        what about splint mail | Splint mail weighs 300
        ask and the ac? | Splint mail gives 6 AC
        ask in hackem? | 6 AC in Hack'EM
        ask how do i make it | Hack'EM 1.3.0, splint mail = scale mail + chain mail
        ask how heavy is a katana | Katana weighs 40 in EvilHack
        """,
        """
        ask how much dmg does +7 excal do | +7 Excalibur does 17/19
        and vs a balrog? | +7 Excalibur vs balrog does about 16
        what about vampires | +7 Excalibur vs vampire
        ask and grayswandir? | Grayswandir vs vampire
        ask im a dwarf valk with 18/50 str | for Str 18/50
        ask is it two handed | No: Grayswandir is one-handed
        """,
        """
        item katana | weight 40
        ask and in mithril? | weight 16
        ask vs a saber? | mithril katana vs saber
        recipe hackem mace | war hammer + dagger
        ask and in evilhack? | EvilHack 0.9.3, mace = club + dagger.
        """,
        """
        ask is a pistol cursed | no entry
        ask can i recharge it | twice
        ask thanks | no entry
        ask hackem | Topics
        ask silver | silver (metal)
        """,
    ],
)
async def test_a_follow_up_changes_one_thing_of_the_last_question(ann, conversation):
    for line, heart in rows(conversation):
        await ann.send(line)
        assert heart in ann.text, line


async def test_the_last_question_lasts_as_long_as_a_paste_and_is_the_askers_own(ann, game, clock):
    await ann.does("ask katana weight")
    assert "katana" not in await Chat(game, "bob").does("ask and in mithril?")
    clock.now += LIFETIME
    assert "katana weighs 16" in await ann.does("ask and in mithril?")
    clock.now += LIFETIME + timedelta(seconds=1)
    assert "weighs" not in await ann.does("ask and in steel?")


async def test_the_last_question_is_forgotten_with_the_player(ann):
    await ann.does("ask katana weight")
    await ann.does("forgetme confirm")
    assert "weighs" not in await ann.does("ask and in mithril?")


async def test_a_question_past_the_limit_is_refused(ann):
    question = "katana weight" + " so" * (MOST_WORDS - 2)
    assert "weighs 40" in await ann.does(f"ask {question}")
    assert f"at most {MOST_WORDS} words" in await ann.is_refused(f"ask {question} so")


async def test_a_question_takes_the_letters_of_a_paste(ann, game):
    game.keep_paste(ann.identity, "b - a +2 mithril long sword\nc - a long sword")
    assert "+2 mithril long sword weighs 15" in await ann.does("ask how heavy is b")
    assert "+2 mithril katana" in await ann.does("ask what does c + b make")


async def test_a_foe_turns_a_recipe_into_an_attack_with_no_word_left_over(ann):
    answer = await ann.does("ask how do I make a katana", "ask vs a balrog?")
    assert answer.startswith("In EvilHack 0.9.3, katana vs balrog does about 5.1 damage")
