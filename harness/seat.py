"""A client that knocks at a table's door directly, with no server between."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import httpx

from pyramid_solitaire._server.answers import API, sent
from pyramid_solitaire._server.files import DataFile
from pyramid_solitaire._server.threads import ThreadedHost
from pyramid_solitaire._table import door
from pyramid_solitaire._table.table import Table

from .client import Client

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

    def read(self, path: str, **query: Any) -> Any:
        return self.post(API + path, json=query).raise_for_status().json()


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

    def run(self, work: Awaitable[Result]) -> Result:
        """On a thread of its own, because Playwright keeps a loop running on this one."""
        return self._thread.submit(self.loop.run_until_complete, work).result()

    def _knock(self, name: str, body: bytes) -> door.Reply:
        return self.run(door.answer(self.table, name, body))
