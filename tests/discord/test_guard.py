"""The guard catches each payload that Discord would refuse, even if the bot carries on."""

import base64
from contextlib import suppress

import aiohttp
import pytest
from discord.http import Route
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.discord.guard import guarded_simcord
from tests.discord.loopback import loopback_discord

V2 = 1 << 15
CALLBACK = "/interactions/1/token/callback"


def text(content="Hello"):
    return {"type": 10, "content": content}


def row(*controls):
    return {"type": 1, "components": list(controls)}


def box(*components):
    return {"type": 17, "components": list(components)}


def button(custom_id="a", **fields):
    return {"type": 2, "style": 1, "label": "Go", "custom_id": custom_id} | fields


def menu(count=1, default=False, **fields):
    options = [{"label": "x", "value": str(n), "default": default} for n in range(count)]
    return {"type": 3, "custom_id": "m", "options": options, "max_values": 1} | fields


def message(*components, **fields):
    return {"flags": V2, "components": list(components), "allowed_mentions": {"parse": []}} | fields


def form(control):
    labelled = {"type": 18, "label": "Pick", "component": control}
    return {"type": 9, "data": {"custom_id": "f", "title": "Form", "components": [labelled]}}


def part(name="forge", kind=1, *options, **fields):
    return {"name": name, "type": kind, "description": "Do.", "options": list(options)} | fields


def choices(count, name="x"):
    return [{"name": name, "value": str(n)} for n in range(count)]


def emoji(name="sword", size=1):
    return {
        "name": name,
        "image": f"data:image/png;base64,{base64.b64encode(bytes(size)).decode()}",
    }


def send(method, path, body):
    """Sends as a bot that shrugs off refusals. The path may name a message that has the V2 flag."""
    backend = Backend()
    channel = backend.create_channel(backend.create_guild("Home").id, "forge")
    messages = f"/channels/{channel.id}/messages"
    sent = router.dispatch(backend, "POST", messages, json=message(text()))
    with guarded_simcord(), suppress(BackendError):
        router.dispatch(backend, method, path.format(messages=messages, id=sent["id"]), json=body)


