"""The Pi's own settings: SPI switched on, a steady core clock, and a user who may use them."""

import os
from pathlib import Path

from engine.wording import Text
from hardware.config import TableConfig
from hardware.lights.strip import board_revision, is_pi5
from hardware.selftest.findings import Finding

_BOOT_CONFIGS = ("boot/firmware/config.txt", "boot/config.txt")
# By the processor field of the revision code: the sections of config.txt that apply, and the
# setting that keeps SPI's clock, and so the LEDs' timing, from drifting with the load.
_CLOCKS = {2: ("pi3", "core_freq", "250"), 3: ("pi4", "core_freq_min", "500")}


def check_pi(config: TableConfig, root: Path = Path("/")) -> list[Finding] | None:
    """None on a machine that is not a Pi."""
    if (revision := board_revision(root)) is None:
        return None
    found, leds = list[Finding](), config.leds
    gpio = sorted(root.glob("dev/gpiochip*")) if config.die.enabled else []
    if leds.driver in ("auto", "ws281x") and not is_pi5(revision):
        gpio.append(root / "dev/gpiomem")
    found += [fault for device in gpio for fault in _access(device, "gpio")][:1]
    if leds.driver == "none":
        return found
    if is_pi5(revision) and (leds.driver == "ws281x" or leds.pin != 10):
        cause = Text("This is a Pi 5, which rpi-ws281x cannot drive.")
        advice = Text('Wire the strip to pin 10, and set table.leds.driver to "spidev".')
        found.append(Finding("pi-model", Text("The LED driver"), (), cause, advice))
    if leds.pin != 10:
        return found
    device = root / leds.spi_device.lstrip("/")
    if device.exists():
        found += _access(device, "spi")
    else:
        cause = Text("{spi_device} does not exist.", spi_device=leds.spi_device)
        advice = Text("Add dtparam=spi=on to config.txt, and reboot.")
        found.append(Finding("spi-off", "SPI", (), cause, advice))
    if not is_pi5(revision) and (clock := _CLOCKS.get(revision >> 12 & 0xF)):
        model, key, value = clock
        if _boot_settings(root, model).get(key) != value:
            cause = Text(
                "It changes with the load, which turns the LEDs white or to wrong colours."
            )
            advice = Text(
                "Add {key}={value} to config.txt under [all], and reboot.", key=key, value=value
            )
            found.append(Finding("core-clock", Text("The core clock"), (), cause, advice))
    return found


def _access(device: Path, group: str) -> list[Finding]:
    if not device.exists() or os.access(device, os.R_OK | os.W_OK):
        return []
    cause = Text("This user may not open /dev/{name}.", name=device.name)
    advice = Text("Run `sudo adduser $USER {group}`, and log in again.", group=group)
    return [Finding("group-missing", Text("The {group} group", group=group), (), cause, advice)]


def _boot_settings(root: Path, model: str) -> dict[str, str]:
    """The lines of config.txt that hold for this model. A later one overrides an earlier."""
    path = next((root / name for name in _BOOT_CONFIGS if (root / name).exists()), None)
    settings, applies = {}, True
    for line in path.read_text(errors="replace").splitlines() if path else ():
        line = line.partition("#")[0].strip().lower()
        if line.startswith("["):
            applies = line.strip("[]") in ("all", model)
        elif applies and "=" in line:
            key, _, value = line.partition("=")
            settings[key.strip()] = value.strip()
    return settings
