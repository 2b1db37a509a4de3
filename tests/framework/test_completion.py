import pytest

from bot.discord.limits import shorten
from bot.messages.request import Request
from bot.registry import REGISTRY


async def offered(chat, command, **options):
    return await chat.game.complete(Request(chat.identity, command, options), [*options][-1])


async def submit(chat, command, **options):
    return await chat.game.handle(Request(chat.identity, command, options))


@pytest.mark.parametrize("variant", ["evilhack", "dnethack"])
async def test_every_option_with_offers_answers(ann, variant):
    await ann.does(f"rules {variant}")
    for command in REGISTRY.runnable:
        word, _, action = command.name.partition(" ")
        for argument in filter(lambda each: each.offers, command.arguments):
            found = await offered(ann, word, action=action, **{argument.name: ""})
            assert len({each.value for each in found}) == len(found) <= 25
            assert all(c.label == c.value or c.label.startswith(f"{c.value}) ") for c in found)


async def test_what_lava_mends_comes_before_what_it_burns(sandbox):
    await sandbox.does(*["wish quarterstaff"] * 26, "wish rusty mace")
    assert (await offered(sandbox, "dip", item=""))[0].label.endswith("rusty mace")


@pytest.mark.parametrize("limit", [100, 24])
async def test_a_label_is_taken_for_its_value(ann, limit):
    (partner,) = await offered(ann, "forge", first="b", second="short sword: makes long")
    label = shorten(partner.label, limit)
    reply = await submit(ann, "forge", first="b) short sword", second=label)
    assert reply.summary.startswith("forges"), reply.summary


async def test_a_place_is_taken_by_its_label(ann):
    (place,) = await offered(ann, "goto", place="")
    by_label, by_value = [await submit(ann, "goto", place=t) for t in (place.label, place.value)]
    assert by_label.summary == by_value.summary


async def test_what_only_starts_as_a_label_is_read_in_full(ann):
    assert not (await submit(ann, "drop", items="b) katana")).ok
    reply = await submit(ann, "drop", items="b) short sword, c) short sword")
    assert not {"b", "c"} & set(reply.hero.pack.items)
