"""Fails a test in which the bot sends what Discord would refuse.

simcord checks the counts, nesting, ids and lengths of components, and the V2 flag. But the bot
survives a refusal, so a test could miss one, and simcord lets other faults through. The rules here
are from Discord's developer documentation, and discord.py's for the names of emoji.
"""

import base64
import json
import re
from collections import Counter
from contextlib import contextmanager
from unittest import mock

from aiohttp import web
from discord import (
    AppCommandOptionType,
    AppCommandType,
    ComponentType,
    InteractionResponseType,
    MessageFlags,
)
from rich._emoji_codes import EMOJI
from simcord.backend.errors import BackendError
from simcord.components import (
    ComponentValidationError,
    component_mentions,
    validate_message_state,
    walk_components,
)
from simcord.http import router

_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_UNICODE_EMOJI = {emoji.replace(_AS_EMOJI, "") for emoji in EMOJI.values()}
_MOST_COMMANDS = {
    AppCommandType.chat_input: 100,
    AppCommandType.user: 15,
    AppCommandType.message: 15,
}
_SUBCOMMAND = AppCommandOptionType.subcommand.value
_GROUP = AppCommandOptionType.subcommand_group.value
_MESSAGE_PATH = re.compile(r"/(channels/\d+/messages(/\d+)?|webhooks/\d+/[^/]+(/messages/[^/]+)?)")


@contextmanager
def guarded_simcord():
    """Checks every request to simcord, and on leaving fails if any was at fault."""
    faults, dispatch = [], router.dispatch

    def checked(backend, method, path, **request):
        found = _faults(method, path, request.get("json"), backend.application_emojis)
        faults.extend(f"{method} {path}: {fault}" for fault in found)
        try:
            return dispatch(backend, method, path, **request)
        except BackendError as error:
            if error.message.startswith("Invalid Form Body"):
                faults.append(f"{method} {path}: {error.message}")
            raise

    try:
        with mock.patch.object(router, "dispatch", checked):
            yield
    finally:
        assert not faults, "\n".join(faults)


@contextmanager
def guarded_server():
    """Gives an aiohttp middleware that does the same for a stand-in server."""
    faults = []

    @web.middleware
    async def checked(request, handler):
        if request.can_read_body:
            has_files = request.content_type != "application/json"
            text = (await request.post())["payload_json"] if has_files else await request.text()
            body = json.loads(text)
            faults.extend(_faults(request.method, request.path, body, emoji_ids=None))
            faults.extend(_simcords_faults(body.get("data", body)) if "components" in text else ())
        return await handler(request)

    yield checked
    assert not faults, "\n".join(faults)


def _simcords_faults(message):
    try:
        validate_message_state(
            message["components"],
            flags=message.get("flags", 0),
            content=message.get("content"),
            embeds=message.get("embeds", []),
        )
    except ComponentValidationError as error:
        yield str(error)


def _faults(method, path, body, emoji_ids):
    if path.endswith("/callback"):
        yield from _response(InteractionResponseType(body["type"]), body.get("data", {}), emoji_ids)
    elif method == "PUT" and path.endswith("/commands"):
        yield from _commands(body)
    elif method == "POST" and path.endswith("/emojis"):
        yield from _emoji_upload(body)
    elif method in ("POST", "PATCH") and _MESSAGE_PATH.fullmatch(path):
        yield from _message(body, emoji_ids)


def _response(kind, data, emoji_ids):
    match kind:
        case InteractionResponseType.channel_message | InteractionResponseType.message_update:
            yield from _message(data, emoji_ids)
        case InteractionResponseType.deferred_channel_message:
            if data.get("flags", 0) & ~MessageFlags.ephemeral.flag:
                yield "a deferral has a flag other than ephemeral"
        case InteractionResponseType.modal:
            yield from _form(data["components"])
            yield from _controls(data["components"], emoji_ids)
        case InteractionResponseType.autocomplete_result:
            yield from _choices(data["choices"])


def _message(message, emoji_ids):
    components = message.get("components") or []
    yield from _controls(components, emoji_ids)
    yield from _attachments(message.get("attachments") or [], components, message.get("flags", 0))
    if text := (message.get("content") or "") + component_mentions(components):
        # Discord allows this, and would let a user's text ping. An edit without the field does too.
        allowed = message.get("allowed_mentions") or {"parse": ["users"]}
        if allowed.get("parse"):
            yield "mentions are left to be parsed from the text"
        if max(len(allowed.get(kind, ())) for kind in ("users", "roles")) > 100:
            yield "more than 100 mentions are allowed"
        for emoji_id in re.findall(r"(?<!\\)<a?:\w+:(\d+)>", text):
            yield from _emoji({"id": emoji_id}, emoji_ids)


