"""What each of `serve`'s worker processes runs."""

import multiprocessing
import os
import threading

from cardtable.wsgi import application

__all__ = ["application"]


def _end_with(parent: multiprocessing.process.BaseProcess) -> None:
    """A worker that outlived a killed server would hold the port against its restart."""
    parent.join()
    os._exit(1)


if parent := multiprocessing.parent_process():
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()
