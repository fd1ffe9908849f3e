"""What `tilekeeper check` says of one file."""

import textwrap
from typing import Literal

import msgspec

from engine import Mismatch, printable


class Verdict(msgspec.Struct):
    """How one file fared, as `--json` gives it."""

    file: str
    result: Literal["passed", "failed", "unreadable"]
    title: str = ""
    mismatches: list[Mismatch] = []
    error: str = ""


def show_verdict(verdict: Verdict) -> None:
    mark = "ok  " if verdict.result == "passed" else "FAIL"
    print(printable(f"{mark}  {verdict.file}  {verdict.title}".rstrip()))
    for mismatch in verdict.mismatches:
        print(textwrap.indent(str(mismatch), " " * 6))
