"""Kills a whole browser at random moments in play on the site, and checks what is left."""

import os
import random
import signal
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Error, sync_playwright

from .chromium import profile_in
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


def survive_browser_kills(url: str, folder: Path, rounds: int, *, seeded: bool = False) -> int:
    """Returns how many moves were shown. Raises if one is lost, or the database is unsound."""
    chance, shown = random.Random(0), [0]
    with sync_playwright() as playwright:
        for round_number in range(rounds + 1):
            context = profile_in(folder / "profile", playwright.chromium)
            if round_number:
                assert _moves_stored(context, url, folder) >= shown[-1]
            if round_number == rounds:
                context.close()
                break
            if seeded:
                seed_snapshot(context, url)
            page = context.new_page()
            page.expose_function("shown", lambda made: shown.append(made))
            page.goto(url if round_number else f"{url}?deal=1&redeals=unlimited")
            Player(page, url).wait_for_the_table()
            processes = _processes(context)
            page.evaluate(_PLAY)
            page.wait_for_timeout(chance.uniform(50, 600))
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)
            with suppress(Error):
                context.close()
            time.sleep(0.2)
    return shown[-1]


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
