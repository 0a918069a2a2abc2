"""Work shared among processes, with the results in order."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from loky import BrokenProcessPool, ProcessPoolExecutor, cpu_count

Batch = TypeVar("Batch")
Result = TypeVar("Result")

_BATCHES_AHEAD = 8
# Python cannot wait on more there.
_MOST_JOBS_ON_WINDOWS = 60
# Otherwise each process would go through a set of cards in an order of its own.
_SAME_HASHES = {"PYTHONHASHSEED": "0"}

_work: Callable[[Any], Any]


def jobs_for(asked: int | None) -> int:
    """Return how many processes to use: as many as were asked for, but one a core at most."""
    cores: int = cpu_count()
    return min(asked or cores, cores, _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else cores)


def in_processes(
    work: Callable[[Batch], Result], batches: Iterable[Batch], jobs: int
) -> Generator[Result, None, None]:
    """Do `work` on each batch. Closing the generator stops the processes at once."""
    lifeline, our_end = Pipe(duplex=False)
    pool = ProcessPoolExecutor(
        jobs, initializer=_start_worker, initargs=(work, lifeline), env=_SAME_HASHES
    )
    waiting: deque[Future[Result]] = deque()
    is_done = False
    with lifeline, our_end:
        try:
            for batch in batches:
                with _ctrl_c_held() if not waiting else nullcontext():
                    waiting.append(pool.submit(_do, batch))
                if len(waiting) > _BATCHES_AHEAD * jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
            is_done = True
        except BrokenProcessPool:
            raise ChildProcessError(
                "A worker process died, perhaps for lack of memory. Try again with fewer jobs."
            ) from None
        finally:
            pool.shutdown(kill_workers=not is_done)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """The first batch starts the workers, which are then born deaf to Ctrl-C."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(work: Callable[[Any], Any], lifeline: Connection) -> None:
    def leave_with_parent() -> None:
        wait([lifeline])
        os._exit(1)

    global _work
    _work = work
    # Ctrl-C reaches the whole process group, and it is for the parent to stop us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _do(batch: object) -> object:
    return _work(batch)
