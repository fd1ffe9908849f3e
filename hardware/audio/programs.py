"""Runs espeak-ng and aplay. Their failures become sentences that say what to do."""

import subprocess
from collections.abc import Callable, Mapping, Sequence

from engine.wording import Text
from hardware.errors import HardwareError

Started = Callable[["subprocess.Popen[bytes]"], object]
_PACKAGES = {"aplay": "alsa-utils"}


class ProgramFailed(HardwareError):
    """It ran, and its last words are the message."""


def run(
    command: Sequence[str],
    given: bytes,
    seconds: float,
    environment: Mapping[str, str] | None = None,
    on_start: Started = lambda process: None,
) -> bytes:
    """What it writes for `given`. `on_start` gets the process, so that it can be stopped."""
    name, pipe = command[0], subprocess.PIPE
    try:
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment)
    except FileNotFoundError:
        package = _PACKAGES.get(name, name)
        raise HardwareError(
            Text(
                "{name} is not installed: run `sudo apt install {package}`.",
                name=name,
                package=package,
            )
        ) from None
    except OSError as error:
        raise HardwareError(
            Text("{name} cannot start ({error}).", name=name, error=error.strerror)
        ) from None
    with process:
        on_start(process)
        try:
            output, errors = process.communicate(given, seconds)
        except subprocess.TimeoutExpired:
            process.kill()
            raise ProgramFailed(Text("{name} hung", name=name)) from None
    if process.returncode:
        raise ProgramFailed(
            last_words(errors)
            or Text("{name} ended with {returncode}", name=name, returncode=process.returncode)
        )
    return output


def last_words(errors: bytes) -> str:
    return errors.decode(errors="replace").strip().rpartition("\n")[2].rstrip(".")
