"""Real IRC servers on loopback: InspIRCd with Atheme's accounts, and ngIRCd with none."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from string import Template

import pytest

from tests.support.daemons import HOST, daemon, free_ports, hand_over

PROGRAMS = ("inspircd", "atheme-services", "ngircd", "znc", "openssl")
STARTUP_SECONDS = 20
PASSWORD = "open sesame"


@dataclass(frozen=True)
class IrcServers:
    plain_port: int
    tls_port: int
    strict_port: int
    """InspIRCd again, but here a flood gets the sender disconnected."""
    ngircd_port: int
    locked_port: int
    """ngIRCd again, with a server password."""
    ca_file: Path


@pytest.fixture(scope="session")
def irc_servers():
    """Shared by many tests, so each registers accounts under names of its own."""
    if missing := [name for name in PROGRAMS if not _locate(name)]:
        pytest.skip(f"needs {', '.join(missing)}; `make irc-servers` installs the IRC servers")
    # Not pytest's folder, which the servers could not enter once they give up root.
    with tempfile.TemporaryDirectory() as folder, _running_servers(Path(folder)) as servers:
        yield servers


@contextmanager
def _running_servers(folder):
    names = ("plain", "tls", "strict", "ngircd", "locked", "link")
    ports = free_ports(*(f"{name}_port" for name in names))
    _prepare(folder, ports)
    with ExitStack() as stack:

        def start(program, *arguments):
            stack.enter_context(daemon(folder, _locate(program), *arguments))

        start("inspircd", "--nofork", "--nopid", "--config", folder / "inspircd.conf")
        start("ngircd", "--nodaemon", "--config", folder / "ngircd.conf")
        start("ngircd", "--nodaemon", "--config", folder / "ngircd-locked.conf")
        _await_capability(folder, ports["plain_port"], b"account-tag")
        start(
            *("atheme-services", "-n", "-c", folder / "atheme.conf", "-D", folder),
            *("-l", folder / "atheme.log", "-p", folder / "atheme.pid"),
        )
        _await_capability(folder, ports["plain_port"], b"sasl=EXTERNAL,PLAIN")
        _await_capability(folder, ports["ngircd_port"], b"multi-prefix")
        _await_capability(folder, ports["locked_port"], b"multi-prefix")
        del ports["link_port"]
        yield IrcServers(**ports, ca_file=folder / "cert.pem")


def _locate(program):
    return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))


def _config(name, **values):
    return Template((Path(__file__).with_name("configs") / name).read_text()).substitute(values)


@contextmanager
def znc_before(upstream_port):
    """Run ZNC as `Forgebot` on a loopback server, and yield its port. Log in as `smith/forge`."""
    port = free_ports("znc")["znc"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "configs").mkdir()
        config = _config("znc.conf", port=port, upstream_port=upstream_port, password=PASSWORD)
        (folder / "configs/znc.conf").write_text(config)
        hand_over(folder / "configs")
        hand_over(folder)
        with daemon(folder, _locate("znc"), "--foreground", "--datadir", folder):
            _await_capability(folder, port, b"batch")
            yield port


def _prepare(folder, ports):
    values = {**ports, "folder": folder, "link_password": secrets.token_hex(8)}
    for name in ("inspircd.conf", "atheme.conf"):
        (folder / name).write_text(_config(name, **values))
    for name, port, password in (("", "ngircd_port", ""), ("-locked", "locked_port", PASSWORD)):
        config = _config("ngircd.conf", folder=folder, port=ports[port], password=password)
        (folder / f"ngircd{name}.conf").write_text(config)
    (folder / "empty").mkdir()
    subprocess.run(
        [
            *(_locate("openssl"), "req", "-x509", "-nodes", "-days", "2", "-subj", "/CN=forge"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"),
            *("-addext", f"subjectAltName=IP:{HOST}", "-keyout", "key.pem", "-out", "cert.pem"),
        ],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    hand_over(folder)


def _await_capability(folder, port, capability):
    deadline = time.monotonic() + STARTUP_SECONDS
    while time.monotonic() < deadline:
        with (
            suppress(OSError),
            socket.create_connection((HOST, port), timeout=2) as probe,
            probe.makefile("rb") as lines,
        ):
            probe.sendall(b"CAP LS 302\r\n")
            if capability in next((line for line in lines if b" LS " in line), b""):
                return
        time.sleep(0.05)
    output = "\n".join(path.read_text(errors="replace") for path in folder.glob("*.out"))
    pytest.fail(f"Port {port} never offered {capability.decode()}. The servers said:\n{output}")
