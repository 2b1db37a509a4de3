"""The cause that is named for each certificate that will not do."""

import asyncio
import ssl
import subprocess

import pytest

from bot.errors import SetupError
from bot.irc.protocol.tls import tls_context
from bot.irc.service import try_login
from tests.irc.certificates import certificate, server_certificate, without_key
from tests.irc.peer import PATIENCE
from tests.irc.running import irc_settings
from tests.irc.servers import HOST


@pytest.fixture
def strict(monkeypatch):
    """Give an older Python the checks of 3.13."""
    create = ssl.create_default_context

    def create_strict(**options):
        context = create(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT | ssl.VERIFY_X509_PARTIAL_CHAIN
        return context

    monkeypatch.setattr(ssl, "create_default_context", create_strict)


async def visit(settings, shown, trusted):
    async def welcome(reader, writer):
        writer.write(b":server 001 Forgebot9 :Welcome\r\n")
        await reader.readuntil(b"QUIT")
        writer.transport.abort()

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(shown)
    async with await asyncio.start_server(welcome, HOST, 0, ssl=context) as server:
        port = server.sockets[0].getsockname()[1]
        own = irc_settings(settings, port, irc_tls=True, irc_ca_file=trusted)
        return await try_login(own, PATIENCE)


@pytest.mark.usefixtures("strict")
async def test_a_ca_without_key_usage_is_named_and_the_advice_works(settings, tmp_path):
    authority = certificate(tmp_path / "ca.pem")
    shown = server_certificate(tmp_path / "server.pem", authority)
    with pytest.raises(SetupError, match=r"key usage.*strict X\.509.*server's own certificate"):
        await visit(settings, shown, authority)
    assert (await visit(settings, shown, shown)).welcome.nick == "Forgebot9"


async def test_a_wrong_name_and_a_wrong_ca_are_told_apart(settings, tmp_path):
    authority = certificate(tmp_path / "ca.pem", "-addext", "keyUsage=keyCertSign")
    shown = server_certificate(tmp_path / "server.pem", authority, "127.0.0.2")
    with pytest.raises(SetupError, match="FORGEBOT_IRC_HOST to a name"):
        await visit(settings, shown, authority)
    with pytest.raises(SetupError, match="FORGEBOT_IRC_CA_FILE does not hold"):
        await visit(settings, shown, certificate(tmp_path / "other.pem"))


def test_a_client_certificate_needs_its_key_without_a_passphrase(settings, tmp_path):
    own = certificate(tmp_path / "bot.pem")
    lock = ["openssl", "pkey", "-in", own, "-aes128", "-passout", "pass:hunter2"]
    locked = subprocess.check_output(lock, text=True)
    public = without_key(own)
    for content, cause in ((public, "and its private key"), (locked + public, "has a passphrase")):
        own.write_text(content)
        with pytest.raises(SetupError, match=cause):
            tls_context(settings.model_copy(update={"irc_cert_file": own}))
