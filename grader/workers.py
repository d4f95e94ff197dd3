"""A pool of processes that never outlives the command."""

import contextlib
import gc
import multiprocessing
import os
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from typing import Any

from grader.errors import GraderFault

_work: Callable[[Any], Any]


def in_parallel[Item, Result](
    work: Callable[[Item], Result],
    items: Sequence[Item],
    jobs: int,
    batch: int = 1,
    temporary: str | None = None,
) -> Generator[tuple[int, Result]]:
    """Yield each item's index and result, as they finish.

    Each process gets its own copy of `work`, once, so it may keep state. If this process is
    killed, the others remove the folder `temporary` and end.
    """
    starts = range(0, len(items), batch)
    if not starts:
        return
    # Forking skips the imports; elsewhere than on Linux it is unsafe or absent.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    gc.freeze()  # or each worker would copy every page at its first collection
    jobs = min(jobs, len(starts))
    pool = ProcessPoolExecutor(jobs, context, _begin, (work, temporary, jobs, context.Value("i")))
    try:
        futures = {pool.submit(_do, items[start : start + batch]): start for start in starts}
        for future in as_completed(futures):
            yield from enumerate(future.result(), futures.pop(future))
        pool.shutdown()
    except BaseException as error:
        with contextlib.suppress(Exception):
            pool.kill_workers()
        if isinstance(error, BrokenExecutor):
            raise GraderFault("a worker process was killed. Run it again to resume.") from error
        raise


def _begin(work: Callable[[Any], Any], temporary: str | None, jobs: int, started: Any) -> None:
    global _work
    _work = work
    with started.get_lock():
        number, started.value = started.value, started.value + 1
    # A worker and its sandbox take turns. On one core, neither waits behind another worker, and
    # the yardstick runs on the same kind of core as the code that is measured against it.
    if sys.platform == "linux" and len(cores := sorted(os.sched_getaffinity(0))) == jobs:
        os.sched_setaffinity(0, {cores[number]})
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, args=[temporary], daemon=True).start()


def _end_with_parent(temporary: str | None) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        if temporary:
            shutil.rmtree(temporary, ignore_errors=True)
        os._exit(1)


def _do(items: Sequence[Any]) -> list[Any]:
    return list(map(_work, items))
