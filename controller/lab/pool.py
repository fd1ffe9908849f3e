"""Shares a plan's games among processes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed

from controller.child_process import end_with_parent
from controller.errors import UserError
from controller.lab.counts import Counts
from controller.lab.match import play_games
from controller.lab.plan import Plan
from engine import AnyGame

# Enough batches that the bar moves and no core idles at the end; few enough that merging is free.
_BATCHES_PER_JOB = 60
_LARGEST_BATCH = 200
_MOST_JOBS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more

_work: tuple[Plan, AnyGame]


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_plan(plan: Plan, jobs: int, played: Callable[[int], object] = lambda games: None) -> Counts:
    """Play every game, telling `played` of each batch's size as it ends."""
    size = min(max(1, plan.games // (jobs * _BATCHES_PER_JOB)), _LARGEST_BATCH)
    batches = [range(at, min(at + size, plan.games)) for at in range(0, plan.games, size)]
    total = Counts()
    for counts in _play_batches(plan, batches, min(jobs, len(batches))):
        total.merge(counts)
        played(counts.games)
    return total


def _play_batches(plan: Plan, batches: list[range], jobs: int) -> Iterator[Counts]:
    if jobs == 1:
        game = plan.bind()
        yield from (play_games(plan, game, batch) for batch in batches)
        return
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(plan,))
    try:
        for done in as_completed(pool.submit(_play_batch, batch) for batch in batches):
            yield done.result()
    except BrokenExecutor:
        raise UserError(
            "A worker was killed, perhaps for lack of memory. Try fewer --jobs."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(plan: Plan) -> None:
    global _work
    # Ctrl-C reaches every worker; only the parent should have anything to say about it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    end_with_parent()
    _work = plan, plan.bind()


def _play_batch(batch: range) -> Counts:
    return play_games(*_work, batch)
