"""Each table is one way in which players stray from a tidy question."""

import threading

import pytest

from bot.features.answers.questions.clauses import narrowings
from bot.features.answers.questions.phrases import Lexicon
from bot.features.answers.questions.question import Question
from bot.gamedata.loader import load_variant, real_game
from bot.store.outages import StorageUnavailable
from tests.features.answers.questions.tables import rows

CONVERSATIONS = {
    "rambling": """
        hey so im at a forge and was wondering how i could make a katana | long sword + long sword
        my buddy said dipping can bless stuff, is that true or is he trolling me | One dip in 15
        i got stormbringer from sacrificing, can it be forged w anything? | Shadowblade
        not sure if this is the right channel but hwo do i make a saber | scimitar + long sword
        dipping +7 excal safe? dont wanna lose it | It comes to no harm
        have 4 short swords. tsurugi possible? | tsurugi takes 4 forgings
        """,
    "owning up": """
        does forging take a turn, theres a troll nearby | one move
        i got sting from a hobbit in sokoban, what is it for | out "from, sokoban, hobbit"
        my hammer got cursed by a lich, will that mess up my stuff | The nearest entry is
        how heavy is a katana on the moon | This leaves out "moon". Katana weighs 40
        """,
    "two items": """
        scimitar and spear? | makes trident
        2 short swords = long sword right? | makes long sword
        hackem 2 axes | makes battle-axe
        should i go with a trident or a halberd | Halberd does more damage
        """,
    "counting": """
        how many daggers for a long sword | A long sword takes 2 daggers
        to make a tsurugi how many long swords do i need | A tsurugi takes 3 long swords
        do i need 2 or 3 dilithium for crystal plate | takes 3 dilithium crystals
        how many katanas for a long sword | takes no katana
        """,
    "a smithy": """
        dnh how many ingots for mithril plate mail | 112 mithril
        dnh how many ingots do i get from a long sword | 40 iron ingots
        dnh can i make plate mail from 100 iron ingots | 125
        """,
    "classes": """
        can i forge any sword into a katana | long sword + long sword
        what can polearms be forged into | 3 recipes can use polearms
        can a druid cast in a mithril helm | cannot cast at all
        hackem can flame mages use hammers | Skilled in hammer
        """,
    "forging unsaid": """
        what happens if one of the items is cursed | Cursed items can be forged
        do both items get used up | uses up both parts
        """,
    "another verb": """
        hackem +5 dagger, if i upgrade it does it stay +5 | Upgrading resets
        if i affix a ruby does the sword stay +4 | leaves the weapon's enchantment
        """,
    "two questions": """
        how do i make a katana and how much does it weigh | long sword. Katana weighs 40
        where is the hammer and how many charges does it have | 2 or 3. The blacksmith hammer starts
        hackem what does an axe upgrade to and does it keep +3 | Upgrading resets
        """,
    "clipped": """
        hackem shotgun from what | pistol + broadsword
        reflection barding how | barding + shield of reflection
        broadsword out of? | broadsword = scimitar + short sword
        can cavemen get expert in spear | a Caveman can reach Expert
        can priestesses get skilled in mace | a Priest can reach Expert
        dwarvish mattock vs two handed sword against big monsters | mattock (11.5 a hit
        how much does steel add over iron on a blade | +1 or +2 damage
        luckstone on a weapon does what | of excellence
        """,
    "not the target": """
        would a plain war hammer work for forging | Only the blacksmith hammer
        can i forge with a normal war hammer | Only the blacksmith hammer
        do i need to be lawful to forge gauntlets of purity | Any alignment can forge
        jacinth on a katana | jacinth-studded katana
        what can i forge with a war hammer | goes into 3 recipes
        hackem rusty saber, can the forge repair it | mends a level
        found cleaver on an altar and already have mjolnir, do those combine | Tempest
        """,
    "a Brand's forms": """
        dnh which roles can shape fire brand into a khopesh | Only a Wizard can
        dnh can fire brand be a rapier | Anyone can
        dnethack what can I smith | identified, non-magical metal gear
        """,
    "a subject of its own": """
        dnh where do i reshape frost brand | In dNetHack
        my hammer is (0:0), can i do normal recipes or is it a paperweight | with an empty hammer
        hackem can you forge superior gear | Items have no quality
        inferior mace + exceptional mace w blessed hammer, do they cancel out | hammer inferior
        """,
    "the word that matters": """
        str 18 human, is an iron broadsword too heavy for offhand | weight of 70 takes Expert
        is a dagger too heavy for offhand | light enough
        +4 plate mail and a saddle, does the barding keep the +4 | barding (iron, uncursed, +0)
        +4 dagger and a spear, does the axe keep the +4 | makes +4 axe
        flint in a sling | as a sling's shot
        """,
    "everyday words": """
        what does sticking a ruby on my sword do | long sword of fire
        sapphire? | long sword of frost
        sapphire | looks like "blue gem"
        dichotomy ingredients | Fire Brand + Frost Brand
        does the forge survive that | whenever it makes an artifact
        convict here, how do i get this damn ball off with a forge | Dip the iron ball
        how much extra does silver do to vamps | +1d20 from silver
        druid w/ a copper helm, how bad is my spell fail gonna be | cannot cast at all
        dnh does my smithing hammer have to be wielded to make something from ingots | applied
        dnh what stuff can i melt down into ingots | never melt
        """,
    "the same topic": """
        chance of a lava demon when dipping | One dip in 240
        could it be tame | unless a roll tames it
        where do i get the smith hammer | Goblin Town
        can i just wish for one | gives a war hammer
        how do i make harbinger | Giantslayer + Keolewa
        what does it do | Harbinger (
        hackem what does a dagger upgrade to | into elven dagger
        and the elven one | elven dagger upgrades into stake
        ok and does rustproofing carry over | In Hack'EM 1.3.0: Forging keeps proofing
        does rustproofing carry over | In EvilHack 0.9.3: Forging does not keep proofing
        """,
}


