import re

import pytest

from bot.discord.ui.markdown import escape, note_command_ids
from bot.text.commands import as_command, as_private_command, with_prefix

PACK = {"name": "pack", "id": "7", "options": [{"name": "list", "type": 1}]}
DIP = {"name": "dip", "id": "8", "options": [{"name": "item", "type": 3}]}


@pytest.mark.parametrize(
    ("text", "written"),
    [
        (f"*See* {as_command('inv')}.", r"\*See\* </pack list:7>."),
        (as_private_command("dip"), "</dip:8>"),
        (as_command("dip b"), "`/dip item:b`"),
        (as_command("drop"), "`/pack drop`"),
        (as_command("dip <@1>"), "`/dip item:<@1>`"),
        ("/dip </dip:8>", r"/dip \</dip\:8\>"),
        ("\ufdd0dip\ufdd1", "\ufdd0dip\ufdd1"),
    ],
    ids=["known", "private", "options", "unknown id", "markup", "unmarked", "forged mark"],
)
def test_only_a_marked_command_with_an_id_and_no_options_is_a_mention(text, written):
    note_command_ids([PACK, DIP])
    assert escape(text) == written


def test_a_typed_command_is_written_out_and_a_slash_command_stays_marked():
    hand, enter = as_command("hand"), as_private_command("enter")
    assert with_prefix(f"{hand}, {enter}", "!", "/msg bot ") == "!hand, /msg bot enter"
    assert with_prefix(f"{hand}, {enter}", "!", "/") == f"!hand, {enter}"


async def test_the_ids_come_from_the_upload_or_from_a_fetch(start):
    async with start() as discord:
        ann, uploader = discord.join("ann"), discord.env.bot
        refusal = (await ann.slash("dip", item="z")).markdown
        (mention,) = re.findall(r"</pack list:\d+>", refusal)
        note_command_ids([])
        await uploader.tree.publish(uploader.application_id, may_upload=False)
        assert escape(as_command("inv")) == mention
