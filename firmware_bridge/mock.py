"""A Pico and its sensors in a child process, behind a pty."""

import os
import re
import select
import shutil
import subprocess
import sys
import tempfile
import threading
import tty
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec

from firmware_bridge.config import BoardConfig
from firmware_bridge.events import LinkEvent
from firmware_bridge.faults import Fault
from firmware_bridge.link import Link
from firmware_bridge.traced import Traced

_LONGEST_STEP_MS = 50  # A stepped link can only answer between steps.
# How long the child may stand still. A service waits for no answer, so those get longer.
_REQUEST_TIMEOUT_S, _ANSWER_TIMEOUT_S = 1.0, 30.0
_EXIT_TIMEOUT_S = 0.2
_UID = re.compile(r"[0-9A-Fa-f]{8}(?:[0-9A-Fa-f]{6}){0,2}")
_START = "import sys; sys.path.append({!r}); from chips.process import Process; Process().run()"
_SOURCES = Path(__file__).parent


class Probe(msgspec.Struct, frozen=True):
    """What a logic analyser on the mock board would have seen since it was plugged in."""

    now_us: int
    complaints: list[str]  # Ways in which the firmware misused a chip.
    scans: int
    longest_scan_gap_us: int
    last_edge_us: int  # When a Hall sensor's output last changed.
    last_line_us: int  # When the firmware last finished writing a line.
    fields: list[int]  # The readers whose field is on.
    visits: list[int]  # The last readers to switch their field on, oldest first.
    write_stalls: int
    watchdog_armed: bool
    watchdog_resets: int


