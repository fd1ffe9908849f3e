"""Turns a sentence into a clip: with Piper where a voice is set and works, or else espeak-ng."""

import os
import time
import unicodedata

from engine.wording import Text, sentence_of
from hardware.audio.clip import Clip, read_wav
from hardware.audio.piper_voice import PiperVoice
from hardware.audio.programs import ProgramFailed, run
from hardware.audio.sounds import RATE
from hardware.audio.voices import espeak_voice, piper_speaks
from hardware.audio_config import AudioConfig
from hardware.errors import HardwareError

MOST_CHARACTERS = 400
PIPER_RETRY_SECONDS = 60.0
_ESPEAK_SECONDS = 10.0
_PAUSES = str.maketrans("()", ",,", '“”"')
_MARKUP = "[]<>"


def plain(text: str) -> str:
    """Both voices take `[[` for phonemes, and espeak-ng takes control characters for commands."""
    letters = (
        " " if each in _MARKUP or unicodedata.category(each).startswith("C") else each
        for each in text[:MOST_CHARACTERS].translate(_PAUSES)
    )
    return " ".join("".join(letters).split()).replace(" ,", ", ").replace(",.", ".")


class Speech:
    """Use it from one thread, which it blocks. A program gets text only on its standard input."""

    def __init__(self, config: AudioConfig) -> None:
        self._config = config
        self._piper: PiperVoice | None = None
        self._retry_at = 0.0
        self.piper_trouble: str | None = None
        """Why espeak-ng is standing in."""

    def say(self, text: str, gain: float = 1.0, language: str = "en") -> Clip:
        """`gain` is from 0 to 1, and `language` is a BCP 47 tag. Raises HardwareError."""
        if not (line := plain(text)):
            return Clip(RATE, b"")
        return self._with_piper(line, gain, language) or self._with_espeak(line, gain, language)

    def stop(self) -> None:
        """From any thread: do not keep the speaking thread waiting for Piper."""
        if piper := self._piper:
            piper.stop()

    def close(self) -> None:
        piper, self._piper = self._piper, None
        if piper:
            piper.close()

    def _with_piper(self, line: str, gain: float, language: str) -> Clip | None:
        config = self._config
        if not config.piper_voice or time.monotonic() < self._retry_at:
            return None
        if not piper_speaks(config.piper_voice, language):
            return None
        try:
            self._piper = self._piper or PiperVoice(config.piper_voice, config.piper_python)
            clip, self.piper_trouble = self._piper.say(line, gain), None
        except HardwareError as error:
            self.close()
            self.piper_trouble = sentence_of(error)
            self._retry_at = time.monotonic() + PIPER_RETRY_SECONDS
            return None
        return clip

    def _with_espeak(self, line: str, gain: float, language: str) -> Clip:
        config = self._config
        voice, speed = espeak_voice(config.espeak_voice, language), config.words_per_minute
        manner = ["-a", str(round(100 * gain)), "-v", voice, "-s", str(speed)]
        command = ["espeak-ng", "--stdin", "--stdout", "-b1", *manner]
        # It looks for PulseAudio even when it plays nothing, which leaves files in a home folder.
        environment = {**os.environ, "PULSE_SERVER": f"unix:{os.devnull}"}
        try:
            return read_wav(run(command, line.encode(), _ESPEAK_SECONDS, environment))
        except ProgramFailed as error:
            raise HardwareError(
                Text(
                    "espeak-ng cannot speak ({error}): check audio.espeak_voice.",
                    error=sentence_of(error),
                )
            ) from None
