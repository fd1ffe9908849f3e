"""Finds KiCad 9 and runs it: the machine's own, or the one that `get-kicad.sh` unpacked."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import msgspec

from hardware.kit.pcb.copper import Copper

_SYSTEM_PYTHON = "/usr/bin/python3"


class KiCadError(Exception):
    """KiCad is missing, or one of its programs failed."""


class KiCad:
    """`tools` is the folder that `get-kicad.sh` was given. KiCad's own settings are kept there."""

    def __init__(self, tools: Path) -> None:
        tools = tools.resolve()
        root = tools / "root" if (tools / "unpacked").exists() else Path("/")
        self._cli = shutil.which("kicad-cli", path=root / "usr/bin")
        self.libraries = root / "usr/share/kicad"
        if not self._cli:
            raise KiCadError("KiCad 9 is not installed: run `make kit`, which fetches it.")
        folders = [root / "usr/lib", *(root / "usr/lib").glob("*-linux-gnu*")]
        self._environment = {
            **os.environ,
            "LD_LIBRARY_PATH": os.pathsep.join(map(str, folders)),
            "PYTHONPATH": str(root / "usr/lib/python3/dist-packages"),
            "KICAD_STOCK_DATA_HOME": str(self.libraries),
            "KICAD_CONFIG_HOME": str(tools / "config"),
            "KICAD_DOCUMENTS_HOME": str(tools / "documents"),
            "XDG_CACHE_HOME": str(tools / "cache"),
        }

    def cli(self, *words: object) -> None:
        self._run(self._cli, *words)

    def make_board(self, job: Mapping[str, object]) -> Copper:
        with tempfile.TemporaryDirectory() as folder:
            given, result = Path(folder, "job.json"), Path(folder, "result.json")
            given.write_bytes(msgspec.json.encode(job))
            self._run(_SYSTEM_PYTHON, "-P", Path(__file__).with_name("in_kicad.py"), given, result)
            return msgspec.json.decode(result.read_bytes(), type=Copper)

    def footprint(self, name: str) -> Path:
        library, _, footprint = name.partition(":")
        return self.libraries / "footprints" / f"{library}.pretty" / f"{footprint}.kicad_mod"

    def _run(self, *words: object) -> None:
        command = [str(word) for word in words]
        done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        if done.returncode:
            raise KiCadError(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
