"""The settings as the owner's page shows and changes them: a few as fields, and all as text."""

from collections.abc import Mapping
from operator import attrgetter

from msgspec import Struct

from controller.errors import UserError
from controller.owner.messages import Moving
from controller.settings.saving import (
    checked_settings,
    save_settings,
    settings_text,
    with_values,
    write_settings,
)
from controller.supervisor import Supervisor
from engine import BadFile, Text, sentences
from hardware.kit import kit_settings, kit_size

_SOURCE = "settings.toml"
_AS_BUILT = Text("Of tiles, as the table is built.")
_FIELDS = {
    "table.leds.brightness": (Text("Brightness"), Text("From 0.05 to 1.")),
    "bot_pause": (Text("A bot's pause"), Text("Seconds before each of its choices.")),
    "table.timings.settle_ms": (
        Text("Time to settle"),
        Text("Milliseconds for which a piece rests before it counts as set down."),
    ),
    "table.readers.gain": (
        Text("The readers' gain"),
        Text("From 0 to 7. Lower it if they hear pieces on other tiles."),
    ),
    "table.leds.max_milliamps": (
        Text("The lights' current"),
        Text("The most milliamps that they may draw."),
    ),
    "table.columns": (Text("Columns"), _AS_BUILT),
    "table.rows": (Text("Rows"), _AS_BUILT),
    "port": (Text("Web port"), Text("With 80, the address needs no number.")),
}


class Field(Struct, frozen=True):
    """One number in the settings."""

    key: str
    label: str
    help: str
    value: float


class Form(Struct, frozen=True):
    """`overruled` names the keys that a flag replaces, whatever the file says."""

    text: str
    fields: list[Field]
    overruled: list[str]


def form(supervisor: Supervisor) -> Form:
    overruled = list(supervisor.launch.overruled)
    fields = [
        Field(key, label, help, attrgetter(key)(supervisor.settings))
        for key, (label, help) in _FIELDS.items()
        if key not in overruled
    ]
    return Form(settings_text(supervisor.settings_path), fields, overruled)


def change(supervisor: Supervisor, was: str, text: str | None, typed: Mapping[str, str]) -> Moving:
    """Saves a whole `text`, or `typed` fields, and restarts. Raises BadFile or UserError."""
    path = supervisor.settings_path
    if (now := settings_text(path)) != was:
        raise UserError(Text("The settings have changed since this page read them. Reload it."))
    if text is None:
        checked_settings(now, _SOURCE)
        text = _with_fields(now, {key: _number(key, each) for key, each in typed.items()})
    new = checked_settings(text, _SOURCE)
    state_dir = new.state_dir
    if "state_dir" not in supervisor.launch.overruled and _state_dir(now, state_dir) != state_dir:
        raise UserError(Text("state_dir cannot be changed here: the saves would be left behind."))
    with supervisor.changing_settings():
        write_settings(path, text)
    stays = "port" in supervisor.launch.overruled or new.port == supervisor.settings.port
    return Moving(0 if stays else new.port)


def use_kit(supervisor: Supervisor, typed: str) -> None:
    """Saves the wiring of a kit of this size, and restarts."""
    if supervisor.launch.mock and supervisor.launch.config is None:
        raise UserError(Text("Nothing was saved, as the mock table was started without --config."))
    try:
        wiring = kit_settings(kit_size(typed), supervisor.settings.table)
    except ValueError as error:
        raise UserError(f"{error}.") from None
    with supervisor.changing_settings():
        save_settings(supervisor.settings_path, wiring)


def _with_fields(text: str, values: Mapping[str, float]) -> str:
    """A value that is refused is named by its label, in the reader's language."""
    changed = with_values(text, values)
    if _mistake_in(changed):
        for key, value in values.items():
            if mistake := _mistake_in(with_values(text, {key: value})):
                refused = Text("{label}: the table cannot use that value.", label=_FIELDS[key][0])
                raise UserError(sentences(refused, mistake))
    return changed


def _mistake_in(text: str) -> str:
    try:
        checked_settings(text, _SOURCE)
    except BadFile as error:
        return str(error)
    return ""


def _state_dir(text: str, otherwise: str) -> str:
    try:
        return checked_settings(text, _SOURCE).state_dir
    except BadFile:
        return otherwise


def _number(key: str, typed: str) -> float:
    if key not in _FIELDS:
        raise UserError(Text("The form has no such field."))
    try:
        number = float(typed.replace(",", "."))
    except ValueError:
        raise UserError(Text("{label}: that is not a number.", label=_FIELDS[key][0])) from None
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
