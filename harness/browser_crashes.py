"""Kills a whole browser at random moments in play on the site, and checks what is left."""

import os
import random
import signal
import sqlite3
import time
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Error, Page, sync_playwright

from .chromium import profile_in
from .file_server import FileServer
from .player import Player
from .site import Stored, seed_snapshot

# Turns the stock as fast as it is answered, and reports each move that is shown.
# It returns once the first is reported, so that however slow the machine, the kill comes in play.
_PLAY = """() => new Promise((begun) => {
  const table = document.getElementById("table"), draw = document.getElementById("draw");
  new MutationObserver(() => {
    shown(Number(table.dataset.made)).then(begun);
    draw.click();
  }).observe(table, { attributeFilter: ["data-made"] });
  draw.click();
})"""


def survive_browser_kills(
    server: FileServer, folder: Path, rounds: int, *, seeded: bool = False
) -> int:
    """Returns how many moves were shown. Raises if one is lost, or the database is unsound.

    Every other kill comes before Python has loaded.
    """
    chance, shown, url = random.Random(0), [0], server.url
    with sync_playwright() as playwright:
        for round_number in range(rounds + 1):
            context = profile_in(folder / "profile", playwright.chromium)
            # An installed site would not ask the server for Python.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
            if seeded:
                seed_snapshot(context, url)
            page, is_early = context.new_page(), (rounds - round_number) % 2 == 1
            page.expose_function("shown", lambda made: shown.append(made))
            with server.holding_python() if is_early else nullcontext():
                page.goto(url if round_number else f"{url}?deal=1&redeals=unlimited")
                assert int(page.locator("[data-made]").get_attribute("data-made") or 0) >= shown[-1]
                if not is_early:
                    Player(page, url).wait_for_the_table()
                    assert _moves_stored(context, url, folder) >= shown[-1]
                if round_number < rounds:
                    _kill_in_play(page, chance.uniform(50, 600))
            with suppress(Error):
                context.close()
            time.sleep(0.2)
    return shown[-1]


def _kill_in_play(page: Page, after_ms: float) -> None:
    processes = _processes(page.context)
    page.evaluate(_PLAY)
    page.wait_for_timeout(after_ms)
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)


def _processes(context: BrowserContext) -> list[int]:
    """Those of the browser that we started."""
    assert context.browser
    found: Any = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return [each["id"] for each in found["processInfo"]]


def _moves_stored(context: BrowserContext, url: str, folder: Path) -> int:
    copy = folder / "stored.sqlite3"
    copy.write_bytes(Stored(context, url).read())
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return int(
            connection.execute("SELECT made FROM desk JOIN bookmarks USING (game_id)").fetchone()[0]
        )
