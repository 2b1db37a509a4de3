"""Entering a hand with thumbs alone."""

from datetime import timedelta

from bot.discord import limits
from bot.discord.ui.posts import compose
from bot.game import Game
from bot.messages.request import Request
from tests.discord.night.test_night import begin
from tests.discord.simulation import simulated_discord
from tests.discord.tapping import (
    START,
    choose_dips,
    forge_a_pair,
    picks,
    reach_submit,
    tap_an_entry,
)
from tests.night.evening import Evening, answers_to


async def test_a_player_taps_through_a_round_and_a_restart(start, watched, clock):
    async with start() as discord:
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        deal, _board = await begin(discord, hal, rounds=1)
        draft = await ann.click(deal, START)
        # The simulation edits a message under its reader, so what it showed is noted at once.
        message_id, fresh = draft.messages[0].id, (draft.text, draft.buttons)
        draft = await ann.click(draft, picks(draft)[0])
        assert "Tap the second. Its metal wins" in draft.text

        await discord.restart(watched)
        await discord.announce()
        second = picks(draft)[0]
        draft = await ann.click(draft, second)
        assert f"makes {second.split(' → ')[1]}" in draft.text
        draft = await ann.click(draft, "Undo")
        assert (draft.text, draft.buttons) == fresh

        draft = await choose_dips(ann, await reach_submit(ann, draft), 3)
        assert not any(request.command == "enter" for request in watched.requests)
        receipt = await ann.click(draft, "Submit")
        assert "Entered for round 1" in receipt.text
        assert "3 dips" in receipt.text
        assert START in receipt.buttons
        assert receipt.private
        assert receipt.messages[0].id == message_id
        assert discord.reread(deal).text == deal.text

        clock.now += timedelta(minutes=2)
        *_, podium = await discord.announce()
        assert "1. ann" in podium.text


async def test_anyone_starts_from_the_board_whatever_their_hero_holds(start):
    async with start() as discord:
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        await ann.run("inv")
        _deal, board = await begin(discord, hal)
        for player in (ann, hal):
            assert "Entered for round 1" in (await tap_an_entry(player, board)).text


async def test_a_stale_tap_lands_in_no_other_round_nor_in_the_daily(start, clock):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        await hal.run("daily")
        deal, _board = await begin(discord, hal)
        draft = await reach_submit(hal, await hal.click(deal, START))
        for action in ("next", "stop"):
            await hal.run("night", action=action)
            await discord.announce()
            if action == "stop":
                clock.now += timedelta(minutes=10)
            for message, label in ((deal, START), (draft, "Undo"), (draft, "Submit")):
                refusal = await hal.click(message, label)
                assert "Too late" in refusal.text
                assert refusal.private
            assert "no entry" in await hal.run("enter")


async def test_taps_leave_the_rate_limit_for_submit(settings, clock):
    limited = settings.model_copy(update={"commands_per_minute": 20})
    async with Game.open(limited, clock=clock) as game, simulated_discord(game, limited) as discord:
        hal = discord.join("hal", host=True)
        deal, _board = await begin(discord, hal)
        draft = await hal.click(deal, START)
        for _ in range(10):
            draft = await hal.click(await forge_a_pair(hal, draft), "Undo")
        assert "Entered" in (await hal.click(await reach_submit(hal, draft), "Submit")).text


async def test_a_slow_tap_stays_private_and_in_place(start, request):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        deal, _board = await begin(discord, hal)
        request.getfixturevalue("slow")
        fresh = await hal.click(deal, START)
        picked = await hal.click(fresh, picks(fresh)[0])
        assert picked.private
        assert picked.messages[0].id == fresh.messages[0].id
        assert "Tap the second" in picked.text
        assert discord.reread(deal).text == deal.text


async def test_the_hand_is_posted_once_and_its_recipes_come_in_private(start):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        deal, board = await begin(discord, hal)
        assert [post.text for post in discord.posts() if "\na) " in post.text] == [deal.text]
        recipes = await hal.click(board, "Recipes")
        assert " = " in recipes.text
        assert recipes.private


async def test_no_draft_outgrows_a_message_or_tells_the_best_from_the_rest(game, clock):
    evening = Evening(game, clock)
    await evening.orders("start 1")
    ann, dealt = evening.player("ann").speaking(has_buttons=True), evening.dealt
    advice = {}
    for answer in answers_to(dealt):
        for draft in (f"{answer.work} dip 10, {min(answer.letters)}", f"{answer.work} dip 10"):
            reply = await ann.send(f"build {draft}")
            (post,) = await compose(Request(ann.identity, "build"), reply, 1, may_attach=False)
            ids = [item.custom_id for item in post.view.children]
            assert len(set(ids)) == len(ids)
            assert max(map(len, ids)) <= limits.CUSTOM_ID
        is_best = answer.worth == dealt.best.worth
        shown = (reply.summary, reply.tone, reply.events, reply.sections[-1])
        advice.setdefault(is_best, set()).add(shown)
    assert advice[True] <= advice[False]
