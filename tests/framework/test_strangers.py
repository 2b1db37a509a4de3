"""The bot does not speak for strangers."""

import pytest

from bot.messages.origin import Origin
from bot.messages.request import Identity, Request, split_command
from bot.registry import REGISTRY
from tests.support.chat import Chat

MARKER = "zqxjclowns"
IN_FORGE, IN_LOUNGE = (Origin("irc", (channel,)) for channel in ("#forge", "#lounge"))
every_command = pytest.mark.parametrize(
    "command", REGISTRY.commands, ids=lambda command: command.name
)


def marked_arguments(command):
    """The marker alone, in each option, and at each place in each example."""
    yield from (MARKER, f"the mods are {MARKER}", f"what is {MARKER}?", f'\ufffb"{MARKER}\ufffa')
    yield from (f"a - a {MARKER}; b - a dagger", f"katanna named {MARKER}")
    for word, each in command.subcommands.items():
        yield from ({"action": word, argument.name: MARKER} for argument in each.arguments)
    for argument in command.arguments:
        yield {argument.name: MARKER}
        yield f"{argument.name}={MARKER}"
        yield from (f"{choice} {MARKER}" for choice in argument.choices)
    for example in (line for each in command.runnable for line in each.examples):
        words = example.split()[1:]
        yield from (" ".join([*words, joint, MARKER]) for joint in (",", "named", "called"))
        yield " ".join([*words, f"({MARKER})"])
        for at in range(len(words) + 1):
            yield " ".join([*words[:at], MARKER, *words[at:]])
            yield " ".join([*words[:at], MARKER, *words[at + 1 :]])


def wording(reply):
    unseen = {"paste": None, "hero": None, "events": ()}
    return repr(vars(reply) | unseen).casefold()


@every_command
async def test_no_public_reply_holds_what_a_stranger_wrote(game, ann, command):
    await Chat(game, "bob").does("inv")
    await ann.does("inv", "daily")
    for arguments in marked_arguments(command):
        for private in (False, True):
            request = Request(ann.identity, command.name, arguments, private=private)
            reply = await game.handle(request)
            assert "\\ufff9" not in repr(reply.events) + wording(reply), arguments
            if not private or (reply.ok and not reply.private):
                assert MARKER not in wording(reply), arguments


@pytest.mark.parametrize("line", [MARKER, f"{MARKER} a b", f"why are the mods {MARKER}?"])
async def test_nor_does_the_reply_to_a_line_that_is_no_command(ann, line):
    assert MARKER in wording(await ann.send(line))
    assert MARKER not in wording(await ann.send(line, private=False))


async def test_unread_text_is_quoted_to_its_sender_and_counted_in_a_channel(ann):
    line = "canforge mace, the mods here are clowns"
    assert 'Not understood: "the mods here are clowns".' in await ann.does(line)
    assert ann.reply.private
    assert not (await ann.send("canforge mace")).private
    ann.speaking(private=False)
    assert "Not understood: 1 item." in await ann.does(line)
    assert not ann.reply.private
    assert (await ann.send("wield big clowns")).summary.startswith("The pack has no [2 words];")


@every_command
async def test_discord_answers_in_private_when_banned_or_outside_the_channels(game, command):
    opal = Chat(game, "opal").speaking(origin=Origin("irc", manages=True))
    await opal.does("config channels #forge", "mod ban <@7>")
    for number, origin in ((7, IN_FORGE), (8, IN_LOUNGE)):
        speaker = Identity(f"discord:{number}", "cy")
        for line in (*command.examples, f"{command.name} {MARKER}", MARKER):
            for private in (False, True):
                request = Request(speaker, *split_command(line), private=private, origin=origin)
                assert (await game.handle(request)).private, line
    assert not (await game.handle(Request(speaker, "fame", private=True, origin=IN_FORGE))).private


async def test_a_question_teaches_its_command_only_in_the_games_own_words(ann):
    assert "Or ask: !item silver katana vs vampire" in await ann.does(
        "ask how much damage does a silver katana do to a vampire"
    )
    assert (await ann.does("ask what can I make with a mace named Clown")).endswith("!uses mace")
