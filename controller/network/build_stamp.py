"""A mark of the files that pages load, by which an open page knows of an upgrade."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec

BUNDLE = Path(__file__).parent.parent / "pages" / "bundle"


class BuildStamp:
    """Stays the same while the service runs, so no page reloads into half an upgrade.

    A page learns its own stamp from `build.js`, which a browser caches along with the other
    scripts, and the table's from `build.json`.
    """

    def __init__(self, screens: Iterable[Path | None]) -> None:
        self._folders = [BUNDLE, *filter(None, screens)]

    def document(self, path: str) -> tuple[bytes, str] | None:
        if path == "build.json":
            return msgspec.json.encode({"version": 1, "build": self._stamp}), "application/json"
        if path == "build.js":
            script = f'document.documentElement.setAttribute("data-build", "{self._stamp}");\n'
            return script.encode(), "text/javascript; charset=utf-8"
        return None

    @cached_property
    def _stamp(self) -> str:
        stamp = hashlib.sha256()
        for folder in self._folders:
            for path in sorted(folder.rglob("*")):
                # What cannot be read is not served either.
                with suppress(OSError), path.open("rb") as file:
                    stamp.update(hashlib.file_digest(file, "sha256").digest())
        return stamp.hexdigest()[:16]
