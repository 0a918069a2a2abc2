"""The web site beside the local server, in Chromium: at full speed, and slowed like a phone."""

import argparse
import statistics
import time
from itertools import count, islice

from playwright.sync_api import Browser

from harness.chromium import chromium, profile_in
from harness.file_server import serving
from harness.player import Player
from harness.program import Program
from pyramid_solitaire import Deal, Rules
from pyramid_solitaire._coach.grading import graded
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher
from tools.build_site import build

from .report import percentile, report, scratch_folder
from .site_memory import IS_FILLED, measure_memory
from .site_start import measure_start
from .strength import FIRST_DEAL
from .table import WATCH_FRAMES, click_waits
from .teaching import played_casually

REVIEWS = 20

# From pressing a button to the change that answers it, which "Thinking…" does not.
TIME_PRESS = """([id, watched]) => new Promise((done) => {
  const start = performance.now(), observer = new MutationObserver(([{ target }]) => {
    if (!target.textContent || target.textContent.endsWith("…")) return;
    observer.disconnect();
    done(performance.now() - start);
  });
  observer.observe(document.getElementById(watched), { childList: true });
  document.getElementById(id).click();
})"""


def coach_times(player: Player) -> dict[str, list[float]]:
    page, times = player.page, dict[str, list[float]]()
    # A deal that has been played would open where it was left, so each is used once.
    deals = islice(graded(Searcher(runtime()), Rules.CLASSIC, count(FIRST_DEAL)), REVIEWS, None)
    for what in ("Hint", "Fair hint"):
        for number, _ in islice(deals, 3):
            player.open(Deal.numbered(number))
            page.wait_for_timeout(1500)
            for _ in range(8):
                times.setdefault(what, []).append(page.evaluate(TIME_PRESS, ["hint", "message"]))
                player.play(["draw"])
        player.press("Options")
        page.locator("#rare-options").evaluate("fold => fold.open = true")
        page.get_by_label("Fair hints").click()
        player.press("OK")
    for _ in range(15):
        page.wait_for_timeout(600)
        times.setdefault("New graded deal", []).append(
            page.evaluate(TIME_PRESS, ["new-game", "deal-name"])
        )
    return times


def review_waits(player: Player) -> list[float]:
    """Steps back through a game while the coach is still weighing it."""
    page, waits = player.page, []
    for number in range(1, 9):
        player.open(Deal.numbered(number), Rules.THREE_PASSES)
        page.keyboard.type("d" * 50)
        player.settle()
        page.keyboard.press("r")
        page.get_by_text("Next, move").or_(page.get_by_text("Last position")).wait_for()
        page.keyboard.press("End")
        point = player.centre(player.button("Previous move"))
        page.wait_for_timeout(200)
        page.evaluate(WATCH_FRAMES)
        for _ in range(8):
            page.mouse.click(*point)
            time.sleep(0.2)
        waits += page.evaluate("waits")
    return waits


def review_times(player: Player) -> dict[str, list[float]]:
    page, times = player.page, dict[str, list[float]]()
    deals = graded(Searcher(runtime()), Rules.CLASSIC, count(FIRST_DEAL))
    for number, _ in islice(deals, REVIEWS):
        game = played_casually(number, Rules.CLASSIC)
        player.open(game.deal)
        player.play(map(str, game.moves))
        page.wait_for_timeout(1000)
        start = time.perf_counter()
        page.keyboard.press("r")
        for what, part in {"losing move": "review-summary", "all of it": "review-overall"}.items():
            page.wait_for_function(IS_FILLED, arg=part)
            times.setdefault(what, []).append((time.perf_counter() - start) * 1000)
    return times


def worker_slowdown(player: Player) -> float:
    """How many times longer a loop takes on the page's thread than in the table's worker."""
    loop = """() => {
      const start = performance.now();
      self.sum = Array.from({ length: 2e6 }, (_, n) => Math.sin(n)).reduce((a, b) => a + b);
      return performance.now() - start;
    }"""
    page, worker = player.page, player.page.workers[0]
    return statistics.median(float(page.evaluate(loop) / worker.evaluate(loop)) for _ in range(9))


def measure(browser: Browser, title: str, url: str, slowdown: int) -> None:
    print(f"{title}, slowed {slowdown} times" if slowdown > 1 else title)
    with scratch_folder() as folder, profile_in(folder, browser.browser_type) as context:
        player = Player(context.new_page(), url)
        context.new_cdp_session(player.page).send(
            "Emulation.setCPUThrottlingRate", {"rate": slowdown}
        )
        report(
            "  click to first frame, 95th percentile",
            percentile(click_waits(player, range(1, 3)), 95),
            "ms",
        )
        report("  the same during a review", percentile(review_waits(player), 95), "ms")
        for what, times in review_times(player).items():
            report(f"  Classic review: {what}, 95th percentile", percentile(times, 95), "ms")
        for what, times in coach_times(player).items():
            report(f"  {what}, median of {len(times)}", statistics.median(times), "ms")
        if player.page.workers:
            report("  the page is slower than its workers by", worker_slowdown(player), "times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=int, default=1, help="4 stands in for a phone")
    parser.add_argument("--start", action="store_true", help="measure only the start")
    options = parser.parse_args()
    slowdown = options.slowdown
    with chromium() as browser, scratch_folder() as folder:
        build(folder / "site")
        measure_start(browser, folder / "site", slowdown)
        if options.start:
            return
        with serving(folder / "site") as server:
            measure(browser, "The site", server.url, slowdown)
            if slowdown == 1:
                measure_memory(browser, server.url)
        with Program(folder, "--port", "0") as program:
            measure(browser, "The local server", program.url, slowdown)


if __name__ == "__main__":
    main()
