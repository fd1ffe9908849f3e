"""Gets a clip to a speaker, through ALSA's aplay."""

import re
from contextlib import suppress
from pathlib import Path

from engine.wording import Text, sentence_of
from hardware.audio.clip import Clip
from hardware.audio.programs import ProgramFailed, Started, run
from hardware.errors import HardwareError

_CARDS = Path("/proc/asound")
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (\S+)", re.MULTILINE)
_SPARE_SECONDS = 5.0


def best_device(cards: Path = _CARDS) -> str:
    """A USB speaker, or else the Pi's jack. ALSA's own default is often an HDMI port with no TV."""
    with suppress(OSError):
        found = [
            (driver != "USB-Audio", name)
            for number, name, driver in _CARD.findall((cards / "cards").read_text(errors="replace"))
            if (driver == "USB-Audio" or name == "Headphones")
            and any(cards.glob(f"card{number}/pcm*p"))
        ]
        if found:
            return f"sysdefault:CARD={min(found)[1]}"
    return "default"


def play(clip: Clip, device: str = "", on_start: Started = lambda process: None) -> None:
    """Returns when it has been heard. With no `device`, the best is looked for afresh."""
    device = device or best_device()
    form = ["--file-type=raw", "--format=S16_LE", "--channels=1", f"--rate={clip.rate}"]
    command = ["aplay", "--quiet", f"--device={device}", *form]
    try:
        run(command, clip.samples, clip.seconds + _SPARE_SECONDS, on_start=on_start)
    except ProgramFailed as error:
        raise HardwareError(
            Text(
                "No speaker plays on {device} ({error}): plug one in (a Pi 5 needs a USB one), "
                "join the audio group, or set audio.device.",
                device=device,
                error=sentence_of(error),
            )
        ) from None
