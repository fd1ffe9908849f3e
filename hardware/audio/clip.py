"""A piece of audio, and the WAV files that hold one."""

import io
import wave
from collections.abc import Iterable
from typing import BinaryIO, NamedTuple

from engine.wording import Text
from hardware.errors import HardwareError

SAMPLE_BYTES = 2


class Clip(NamedTuple):
    """One channel of 16-bit samples, the low byte first."""

    rate: int
    samples: bytes

    @property
    def seconds(self) -> float:
        return len(self.samples) / SAMPLE_BYTES / self.rate


def read_wav(data: bytes) -> Clip:
    """A program that writes to a pipe cannot know the length, so the header's is not believed."""
    try:
        with wave.open(io.BytesIO(data)) as file:
            if (file.getnchannels(), file.getsampwidth()) == (1, SAMPLE_BYTES):
                return Clip(file.getframerate(), file.readframes(len(data)))
    except (wave.Error, EOFError):
        pass
    raise HardwareError(Text("The voice gave something other than 16-bit mono WAV."))


def write_wav(file: BinaryIO, rate: int, clips: Iterable[Clip], gap: float) -> None:
    """The clips, which must have that rate, each followed by `gap` seconds of silence."""
    with wave.open(file, "wb") as out:
        out.setparams((1, SAMPLE_BYTES, rate, 0, "NONE", ""))
        for clip in clips:
            out.writeframes(clip.samples + bytes(SAMPLE_BYTES * round(gap * rate)))
