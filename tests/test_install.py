"""A wheel, built from a clean copy of the source, works away from the checkout."""

import json
import os
import re
import shutil
import site
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from tests import services
from tests.programs import program
from tests.services import ROOT, RunningService


@pytest.fixture
def wheel(tmp_path):
    program("npm")
    source = tmp_path / "source"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "bundle", "node_modules", "tests")
    shutil.copytree(ROOT, source, ignore=left_out)
    shutil.copy(ROOT / ".gitignore", source)
    (source / "node_modules").symlink_to(ROOT / "node_modules")
    # A newer lock would have the build install again, and empty the checkout's own folder.
    os.utime(source / "package-lock.json", (0, 0))
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=source, check=True, capture_output=True)
    return next((source / "dist").glob("*.whl"))


def test_the_wheel_plays_and_serves_its_pages(wheel, tmp_path, monkeypatch):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    # The dependencies are this environment's, but its link to the checkout is not read.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    path = [str(tmp_path / "installed"), *site.getsitepackages()]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(path))
    monkeypatch.setattr(services, "ROOT", tmp_path)
    monkeypatch.setattr(services, "TILEKEEPER", [tmp_path / "env/bin/python", "-m", "controller"])

    done = services.tilekeeper(tmp_path, "demo", "yoko", "--seed", 1, "--fast", "--json")
    assert done.stderr == "" and json.loads(done.stdout)["winners"]

    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with RunningService(tmp_path / "table") as service:
        with fetch(service.url) as page:
            files = [f"/{name}" for name in re.findall(r'"(assets/[^"]+)"', page.read().decode())]
        assert any(".js" in name for name in files)
        for name in *files, "/games/yoko/screens.js", "/games/yoho/screens.js":
            with fetch(service.url + name) as answer:
                assert answer.read()
