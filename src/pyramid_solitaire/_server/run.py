"""Serves a table until the program is told to stop."""

import asyncio
import signal
import socket
import sys

from .._table.table import Table
from .server import create_server
from .threads import ThreadedHost


def run(table: Table, host: ThreadedHost, secret: str | None, listener: socket.socket) -> None:
    # A request should not wait 5 ms, time and again, for a thread that is busy in Python.
    sys.setswitchinterval(0.0005)
    # Windows' own loop closes the listener if a connection is reset as it is accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_serve(table, host, secret, listener))


async def _serve(
    table: Table, host: ThreadedHost, secret: str | None, listener: socket.socket
) -> None:
    server = create_server(table, secret)
    # A closed terminal stops the game between two transactions, as Ctrl-C and SIGTERM do.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: setattr(server, "should_exit", True))
    serving = asyncio.ensure_future(server.serve([listener]))
    while not (server.should_exit or serving.done()):
        await asyncio.wait([serving], timeout=0.1)
    host.stop()
    await serving
