"""Questions as players type them (model-written), and what each is taken to ask."""

import pytest

from bot.features.answers.questions.reading import MOST_WORDS, read_question
from bot.features.answers.questions.topics import all_topics
from bot.gamedata.loader import load_ruleset

EVILHACK = load_ruleset("evilhack-0.9.3")

AS_COMMANDS = """
What's the recipe for a tsurugi?                 | recipe tsurugi
how do you make crystal plate mail               | recipe crystal plate mail
can I forge a saber?                             | recipe saber
hey, how to craft barding please                 | recipe barding
what do I need to make Glamdring                 | recipe glamdring
what goes into a halberd                         | recipe halberd
is a lance forgeable                             | recipe lance
can speed boots be forged                        | recipe speed boots
how is a runesword made?                         | recipe runesword
how do I get a war hammer                        | recipe war hammer
katana recipe                                    | recipe katana
how do i make a tsurgi                           | recipe tsurgi
ingredients for dwarvish boots                   | recipe dwarvish boots
what can i do with a saddle                      | uses saddle
what is a grappling hook good for?               | uses grappling hook
what uses dilithium                              | uses dilithium
any use for a dented pot                         | uses dented pot
what can be made from Sting                      | uses sting
can Werebane be forged into anything             | uses werebane
what does a stiletto go into                     | uses stiletto
what can I forge from a mace and a flail         | canforge mace and a flail
what can I make with 2 scimitars                 | canforge 2 scimitars
I have a dagger, a spear and an axe, what can I make? | canforge dagger, a spear and an axe
what can I forge                                 | canforge
what can i make with my pack                     | canforge
what happens if I combine a mace with a dagger   | odds mace + dagger
what does mace + flail make                      | odds mace + flail
what do a helmet and a mace make?                | odds helmet + mace
mithril scimitar plus steel spear                | odds mithril scimitar + steel spear
is it safe to dip my elven cloak                 | odds dip my elven cloak
what happens if i dip Excalibur in a forge       | odds dip excalibur
how do I repair a rusty long sword               | odds dip rusty long sword
can I put a ruby in my katana                    | odds affix ruby + my katana
how do I make a katana from 4 short swords       | plan katana from 4 short swords
how many forgings for a tsurugi                  | plan tsurugi
shopping list for plate mail                     | plan plate mail
should I forge a katana                          | item katana vs long sword
is a heavy mace worth it?                        | item heavy mace vs mace
is a katana better than a saber                  | item katana vs saber
which is better, plate mail or cpm?              | item plate mail vs cpm
difference between a mace and a heavy mace       | item mace vs heavy mace
what's the best weapon I can forge               | item best forgeable weapon
best forgeable armor                             | item best forgeable armor
strongest weapon against a vampire               | item best weapon against a vampire
what should I use against a werewolf             | item best weapon vs werewolf
how much damage does a silver saber do to a vampire | item silver saber vs vampire
is a mace any good against a skeleton            | item mace vs skeleton
what does Harbinger do?                          | item harbinger
tell me about Shadowblade                        | item shadowblade
how much does a mithril plate mail weigh         | item mithril plate mail
what metals can a dwarvish spear be              | item dwarvish spear
what is a runed dagger                           | item runed dagger
Dichotomy                                        | item dichotomy
BoH                                              | item boh
i just found Mjollnir lol                        | item Mjollnir
"""
AS_TOPICS = """
how do I get superior gear                       | quality
why was my katana inferior                       | quality
what does exceptional do                         | quality
can I forge wooden stuff                         | materials
which material does the result get               | materials
does the order matter                            | order
which item should I pick first                   | order
does enchantment carry over?                     | order
do I need a hammer                               | hammer
where do I find the blacksmith hammer            | hammer
can I recharge it                                | hammer
why did my forge disappear                       | cooling
how many times can I use a forge                 | cooling
what does dipping do                             | dipping
can a forge remove rust                          | dipping
can I drink from a forge                         | quaffing
is quaffing lava safe with fire resistance       | quaffing
where can I find a forge                         | where forges are
is there a guaranteed forge                      | where forges are
how does affixing work                           | affixing
what do gems do at a forge                       | affixing
why does it need darkness                        | dark elven forging
which artifacts can be forged                    | forged artifacts
how do I get rid of my ball and chain            | ball and chain
how do I get gdsm                                | dragon scale mail
can I forge red dragon scale mail                | dragon scale mail
when were forges added                           | history
how does forging work                            | the forge
what is a forge                                  | the forge
"""


def rows(table):
    return [tuple(map(str.strip, row.split(" | "))) for row in table.strip().splitlines()]


@pytest.mark.parametrize(("question", "command"), rows(AS_COMMANDS))
def test_a_question_becomes_a_command(question, command):
    assert read_question(EVILHACK, question) == command


@pytest.mark.parametrize(("question", "topic"), rows(AS_TOPICS))
def test_a_question_finds_its_topic(question, topic):
    assert getattr(found := read_question(EVILHACK, question), "name", found) == topic


@pytest.mark.parametrize("question", ["who won last june", "why " * MOST_WORDS + "forge"])
def test_what_fits_nothing_is_not_guessed_at(question):
    assert read_question(EVILHACK, question) is None


async def test_every_topic_fits_a_line_and_leads_to_a_command_that_works(ann):
    for topic in all_topics():
        for variant in topic.texts:
            await ann.does(f"ask {variant} {topic.name}")
            assert ann.reply.summary.endswith(topic.texts[variant])
            assert len(ann.reply.summary) < 400
            await ann.does(*(hint.command for hint in ann.reply.suggestions))
