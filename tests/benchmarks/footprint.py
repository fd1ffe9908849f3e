"""Start-up, memory and idle CPU of the service, beside Mission Pinball Framework (MPF).

MPF runs an empty machine on its virtual platform, with no config cache, BCP link or crash
reports. The mock table's process stands in for a Pico, so it is counted apart.
"""

import asyncio
import compileall
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

from tests.benchmarks.four_phones import next_tap, seated
from tests.players import Player
from tests.services import ROOT, RunningService

MPF = ROOT / ".tools/mpf/bin/mpf"
MPF_CONFIG = "#config_version=6\nmpf:\n  report_crashes: never\n"
MPF_READY = "Starting the main run loop"
ROUNDS = 15
TAPS = 100
IDLE_SECONDS = 30
PING_SECONDS = 5


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def resident_mib(pid):
    return psutil.Process(pid).memory_info().rss / 2**20


def start_mpf(folder):
    (folder / "config").mkdir(parents=True)
    (folder / "config/config.yaml").write_text(MPF_CONFIG)
    command = [MPF, "game", folder, "-x", "-b", "-t", "-a", "-A"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as mpf:
        try:
            assert any(MPF_READY in line for line in mpf.stderr), "MPF did not start"
            return cpu_seconds(mpf.pid), resident_mib(mpf.pid)
        finally:
            mpf.kill()


def start_service(folder):
    with RunningService(folder) as service:
        return cpu_seconds(service.process.pid)


async def play_then_idle(service):
    pids = service.process.pid, psutil.Process(service.process.pid).children()[0].pid
    async with seated(service) as players:
        rng = Random(1)
        for _ in range(TAPS):
            player, choice = await next_tap(players, rng)
            await player.choose(**choice)
        await next_tap(players, rng)
        television = await Player(service.url, service.name, public=True).connect(service.key)
        await asyncio.sleep(PING_SECONDS)
        before, began = [cpu_seconds(pid) for pid in pids], time.monotonic()
        while time.monotonic() - began < IDLE_SECONDS:
            for player in *players, television:
                await player.do("ping")
            await asyncio.sleep(PING_SECONDS)
        spent = [cpu_seconds(pid) - was for pid, was in zip(pids, before, strict=True)]
        await television.close()
        return resident_mib(pids[0]), [100 * each / (time.monotonic() - began) for each in spent]


def measure() -> dict:
    for package in "controller", "engine", "firmware_bridge", "hardware":
        compileall.compile_dir(ROOT / package, quiet=2)  # as pip has done for MPF
    with tempfile.TemporaryDirectory() as name:
        folder, ours, theirs = Path(name), [], []
        for number in range(ROUNDS):
            ours.append(start_service(folder / f"table-{number}"))
            theirs.append(start_mpf(folder / f"mpf-{number}"))
        with RunningService(folder / "game") as service:
            memory, idle = asyncio.run(play_then_idle(service))
    start = statistics.median(ours)
    mpf_start, mpf_memory = map(statistics.median, zip(*theirs, strict=True))
    # The machine's speed changes from second to second, so each start is held to the next one.
    start_ratio = statistics.median(one / mpf for one, (mpf, _) in zip(ours, theirs, strict=True))
    return {
        "start_cpu_seconds": beside(start, mpf_start) | {"ratio": round(start_ratio, 2)},
        "resident_mib": beside(memory, mpf_memory),
        "idle_percent_of_a_core": {"service": round(idle[0], 2), "mock_table": round(idle[1], 2)},
    }


def beside(ours, mpf):
    return {"tilekeeper": round(ours, 2), "mpf": round(mpf, 2), "ratio": round(ours / mpf, 2)}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
