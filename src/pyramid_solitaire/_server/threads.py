"""Runs the table's slow questions on threads, so that its event loop is always free for a move."""

import asyncio
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from .._native.solve import runtime
from .._table.host import Answer, Question, Urgency


class ThreadedHost:
    def __init__(self) -> None:
        self._is_closed = False
        self._pools: dict[Urgency, ThreadPoolExecutor] = {
            "play": ThreadPoolExecutor(2),
            "advice": ThreadPoolExecutor(2),
            "background": ThreadPoolExecutor(3, initializer=_lower_priority),
        }

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def consult(self, question: Question[Answer]) -> asyncio.Future[Answer]:
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()

        def work() -> Answer:
            return question.answer(runtime(), lambda: self._is_closed or answer.done())

        def settle(worked: asyncio.Future[Answer]) -> None:
            if worked.cancelled():
                return
            error = worked.exception()
            if answer.done() or self._is_closed:
                return
            if error:
                answer.set_exception(error)
            else:
                answer.set_result(worked.result())

        asyncio.wrap_future(self._pools[question.urgency].submit(work)).add_done_callback(settle)
        return answer

    async def give_way(self) -> None:
        # A request takes several turns of the loop to arrive, so one turn would not do.
        await asyncio.sleep(0.002)

    def close(self) -> None:
        self._is_closed = True
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)


def _lower_priority() -> None:
    """Let the browser and the server go before this thread. Only Linux ranks single threads."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)
