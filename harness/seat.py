"""A client that knocks at a table's door directly, with no server between."""

import asyncio
import json
import sqlite3
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import httpx

from pyramid_solitaire._server.answers import API, sent
from pyramid_solitaire._server.files import DataFile
from pyramid_solitaire._server.threads import ThreadedHost
from pyramid_solitaire._table import actions, door
from pyramid_solitaire._table.table import Table

from .client import Client, in_english

Result = TypeVar("Result")


class Unsynced(DataFile):
    """Waiting for the disk would be most of a test's time. The real program's tests do wait."""

    def connect(self, *, writing: bool) -> sqlite3.Connection:
        connection = super().connect(writing=writing)
        connection.execute("PRAGMA synchronous = OFF")
        return connection


class SettableHost(ThreadedHost):
    clock_error_ms = 0

    def now(self) -> int:
        return super().now() + self.clock_error_ms


class DoorClient(Client):
    """`knock` takes a request's name and body, and returns the door's reply."""

    def __init__(self, knock: Callable[[str, bytes], door.Reply]) -> None:
        def carry(request: httpx.Request) -> httpx.Response:
            response = sent(knock(request.url.path.removeprefix(API), request.content))
            return httpx.Response(response.status_code, content=bytes(response.body))

        super().__init__("http://127.0.0.1", httpx.MockTransport(carry))
        self._door = knock

    def read(self, path: str, **query: Any) -> Any:
        """It must succeed, so it needs no status, and is spared the cost of httpx."""
        reply = self._door(path, json.dumps(query).encode())
        assert not reply.refused, reply.json
        return json.loads(reply.json, object_hook=in_english)

    def write(self, path: str, **body: Any) -> Any:
        return self.read(path, **self.with_revision(body))


class Seat(DoorClient):
    def __init__(self, folder: Path) -> None:
        self.host = SettableHost()
        self.table = Table(Unsynced(folder).open(), self.host)
        self.loop = asyncio.new_event_loop()
        self._thread = ThreadPoolExecutor(1)
        super().__init__(self._knock)

    def __exit__(self, *_: object) -> None:
        self.host.close()
        self._thread.shutdown()
        self.loop.close()

    def revision(self) -> int:
        return self.table.state.revision if self.table.has_game else super().revision()

    def play(self, moves: Iterable[str]) -> Any:
        """Only the last move goes through the door, which saves making views that nobody reads."""
        line = [*moves]
        self.run(self._play_unseen(line[:-1]))
        return self.write("move", move=line[-1]) if line else self.read("view")

    def run(self, work: Awaitable[Result]) -> Result:
        """On a thread of its own, because Playwright keeps a loop running on this one."""
        return self._thread.submit(self.loop.run_until_complete, work).result()

    async def _play_unseen(self, moves: Iterable[str]) -> None:
        await self.table.deal_first_game()
        for move in moves:
            with self.table.changing(self.table.state.revision, elapsed_ms=0) as state:
                actions.play(state, move)

    def _knock(self, name: str, body: bytes) -> door.Reply:
        return self.run(door.answer(self.table, name, body))
