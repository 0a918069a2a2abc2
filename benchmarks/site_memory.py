"""The memory of the web site's tab, over many games and through the hardest searches known."""

import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from harness.player import Player

from .report import report

IS_FILLED = """(id) => document.getElementById(id).closest("#review:not([hidden])")
  && !document.getElementById(id).textContent.endsWith("…")"""

# Each is a link, an aim for Solve, and how many. The first two take all the memory they may have.
HARD_SEARCHES = (
    ("deal=42&game=apophis", "points", "168"),
    ("deal=74&game=apophis", "A", "4"),
    ("deal=1804&game=tuts-tomb", "points", ""),
)


def tab_megabytes(browser: Browser) -> float:
    """What the page's process, workers and all, has to itself: not the browser's own code."""
    found: Any = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    tabs = (each["id"] for each in found["processInfo"] if each["type"] == "renderer")
    maps = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in tabs)
    return max(int(text.partition("Pss_Anon:")[2].split()[0]) for text in maps) / 1000


def peak_of_search(browser: Browser, player: Player, link: str, aim: str, need: str) -> float:
    """Solve it, from the Solve screen and back to there."""
    page, peak = player.page, 0.0
    player.press("Paste")
    page.locator("#pasted").fill(f"{player.url}/?{link}")
    player.press("Read")
    page.locator("#solve-aim").select_option(aim)
    page.locator("#solve-target").fill(need)
    player.button("Solve").click()
    while _is_searching(page):
        peak = max(peak, tab_megabytes(browser))
    if player.button("Edit cards").is_visible():
        player.press("Edit cards")
    return peak


def _is_searching(page: Page) -> bool:
    return bool(page.evaluate("document.querySelector('dialog[data-busy], dialog [data-busy]')"))


def measure_memory(browser: Browser, url: str) -> None:
    with browser.new_context(reduced_motion="reduce") as context:
        player = Player(context.new_page(), url)
        player.open()
        most = 0.0
        for games in range(1, 101):
            player.page.keyboard.type("n" + "d" * 12)
            player.settle()
            player.page.keyboard.press("r")
            # A search by text would leave garbage of its own in the tab.
            player.page.wait_for_function(IS_FILLED, arg="review-overall", polling=50)
            player.page.keyboard.press("Escape")
            most = max(most, tab_megabytes(browser))
            if games in (10, 50, 100):
                report(f"The tab after {games} games with reviews", tab_megabytes(browser), "MB")
        report("The most after any game", most, "MB")
        player.press("Play", "Solve or enter a deal")
        for link, aim, need in HARD_SEARCHES:
            peak = peak_of_search(browser, player, link, aim, need)
            report(f"Peak in Solve of {link}", peak, "MB")
            time.sleep(5)
            report("  five seconds later", tab_megabytes(browser), "MB")
