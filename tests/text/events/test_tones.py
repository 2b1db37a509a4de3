import pytest

from bot.messages.reply import Tone
from bot.rules.character.harm import Hurt
from bot.rules.forge.dipping import ChainStruck
from bot.text.events.tones import gist_of


@pytest.mark.parametrize(
    ("line", "tone"),
    [
        ("forge b c", Tone.OCCASION),
        ("quaff", Tone.HARM),
        ("wield spear", Tone.ACTION),
        ("recipe katana", Tone.LOOK_UP),
    ],
)
async def test_a_reply_has_the_tone_of_its_outcome(ann, line, tone):
    assert (await ann.send(line)).tone is tone


def test_harm_outweighs_a_small_success_and_a_miss_is_neither():
    assert gist_of([ChainStruck(broke=True)]).tone is Tone.GOOD
    assert gist_of([ChainStruck(broke=True), Hurt(3, 17, 20)]).tone is Tone.HARM
    assert gist_of([ChainStruck(broke=False), Hurt(0, 1, 20)]).tone is Tone.ACTION
