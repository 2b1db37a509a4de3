from dataclasses import replace
from datetime import timedelta

from bot.rules.combat.encounter import Fought
from tests.store.contents import contents
from tests.support.granting import grant


async def fight(challenger, challenged):
    await challenger.does(f"duel {challenged.identity.name}")
    await challenged.does("duel accept")
    (event,) = challenged.reply.events
    assert isinstance(event, Fought)
    return event


async def arm(chat):
    await grant(chat, "+5 Glamdring", "+5 plate mail")
    await chat.does("wield Glamdring", "wear plate mail")


async def test_a_duel_is_told_to_both_and_counted_on_both_profiles(ann, bob):
    await arm(ann)
    event = await fight(ann, bob)
    assert (event.foe, event.won) == ("ann", False)
    assert bob.text == (
        "bob loses a duel to ann, who fights with the +5 Glamdring: 2 blows beat 0, with 20 HP "
        "to spare; thanks to the enchantment. The practice dummy has done better."
    )
    news = "Duel news: you beat bob (2 blows beat 0, with 20 HP to spare; thanks to the enchant"
    assert news in await ann.does("hero")
    assert "duels 1 won, 0 lost" in ann.text
    assert "duels 0 won, 1 lost" in await ann.does("hero bob")
    assert "Duel news" not in ann.text
    assert "Your record: 0 won, 1 lost." in await bob.does("duel")
    assert "duel (blows " in await bob.does("rolls")


async def test_a_duel_changes_nothing_but_the_record(ann, bob):
    await arm(ann)
    before = [(await chat.send("inv")).hero for chat in (ann, bob)]
    await fight(ann, bob)
    for chat, hero in zip((ann, bob), before, strict=True):
        assert replace((await chat.send("inv")).hero, deeds=hero.deeds) == hero
        assert chat.hero.fame == hero.fame


async def test_challenging_ones_challenger_accepts(ann, bob):
    await ann.does("duel bob")
    await bob.does("duel ann")
    assert bob.reply.events[0].foe == "ann"
    assert "A duel with" not in bob.text
    assert "No challenge is waiting" in await ann.is_refused("duel accept")


async def test_three_a_day_count_and_the_rest_are_not_kept(ann, bob, clock, settings):
    await arm(ann)
    for pair in ((ann, bob), (bob, ann), (ann, bob), (bob, ann), (ann, bob)):
        await fight(*pair)
    assert "this one does not" in bob.text
    assert "3 won, 0 lost" in await ann.does("duel")
    assert len(contents(settings.database_url)["proposals"]) == 3
    clock.now += timedelta(days=1)
    await fight(ann, bob)
    assert "0 won, 4 lost" in await bob.does("duel")


async def test_a_sandbox_hero_meets_only_another_and_it_is_not_counted(ann, bob):
    await ann.does("sandbox on", "wish +5 katana", "wield katana")
    assert "bob is not in the sandbox" in await ann.is_refused("duel bob")
    await bob.does("sandbox on")
    assert not (await fight(ann, bob)).won
    assert "no duels yet" in await bob.does("duel")
    assert "no duels yet" in await bob.does("sandbox off", "duel")


async def test_a_real_challenge_is_fought_by_the_real_hero(ann, bob):
    await arm(bob)
    await ann.does("duel bob", "sandbox on", "wish +7 katana", "wield katana")
    assert "bob beats ann" in await bob.does("duel accept")
    assert "no duels yet" in await ann.does("duel")
    assert "0 won, 1 lost" in await ann.does("sandbox off", "duel")
