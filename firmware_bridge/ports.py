"""Finds and opens the Pico's serial port."""

import errno
import termios

import serial

from engine.wording import Text
from firmware_bridge.events import LinkError

USB_ID = (0x2E8A, 0x0005)  # Raspberry Pi's vendor id, and MicroPython on an RP2.
# After a hang-up pyserial raises all three; its own SerialException is an OSError.
PORT_ERRORS = (OSError, termios.error, ValueError)
_WRITE_TIMEOUT_S = 1.0


def find_pico() -> str:
    from serial.tools.list_ports import comports

    found = sorted(port.device for port in comports() if (port.vid, port.pid) == USB_ID)
    if not found:
        raise LinkError(
            Text(
                "No Pico with MicroPython is plugged in; check that its USB cable carries data, "
                "or for a new Pico see `tilekeeper flash --help`."
            ),
            "missing",
        )
    if len(found) > 1:
        raise LinkError(
            Text(
                "Several Picos are plugged in ({ports}); name the table's port.",
                ports=", ".join(found),
            ),
            "missing",
        )
    return found[0]


def open_port(port: str | None, read_timeout: float) -> serial.Serial:
    """Opens `port`, or the only Pico, for this process alone."""
    path = port or find_pico()
    try:
        # USB ignores the baud rate.
        return serial.Serial(
            path, 115_200, timeout=read_timeout, write_timeout=_WRITE_TIMEOUT_S, exclusive=True
        )
    except PORT_ERRORS as error:
        number = getattr(error, "errno", None)
        if number in (errno.EACCES, errno.EPERM):
            raise LinkError(
                Text(
                    "This user may not open {path}; add it to the dialout group and log in again.",
                    path=path,
                ),
                "denied",
            ) from error
        if number in (errno.EBUSY, errno.EAGAIN):
            raise LinkError(
                Text(
                    "Another program is using {path}; stop it (the tilekeeper service, perhaps).",
                    path=path,
                ),
                "busy",
            ) from error
        if number == errno.ENOENT:
            problem = Text("{path} does not exist; plug the Pico in, or correct the port.")
        else:
            problem = Text(
                "{path} is not a working serial port; plug the Pico in, or correct the port."
            )
        raise LinkError(problem.fill(path=path), "missing") from error
