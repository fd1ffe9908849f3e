"""The `[audio]` part of the settings. It stands apart so that reading it loads no audio code."""

import re

from msgspec import Struct
from msgspec.structs import force_setattr

_SLOWEST, _FASTEST = 80, 300


class AudioConfig(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The table's own speaker. The host picks what it plays, and how loud."""

    enabled: bool | None = None
    """Unset, a real table uses it, and the mock table and a service with no table do not."""
    device: str = ""
    """An ALSA name, as `aplay -L` lists them. Without one: a USB speaker, or else the jack."""
    espeak_voice: str = "en-gb"
    """Like Piper's, it speaks only its own language. espeak-ng has a voice for the others."""
    words_per_minute: int = 150
    """Of espeak-ng."""
    piper_voice: str = ""
    """An `.onnx` file, with its `.onnx.json` beside it."""
    piper_python: str = ""
    """The Python that has piper-tts, if that is not Tilekeeper's own."""

    def is_used(self, *, real_table: bool) -> bool:
        return real_table if self.enabled is None else self.enabled

    def __post_init__(self) -> None:
        for name in "device", "espeak_voice", "piper_voice", "piper_python":
            force_setattr(self, name, text := getattr(self, name).strip())
            if not text.isprintable():
                raise ValueError(f"{name} must be one line of text, not {text!r}")
        if not re.fullmatch(r"\w[\w+/ -]*", self.espeak_voice):
            raise ValueError(f"espeak_voice must be like en-gb, not {self.espeak_voice!r}")
        if not _SLOWEST <= self.words_per_minute <= _FASTEST:
            raise ValueError(
                f"words_per_minute must be from {_SLOWEST} to {_FASTEST}, "
                f"not {self.words_per_minute}"
            )
