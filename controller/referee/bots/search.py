"""A process for the bots that search, so that the table never waits for one."""

import asyncio
import os
import signal
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any

from controller.child_process import end_with_parent
from engine import Budget, Choice, unpack_content

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

THINKING_SECONDS = 0.9
DEADLINE_SECONDS = 15.0
"""For one answer. It allows a Pi to start the process, and other bots to think first."""


class SearchFailed(Exception):
    """A bot raised an exception. The message is its traceback."""


class SearchProcess:
    """Starts when it is first needed. One that dies or is late is replaced."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._waiter = ThreadPoolExecutor(1, "bot-search")

    async def choose(
        self, content: bytes, bot: str, seen: Any, choices: list[Choice], rng: Random
    ) -> Choice:
        running = self._running = self._running or _start()
        job = self._waiter.submit(_exchange, running[1], (content, bot, seen, choices, rng))
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                return await asyncio.wrap_future(job)
        except (TimeoutError, EOFError, OSError):
            if self._running is running:
                self._kill()
            raise

    def close(self) -> None:
        self._kill()
        self._waiter.shutdown(wait=False, cancel_futures=True)

    def _kill(self) -> None:
        running, self._running = self._running, None
        if running is not None:
            running[0].kill()
            running[0].join(1)


def _start() -> "tuple[BaseProcess, Connection]":
    from multiprocessing import get_context

    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    with theirs:
        process.start()
    return process, ours


def _exchange(pipe: "Connection", job: tuple[Any, ...]) -> Choice:
    pipe.send(job)
    answer: Choice | SearchFailed = pipe.recv()
    if isinstance(answer, SearchFailed):
        raise answer
    return answer


def _serve(pipe: "Connection") -> None:
    """Yields the processor to the table, leaves Ctrl-C to it, and never outlives it."""
    os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    while True:
        try:
            pipe.send(_search(*pipe.recv()))
        except (EOFError, ConnectionError):
            return
        except BaseException:
            pipe.send(SearchFailed(traceback.format_exc()))


_game_for = lru_cache(maxsize=1)(unpack_content)


def _search(content: bytes, bot: str, seen: Any, choices: list[Choice], rng: Random) -> Choice:
    deadline = time.monotonic() + THINKING_SECONDS
    budget = Budget(spent=lambda: time.monotonic() >= deadline)
    return _game_for(content).bots()[bot](seen, choices, rng, budget).choice
