"""Keeps the settings that last worked, until the table has started on their successor.

The marks are files beside the settings, so a start that crashes or hangs is undone by the next.
"""

import shutil
from contextlib import suppress
from pathlib import Path

from controller.settings.file import SETTINGS_VERSION
from controller.storage import replacing


class SettingsTrial:
    """The settings file at `path`, which may be on trial."""

    def __init__(self, path: Path) -> None:
        self._path = path = path.resolve()
        self._good, self._started, self.failed = (
            path.with_name(f"{path.name}.{ending}") for ending in ("good", "trying", "failed")
        )

    @property
    def is_on(self) -> bool:
        try:
            return self._good.exists()
        except PermissionError:
            return False  # Reading the settings will say so.

    def prepare(self) -> None:
        """Before the file is changed. Raises OSError."""
        self._started.unlink(missing_ok=True)
        with replacing(self._good, draft_name="settings") as draft:
            if self._path.exists():
                shutil.copy(self._path, draft)
            else:
                draft.write_text(f"version = {SETTINGS_VERSION}\n")

    def note_start(self) -> bool:
        """Returns whether an earlier start on these settings never got to its end."""
        if not self.is_on:
            return False
        if self._started.exists():
            return True
        with suppress(OSError):
            self._started.touch()
        return False

    def accept(self) -> None:
        with suppress(OSError):
            self._good.unlink()
            self._started.unlink()

    def roll_back(self) -> None:
        with suppress(OSError):
            shutil.copy(self._path, self.failed)
        self._good.replace(self._path)
        self._started.unlink(missing_ok=True)
