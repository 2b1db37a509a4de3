"""Keeps the bot on the network: connect, serve, back off, connect again."""

import asyncio
import logging
import random
import ssl
from contextlib import aclosing, closing, suppress
from time import monotonic
from typing import NamedTuple

from bot.errors import SetupError
from bot.game import Game, wall_clock
from bot.irc.incoming.multiline import Listener
from bot.irc.incoming.network import Network
from bot.irc.night.receipts import Receipts
from bot.irc.night.reminders import OwedReminders
from bot.irc.outgoing.reply_queue import PACED, UNPACED, ReplyQueue
from bot.irc.protocol.connection import Connection
from bot.irc.protocol.login import (
    LONE_BOUNCER,
    LoginRefused,
    ServicesAway,
    blames_password,
    login_mark,
    password_refused,
)
from bot.irc.protocol.message import names_solanum, network_named_in
from bot.irc.protocol.nick_tracking import NickTracker
from bot.irc.protocol.registration import Registration, Welcome, spare_nicks
from bot.irc.protocol.tls import tls_context
from bot.irc.responder import Responder
from bot.irc.session import IrcSession, SharedState, Timings
from bot.runtime.platform_status import GRACE_SECONDS, PlatformStatus
from bot.settings import PLAINTEXT_LOGIN, Settings

log = logging.getLogger(__name__)

DEFAULT_TIMINGS = Timings(flush=GRACE_SECONDS)


async def serve(
    game: Game,
    settings: Settings,
    *,
    timings: Timings = DEFAULT_TIMINGS,
    status: PlatformStatus | None = None,
) -> None:
    """Serves IRC until cancelled. Raises SetupError for what no retry can put right."""
    status = status or PlatformStatus()
    tls = tls_context(settings)
    if settings.irc_password_is_exposed:
        log.warning(PLAINTEXT_LOGIN)
    limits = PACED if settings.irc_line_interval else UNPACED
    replies = ReplyQueue(settings.irc_nick, limits)
    receipts = Receipts(settings.irc_nick, settings.irc_line_interval, limits, replies.posted.set)
    nicks = NickTracker()
    responder = Responder(game, replies, receipts, nicks, settings.irc_nick)
    listener = Listener(responder, game, wall_clock)
    shared = SharedState(
        game, listener, replies, receipts, nicks, OwedReminders(), Network(game, settings)
    )
    server = f"{settings.irc_host}:{settings.irc_port}"
    mark = login_mark(settings)
    settings_have_worked = False
    backoff = timings.first_backoff

    async with aclosing(responder):
        while True:
            started = monotonic()
            shortest, longest = timings.first_backoff, timings.longest_backoff
            try:
                await shared.network.load()
                with closing(Connection()) as connection:
                    welcome = await _register(connection, settings, tls, timings.registration)
                    settings_have_worked = True
                    shared.network.note_login(mark)
                    status.is_connected = connection.is_open
                    log.info("Connected to %s as %s", server, welcome.nick)
                    if welcome.is_from_lone_bouncer:
                        log.warning(LONE_BOUNCER)
                    elif not welcome.capabilities.offers_accounts:
                        log.warning("The IRC server reports no accounts, so players are guests")
                    await IrcSession(connection, welcome, shared, settings, timings).run()
            except SetupError as error:
                # Once the settings have worked, a refusal is the network's trouble, and passes.
                # Even a refused password may be: Atheme says the same at its limit of logins.
                if not (settings_have_worked or shared.network.has_accepted(mark)):
                    raise
                if isinstance(error, LoginRefused):
                    shortest, longest = timings.login_backoffs
                trouble = f"these settings have worked before, but now: {error}"
            except OSError as error:
                trouble = str(error) or "timed out"

            if monotonic() - started >= timings.stable:
                backoff = timings.first_backoff
            backoff = min(max(backoff, shortest), longest)
            # Jitter keeps the clients that one split dropped from all returning at once.
            pause = random.uniform(backoff / 2, backoff)  # noqa: S311
            log.warning("No connection to %s (%s); trying again in %.0f s", server, trouble, pause)
            await asyncio.sleep(pause)
            backoff *= 2


class Visit(NamedTuple):
    welcome: Welcome
    is_solanum: bool
    network: str
    """Its name, if the server gives one."""


async def try_login(settings: Settings, seconds: float) -> Visit:
    """Connects, logs in and leaves. Raises SetupError or OSError where it fails."""
    # The last spare, so that a running bot never finds its nick taken.
    visitor = settings.model_copy(update={"irc_nick": spare_nicks(settings.irc_nick)[-1]})
    with closing(Connection()) as connection:
        welcome = await _register(connection, visitor, tls_context(settings), seconds)
        await connection.leave("Only checking.", DEFAULT_TIMINGS.hang_up)
    is_solanum, network = False, ""
    with suppress(ConnectionError):  # It has closed, so this reads only what had arrived.
        while True:
            message = await connection.receive()
            welcome.capabilities.handle(message)
            is_solanum |= names_solanum(message)
            network = network_named_in(message) or network
    return Visit(welcome, is_solanum, network)


async def _register(
    connection: Connection, settings: Settings, tls: ssl.SSLContext | None, seconds: float
) -> Welcome:
    registration = Registration(settings, connection.send_raw)
    try:
        async with asyncio.timeout(seconds):
            await connection.open(settings, tls)
            while registration.welcome is None:
                registration.handle(await connection.receive())
    except TimeoutError:
        if registration.is_logging_in:
            raise ServicesAway("the network's services did not answer") from None
        raise
    except ConnectionError as error:
        if blames_password(str(error)):
            raise password_refused(settings) from None
        raise
    return registration.welcome
