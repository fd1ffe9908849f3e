"""The settings file. Every key is optional; the defaults describe the reference table."""

import os
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from controller.network import BrokerSettings, standard_url
from engine import Text, read_file
from hardware import AudioConfig, TableConfig

SETTINGS_VERSION = 1
MAX_PORT = 65535
MAX_BOT_PAUSE = 60


class Settings(Struct, frozen=True, kw_only=True):
    """The whole settings file."""

    version: int = SETTINGS_VERSION
    name: str = ""
    """The table's name in MQTT topics. Without one, the table makes one up and keeps it."""
    host: str = "0.0.0.0"
    port: int = 8080
    public_url: str = ""
    """Where phones reach the table through a proxy. Invitations then lead there."""
    state_dir: str = ""
    content_dir: str = ""
    bot_pause: float = 1.5
    """Seconds that a bot waits before each choice, so that people can follow it."""
    broker: BrokerSettings = field(default_factory=BrokerSettings)
    table: TableConfig = field(default_factory=TableConfig)
    audio: AudioConfig = field(default_factory=AudioConfig)

    def __post_init__(self) -> None:
        if not 1 <= self.version <= SETTINGS_VERSION:
            raise ValueError(f"version is {self.version}; this release reads {SETTINGS_VERSION}")
        if not 0 <= self.port <= MAX_PORT:
            raise ValueError(f"port must be from 0 to {MAX_PORT}, not {self.port}")
        if not 0 <= self.bot_pause <= MAX_BOT_PAUSE:
            raise ValueError(f"bot_pause must be from 0 to {MAX_BOT_PAUSE} seconds")
        force_setattr(self, "public_url", standard_url(self.public_url))

    @property
    def state_folder(self) -> Path:
        if self.state_dir:
            return Path(self.state_dir).expanduser()
        return _user_folder("XDG_STATE_HOME", ".local/state")

    @property
    def content_folder(self) -> Path | None:
        return Path(self.content_dir) if self.content_dir else None


def settings_path(given: Path | None) -> Path:
    return given or _user_folder("XDG_CONFIG_HOME", ".config") / "settings.toml"


def load_settings(given: Path | None) -> Settings:
    """Raises BadFile. A relative path in the file starts from the file's own folder."""
    path = settings_path(given)
    if given is None and not path.exists():
        return Settings()
    settings = read_file(path, Settings)

    def located(relative: str) -> str:
        return relative and str(path.parent / os.path.expanduser(relative))  # noqa: PTH111

    return replace(
        settings,
        state_dir=located(settings.state_dir),
        content_dir=located(settings.content_dir),
        broker=replace(settings.broker, ca_file=located(settings.broker.ca_file)),
        audio=replace(
            settings.audio,
            piper_voice=located(settings.audio.piper_voice),
            piper_python=located(settings.audio.piper_python),
        ),
    )


def unwritable(path: Path, error: OSError) -> Text:
    return Text("{path} cannot be written ({reason}).", path=str(path), reason=str(error.strerror))


def _user_folder(variable: str, fallback: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / fallback) / "tilekeeper"
