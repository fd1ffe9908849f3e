"""The maker at a keyboard. Requests go to standard error, so that `--json` stays alone."""

import asyncio
import os
import signal
import sys
from collections.abc import Coroutine, Sequence
from typing import TypeVar

from controller.errors import UserError

Result = TypeVar("Result")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run_until_stopped(work: Coroutine[None, None, Result]) -> Result:
    """Like `asyncio.run`, but a polite kill acts as Ctrl-C, so both leave the lights dark."""
    # A script's background job inherits Ctrl-C as ignored.
    on_interrupt = signal.signal(signal.SIGINT, signal.default_int_handler)
    on_kill = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        return asyncio.run(work)
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
        signal.signal(signal.SIGTERM, on_kill)


class Keyboard:
    """The self-test's `Maker` when that is a person, who reads and types at a terminal."""

    def tell(self, topic: str, text: str) -> None:
        say(text)

    async def ask(self, topic: str, question: str, answers: Sequence[str]) -> str:
        """Takes the start of any answer. With only one, Enter will do."""
        while True:
            print(f"{question} [{'/'.join(answers)}] ", end="", file=sys.stderr, flush=True)
            typed = (await _line()).strip().lower()
            if len(fitting := [each for each in answers if each.startswith(typed)]) == 1:
                return fitting[0]

    async def wait(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


async def _line() -> str:
    """Without blocking the loop, which must go on hearing the table."""
    loop, typed = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(sys.stdin, typed.set)
    try:
        await typed.wait()
    finally:
        loop.remove_reader(sys.stdin)
    if not (line := os.read(sys.stdin.fileno(), 1024)):
        raise UserError("The terminal closed before the question was answered.")
    return line.decode(errors="replace")
