"""What every process that Tilekeeper starts for its own work does first."""

import os
import threading


def end_with_parent() -> None:
    """A parent that is killed cannot stop its children, so each watches for that itself."""
    from multiprocessing import parent_process  # The service itself may never need it.

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
