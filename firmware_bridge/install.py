"""Installs the firmware on a Pico that runs MicroPython, through mpremote."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from engine.wording import Text
from firmware_bridge import protocol
from firmware_bridge.events import LinkError
from firmware_bridge.firmware import frames, messages
from firmware_bridge.ports import PORT_ERRORS, find_pico, open_port

PACKAGE = "tilekeeper"
MAIN = f"from {PACKAGE}.app import main\n\nmain()\n"
OLD_MAIN = "main.py.old"

_SOURCES = Path(__file__).parent / "firmware"
_MPREMOTE_TIMEOUT_S = 120
_LEAVE_TIMEOUT_S = 5
_RETURN_TIMEOUT_S = 20
_ANSWER_TIMEOUT_S = 15  # MicroPython compiles the firmware at each start.
_POLL_S = 0.05

# main.py goes first and returns last, so that an install cut short never runs a mix of versions.
_CLEAR = f"""
import os
if "main.py" in os.listdir():
    with open("main.py", "rb") as file:
        ours = file.read(200) in {MAIN.encode()!r}
    if ours:
        os.remove("main.py")
    else:
        os.rename("main.py", {OLD_MAIN!r})
        print({OLD_MAIN!r})
if {PACKAGE!r} in os.listdir():
    for name in os.listdir({PACKAGE!r}):
        os.remove({PACKAGE!r} + "/" + name)
else:
    os.mkdir({PACKAGE!r})
"""


def install_firmware(port: str | None, tell: Callable[[str], None]) -> str:
    """Returns the version that the Pico then reports, or raises LinkError.

    `port` is a device path, or None to find the Pico by its USB id. `tell` hears each step.
    """
    path = port or find_pico()
    open_port(path, 0).close()  # mpremote gives one vague message for every kind of failure.
    tell(Text("Restarting the Pico on {path}.", path=path))
    path = _restart(port, path)  # Nothing else stops a watchdog, which would cut the copy short.
    sources = sorted(map(str, _SOURCES.glob("*.py")))
    tell(Text("Copying the firmware."))
    if OLD_MAIN in _mpremote(path, "exec", _CLEAR):
        tell(Text("The Pico held another program, which is now {old_main}.", old_main=OLD_MAIN))
    with tempfile.TemporaryDirectory() as folder:
        main = Path(folder, "main.py")
        main.write_text(MAIN)
        _mpremote(path, "cp", *sources, f":{PACKAGE}/", "+", "cp", str(main), ":main.py")
    tell(Text("Starting it."))
    return _ask_version(_restart(port, path))


def _mpremote(path: str, *words: str) -> str:
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "mpremote", "connect", f"port:{path}", *words],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_MPREMOTE_TIMEOUT_S,
        )
    except subprocess.TimeoutExpired:
        cause: str = Text("no answer")
    else:
        if done.returncode == 0:
            return done.stdout.decode(errors="replace")
        cause = protocol.printable(done.stdout.strip().rpartition(b"\n")[2])
    raise LinkError(
        Text(
            "mpremote failed on {path} ({cause}); join GP{pin} to ground, plug the Pico in again "
            "and retry.",
            path=path,
            cause=cause,
            pin=messages.SKIP_PIN,
        )
    )


def _restart(port: str | None, path: str) -> str:
    """A reset takes the Pico off the USB bus. Returns the path at which it comes back."""
    before = _identity(path)
    try:
        _mpremote(path, "reset")
    except LinkError:
        if _identity(path) == before:  # Otherwise the port went before mpremote could close it.
            raise
    deadline = time.monotonic() + _LEAVE_TIMEOUT_S
    while _identity(path) == before and time.monotonic() < deadline:
        time.sleep(_POLL_S)
    deadline = time.monotonic() + _RETURN_TIMEOUT_S
    while time.monotonic() < deadline:
        # A new device is missing, then root's alone, and then perhaps held by ModemManager.
        with suppress(LinkError), closing(open_port(port, 0)) as returned:
            return str(returned.port)
        time.sleep(_POLL_S)
    raise LinkError(
        Text("The Pico did not return after a reset; plug it in again and retry."), "missing"
    )


def _identity(path: str) -> tuple[int, int] | None:
    """Tells a device from its successor without opening it, which would keep its name in use."""
    try:
        status = Path(path).stat()
    except OSError:
        return None
    return status.st_ino, status.st_ctime_ns


def _ask_version(path: str) -> str:
    """Unconfigured firmware answers an ACK with a hello, and leaves pins and watchdog alone."""
    console = protocol.Console()
    decoder = frames.Decoder(protocol.LONGEST_LINE, console.read_line)
    deadline = time.monotonic() + _ANSWER_TIMEOUT_S
    with closing(open_port(path, 4 * _POLL_S)) as port, suppress(*PORT_ERRORS):
        while time.monotonic() < deadline and not console.trouble:
            port.write(protocol.ACK)
            for version, kind, payload in decoder.feed(port.read(1024)):
                if (version, kind) == (frames.PROTOCOL, messages.HELLO):
                    return protocol.unpack_hello(payload).text
    trouble = console.trouble or protocol.NO_ANSWER
    raise LinkError(
        Text(
            "The files are copied, but the Pico {trouble}; take any jumper off GP{pin}, or update "
            "its MicroPython.",
            trouble=trouble,
            pin=messages.SKIP_PIN,
        ),
        "silent",
    )
