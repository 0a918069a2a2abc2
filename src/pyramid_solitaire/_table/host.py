"""What the table needs of whatever it runs in, besides a database."""

import math
from asyncio import Future
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from .._engine.errors import PyramidError
from .._engine.messages import message
from .._solver.budget import DEFAULT_MEGABYTES, Budget, OutOfBudgetError
from .._solver.runtime import Runtime
from .._solver.searcher import Searcher

Answer = TypeVar("Answer")

# A question never waits behind one of another kind. "play": the table cannot go on without it.
# "advice": the player is waiting to read it. "background": it gives way to everything else.
Urgency = Literal["play", "advice", "background"]


@dataclass(frozen=True)
class Question(Generic[Answer]):
    """Slow work that needs no database. It and its answer can be pickled, for another worker."""

    work: Callable[[Searcher], Answer]
    urgency: Urgency
    seconds: float = math.inf
    # Whether it mostly takes less time than handing it to another worker would.
    is_quick: bool = False

    def answer(
        self,
        runtime: Runtime,
        is_cancelled: Callable[[], bool],
        megabytes: float = DEFAULT_MEGABYTES,
    ) -> Answer:
        budget = Budget(seconds=self.seconds, megabytes=megabytes, is_cancelled=is_cancelled)
        try:
            budget.check()
            return self.work(Searcher(runtime, budget))
        except OutOfBudgetError:
            raise PyramidError(
                message("The solver could not settle that within its budget.")
            ) from None


class Host(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970."""

    def consult(self, question: Question[Answer]) -> Future[Answer]:
        """Start on it away from the table, and stop if the future is settled by anyone else."""

    async def give_way(self) -> None:
        """Let the requests that are waiting go first."""


def pass_on(work: Future[Answer], answer: Future[Answer]) -> None:
    """For `Host.consult`: settle `answer` as `work` ends, unless someone else has by then."""

    def settle(_: object) -> None:
        error = work.exception()
        if answer.done():
            return
        if error:
            answer.set_exception(error)
            answer.exception()  # It is no fault if nobody is waiting any more.
        else:
            answer.set_result(work.result())

    work.add_done_callback(settle)