MESSAGES = {
    "at most 40 components": message(*[text()] * 41),
    "4000-character total": message(text("x" * 2000), text("x" * 2001)),
    "unsupported child": message(box(box(text()))),
    "between 1 and 5": message(row(*map(button, "abcdef"))),
    "'a' is not unique": message(row(button()), row(button())),
    "custom_id: must be 100": message(row(button("x" * 101))),
    "label: must be 80": message(row(button(label="x" * 81))),
    "between 1 and 25": message(row(menu(26))),
    "cannot contain content": message(text(), content="Hello"),
    "content, embeds": message(text(), embeds=[{"title": "Hello"}]),
    "has no uploaded file": message({"type": 12, "items": [{"media": {"url": "attachment://a"}}]}),
    "no component shows a.png": message(text(), attachments=[{"id": 0, "filename": "a.png"}]),
    "more than 10 attachments": {"content": "Hello", "attachments": [{"filename": "a"}] * 11},
    "left to be parsed": message(text(), allowed_mentions={"parse": ["everyone"]}),
    "parsed from the text": message(text(), allowed_mentions=None),
    "more than 100 mentions": message(text(), allowed_mentions={"users": [*range(1, 102)]}),
    "is blank": message(text(" \n")),
    "neither label nor emoji": message(row(button(label=""))),
    "container is empty": message(box()),
    "★ is not an emoji": message(row(button(emoji={"name": "★"}))),
    "emoji 5 is not": message(row(button(emoji={"name": "gone", "id": 5}))),
    "emoji 6 is not": message(text("<:gone:6>")),
    "more defaults": message(row(menu(2, default=True))),
    "more choices than it has": message(row(menu(max_values=2))),
}
RESPONSES = {
    "other than ephemeral": {"type": 5, "data": {"flags": V2}},
    "is blank": {"type": 7, "data": message(text(" "))},
    "disabled control": form(menu(disabled=True)),
    "allows no choice": form(menu(min_values=0)),
    "more defaults": form(menu(2, default=True)),
    "more text than": form({"type": 4, "custom_id": "t", "value": "abc", "max_length": 2}),
    "more than 25 choices": {"type": 8, "data": {"choices": choices(26)}},
    "over 100 characters": {"type": 8, "data": {"choices": choices(1, "x" * 101)}},
}
COMMANDS = {
    "more than 100 chat_input": [part(f"c{n}") for n in range(101)],
    "more than 15 user": [{"name": f"c{n}", "type": 2} for n in range(16)],
    "cannot be named": [{"name": "x" * 33, "type": 3}],
    "has a description or options": [part("Hero", 2)],
    "forge is defined twice": [part(), part()],
    "a is defined twice": [part("forge", 1, part("a", 3), part("a", 3))],
    "Forge is not a valid name": [part("Forge")],
    "needs a description": [part(description="x" * 101)],
    "more than 25 options": [part("forge", 1, *(part(f"o{n}", 3) for n in range(26)))],
    "after an optional": [part("forge", 1, part("a", 3), part("b", 3, required=True))],
    "and autocomplete": [part("forge", 1, part("a", 3, choices=choices(1), autocomplete=True))],
    "mixes subcommands": [part("forge", 1, part("a", 1), part("b", 3))],
    "nested too deep": [part("forge", 1, part("a", 1, part("b", 1)))],
    "more than 6000": [part("forge", 1, part("a", 3, max_length=6001))],
    "more than 8000": [part("f", 1, *(part(n, 3, choices=choices(25, "x" * 80)) for n in "abcd"))],
}
REFUSED = [
    *(("POST", "{messages}", *case) for case in MESSAGES.items()),
    *(("POST", CALLBACK, *case) for case in RESPONSES.items()),
    *(("PUT", "/applications/1/commands", *case) for case in COMMANDS.items()),
    ("PATCH", "{messages}/{id}", "flag cannot be removed", {"flags": 0, "components": []}),
    ("PATCH", "{messages}/{id}", "cannot contain content", {"content": "Hello"}),
    ("POST", "/webhooks/1/token", "is blank", message(text(" "))),
    ("PATCH", "/webhooks/1/token/messages/@original", "is blank", message(text(" "))),
    ("POST", "/applications/1/emojis", "cannot be named", emoji("long-sword")),
    ("POST", "/applications/1/emojis", "over 256 KiB", emoji(size=256 * 1024 + 1)),
]


@pytest.mark.parametrize(("method", "path", "fault", "body"), REFUSED, ids=[c[2] for c in REFUSED])
def test_a_fault_fails_the_test(method, path, fault, body):
    with pytest.raises(AssertionError, match=fault):
        send(method, path, body)


def test_payloads_at_the_limits_pass():
    hammer = button(label="x" * 80, emoji={"name": "⚒️"})
    send(
        "POST",
        "{messages}",
        message(*map(text, ["x" * 100] * 35), text("x" * 500), row(hammer), row(menu(25))),
    )
    send("POST", CALLBACK, form(menu(min_values=0, required=False)))
    send("POST", "/applications/1/emojis", emoji("x" * 32, 256 * 1024))
    send("PUT", "/applications/1/commands", [part("mod", 1, part("set", 2, part("zone", 1)))])


async def test_simulated_discord_is_guarded(start):
    with pytest.raises(AssertionError, match="is blank"):  # noqa: PT012 - it fails on leaving
        async with start() as discord:
            route = Route("POST", f"/channels/{discord.channel().id}/messages")
            await discord.env.bot.http.request(route, json=message(text(" ")))


async def test_the_stand_in_server_is_guarded():
    with pytest.raises(AssertionError, match="at most 40 components"):
        async with loopback_discord(), aiohttp.ClientSession() as session:
            await session.post(f"{Route.BASE}/channels/9/messages", json=message(*[text()] * 41))
