"""`tilekeeper check --game`: the conformance suite, in a process that a game may hang or kill."""

import json
import os
import shlex
import signal
import sys
import textwrap
import threading
import traceback
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import psutil

from engine import BadFile, counted, load_game, printable
from engine.conformance import PROPERTIES, Call, Failure, Report, check_game, own_line

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

FORMAT_VERSION = 1
CALL_SECONDS = 3.0
"""As at the table. Waiting for a busy processor does not count."""
LOADING_SECONDS = 30.0
_LOOK_SECONDS = 0.1
_LOADING = "__init__"


def check_installed(game_id: str, content_dir: Path | None, seeds: range | None) -> Report:
    """Raises BadFile for a game that cannot be imported, or whose content cannot be read."""
    context = get_context("spawn")
    progress = _Progress(context, seeds[0] if seeds else 1)
    ours, theirs = context.Pipe()
    arguments = game_id, content_dir, seeds, progress, theirs
    process = context.Process(target=_check, args=arguments)
    with theirs:
        process.start()
    try:
        answer = _answer(process, ours, progress)
    finally:
        process.kill()
        process.join()
    if isinstance(answer, BadFile):
        raise answer
    if isinstance(answer, Report):
        return answer
    call = progress.call
    return Report(failures=[Failure("runs", call.method, call.seed, call.inputs, answer)])


class _Progress:
    """The latest call into the game, in memory that outlives the process that made it."""

    def __init__(self, context: Any, seed: int) -> None:
        self._method = context.RawArray("c", 80)
        self._numbers = context.RawArray("q", 3)
        self.note(Call(_LOADING, seed, 0))

    def note(self, call: Call) -> None:
        self._method.value = str(call.method).encode()[:79]
        self._numbers[:] = self.count + 1, call.seed, call.inputs

    @property
    def count(self) -> int:
        return int(self._numbers[0])

    @property
    def call(self) -> Call:
        return Call(self._method.value.decode(errors="ignore"), *self._numbers[1:])


def _answer(process: "BaseProcess", pipe: "Connection", progress: _Progress) -> Any:
    """What the process sent or, if it never will, why not."""
    with suppress(EOFError, OSError, psutil.NoSuchProcess):
        watched, count, spent, worked = psutil.Process(process.pid), 0, 0.0, 0.0
        while not pipe.poll(_LOOK_SECONDS):
            before, worked = worked, sum(watched.cpu_times()[:2])
            asleep = watched.status() != psutil.STATUS_RUNNING
            spent += max(worked - before, _LOOK_SECONDS * asleep)
            if progress.count != count:
                count, spent = progress.count, 0.0
            limit = LOADING_SECONDS if progress.call.method == _LOADING else CALL_SECONDS
            if spent >= limit:
                pipe.send("where")
                where = pipe.recv() if pipe.poll(1) else ""
                late = f"did not return in {limit:g} seconds"
                return f"{late}{where}" if isinstance(where, str) else where
        return pipe.recv()
    process.join(1)
    return f"ended the process, with status {process.exitcode}"


def _check(
    game_id: str,
    content_dir: Path | None,
    seeds: range | None,
    progress: _Progress,
    pipe: "Connection",
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a game prints must not spoil the JSON.
    os.dup2(2, 1)
    threading.Thread(target=_say_where, args=(pipe,), daemon=True).start()
    try:
        game = load_game(game_id, content_dir)
    except BadFile as error:
        pipe.send(error)
    except BaseException as error:
        where = own_line(traceback.walk_tb(error.__traceback__))
        pipe.send(f"raised {type(error).__name__}: {error}{where}")
    else:
        pipe.send(check_game(game, seeds, progress.note))


def _say_where(pipe: "Connection") -> None:
    """Says what the main thread is running, and never outlives the process that asks."""
    with suppress(EOFError, OSError):
        pipe.recv()
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        pipe.send(own_line(reversed(list(traceback.walk_stack(frame)))))
    os._exit(1)


def show(game_id: str, content_dir: Path | None, report: Report, as_json: bool) -> None:
    if as_json:
        whole = {"version": FORMAT_VERSION, "game": game_id, "passed": not report.failures}
        print(json.dumps(whole | msgspec.to_builtins(report)))
        return
    command = ["tilekeeper", "check", "--game", game_id]
    command += ["--content", str(content_dir)] if content_dir else []
    for name, meaning in PROPERTIES.items():
        failures = [failure for failure in report.failures if failure.property == name]
        # A failure may have cut games short, so nothing else is called sound beside it.
        if failures or not report.failures:
            print(f"{'FAIL' if failures else 'ok  '}  {meaning}")
        for failure in failures:
            again = [*command, "--seed", str(failure.seed)]
            lines = printable(str(failure)), f"Repeat it with: {printable(shlex.join(again))}"
            print(textwrap.indent("\n".join(lines), " " * 6))
    if not report.failures:
        games = counted(report.games, "game")
        print(f"{game_id} passed: {games}, {report.inputs:,} inputs, {report.secrets:,} secrets.")
