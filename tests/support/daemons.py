"""Running real servers on loopback."""

import os
import pwd
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

HOST = "127.0.0.1"


def free_ports(*names):
    with ExitStack() as stack:
        return {
            name: stack.enter_context(socket.create_server((HOST, 0))).getsockname()[1]
            for name in names
        }


def owner():
    """Popen's arguments for who runs the servers, which refuse to be root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def hand_over(folder):
    if user := owner():
        for path in (folder, *folder.iterdir()):
            os.chown(path, user["user"], user["group"])


@contextmanager
def daemon(folder, program, *arguments):
    with (
        (folder / f"{Path(program).name}.out").open("wb") as output,
        subprocess.Popen(
            [program, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            **owner(),
        ) as process,
    ):
        try:
            yield
        finally:
            process.kill()  # It has nothing worth saving.