def _attachments(attachments, components, flags):
    if len(attachments) > 10:
        yield "more than 10 attachments"
    if flags & MessageFlags.components_v2.flag:
        for name in (attachment["filename"] for attachment in attachments):
            if f'"attachment://{name}"' not in json.dumps(components):
                yield f"no component shows {name}"


def _controls(components, emoji_ids):
    for node in walk_components(components):
        for part in (node, *node.get("options", ())):
            if part.get("emoji"):
                yield from _emoji(part["emoji"], emoji_ids)
            if any(part.get(field) and not part[field].strip() for field in ("label", "content")):
                yield "a label or text is blank"
        match ComponentType(node["type"]):
            case ComponentType.button if not (node.get("label") or node.get("emoji")):
                yield "a button has neither label nor emoji"
            case ComponentType.container if not node["components"]:
                yield "a container is empty"
        if node.get("max_values") is not None:  # A file upload sends null.
            yield from _menu(node)


def _menu(menu):
    options = menu.get("options", ())
    defaults = menu.get("default_values") or [option for option in options if option.get("default")]
    if len(defaults) > menu["max_values"]:
        yield "a menu has more defaults than can be chosen"
    if options and menu["max_values"] > len(options):
        yield "a menu allows more choices than it has"


def _form(components):
    for node in walk_components(components):
        if node.get("disabled"):
            yield "a form has a disabled control"
        if node.get("min_values") == 0 and node.get("required", True):
            yield "a required control allows no choice"
        if len(node.get("value") or "") > node.get("max_length", 4000):
            yield "a box starts with more text than it holds"


def _emoji(emoji, emoji_ids):
    if not emoji.get("id"):
        if emoji["name"].replace(_AS_EMOJI, "") not in _UNICODE_EMOJI:
            yield f"{emoji['name']} is not an emoji"
    elif emoji_ids is not None and int(emoji["id"]) not in emoji_ids:
        yield f"emoji {emoji['id']} is not the application's"


def _emoji_upload(upload):
    if not re.fullmatch(r"\w{2,32}", upload["name"], re.ASCII):
        yield f"an emoji cannot be named {upload['name']!r}"
    if len(base64.b64decode(upload["image"].partition(",")[2])) > 256 * 1024:
        yield "an emoji is over 256 KiB"


def _commands(commands):
    for kind, most in _MOST_COMMANDS.items():
        of_kind = [command for command in commands if command["type"] == kind.value]
        if len(of_kind) > most:
            yield f"more than {most} {kind.name} commands"
        yield from _repeats(of_kind)
        for command in of_kind:
            yield from _slash(command) if kind is AppCommandType.chat_input else _context(command)


def _context(command):
    if not 1 <= len(command["name"]) <= 32:
        yield f"a context command cannot be named {command['name']!r}"
    if command.get("description") or command.get("options"):
        yield f"the context command {command['name']} has a description or options"


def _slash(command):
    if _characters(command) > 8000:
        yield f"{command['name']} has more than 8000 characters"
    yield from _definition(command, may_hold={_GROUP, _SUBCOMMAND})


def _characters(part):
    own = sum(len(str(part.get(field, ""))) for field in ("name", "description", "value"))
    return own + sum(map(_characters, (*part.get("options", ()), *part.get("choices", ()))))


def _definition(part, may_hold):
    """The faults of a slash command, or of a group, a subcommand or an option within one."""
    name, options = part["name"], part.get("options", [])
    required = [option.get("required", False) for option in options]
    kinds = {option["type"] for option in options}
    nested = kinds & {_GROUP, _SUBCOMMAND}
    rules = {
        "is not a valid name": re.fullmatch(r"[-'\w]{1,32}", name) and name == name.lower(),
        "needs a description of 1 to 100 characters": 1 <= len(part["description"]) <= 100,
        "has more than 25 options": len(options) <= 25,
        "has a required option after an optional one": required == sorted(required, reverse=True),
        "has both choices and autocomplete": not (part.get("choices") and part.get("autocomplete")),
        "mixes subcommands with options": nested in (kinds, set()),
        "is nested too deep": nested <= may_hold,
        "allows more than 6000 characters": part.get("max_length", 0) <= 6000,
    }
    yield from (f"{name} {fault}" for fault, holds in rules.items() if not holds)
    yield from _repeats(options)
    yield from _choices(part.get("choices", []))
    for option in options:
        yield from _definition(option, {_SUBCOMMAND} if option["type"] == _GROUP else set())


def _repeats(parts):
    names = Counter(part["name"] for part in parts)
    return (f"{name} is defined twice" for name, count in names.items() if count > 1)


def _choices(choices):
    if len(choices) > 25:
        yield "more than 25 choices"
    for choice in choices:
        if not (1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100):
            yield f"a choice is empty or over 100 characters: {choice}"
