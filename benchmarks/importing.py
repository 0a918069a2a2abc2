"""How much an import holds up a move, on each host."""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from harness.chromium import chromium, profile_in
from harness.file_server import serving
from harness.histories import export_of
from harness.player import Player
from harness.program import Program
from pyramid_solitaire import Deal, Rules
from tools.build_site import build

from .report import percentile, report, scratch_folder

# From pressing Draw until the table shows the move. Drawing the frame would only dilute the wait.
TIME_A_MOVE = """() => new Promise((done) => {
  const start = performance.now(), observer = new MutationObserver(() => {
    observer.disconnect();
    done(performance.now() - start);
  });
  observer.observe(document.getElementById("table"), { attributeFilter: ["data-made"] });
  document.getElementById("draw").click();
})"""
OUTCOME = "document.getElementById('import-result').textContent"


def files(games: int) -> dict[str, bytes]:
    one = json.loads(export_of(1))
    unknown = {f"k{n}": n for n in range(10**6)}
    (game,) = one["games"]
    long = {"rules": "unlimited/all", "line": " ".join((["draw"] * 24 + ["redeal"]) * 39_000)}
    endless = game | {
        "uid": "0" * 32,
        "bookmark": game["bookmark"] | long | {"made": 975_000},
        "attempts": [game["attempts"][0] | long | {"ending": "left"}],
    }
    return {
        f"{games:,} games": export_of(games),
        "A million unknown keys": json.dumps(one | {"games": [game | unknown]}).encode(),
        "A game of 975,000 moves": json.dumps(one | {"games": [endless]}).encode(),
    }


def moves_while(page: Page, goes_on: Callable[[int], bool]) -> list[float]:
    waits: list[float] = []
    while goes_on(len(waits)):
        waits.append(page.evaluate(TIME_A_MOVE))
        time.sleep(0.15)
    return waits


def describe(title: str, waits: list[float]) -> None:
    report(f"{title}: median of {len(waits)}", statistics.median(waits), "ms")
    report("    95th percentile", percentile(waits, 95), "ms")
    report("    longest", max(waits), "ms")


def time_an_import(importer: Page, mover: Page, title: str, path: Path) -> None:
    importer.evaluate(f"{OUTCOME} = ''")
    started = time.perf_counter()
    importer.locator("#import-file").set_input_files(path)
    waits = moves_while(mover, lambda n: not (n and importer.evaluate(f"{OUTCOME}.endsWith('.')")))
    report(f"  {title}: {importer.evaluate(OUTCOME)}", time.perf_counter() - started, "s")
    describe("    A move meanwhile", waits)


def measure(
    context: BrowserContext, url: str, paths: dict[str, Path], *, in_two_tabs: bool
) -> None:
    importer = mover = Player(context.new_page(), url)
    importer.open(Deal.numbered(1), Rules(redeals=None))
    if in_two_tabs:
        mover = Player(context.new_page(), url)
        mover.open()
    time.sleep(5)
    describe("  A usual move", moves_while(mover.page, lambda made: made < 100))
    for title, path in paths.items():
        time_an_import(importer.page, mover.page, title, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--two-tabs", action="store_true", help="move in another tab")
    options = parser.parse_args()
    with chromium() as browser, scratch_folder() as folder:
        paths = {}
        for number, (title, content) in enumerate(files(options.games).items()):
            paths[title] = folder / f"{number}.json"
            paths[title].write_bytes(content)
        build(folder / "site")
        with Program(folder, "--port", "0") as program, serving(folder / "site") as server:
            for title, url in (("The local server", program.url), ("The site", server.url)):
                print(title)
                with profile_in(folder / title, browser.browser_type) as context:
                    measure(context, url, paths, in_two_tabs=options.two_tabs)


if __name__ == "__main__":
    main()
