import asyncio

from discord import TextStyle

from bot.commands.registry import COMMANDS
from bot.discord import interactions
from bot.discord.forms import PASTE_BOX

PACK = "Weapons\na - a katana\nb - a two-handed sword"
MOST_PARTS_IN_A_FORM = 5


async def test_only_commands_that_take_a_list_offer_the_form(start):
    async with start() as discord:
        offered = {c.name for c in discord.env.bot.tree.get_commands() if c.get_parameter("paste")}
    assert offered == {name for c in COMMANDS if c.takes_list for name in (c.name, *c.aliases)}
    assert "plan" in offered


async def test_the_form_opens_without_the_game_and_keeps_the_other_options(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        shown = await ann.interact("plan", target="tsurugi", paste=True)
        (label,) = shown.modal["components"]
        assert label["component"]["style"] == TextStyle.paragraph.value
        assert not watched.requests
        result = await ann.member.submit_modal(shown, {PASTE_BOX: PACK})
        assert "tsurugi" in result.response.embeds[0].description
    (request,) = watched.requests
    assert (request.arguments, request.pasted) == ({"target": "tsurugi"}, PACK)


async def test_a_slow_answer_to_the_form_is_deferred(start, watched, monkeypatch):
    monkeypatch.setattr(interactions, "DEFER_AFTER_SECONDS", 0.01)
    watched.stall = lambda: asyncio.sleep(0.05)
    async with start() as discord:
        ann = discord.join("ann")
        shown = await ann.interact("canforge", paste=True)
        result = await ann.member.submit_modal(shown, {PASTE_BOX: PACK})
        assert "tsurugi" in result.response.embeds[0].description
        assert discord.requests("PATCH", "/@original")


async def test_paste_false_runs_the_command_at_once(start, watched):
    async with start() as discord:
        await discord.join("ann").run("canforge", items="dagger", paste=False)
    (request,) = watched.requests
    assert (request.arguments, request.pasted) == ({"items": "dagger"}, "")


async def test_a_form_that_was_open_during_a_restart_still_works(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        form = await ann.interact("plan", target="tsurugi", paste=True)
        await discord.restart(watched)
        assert "tsurugi" in (await ann.submit(form, pack=PACK)).text


async def test_an_option_too_long_for_the_forms_id_gets_a_box(start, watched):
    options = {"variant": "evilhack", "target": "very " * 30 + "long sword"}
    async with start() as discord:
        ann = discord.join("ann")
        form = await ann.interact("plan", paste=True, **options)
        _, label = form.modal["components"]
        await ann.submit(form, pack=PACK, target=label["component"]["value"])
    assert watched.requests[0].arguments == options


def test_every_option_could_have_a_box_beside_the_pack():
    assert max(len(c.arguments) for c in COMMANDS if c.takes_list) < MOST_PARTS_IN_A_FORM
