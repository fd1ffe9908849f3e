"""What the service tells systemd, heard on a socket of the test's own."""

import asyncio
import os

import pytest

from controller.machine import notify
from tests.systemd.listener import Listener


@pytest.fixture(params=["path", "abstract"])
def systemd(request, monkeypatch):
    with Listener(abstract=request.param == "abstract") as listener:
        monkeypatch.setenv("NOTIFY_SOCKET", listener.address)
        monkeypatch.delenv("WATCHDOG_PID", raising=False)
        monkeypatch.delenv("WATCHDOG_USEC", raising=False)
        yield listener


async def test_each_state_is_one_assignment(systemd):
    notify.ready()
    notify.status("Zoë's table\nMAINPID=1")
    notify.stopping()
    heard = [await systemd.next() for _ in range(3)]
    assert heard == ["READY=1", "STATUS=Zoë's table MAINPID=1", "STOPPING=1"]


async def test_the_watchdog_is_fed_at_least_twice_per_timeout(systemd, monkeypatch):
    """sd_watchdog_enabled(3) asks for every half of the time."""
    pauses = []

    async def pause(seconds):
        pauses.append(seconds)
        if len(pauses) == 3:
            raise InterruptedError

    monkeypatch.setenv("WATCHDOG_USEC", "15000000")
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))
    with monkeypatch.context() as patch, pytest.raises(InterruptedError):
        patch.setattr(asyncio, "sleep", pause)
        await notify.feed_watchdog()
    assert systemd.waiting() == ["WATCHDOG=1"] * 3
    assert all(1 <= seconds <= 7.5 for seconds in pauses)


@pytest.mark.parametrize(
    "variables",
    [
        {},
        {"WATCHDOG_USEC": "0"},
        {"WATCHDOG_USEC": "soon"},
        {"WATCHDOG_USEC": "1000", "WATCHDOG_PID": str(os.getpid() + 1)},
    ],
)
async def test_a_watchdog_that_is_not_ours_is_not_fed(systemd, monkeypatch, variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    await notify.feed_watchdog()
    assert systemd.waiting() == []


def test_a_missing_systemd_never_stops_the_service(monkeypatch, tmp_path, caplog):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    notify.ready()
    assert caplog.messages == []
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "gone"))
    notify.ready()
    assert "systemd was not told READY" in caplog.text


def test_the_journal_is_known_by_its_stream_and_not_by_the_variable_alone(monkeypatch):
    output = os.fstat(1)
    monkeypatch.setenv("JOURNAL_STREAM", f"{output.st_dev}:{output.st_ino}")
    assert notify.logs_to_journal()
    monkeypatch.setenv("JOURNAL_STREAM", f"{output.st_dev}:{output.st_ino + 1}")
    assert not notify.logs_to_journal()
