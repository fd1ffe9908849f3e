"""Finds the outside programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SEARCH_PATH = os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools/bin"), "/usr/sbin"])


def program(*names):
    """The path of the first of `names` that is installed. Missing: fails in CI, else skips."""
    for name in names:
        if path := shutil.which(name, path=SEARCH_PATH):
            return path
    return lacking(f"{names[0]} is missing; `make programs` installs it or prints the command")


def lacking(message):
    """This machine cannot run the test. In CI that is a failure."""
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)