class MockBoard:
    """Runs the unmodified firmware on chip models that are wired as `config` says.

    A `stepped` board stands still between calls to `step`. `interpreter` is the path of a
    MicroPython to use instead of this Python, `ticks_from_ms` is where the Pico's tick counters
    start, and `grounded` lists pins that are jumpered to ground. With `traced`, the models
    are wired as that says, whatever the firmware is told.
    """

    def __init__(
        self,
        config: BoardConfig,
        *,
        stepped: bool = False,
        interpreter: str | None = None,
        seed: int = 0,
        ticks_from_ms: int = 0,
        grounded: Sequence[int] = (),
        traced: Traced | None = None,
    ) -> None:
        self.config = config
        self._stepped = stepped
        self._timeout_s = _ANSWER_TIMEOUT_S if stepped else _REQUEST_TIMEOUT_S
        # -I and -S start Python quickly, and keep the child to the standard library.
        self._command = (
            [interpreter, "-X", f"heapsize={300 + config.reader_count}k"]
            if interpreter
            else [sys.executable, "-I", "-S"]
        )
        self._setup = {
            "wiring": config,
            "traced": traced,
            "stepped": stepped,
            "seed": seed,
            "ticks_from_ms": ticks_from_ms,
            "grounded": list(grounded),
            "parent": os.getpid(),
        }
        self._world: tuple[list[int], dict[int, list[str]]] = ([], {})
        self._faults: dict[Fault, set[int]] = {}
        self._links: list[Link] = []
        self._lock = threading.RLock()
        self._child: subprocess.Popen[bytes] | None = None
        self._plugs = self._ms = 0
        self._folder = Path(tempfile.mkdtemp(prefix="tilekeeper-"))
        self.port = str(self._folder / "pico")
        try:
            self.plug()
        except OSError:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    def link(
        self, on_event: Callable[[LinkEvent], None], config: BoardConfig | None = None
    ) -> Link:
        """A link to this board, not yet started. If the board is stepped, `step` drives it."""
        link = Link(self.port, config or self.config, on_event, stepped=self._stepped)
        if self._stepped:
            link.poll(self._ms / 1000)
            self._links.append(link)
        return link

    def set_world(self, magnets: Iterable[int], tags: Mapping[int, Iterable[str]]) -> None:
        """Puts magnets over these sensors and tags (hex UIDs) on these readers, and no others."""
        world = (sorted(magnets), {reader: list(uids) for reader, uids in tags.items()})
        _check_indexes(world[0], self.config.hall_count, "Hall sensor")
        _check_indexes(tags, self.config.reader_count, "reader")
        for uids in world[1].values():
            for uid in uids:
                if not _UID.fullmatch(uid):
                    raise ValueError(f"{uid} is not a UID of 4, 7 or 10 bytes in plain hex")
        self._world = world
        self._request({"world": world})

    def set_fault(self, fault: Fault | str, index: int | None = None, on: bool = True) -> None:
        """Sabotages one sensor or reader, or all of them, or with `on=False` mends it."""
        fault = Fault(fault)
        if fault is Fault.FROZEN:
            self._request({"frozen": on})
            return
        hall = fault.is_of_a_sensor
        count = self.config.hall_count if hall else self.config.reader_count
        parts = set(range(count)) if index is None else {index}
        _check_indexes(parts, count, "Hall sensor" if hall else "reader")
        before = self._faults.get(fault, set())
        self._faults[fault] = before | parts if on else before - parts
        self._request({"faults": self._faults})

    def step(self, ms: int) -> int:
        """Runs the firmware and its links for `ms`. Returns the last sequence number delivered."""
        if not self._stepped:
            raise RuntimeError("Only a stepped board can be stepped.")
        self._poll_links(lambda link: not link.is_open)
        while ms > 0:
            stride = min(ms, _LONGEST_STEP_MS)
            if self._child:
                self._ask({"step": stride})
            self._ms += stride
            ms -= stride
            self._poll_links(lambda link: True)
        return self._links[-1].sequence if self._links else 0

    def _poll_links(self, wanted: Callable[[Link], bool]) -> None:
        for link in self._links:
            if wanted(link):
                link.poll(self._ms / 1000)

    def probe(self) -> Probe:
        return msgspec.json.decode(self._ask({"probe": True}), type=Probe)

    def plug(self) -> None:
        """Powers the board up on a new pty. Pieces and faults are as they were left."""
        with self._lock:
            if self._child and self._child.poll() is None:
                return
            self.unplug()
            for link in self._links:
                if link.is_open:
                    link.poll(self._ms / 1000)  # So that it meets the hang-up of the old pty first.
            master, slave = os.openpty()
            requests, self._requests = os.pipe()
            try:
                tty.setraw(slave)
                os.set_blocking(master, False)
                os.set_blocking(requests, False)
                os.set_blocking(self._requests, False)
                # Its own session keeps the terminal's Ctrl-C for the parent.
                self._child = subprocess.Popen(
                    [*self._command, "-c", _START.format(str(_SOURCES))],
                    stdin=requests,
                    stdout=subprocess.PIPE,
                    # While the child holds the slave too, a host may close the port and return.
                    pass_fds=(master, slave),
                    start_new_session=True,
                )
                Path(self.port).symlink_to(os.ttyname(slave))
            except OSError:
                if not self._child:
                    os.close(self._requests)
                raise
            finally:
                for descriptor in master, slave, requests:
                    os.close(descriptor)
            self._plugs += 1
            state = {"world": self._world, "faults": self._faults, "plugs": self._plugs}
            self._request({**self._setup, **state, "pty": master, "port": self.port})

    def unplug(self) -> None:
        """Cuts the board's power, in the middle of whatever it was doing."""
        with self._lock:
            child, self._child = self._child, None
            if child:
                Path(self.port).unlink(missing_ok=True)
                child.kill()
                os.close(self._requests)
                if child.stdout:
                    child.stdout.close()
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_EXIT_TIMEOUT_S)

    def close(self) -> None:
        self.unplug()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _request(self, request: Mapping[str, object]) -> None:
        """In real time, a child that has died or stalled is replaced, as by a Pico's watchdog."""
        with self._lock:
            if self._child and not self._send(msgspec.json.encode(request) + b"\n"):
                self.unplug()
                # A child that dies at birth must not be replaced for ever.
                if not self._stepped and "pty" not in request:
                    self.plug()

    def _send(self, line: bytes) -> bool:
        with suppress(BrokenPipeError):
            while line and _is_ready(self._requests, select.POLLOUT, self._timeout_s):
                line = line[os.write(self._requests, line) :]
        return not line

    def _ask(self, request: Mapping[str, object]) -> bytes:
        answer = b""
        with self._lock:
            self._request(request)
            while self._child and self._child.stdout and not answer.endswith(b"\n"):
                answers = self._child.stdout.fileno()
                ready = _is_ready(answers, select.POLLIN, _ANSWER_TIMEOUT_S)
                if not (ready and (more := os.read(answers, 65536))):
                    self.unplug()
                    break
                answer += more
        if not (answer.startswith(b"{") and answer.endswith(b"\n")):
            raise RuntimeError(f"The mock board is unplugged, or has crashed or hung: {answer!r}")
        return answer


def _is_ready(descriptor: int, event: int, seconds: float) -> bool:
    poll = select.poll()
    poll.register(descriptor, event)
    return bool(poll.poll(1000 * seconds))


def _check_indexes(indexes: Iterable[int], count: int, part: str) -> None:
    for index in indexes:
        if not 0 <= index < count:
            raise ValueError(f"there is no {part} {index}; the board has {count}")
