"""Runs the table's slow questions on threads, so that its event loop is always free for a move."""

import asyncio
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from .._engine.errors import PyramidError
from .._engine.messages import message
from .._native.solve import runtime
from .._table.host import Answer, Question, Urgency, pass_on

# A request takes about this many turns of the event loop, from its socket to its answer.
_TURNS_FOR_A_REQUEST = 10


class ThreadedHost:
    def __init__(self) -> None:
        self._is_stopping = False
        self._pools: dict[Urgency, ThreadPoolExecutor] = {
            "play": ThreadPoolExecutor(2),
            "advice": ThreadPoolExecutor(2),
            "background": ThreadPoolExecutor(3, initializer=_lower_priority),
        }

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def consult(self, question: Question[Answer]) -> asyncio.Future[Answer]:
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()

        def is_cancelled() -> bool:
            self._check_open()
            return answer.done()

        def work() -> Answer:
            return question.answer(runtime(), is_cancelled)

        pass_on(asyncio.wrap_future(self._pools[question.urgency].submit(work)), answer)
        return answer

    async def give_way(self) -> None:
        for _ in range(_TURNS_FOR_A_REQUEST):
            await asyncio.sleep(0)
        self._check_open()

    def stop(self) -> None:
        """Cut short all slow work, so that the program can end."""
        self._is_stopping = True

    def close(self) -> None:
        self.stop()
        for pool in self._pools.values():
            pool.shutdown()

    def _check_open(self) -> None:
        if self._is_stopping:
            raise PyramidError(
                message("Pyramid was stopped before that was done. Start it and try again.")
            )


def _lower_priority() -> None:
    """Let the browser and the server go before this thread. Only Linux ranks single threads."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)
