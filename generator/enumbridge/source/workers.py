"""Reads many files, on every core."""

from __future__ import annotations

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from enumbridge.diagnostics import failure

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_BATCH = 40
_MOST_WORKERS = 61  # The limit of `ProcessPoolExecutor` on Windows.


def on_every_core(work: Callable[[_Item], _Result], items: Sequence[_Item]) -> Iterator[_Result]:
    """Like `map`, but in several processes if there are enough items.

    Each process gets its own copy of `work`, which may keep a cache.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, len(items) // _BATCH, _MOST_WORKERS)
    if workers < 2:
        yield from map(work, items)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(work,))
    try:
        yield from pool.map(_do_work, items, chunksize=_BATCH)
    except BrokenProcessPool:
        hint = "it may have run out of memory; name fewer folders, or use --exclude"
        raise failure("a process that was reading files was killed", hint) from None
    finally:
        pool.shutdown(cancel_futures=True)


_work: Callable[[Any], Any]


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    gc.disable()
    # Ctrl-C reaches every process. Only the parent acts on it, and shuts the workers down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _do_work(item: Any) -> Any:
    return _work(item)
