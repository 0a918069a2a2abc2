"""Serves a table until the program is told to stop."""

import asyncio
import socket
import sys

from .._table.table import Table


def run(table: Table, secret: str | None, listener: socket.socket) -> None:
    # A request should not wait 5 ms, time and again, for a thread that is busy in Python.
    sys.setswitchinterval(0.0005)
    asyncio.run(_serve(table, secret, listener))


async def _serve(table: Table, secret: str | None, listener: socket.socket) -> None:
    # A new player's first deal is found on another thread while the web server loads.
    laying = asyncio.ensure_future(table.lay())
    await asyncio.sleep(0)
    from .server import create_server

    await asyncio.gather(laying, create_server(table, secret).serve([listener]))
