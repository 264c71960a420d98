"""What a forked process does first."""

import gc
import multiprocessing
import os
import signal
import threading


def become_helper() -> None:
    """It ends with its parent, since an orphan would keep the folder's lock, and quietly on Ctrl-C."""
    gc.freeze()  # Or each collection would copy the pages that it shares with the parent.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
