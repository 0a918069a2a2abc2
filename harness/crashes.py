"""Kills the program at random moments in play, and checks what is left."""

import random
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import httpx

from .client import Client
from .program import Program


def survive_kills(folder: Path, rounds: int) -> int:
    """Returns how many moves were acknowledged. Raises if one is lost, or the file is unsound."""
    chance, acknowledged = random.Random(0), 0
    with Program(folder, "--port", "0") as program, Client(program.url) as client:
        view = client.write("open", query="deal=1&redeals=unlimited")
    for _ in range(rounds):
        with Program(folder, "--port", "0") as program, Client(program.url) as client:
            found = client.read("view")
            # The move in flight may have been saved without being acknowledged.
            unacknowledged = found["revision"] - view["revision"]
            assert found["board"]["made"] == view["board"]["made"] + unacknowledged
            assert unacknowledged == 1 or found == view
            # One move comes first, so that however slow the machine, the kill comes in play.
            view = _turn_the_stock(client, found)
            acknowledged += 1
            killer = threading.Timer(chance.uniform(0.01, 0.2), program.process.kill)
            killer.start()
            with suppress(httpx.TransportError):
                while True:
                    view = _turn_the_stock(client, view)
                    acknowledged += 1
            killer.join()
        # On a copy, so that the next start meets the files just as the kill left them.
        with tempfile.TemporaryDirectory() as copy:
            shutil.copytree(folder, copy, dirs_exist_ok=True)
            with closing(sqlite3.connect(Path(copy) / "pyramid.sqlite3")) as connection:
                assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    return acknowledged


def _turn_the_stock(client: Client, view: Any) -> Any:
    move = view["board"]["legal_moves"][-1]
    answer = client.post("/_api/move", json={"revision": view["revision"], "move": move})
    return answer.raise_for_status().json()
