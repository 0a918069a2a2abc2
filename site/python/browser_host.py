"""The host in a browser: what `_table` asks for, made of what `site/workers/` hands over."""

import asyncio
import json
import math
import pickle
import sqlite3
import time
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from early_play import replay
from pyodide.ffi import to_js
from sketch import sketch_of

from pyramid_solitaire import _shapes as shapes
from pyramid_solitaire._coach import advice
from pyramid_solitaire._engine.errors import PyramidError, message_of
from pyramid_solitaire._engine.game import Game
from pyramid_solitaire._engine.messages import Message, message, verbatim
from pyramid_solitaire._solver.runtime import Runtime
from pyramid_solitaire._solver.searcher import Searcher
from pyramid_solitaire._store.database import Database, Trouble
from pyramid_solitaire._store.errors import StoreError
from pyramid_solitaire._table import door
from pyramid_solitaire._table.host import Answer, Question, Urgency, pass_on
from pyramid_solitaire._table.table import Table

# About a frame: the longest that a move may wait for a question.
_QUICK_SECONDS = 0.02
# With what the tab holds anyway, this keeps it under 400 MB. A phone ends a tab that takes more.
_SEARCH_MEGABYTES = 60
# Any that can be won, and starts with a choice of moves.
_WARM_UP_DEAL = 3
# Nobody reads it, since the page has stopped waiting.
_CANCELLED = door.refuse(verbatim("Cancelled."))


class _NotQuickError(Exception):
    """It goes to the coach's worker after all."""


def _give_up_at(deadline: float) -> bool:
    if time.monotonic() > deadline:
        raise _NotQuickError
    return False


def _advice(trouble: Trouble, cause: str) -> Message:
    match trouble:
        case "damaged":
            return message(
                "The games saved in this browser are damaged ({cause}), and will not be written"
                " to.",
                cause=cause,
            )
        case "newer":
            return message(
                "The games saved in this browser come from a newer version of Pyramid, and will not"
                " be written to. Close its other tabs and open it again, online, to update."
            )
        case "replaced":
            return message(
                "The games saved in this browser have been removed or replaced. Reload the page."
            )
        case "busy":
            return message("The saved games are busy. Try again.")
        case "unwritable":
            return message(
                "That could not be saved ({cause}). Saved games are unharmed.", cause=cause
            )


class _BrowserStoreError(StoreError):
    def __init__(self, trouble: Trouble, cause: str) -> None:
        super().__init__(_advice(trouble, cause))
        self.trouble = trouble


class _Instance:
    def __init__(self, solver: Any) -> None:
        self.run, self.size, self.grow = solver.run, solver.size, solver.grow
        self._read, self._write = solver.read, solver.write

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._read(address, size).to_bytes())

    def write(self, address: int, data: bytes) -> None:
        self._write(address, to_js(data))


class Coach:
    """Answers questions, pickled both ways, in a worker of its own."""

    def __init__(self, instantiate: Callable[[], Any]) -> None:
        # One that was dropped would hold its memory beside the next, until this worker is replaced.
        self._runtime = Runtime(lambda: _Instance(instantiate()), most_bytes_kept=math.inf)

    def warm_up(self) -> None:
        """Browsers compile code as it is used, for both workers. So the first hint is not slow."""
        game, searcher = Game(_WARM_UP_DEAL), Searcher(self._runtime)
        advice.hint(searcher, game)
        advice.fair_hint(searcher, game, len(game.position.unseen))

    def answer(self, question: Any) -> Any:
        outcome: tuple[object, Exception | None]
        try:
            asked = pickle.loads(question.to_bytes())
            outcome = asked.answer(self._runtime, lambda: False, _SEARCH_MEGABYTES), None
        except PyramidError as error:
            outcome = None, error
        return to_js(pickle.dumps(outcome))


class _Answering:
    def __init__(self, task: asyncio.Future[door.Reply]) -> None:
        self._task = task

    def cancel(self) -> None:
        self._task.cancel()

    async def reply(self) -> Any:
        await asyncio.wait([self._task])
        reply = _CANCELLED if self._task.cancelled() else self._task.result()
        return to_js([reply.json, reply.refused or ""])


class BrowserHost:
    """`ask` sends a question to the coach's worker, and `withdraw` takes one out of its queue.

    `others` returns what to wait for, if other requests are being answered.
    """

    def __init__(
        self,
        path: str,
        instantiate: Callable[[], Any],
        ask: Callable[[int, Any, Urgency], Awaitable[Any]],
        withdraw: Callable[[int], None],
        others: Callable[[], Awaitable[Any] | None],
    ) -> None:
        self._path, self._ask, self._withdraw, self._others = path, ask, withdraw, others
        self._runtime = Runtime(lambda: _Instance(instantiate()))
        self._table: Table | None = None
        self._asked = 0

    def open(self, first_deal: int | None = None, is_checked: bool = False) -> Any:
        """Read or reread the database. Failing that, return the trouble and advice in JSON."""
        try:
            database = Database(self, is_checked=is_checked)
            database.migrate()
            if self._table is None:
                self._table = Table(database, self)
            else:
                self._table.take_up(database)
            if first_deal and not self._table.has_game:
                self._table.dealer.promise(first_deal)
        except _BrowserStoreError as error:
            return to_js([error.trouble, json.dumps(message_of(error).source)])
        return None

    async def replay(self, steps: str) -> None:
        assert self._table is not None
        try:
            await replay(self._table, json.loads(steps))
        except (KeyError, TypeError, ValueError):
            # Steps that cannot be read must not shut the player out of their saved games.
            traceback.print_exc()

    def sketch(self) -> str | None:
        assert self._table is not None
        return shapes.write(sketch_of(self._table)) if self._table.has_game else None

    def begin(self, name: str, body: Any) -> _Answering:
        assert self._table is not None
        return _Answering(asyncio.ensure_future(door.answer(self._table, name, body.to_bytes())))

    def connect(self, *, writing: bool) -> sqlite3.Connection:
        # The file is in memory. The worker stores each change to it before anything is answered.
        connection = sqlite3.connect(self._path)
        if writing:
            connection.execute("PRAGMA journal_mode = MEMORY")
        return connection

    def error(self, trouble: Trouble, cause: str) -> StoreError:
        return _BrowserStoreError(trouble, cause)

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def consult(self, question: Question[Answer]) -> asyncio.Future[Answer]:
        self._asked += 1
        number, answer = self._asked, asyncio.get_event_loop().create_future()
        pass_on(asyncio.ensure_future(self._work_out(number, question)), answer)
        answer.add_done_callback(lambda _: self._withdraw(number))
        return answer

    async def give_way(self) -> None:
        await asyncio.sleep(0)
        if others := self._others():
            await others

    async def _work_out(self, number: int, question: Question[Answer]) -> Answer:
        # No move can be made until this is answered, so it need not wait for the coach's worker.
        if question.urgency == "play":
            return question.answer(self._runtime, lambda: False, _SEARCH_MEGABYTES)
        if question.is_quick:
            with suppress(_NotQuickError):
                return question.answer(
                    self._runtime, partial(_give_up_at, time.monotonic() + _QUICK_SECONDS)
                )
        sent = await self._ask(number, to_js(pickle.dumps(question)), question.urgency)
        if sent is None:
            raise PyramidError(message("The coach could not answer that. Try again."))
        outcome: tuple[Answer, Exception | None] = pickle.loads(sent.to_bytes())
        if outcome[1]:
            raise outcome[1]
        return outcome[0]