@pytest.mark.parametrize("kind", CONVERSATIONS)
async def test_a_loose_wording_gets_its_answer(ann, kind):
    for question, heart in rows(CONVERSATIONS[kind]):
        assert heart in await ann.does(f"ask {question}"), question


async def test_no_fact_is_given_for_leaving_out_a_verb_of_the_game(ann):
    assert "no entry" in await ann.is_refused("ask if i upgrade, do forges run out")


async def test_no_fact_is_given_for_leaving_out_most_of_the_question(ann):
    for asked in ("should i swap to the mace", "should i swap"):
        told = await ann.is_refused(f"ask my sword barely scratches skeletons, {asked}")
        assert "no entry" in told


async def test_a_recipe_is_a_yes_only_to_whether_it_can_be_made(ann):
    assert (await ann.does("ask can i forge a katana")).startswith("Yes.")
    for question in ("is it hard to make a katana", "does forging a katana take long"):
        assert "Yes" not in await ann.does(f"ask {question}")


async def test_a_miss_quotes_what_was_typed(ann):
    await ann.does("ask how do i make a katana")
    assert '"and vs the weather?"' in await ann.is_refused("ask and vs the weather?")
    assert '"hwo do nymphs steal?"' in await ann.is_refused("ask hwo do nymphs steal?")
    assert '"do nymphs steal" in Hack' in await ann.is_refused("ask hackem do nymphs steal")


async def test_only_a_guess_at_an_item_is_pointed_out(ann):
    assert "That takes" not in await ann.does("ask crystal plate recipie")
    assert 'That takes "katanna" as katana.' in await ann.does("ask katanna weight")


async def test_no_yes_is_given_once_a_word_of_the_game_is_left_out(ann):
    assert (await ann.does("ask is a katana one handed")).startswith("Yes")
    told = await ann.does("ask before sokoban, is a katana one handed")
    assert told.startswith("Katana is one-handed")


async def test_a_question_is_not_read_on_the_writer(ann, monkeypatch):
    threads, phrases = set(), Lexicon.phrases

    def noting(lexicon, words):
        threads.add(threading.current_thread().name)
        return phrases(lexicon, words)

    monkeypatch.setattr(Lexicon, "phrases", noting)
    await ann.does("ask how do i make a katana", "and a saber", "item how heavy is a saber")
    assert threads
    assert all("worker" in name for name in threads)


async def test_a_miss_about_it_does_not_forget_what_it_was(ann):
    await ann.does("ask hackem how do i make a katana")
    await ann.is_refused("ask is it edible")
    assert "weighs 40 in Hack'EM" in await ann.does("ask how heavy is it")


def test_the_narrowings_of_many_clauses_are_few():
    lexicon = Lexicon(real_game(load_variant("evilhack")))
    assert len(narrowings(Question.read(lexicon, "katana weight? " * 25))) <= 17


async def test_a_question_that_runs_a_command_is_answered_while_storage_is_away(
    ann, game, monkeypatch
):
    async def away(*_, **__):
        raise StorageUnavailable

    monkeypatch.setattr(game._writer, "run", away)
    told = await ann.does("what can i make with 2 maces and a flail")
    assert "heavy mace" in told
    assert told.count("Storage is away") == 1
