"""Tells systemd how the service is doing, as sd_notify(3) describes. Without systemd, nothing."""

import asyncio
import logging
import os
import socket

log = logging.getLogger(__name__)

FEEDS_PER_TIMEOUT = 3
LONGEST_STATUS = 500


def ready() -> None:
    _send("READY=1")


def status(text: str) -> None:
    """Sets the line that `systemctl status` shows. Every user of the machine can read it."""
    # A line break would begin another assignment.
    line = "".join(c if c.isprintable() else " " for c in text[:LONGEST_STATUS])
    _send(f"STATUS={line}")


def stopping() -> None:
    _send("STOPPING=1")


async def feed_watchdog() -> None:
    """Run this as a task on the main loop: if the loop hangs, systemd restarts the service.

    Returns at once if no watchdog is set for this process.
    """
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    ours = os.environ.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
    if not (os.environ.get("NOTIFY_SOCKET") and ours and microseconds.isdecimal()):
        return
    while interval := int(microseconds) / 1e6 / FEEDS_PER_TIMEOUT:
        _send("WATCHDOG=1")
        await asyncio.sleep(interval)


def _send(message: str) -> None:
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    if address.startswith("@"):
        address = "\0" + address[1:]
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.settimeout(0.1)  # a busy systemd must not hold up the game
            sender.sendto(message.encode(), address)
    except OSError as error:
        log.warning("systemd was not told %s: %s", message.partition("=")[0], error)


def logs_to_journal() -> bool:
    """Whether standard output goes to systemd's journal, as systemd.exec(5) says to tell."""
    output = os.fstat(1)
    return os.environ.get("JOURNAL_STREAM") == f"{output.st_dev}:{output.st_ino}"
