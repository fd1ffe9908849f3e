"""Speech from Piper. A voice takes seconds to load, so one process says every line."""

import os
import select
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from engine.wording import Text
from hardware.audio.clip import Clip, read_wav
from hardware.audio.programs import last_words
from hardware.errors import HardwareError

_WORKER = Path(__file__).with_name("piper_worker.py")
_PATIENCE_SECONDS = 60
"""A Pi 3 may need much of this to load a voice."""


class PiperVoice:
    """Raises HardwareError. After one, close it and make another."""

    def __init__(self, model: str, python: str = "") -> None:
        for needed in model, f"{model}.json":
            if not os.access(needed, os.R_OK):
                raise HardwareError(Text("Piper's voice {needed} cannot be read.", needed=needed))
        command, pipe = [python or sys.executable, str(_WORKER), model], subprocess.PIPE
        with ExitStack() as parts:
            try:
                self._errors = parts.enter_context(tempfile.TemporaryFile())
                self._process = parts.enter_context(
                    subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=self._errors)
                )
            except OSError as error:
                raise HardwareError(
                    Text("Piper cannot start ({error}).", error=str(error))
                ) from None
            self._parts = parts.pop_all()

    def say(self, line: str, gain: float) -> Clip:
        assert self._process.stdin is not None
        with suppress(BrokenPipeError):  # Reading then finds out why.
            self._process.stdin.write(f"{gain} {line}\n".encode())
        return read_wav(self._read(int.from_bytes(self._read(4))))

    def stop(self) -> None:
        """From any thread. A `say` that is waiting then fails."""
        self._process.kill()

    def close(self) -> None:
        self.stop()
        self._parts.close()

    def _read(self, count: int) -> bytes:
        answers, data = self._process.stdout, b""
        assert answers is not None
        while len(data) < count:
            if not select.select([answers], [], [], _PATIENCE_SECONDS)[0]:
                raise HardwareError(Text("Piper has hung."))
            if not (more := answers.read(count - len(data))):
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(1)  # Its last words come after the pipe has closed.
                self._errors.seek(0)
                raise HardwareError(
                    Text(
                        "Piper has stopped ({error}): it needs piper-tts 1.3 or later, and a "
                        "whole voice.",
                        error=last_words(self._errors.read()),
                    )
                )
            data += more
        return data
