"""The table in Chromium: start-up, the wait after a click, and the page's weight."""

import random
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import Browser

from harness.chromium import chromium
from harness.player import Player
from harness.program import Program
from pyramid_solitaire import Game, Rules

from .report import percentile, report, scratch_folder

# From the input event's own time stamp to the end of the first frame that shows its move.
WATCH_FRAMES = """() => {
  window.waits = [];
  const table = document.getElementById("table");
  let clicked = 0, { made } = table.dataset;
  for (const type of ["click", "contextmenu"])
    addEventListener(type, (event) => { clicked = event.timeStamp; }, true);
  new MutationObserver(() => {
    if (table.dataset.made === made) return;
    made = table.dataset.made;
    const since = clicked, after = new MessageChannel();
    after.port1.onmessage = () => waits.push(performance.now() - since);
    requestAnimationFrame(() => after.port2.postMessage(0));
  }).observe(table, { attributeFilter: ["data-made"] });
}"""

WEIGH_PAGE = """() => performance.getEntries()
  .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""


def seconds_to_start(browser: Browser, folder: Path, python: str = sys.executable) -> list[float]:
    """From the command until the cards are on the table, and until a move made then is answered."""
    with browser.new_context() as context:
        page = context.new_page()
        start = time.perf_counter()
        with Program(folder, "--port", "0", python=python) as program:
            page.goto(program.url, wait_until="commit")
            page.wait_for_function("() => document.querySelector('[data-pile=pyramid]')")
            dealt = time.perf_counter() - start
            page.keyboard.press("d")
            page.wait_for_function("() => !('busy' in document.body.dataset)")
            return [dealt, time.perf_counter() - start]


def click_waits(player: Player, deals: range) -> list[float]:
    """Plays at random, three clicks a second."""
    waits, chance = [], random.Random(0)
    for number in deals:
        game = Game(number, Rules.THREE_PASSES)
        player.open(game.position.deal, game.position.rules)
        player.page.evaluate(WATCH_FRAMES)
        while len(game.moves) < 50 and game.legal_moves():
            move = chance.choice(game.legal_moves())
            game.play(move)
            # Nothing is asked of the page while a click is timed: that would run on its thread.
            for point in [player.centre(player.card(card)) for card in move.cards] or [(2, 2)]:
                time.sleep(0.1)
                player.page.mouse.click(*point, button="left" if move.cards else "right")
                time.sleep(0.2)
            player.settle()
        waits += player.page.evaluate("waits")
    return waits


def main() -> None:
    with chromium() as browser, scratch_folder() as folder:
        dealt, answered = zip(*(seconds_to_start(browser, folder) for _ in range(9)), strict=True)
        report("Command to playable table, median of 9", statistics.median(dealt), "s")
        report("  to the answer to a move made at once", statistics.median(answered), "s")
        with Program(folder, "--port", "0") as program:
            player = Player(browser.new_page(), program.url)
            player.open()
            report("Page as sent", player.page.evaluate(WEIGH_PAGE) / 1000, "KB")
            waits = click_waits(player, range(1, 5))
    report(f"Click to first frame, median of {len(waits)}", statistics.median(waits), "ms")
    report("Click to first frame, 95th percentile", percentile(waits, 95), "ms")


if __name__ == "__main__":
    main()
