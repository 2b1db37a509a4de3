"""Just enough of Discord's API and gateway, on loopback, to log in to or be turned away by."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count
from unittest import mock

from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.discord.emoji import name_of
from bot.messages.icons import all_icons
from tests.discord.guard import guarded_server
from tests.discord.simulation import texts_in

APPLICATION_ID = 4242
SESSION = "a-session"
SEQUENCE = 17
_USER = {"id": "7", "username": "Forgebot", "discriminator": "0", "avatar": None}
_PLAYER = {**_USER, "id": "8", "username": "ann"}
_DIRECT_CHANNEL = {"id": "9", "type": 1, "recipients": [_PLAYER]}
_APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Forgebot",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": _USER,
    "verify_key": "",
    "integration_types_config": {"0": {}, "1": {}},
}


def _json(body, status=200, headers=None):
    # discord.py takes a body for JSON only if the content type has no charset.
    return web.Response(
        body=json.dumps(body), status=status, headers=headers, content_type="application/json"
    )


def _text_of(layout):
    return "\n".join(texts_in(layout))


def _rate_limited():
    # Without `Via`, discord.py takes a 429 for a ban by Discord's proxy.
    return _json({"retry_after": 0.01, "global": False}, 429, {"Via": "1.1 google"})


class LoopbackDiscord:
    """Lets the bot in, after the faults that a test has queued up."""

    def __init__(self):
        self.login_faults = []
        """HTTP statuses for the next logins."""
        self.fault_headers = {}
        self.gateway_faults = []
        """For the next connections: "refuse", "hang up", or a close code to answer IDENTIFY."""
        self.rate_limited_uploads = 0
        """How many of the next uploads of commands get a 429."""
        self.emoji = {name_of(icon): number for number, icon in enumerate(all_icons(), 10**17)}
        """The ids of the application's emoji, by name. An earlier run has uploaded them all."""
        self.emoji_faults = []
        """For the next uploads of emoji: an HTTP status, "clash", or "hang"."""
        self.emoji_uploads = asyncio.Queue()
        """The body of each attempt."""
        self.shards = 1
        self.application = dict(_APPLICATION)
        self.guilds = {}
        """The names of the servers that have the bot, by id."""
        self.replies = asyncio.Queue()
        """The text of each answer to a command."""
        self.logins = 0
        self.uploads = 0
        self.identities = []
        self.resumptions = []
        self._sockets = []
        self._emoji_ids = count(2 * 10**17)
        self._interaction_ids = count(10)
        self.connected = asyncio.Event()
        self.close_code = asyncio.get_running_loop().create_future()

    def routes(self):
        return [
            web.get("/users/@me", self._login),
            web.get("/oauth2/applications/@me", self._application),
            web.route("*", f"/applications/{APPLICATION_ID}/commands", self._commands),
            web.get(f"/applications/{APPLICATION_ID}/emojis", self._emoji_list),
            web.post(f"/applications/{APPLICATION_ID}/emojis", self._emoji_upload),
            web.get("/guilds/{id}", self._guild),
            web.post("/interactions/{id}/{token}/callback", self._interaction_reply),
            web.patch("/webhooks/{id}/{token}/messages/@original", self._deferred_reply),
            web.delete("/webhooks/{id}/{token}/messages/@original", self._deletion),
            web.post("/webhooks/{id}/{token}", self._message_reply),
            web.post("/channels/{id}/messages", self._message_reply),
            web.get("/gateway", self._gateway),
            web.get("/gateway/bot", self._gateway_advice),
        ]

    async def drop(self):
        """Close the newest connection with a code that allows its session to be resumed."""
        self.connected.clear()
        await self._sockets.pop().close(code=4000)

    async def slash(self, command, token="an-interaction-token", **options):
        """Give a slash command in a direct message."""
        given = [{"name": name, "type": 3, "value": value} for name, value in options.items()]
        command, _, subcommand = command.partition(" ")
        if subcommand:
            given = [{"name": subcommand, "type": 1, "options": given}]
        interaction = {
            "id": str(next(self._interaction_ids)),
            "application_id": str(APPLICATION_ID),
            "type": 2,
            "token": token,
            "version": 1,
            "attachment_size_limit": 0,
            "user": _PLAYER,
            "channel": _DIRECT_CHANNEL,
            "data": {"id": "11", "type": 1, "name": command, "options": given},
        }
        await _dispatch(self._sockets[0], "INTERACTION_CREATE", interaction)

    async def say(self, text):
        """Send a direct message."""
        await _dispatch(self._sockets[0], "MESSAGE_CREATE", _message(text))

    async def _interaction_reply(self, request):
        if (
            layout := (await request.json()).get("data", {}).get("components")
        ):  # Or it is a deferral.
            self.replies.put_nowait(_text_of(layout))
        return _json({"interaction": {"id": "10", "type": 2}})

    async def _deferred_reply(self, request):
        has_files = request.content_type != "application/json"
        reply = json.loads(
            (await request.post())["payload_json"] if has_files else await request.text()
        )
        if layout := reply.get("components"):  # Or it makes way for a private follow-up.
            self.replies.put_nowait(_text_of(layout))
        return _json(_message(""))

    async def _deletion(self, _request):
        return web.Response(status=204)

    async def _message_reply(self, request):
        self.replies.put_nowait(_text_of((await request.json())["components"]))
        return _json(_message(""))

    async def _guild(self, request):
        guild_id = int(request.match_info["id"])
        if guild_id not in self.guilds:
            return _json({"message": "Unknown Guild", "code": 10004}, 404)
        return _json({"id": str(guild_id), "name": self.guilds[guild_id]})

    async def _login(self, _request):
        self.logins += 1
        if self.login_faults:
            return _json(
                {"message": "No.", "code": 0}, self.login_faults.pop(0), self.fault_headers
            )
        return _json(_USER)

    async def _application(self, _request):
        return _json(self.application)

    async def _commands(self, request):
        if request.method == "PUT":
            self.uploads += 1
            if self.uploads <= self.rate_limited_uploads:
                return _rate_limited()
        return _json([])

    async def _emoji_list(self, _request):
        return _json({"items": [{"name": name, "id": str(n)} for name, n in self.emoji.items()]})

    async def _emoji_upload(self, request):
        self.emoji_uploads.put_nowait(body := await request.json())
        name, number = body["name"], next(self._emoji_ids)
        match self.emoji_faults.pop(0) if self.emoji_faults else None:
            case 429:
                return _rate_limited()
            case int(status):
                return _json({"message": "No.", "code": 0}, status)
            case "clash":  # Another process has just uploaded it.
                self.emoji[name] = number
            case "hang":
                await asyncio.Future()
        if name in self.emoji:
            taken = {"code": "APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "message": "Taken."}
            return _json({"code": 50035, "errors": {"name": {"_errors": [taken]}}}, 400)
        self.emoji[name] = number
        return _json({"name": name, "id": str(number)}, 201)

    async def _gateway_advice(self, _request):
        url = str(DiscordWebSocket.DEFAULT_GATEWAY)
        return _json({"url": url, "shards": self.shards, "session_start_limit": {}})

    async def _gateway(self, request):
        fault = self.gateway_faults.pop(0) if self.gateway_faults else None
        if fault == "refuse":
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        if fault == "hang up":
            await socket.close(code=1001)
            return socket
        await socket.send_json({"op": DiscordWebSocket.HELLO, "d": {"heartbeat_interval": 45_000}})
        admitted = False
        async for frame in socket:
            payload = frame.json()
            match payload["op"]:
                case DiscordWebSocket.IDENTIFY if fault:
                    self.identities.append(payload["d"])
                    await socket.close(code=fault)
                    return socket
                case DiscordWebSocket.IDENTIFY:
                    self.identities.append(payload["d"])
                    admitted = True
                    await _admit(socket, "READY", _ready(payload["d"]["shard"]))
                case DiscordWebSocket.RESUME:
                    self.resumptions.append(payload["d"])
                    admitted = True
                    await _admit(socket, "RESUMED", {})
                case DiscordWebSocket.HEARTBEAT if admitted:
                    self._sockets.append(socket)
                    if len(self._sockets) == self.shards:
                        self.connected.set()
        if not self.close_code.done():
            self.close_code.set_result(socket.close_code)
        return socket


def _ready(shard):
    return {
        "user": _USER,
        "guilds": [],
        "shard": shard,
        "session_id": SESSION,
        "resume_gateway_url": str(DiscordWebSocket.DEFAULT_GATEWAY),
    }


def _message(text):
    return {
        "id": "12",
        "type": 0,
        "channel_id": "9",
        "author": _PLAYER,
        "content": text,
        "mentions": [],
    }


async def _dispatch(socket, event, data):
    await socket.send_json({"op": DiscordWebSocket.DISPATCH, "t": event, "s": SEQUENCE, "d": data})


async def _admit(socket, event, data):
    await _dispatch(socket, event, data)
    # The heartbeat that answers this shows that the bot has read the event.
    await socket.send_json({"op": DiscordWebSocket.HEARTBEAT, "d": None})


@asynccontextmanager
async def loopback_discord():
    """Serve a LoopbackDiscord, and point discord.py at it."""
    stub = LoopbackDiscord()
    with guarded_server() as guard:
        app = web.Application(middlewares=[guard])
        app.add_routes(stub.routes())
        async with TestServer(app, host="127.0.0.1") as server:
            gateway = server.make_url("/gateway").with_scheme("ws")
            with (
                mock.patch.object(Route, "BASE", str(gateway.with_scheme("http").origin())),
                mock.patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
            ):
                yield stub
