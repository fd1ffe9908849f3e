"""Runs the service until it is told to stop, and then ends it in time whatever it is doing."""

import asyncio
import os
import signal
import threading
from collections.abc import Coroutine

from controller.machine import notify

INTERRUPT_SECONDS = 2.5
INTERRUPT_AGAIN_SECONDS = 0.75
EXIT_SECONDS = 4.5
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_until_signalled(work: Coroutine[None, None, int]) -> int:
    """Like `asyncio.run`, but SIGTERM or Ctrl-C cancels `work`, and this then returns 0.

    A step that will not end, such as a game's endless loop, is interrupted, so that the later
    steps still put the lights out. Whatever is left then is cut off, as by a power cut.
    """
    before = {number: signal.getsignal(number) for number in STOP_SIGNALS}
    try:
        return asyncio.run(_cancelled_by_signals(work))
    except (asyncio.CancelledError, KeyboardInterrupt):
        return 0
    finally:
        if signal.getsignal(signal.SIGTERM) is signal.SIG_IGN:
            signal.setitimer(signal.ITIMER_REAL, 0)
        else:
            for number, handler in before.items():
                signal.signal(number, handler)


async def _cancelled_by_signals(work: Coroutine[None, None, int]) -> int:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None

    def stop(*_: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        notify.stopping()
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, INTERRUPT_SECONDS, INTERRUPT_AGAIN_SECONDS)
        last_resort = threading.Timer(EXIT_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
        if not loop.is_closed():
            loop.call_soon_threadsafe(task.cancel)

    # Not the loop's own handlers, which would wait for a loop that is stuck.
    for number in STOP_SIGNALS:
        signal.signal(number, stop)
    return await work
