"""A player in simulated Discord who only taps, and knows only what the messages show.

await forge_a_piece(ann, discord.round_post())
await press(ann, discord.round_post(), "Dip")
"""

from tests.discord.simulation import Answer

START = "Forge"
AGAIN = "Start again"
ENDINGS = ("Done", "Spend a try on it")
_BLUE = 1


def picks(anvil):
    """The labels of the forgings on offer, as buttons or in a menu."""
    options = [each["label"] for menu in anvil.controls for each in menu.get("options", ())]
    return options or [each["label"] for each in anvil.controls if each.get("style") == _BLUE]


async def tap(player, anvil, label):
    return await (player.click if label in anvil.buttons else player.choose)(anvil, label)


async def reach_an_ending(player, anvil, skip=0):
    """Forges on until the anvil holds an entry, and starts again from a dead end."""
    for first in range(len(picks(anvil))):
        choice = (first + skip) % len(picks(anvil))
        while picks(anvil):
            anvil, choice = await tap(player, anvil, picks(anvil)[choice]), 0
            if set(ENDINGS) & set(anvil.buttons):
                return anvil
        anvil = await player.click(anvil, AGAIN)
    raise AssertionError("no run of first choices makes an entry")


async def forge_a_piece(player, post, skip=0):
    """From a round or the daily to the answer to Done. `skip` passes over so many first choices."""
    anvil = await reach_an_ending(player, await player.click(post, START), skip)
    return await player.click(anvil, next(label for label in ENDINGS if label in anvil.buttons))


async def press(player, post, label):
    """Taps a round's own button. A dip that is taken has an answer with no messages."""
    result = await player.member.click(post.messages[-1], label=label)
    assert result.acknowledged
    answers = (each for each in (result.response, *result.followups) if each)
    return Answer([each for each in answers if each.id != post.messages[-1].id])
