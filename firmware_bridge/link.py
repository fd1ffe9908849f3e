"""The host's end of the serial line: handshake, acknowledgements, deadlines and reconnection."""

import logging
import os
import threading
import time
from binascii import crc32
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

import serial

from engine.wording import Text, sentence_of
from firmware_bridge import protocol
from firmware_bridge.config import BoardConfig
from firmware_bridge.events import LinkDown, LinkError, LinkEvent, LinkUp
from firmware_bridge.firmware import frames, messages
from firmware_bridge.ports import PORT_ERRORS, open_port

log = logging.getLogger(__name__)

_RETRY_S = 0.5
_KEEPALIVE_S = 1.0
_SILENCE_S = 1.5  # Beyond the heartbeat.
_READ_TIMEOUT_S = 0.3
# Opening and closing a USB port wait for the device, which a hung one can drag out.
_OPEN_TIMEOUT_S = 2.0
_CLOSE_TIMEOUT_S = 0.3
# Enter, Ctrl-B and Ctrl-D restart main.py from either of MicroPython's prompts, and running
# firmware ignores them.
_RESTART_FROM_PROMPT = b"\r\x02\x04\n"
_NO_ANSWER = Text("The Pico {trouble}; plug it in again, or run `tilekeeper flash`.")


class Link:
    """Keeps the Pico connected and configured for ever, and reports to `on_event`.

    `port` is a device path, or None to find the Pico by its USB id. `on_event` is called on the
    link's own thread. A `stepped` link has no thread or clock: its owner calls `poll`.
    """

    def __init__(
        self,
        port: str | None,
        config: BoardConfig,
        on_event: Callable[[LinkEvent], None],
        *,
        stepped: bool = False,
    ) -> None:
        self._port = port
        self._config = config
        self._configuration = protocol.pack_config(config)
        self._on_event = on_event
        self._stepped = stepped
        self._silence_s = _SILENCE_S + config.heartbeat_ms / 1000
        self._decoder = frames.Decoder(protocol.LONGEST_LINE, self._bad_line)
        self._serial: serial.Serial | None = None
        self._serial_lock = threading.Lock()  # Keeps `close` from waking a port as it closes.
        self._thread: threading.Thread | None = None
        self._opening: Future[serial.Serial] | None = None
        self._closing = threading.Event()
        self._started = False
        self._state: LinkUp | LinkDown | None = None
        self._now = self._retry_at = self._send_at = self._silent_at = 0.0
        self._unacknowledged = 0
        self._console = protocol.Console()
        self.sequence = 0  # Of the last snapshot delivered.
        self.bad_frames = 0  # Lines that failed their checksum or made no sense.

    @property
    def is_open(self) -> bool:
        return self._serial is not None

    def start(self, wait: bool = False) -> None:
        """If the port does not open within two seconds, raises LinkError unless told to `wait`."""
        if self._started:
            raise RuntimeError("The link has been started already.")
        if not self._stepped:
            self._now = time.monotonic()
        try:
            self._open()
        except LinkError:
            if not wait:
                raise
        self._started = True
        if not self._stepped:
            self._thread = threading.Thread(target=self._run, name="serial-link", daemon=True)
            self._thread.start()

    def close(self) -> None:
        """No event is delivered after this returns. A port that hangs is closed when it wakes."""
        self._closing.set()
        with self._serial_lock:
            if self._serial:
                self._serial.cancel_read()
        if self._thread is None:
            self._release()
        elif self._thread is not threading.current_thread():
            self._thread.join(_CLOSE_TIMEOUT_S)

    def poll(self, now: float) -> None:
        """For a stepped link: delivers all that has arrived, and acts on the time in seconds."""
        self._now = now
        if self._started and not self._closing.is_set():
            self._run_once()

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self._run_once()
            except Exception:
                log.exception("The serial link failed, and will open its port again")
                self._down("silent", _NO_ANSWER.fill(trouble=protocol.NO_ANSWER))
                self._close_port()
            if not self._serial:
                self._closing.wait(_RETRY_S)
                self._now = time.monotonic()
        self._release()

    def _run_once(self) -> None:
        try:
            if self._serial:
                self._read_port(self._serial)
                self._send_what_is_due()
            elif self._now >= self._retry_at:
                self._open()
        except LinkError as error:
            self._retry_at = self._now + (0 if self._stepped else _RETRY_S)
            # That the port is missing adds nothing to the news that it was unplugged.
            if not (error.code == "missing" and self._is_down("unplugged")):
                self._down(error.code, sentence_of(error))
        except PORT_ERRORS:
            try:
                self._down("unplugged", Text("The table's USB cable is out; plug it back in."))
            finally:
                self._close_port()

    def _open(self) -> None:
        self._serial = open_port(self._port, 0) if self._stepped else self._open_in_time()
        self._silent_at = self._now + self._silence_s
        self._send_at = self._now
        self._console.trouble = ""
        with suppress(*PORT_ERRORS):  # The first read will meet the same error.
            self._send_what_is_due()

    def _open_in_time(self) -> serial.Serial:
        """An attempt that runs out of time goes on, and the next call waits for the same one."""
        opening = self._opening = self._opening or _begin_opening(self._port)
        try:
            opening.exception(_OPEN_TIMEOUT_S)
        except TimeoutError:
            raise LinkError(_NO_ANSWER.fill(trouble=protocol.NO_ANSWER), "silent") from None
        self._opening, self._now = None, time.monotonic()
        return opening.result()

    def _release(self) -> None:
        opening, self._opening = self._opening, None
        if opening is not None:
            opening.add_done_callback(_close_if_opened)
        self._close_port()

    def _close_port(self) -> None:
        with self._serial_lock:
            port, self._serial = self._serial, None
        if port:
            with suppress(*PORT_ERRORS):
                port.reset_output_buffer()  # Or closing waits for a frozen Pico to read.
            with suppress(*PORT_ERRORS):
                port.close()

    def _read_port(self, port: serial.Serial) -> None:
        # Wait for one byte and then take all that came with it, so that nothing is delayed.
        while data := port.read(1):
            data += port.read(port.in_waiting)
            if not self._stepped:
                self._now = time.monotonic()
            self._receive(data)
            if not self._stepped or not self._serial:
                return
        if not self._stepped:
            self._now = time.monotonic()

    def _receive(self, data: bytes) -> None:
        self._unacknowledged += len(data)
        for version, kind, payload in self._decoder.feed(data):
            try:
                if kind == messages.HELLO:
                    self._hello(version, payload)
                elif kind == messages.SNAPSHOT and version == frames.PROTOCOL:
                    self._snapshot(payload)
            except ValueError:
                self.bad_frames += 1

    def _bad_line(self, line: bytes) -> None:
        self.bad_frames += 1
        self._console.read_line(line)

    def _hello(self, version: int, payload: bytes) -> None:
        self._silent_at = self._now + self._silence_s
        if version != frames.PROTOCOL:
            self._down(
                "version",
                Text(
                    "The Pico's firmware speaks protocol {version}, not {ours}; run `tilekeeper "
                    "flash`.",
                    version=version,
                    ours=frames.PROTOCOL,
                ),
            )
            return
        hello = protocol.unpack_hello(payload)
        ours = hello.configuration_crc == crc32(self._configuration)
        if ours and hello.state == messages.REFUSED:
            self._down(
                "refused",
                Text(
                    "The Pico refused the table's settings ({reason}); correct them.",
                    reason=hello.text,
                ),
            )
            return
        if isinstance(self._state, LinkUp) and (hello.boot_id != self._state.boot_id or not ours):
            self._down(
                "restarted", Text("The Pico restarted; if it keeps doing so, check its power.")
            )
            self._send_at = self._now
        if ours and hello.state == messages.RUNNING and self._serial:
            self._console.trouble = ""
            port = str(self._serial.port)
            self._change(LinkUp(port, hello.boot_id, hello.text, hello.watchdog_reset))

    def _snapshot(self, payload: bytes) -> None:
        snapshot = protocol.unpack_snapshot(payload)
        if not isinstance(self._state, LinkUp) or snapshot.boot_id != self._state.boot_id:
            return
        config = self._config
        if len(snapshot.readers) != config.reader_count or snapshot.hall >> config.hall_count:
            raise ValueError("the snapshot is of another table")
        self._silent_at = self._now + self._silence_s
        self.sequence = snapshot.sequence
        self._deliver(snapshot)

    def _send_what_is_due(self) -> None:
        outgoing = b""
        if self._now >= self._silent_at:
            self._silent_at = self._now + self._silence_s
            cause = self._console.trouble or protocol.NO_ANSWER
            self._down("silent", _NO_ANSWER.fill(trouble=cause))
            outgoing, self._send_at = _RESTART_FROM_PROMPT, self._now
        if not isinstance(self._state, LinkUp):
            if self._now >= self._send_at:
                outgoing += frames.encode(messages.CONFIGURE, self._configuration)
                self._send_at = self._now + _RETRY_S
        elif self._now >= self._send_at or self._unacknowledged >= messages.WINDOW // 3:
            outgoing, self._send_at = protocol.ACK, self._now + _KEEPALIVE_S
        if outgoing and self._serial:
            self._unacknowledged = 0
            try:
                # pyserial's own write spins on a full port. A frame that is cut is sent again.
                os.write(self._serial.fileno(), outgoing)
            except BlockingIOError:
                self._serial.reset_output_buffer()  # The silence deadline will report it.

    def _is_down(self, code: str) -> bool:
        return isinstance(self._state, LinkDown) and self._state.code == code

    def _down(self, code: str, reason: str) -> None:
        self._change(LinkDown(reason, code))

    def _change(self, state: LinkUp | LinkDown) -> None:
        if state != self._state:
            self._state = state
            self._deliver(state)

    def _deliver(self, event: LinkEvent) -> None:
        if self._closing.is_set():
            return
        try:
            self._on_event(event)
        except Exception as error:
            if self._stepped:
                raise RuntimeError("The link's listener failed.") from error
            log.exception("The link's listener failed")


def _begin_opening(port: str | None) -> Future[serial.Serial]:
    """On a daemon thread, since an executor's would keep the process from ending."""
    opening = Future[serial.Serial]()

    def attempt() -> None:
        try:
            opening.set_result(open_port(port, _READ_TIMEOUT_S))
        except Exception as error:
            opening.set_exception(error)

    threading.Thread(target=attempt, name="serial-open", daemon=True).start()
    return opening


def _close_if_opened(opening: Future[serial.Serial]) -> None:
    if opening.exception() is None:
        opening.result().close()
