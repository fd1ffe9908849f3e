"""The host's side of the messages in docs/serial.md."""

import re
import struct
from typing import NamedTuple

from engine.wording import InContext
from firmware_bridge.config import BoardConfig
from firmware_bridge.events import Health, Reader, Snapshot
from firmware_bridge.firmware import frames, messages

LONGEST_LINE = 32_768
ACK = frames.encode(messages.ACK)

_HELLO = struct.Struct(messages.HELLO_HEAD)
_SNAPSHOT = struct.Struct(messages.SNAPSHOT_HEAD)
_READER = struct.Struct(messages.READER_HEAD)
_HEALTH = (Health.UNKNOWN, Health.OK, Health.ABSENT, Health.UNSTABLE, Health.STALLED)
_U32 = 0xFFFFFFFF
_LAST_LINE_OF_TRACEBACK = re.compile(rb"[A-Za-z]{1,30}Error\b")


class Hello(NamedTuple):
    """The Pico's report of which boot this is, and whether it runs on the settings last sent."""

    boot_id: int
    watchdog_reset: bool
    state: int
    configuration_crc: int
    text: str  # The firmware's version, or why it refused.


NO_ANSWER = InContext("The Pico…", "does not answer")


class Console:
    """Reads the lines that are not frames, to learn from MicroPython why the firmware is silent."""

    def __init__(self) -> None:
        self.trouble = ""  # Completes a sentence that begins "The Pico".

    def read_line(self, line: bytes) -> None:
        if not _LAST_LINE_OF_TRACEBACK.match(line):
            return
        # A prompt answers each of our frames with a SyntaxError, which must not hide a real cause.
        if not line.startswith(b"SyntaxError"):
            self.trouble = InContext("The Pico…", "stopped with {error}", error=printable(line))
        elif not self.trouble:
            self.trouble = InContext("The Pico…", "is not running the table's firmware")


def pack_config(config: BoardConfig) -> bytes:
    # A pin that is not in use is not checked, so it may be any number.
    used = dict(config.pins())
    values = [
        used.get(name, 0) if name.endswith("_pin") else getattr(config, name)
        for name in messages.CONFIGURE_FIELDS
    ]
    selects = () if config.select_chain else config.select_pins[: config.reader_count]
    nearest = bytes(messages.NO_READER if n < 0 else n for n in config.nearest_reader)
    return (
        struct.pack(messages.CONFIGURE_HEAD, *values)
        + bytes(selects)
        + nearest.ljust(config.hall_count, bytes([messages.NO_READER]))
    )


def printable(text: bytes) -> str:
    """A device's words, made safe and short enough for a sentence."""
    return "".join(chr(byte) for byte in text[:120] if 0x20 <= byte < 0x7F)


def unpack_hello(payload: bytes) -> Hello:
    if len(payload) < _HELLO.size:
        raise ValueError("the hello is cut short")
    boot_id, watchdog_reset, state, crc = _HELLO.unpack_from(payload)
    return Hello(boot_id, bool(watchdog_reset), state, crc, printable(payload[_HELLO.size :]))


def unpack_snapshot(payload: bytes) -> Snapshot:
    try:
        boot_id, sequence, ms, sentinel, hall_bytes, reader_count = _SNAPSHOT.unpack_from(payload)
        at = _SNAPSHOT.size + hall_bytes
        hall = int.from_bytes(payload[_SNAPSHOT.size : at], "little")
        readers = []
        for _ in range(reader_count):
            health, version, garbled, tag_count, polls, low_ms = _READER.unpack_from(payload, at)
            at += _READER.size
            tags = []
            for _ in range(tag_count):
                length = payload[at]
                if length not in (4, 7, 10):
                    raise ValueError(f"a UID cannot be {length} bytes long")
                tags.append(payload[at + 1 : at + 1 + length].hex().upper())
                at += 1 + length
            visited_ms = ms - ((ms - low_ms) & _U32)
            readers.append(
                Reader(_HEALTH[health], version, polls, tuple(tags), visited_ms, bool(garbled))
            )
    except (struct.error, IndexError) as error:
        raise ValueError("the snapshot is malformed") from error
    if at != len(payload):
        raise ValueError("the snapshot has the wrong length")
    return Snapshot(boot_id, sequence, ms, hall, sentinel, tuple(readers))


def encode_snapshot(snapshot: Snapshot, hall_count: int = 0) -> bytes:
    """The line that firmware with at least `hall_count` sensors would send."""
    hall_bytes = (max(hall_count, snapshot.hall.bit_length()) + 7) // 8
    payload = _SNAPSHOT.pack(
        snapshot.boot_id,
        snapshot.sequence,
        snapshot.ms,
        snapshot.sentinel,
        hall_bytes,
        len(snapshot.readers),
    ) + snapshot.hall.to_bytes(hall_bytes, "little")
    for reader in snapshot.readers:
        payload += _READER.pack(
            _HEALTH.index(reader.health),
            reader.version,
            reader.garbled,
            len(reader.tags),
            reader.polls,
            reader.visited_ms & _U32,
        )
        payload += b"".join(bytes([len(tag) // 2]) + bytes.fromhex(tag) for tag in reader.tags)
    return frames.encode(messages.SNAPSHOT, payload)
