"""SIGTERM ends the service, whatever it is doing, and leaves the lights off."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from controller.cli import stopping
from tests.controller.network import rig
from tests.services import ROOT, environment

# The service, telling what only the table could see. `trouble` goes before it starts.
WATCHED = """
import os, sys, threading, time
from controller.cli import stopping
from controller.cli.main import main
from hardware import Table

def tell(*words):
    print("test:", *words, flush=True)

def forever(*_, **__):
    tell("stuck")
    while True:
        pass

def blocked(*_, **__):
    tell("stuck")
    threading.Event().wait()

signal, close, exit = Table.signal, Table.close, os._exit
Table.signal = lambda table, state: (signal(table, state), tell(state))

async def close_and_look(table):
    await close(table)
    tell("dark" if table._mock is None or not any(table._mock.strip.pixels) else "lit")

Table.close = close_and_look
os._exit = lambda status: (tell("cut off"), exit(status))
{trouble}
sys.exit(main(sys.argv[1:]))
"""
SOONER = "stopping.INTERRUPT_SECONDS = 0.1\n"


class Service:
    def __init__(self, process):
        self.process = process

    def until(self, words):
        return next(line for line in self.process.stdout if words in line)

    def stop(self):
        """What the table told after the signal. The status must be 0, with no traceback."""
        self.process.send_signal(signal.SIGTERM)
        told = [line[6:].strip() for line in self.process.stdout if line.startswith("test:")]
        self.log = self.process.stderr.read()
        assert (self.process.wait(), "Traceback" in self.log) == (0, False), self.log
        return [word for word in told if word != "stuck"]


@pytest.fixture
def start(tmp_path):
    @contextmanager
    def start(*flags, trouble=""):
        command = [sys.executable, "-c", WATCHED.format(trouble=trouble), "run"]
        command += ["--host", "127.0.0.1", "--port", "0", *map(str, flags)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, cwd=ROOT, env=environment(tmp_path), **pipes) as process:
            try:
                yield Service(process)
            finally:
                process.kill()

    return start


def test_the_last_resort_comes_within_five_seconds_and_after_two_interruptions():
    assert stopping.INTERRUPT_SECONDS + stopping.INTERRUPT_AGAIN_SECONDS < stopping.EXIT_SECONDS < 5


def test_while_starting(start):
    slow = "import asyncio, controller.network.network as network\n"
    slow += "network._connected_to_embedded = lambda _: (tell('stuck'), asyncio.sleep(999))[1]"
    with start("--mock", trouble=slow) as service:
        service.until("stuck")
        assert service.stop() == ["dark"]


def test_while_waiting_for_a_pico(start, tmp_path):
    settings = tmp_path / "table.toml"
    settings.write_text(
        f'table.port = "{tmp_path}/none"\ntable.leds.driver = "none"\ntable.die.enabled = false'
    )
    with start("--wait", "--config", settings) as service:
        service.until("Ctrl-C")
        assert service.stop() == ["dark"]


def test_after_a_failed_start_whose_cause_is_still_told(start):
    long_show = "import controller.service\ncontroller.service.FAULT_SECONDS = 999"
    with start("--mock", "--wait", "--state-dir", __file__, trouble=long_show) as service:
        service.until("test: fault")
        assert service.stop() == ["dark"]
    assert "test_stopping.py" in service.log


def test_while_the_broker_says_nothing(start):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"mqtts://127.0.0.1:{mute.getsockname()[1]}"
        with start("--mock", "--broker", address) as service, mute.accept()[0]:
            service.until("Ctrl-C")
            assert service.stop() == ["dark"]


async def test_while_a_phone_and_a_download_have_stopped_reading(start, tmp_path):
    (tmp_path / "big.png").write_bytes(bytes(20_000_000))
    big = f"""from controller.network.preload import load_aiohttp
load_aiohttp()
from controller.network import pages
pages.BUNDLE = pages.Path({str(tmp_path)!r})"""
    settings = tmp_path / "table.toml"
    settings.write_text('name = "den"')
    with start("--mock", "--config", settings, trouble=big) as service:
        url = service.until("Join from").split()[-1].partition("/#")[0]
        with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2]))) as download:
            download.sendall(b"GET /assets/big.png HTTP/1.1\r\nHost: a\r\n\r\n")
            assert download.recv(12) == b"HTTP/1.1 200"
            me, phone = rig.new_id(), rig.RawSocket()
            await phone.open(url, "127.0.0.1")
            await phone.send(rig.connect(me) + rig.subscribe(f"tilekeeper/den/client/{me}/down"))
            await phone.read(9)
            hello = json.dumps({"type": "hello"}).encode()
            await phone.send(rig.publish(f"tilekeeper/den/client/{me}/up", hello) * 150)
            await phone.read(1)
            assert service.stop() == ["dark"]
            await phone.close()


def test_while_the_loop_is_caught_in_code_that_never_returns(start):
    caught = """import asyncio, controller.machine.notify
controller.machine.notify.ready = lambda: asyncio.get_running_loop().call_soon(forever)"""
    with start("--mock", trouble=SOONER + caught) as service:
        service.until("stuck")
        assert service.stop() == ["dark"]


def test_while_a_thread_that_the_exit_waits_for_is_blocked(start):
    thread = "stopping.EXIT_SECONDS = 3\nthreading.Thread(target=blocked).start()"
    with start("--mock", trouble=thread) as service:
        service.until("Ctrl-C")
        assert service.stop() == ["dark", "cut off"]
