"""Ways to play the daily hand."""

from tests.features.night.evening import answers_to, round_of


async def hand(chat):
    await chat.does("daily")
    return await round_of(chat.game._writer, chat.reply.ticket)


def misses(dealt):
    """The valid entries that fall short of the best, the nearest first."""
    return [answer for answer in answers_to(dealt) if answer.worth < dealt.best.worth]


async def solve(chat):
    return await chat.does(f"enter {(await hand(chat)).best.work}")


async def use_up_tries(chat):
    dealt = await hand(chat)
    await chat.does(*(f"enter {miss.work}" for miss in misses(dealt)[:3]))
    return dealt
