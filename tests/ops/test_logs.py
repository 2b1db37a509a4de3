"""Every secret and every word of chat here holds `canary`, and the log must not."""

import asyncio
import logging
import signal
import sys
import threading
from base64 import b64encode

import pytest
from pydantic import SecretStr

from bot.errors import SetupError
from bot.ops.logs import set_up_logging
from bot.store.outages import StorageUnavailable
from bot.text.bad_input import BadInput
from tests.irc.protocol.test_registration import log_in
from tests.ops.running import running, until
from tests.support.program import forgebot

SECRET = "canary-password"


@pytest.fixture(autouse=True)
def _logging_put_back(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
    yield
    logging.getLogger("bot").setLevel(logging.NOTSET)


def quote(*arguments):
    raise KeyError(arguments)


@pytest.mark.parametrize("defer_after", [0, 60], ids=["deferred", "prompt"])
async def test_a_whole_run_at_the_most_verbose_level(
    both, irc, discord, capsys, monkeypatch, defer_after
):
    monkeypatch.setattr("bot.discord.incoming.interactions.DEFER_AFTER_SECONDS", defer_after)
    login = {"irc_sasl_user": "smith", "irc_sasl_password": SecretStr(SECRET)}
    settings = both.model_copy(update=login | {"seed": SecretStr("canary-seed")})
    words, token = "canary words", "canary-interaction"
    set_up_logging("debug", settings.secrets)
    logged = []

    def log():
        logged.append(capsys.readouterr().err)
        return "".join(logged)

    async def everyone_speaks():
        link.say("ann", f"!recipe {words}")
        await discord.slash("recipe", token, item=words)
        await discord.say(f"!recipe {words}")

    async with running(settings) as bot:
        link = await irc.accept()
        await log_in(link)
        await discord.connected.wait()
        link.send(f":server NOTICE Forgebot :{words}", f":{words}", f":op!u@h KICK #x y :{words}")
        await everyone_speaks()
        assert "canary" not in await link.reply()  # A channel is not told what was unread.
        link.say("ann", f"!recipe {words}", target="Forgebot")
        assert words in await link.reply("ann")
        assert words in await discord.replies.get()
        assert words in await discord.replies.get()

        for fault in ("irc.session.read_speech", "discord.incoming.requests.request_of"):
            monkeypatch.setattr(f"bot.{fault}", quote)
        monkeypatch.setattr("bot.game.dispatch", quote)
        await everyone_speaks()
        await until(lambda: log().count("\nKeyError\n") == 3)
        link.send(f"ERROR :Closing link (bad password {SECRET})")
        await until(lambda: "bad password [withheld]" in log())
        signal.raise_signal(signal.SIGTERM)
        await bot
    assert "in quote" in log()
    assert "canary" not in log()
    assert b64encode(f"\0smith\0{SECRET}".encode()).decode() not in log()


async def test_what_libraries_and_python_report_is_cut_down(capsys):
    set_up_logging("debug")
    logging.getLogger("discord.http").warning("%s got 429; wait %.1f s", SECRET, 2.5)
    logging.getLogger("discord.gateway").info(SECRET)
    asyncio.get_running_loop().call_soon(quote, SECRET)
    await asyncio.sleep(0)
    thread = threading.Thread(target=quote, args=[SECRET])
    thread.start()
    thread.join()
    group = ExceptionGroup(SECRET, [ValueError(SECRET)])
    group.add_note(SECRET)
    logging.getLogger("bot").error("Several", exc_info=group)

    log = capsys.readouterr().err
    for kept in ("[withheld] got 429; wait 2.5 s", "callback quote", "thread died", "ValueError"):
        assert kept in log
    assert "canary" not in log


def test_only_forgebots_own_errors_keep_their_messages(capsys):
    set_up_logging("info", [SECRET])
    own = SetupError(f"recipes.toml, row 3: {SECRET}")
    own.__cause__ = KeyError("canary")
    errors = [own, StorageUnavailable("disk is full"), BadInput("canary")]
    logging.getLogger("bot").error("Several", exc_info=ExceptionGroup("canary", errors))

    log = capsys.readouterr().err
    assert "SetupError: recipes.toml, row 3: [withheld]\n" in log
    assert "StorageUnavailable: disk is full\n" in log
    assert "canary" not in log


def test_the_program_keeps_the_database_password_to_itself(free_port):
    url = f"postgresql://smith:{SECRET}@127.0.0.1:{free_port}/forge"
    done = forgebot("stats", database_url=url, log_level="DEBUG")
    assert done.returncode == 1
    assert b"FORGEBOT_DATABASE_URL" in done.stderr
    assert b"canary" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("secret", "logged"),
    [
        ("a+1", "The server says of #says: essays, says [withheld]!"),
        ("says", "The server says of #says: essays, [withheld] a+1!"),
    ],
)
def test_a_short_secret_is_masked_where_it_is_quoted_and_nowhere_else(capsys, secret, logged):
    set_up_logging("info", [secret])
    log = logging.getLogger("bot.irc")
    log.warning("The server says of %s: %s", "#says", "essays, says a+1!")
    log.error("Refused", exc_info=SetupError(f"bad key {secret}"))
    written = capsys.readouterr().err
    assert f"{logged}\n" in written
    assert written.endswith("SetupError: bad key [withheld]\n")
