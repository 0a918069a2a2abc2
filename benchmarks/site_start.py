"""How soon the web site can be played on a phone's line: 4 Mbit/s, with 80 ms of delay."""

import statistics
import time
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext

from harness.chromium import profile_in
from harness.file_server import FileServer, Line, serving
from harness.site import IS_INSTALLED, until

from .report import report, scratch_folder

VISITS = 5
LINKS = {
    "a link to Relaxed": "?deal=7&redeals=2&goal=pyramid",
    "a link to Apophis": "?deal=7&game=apophis&redeals=unlimited",
}

# When the cards are first painted, when a draw made at that moment is, and when Python takes over.
_WATCH = """{
  window.times = {};
  const watched = ["data-made", "data-loading", "data-busy"];
  const note = (what) => {
    if (what in times) return;
    times[what] = null;
    requestAnimationFrame(() => setTimeout(() => {
      times[what] = performance.now();
      if (what === "table") document.getElementById("draw").click();
    }));
  };
  new MutationObserver(() => {
    const { made } = document.getElementById("table")?.dataset ?? {};
    if (made === undefined) return;
    note("table");
    if ((window.first ??= made) !== made) note("move");
    if (times.move && document.querySelector("body:not([data-loading], [data-busy])")) note("all");
  }).observe(document, { subtree: true, attributeFilter: watched });
}"""

Times = dict[str, float]


def _visit(context: BrowserContext, url: str, slowdown: int, wait_for: str) -> Times:
    with context.new_page() as page:
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.add_init_script(_WATCH)
        page.goto(url, wait_until="commit")
        page.wait_for_function(f"() => window.times?.{wait_for}", polling=200, timeout=120_000)
        times: Times = page.evaluate("times")
        if wait_for == "all":
            until(page, IS_INSTALLED)
            time.sleep(2)
        return times


def _visits(
    browser: Browser, urls: Sequence[str], slowdown: int, wait_for: str, locale: str = "en-GB"
) -> list[Times]:
    """Open each in turn, in a browser that has never seen the site."""
    with scratch_folder() as folder, profile_in(folder, browser.browser_type, locale) as context:
        # A browser that has only just been started is still busy with that.
        time.sleep(2)
        return [_visit(context, url, slowdown, wait_for) for url in urls]


def _median(visits: Sequence[Times], what: str) -> float:
    return statistics.median(visit[what] for visit in visits)


def _report_visits(title: str, visits: Sequence[Times]) -> None:
    report(f"{title}: table", _median(visits, "table"), "ms")
    report("  first move shown", _median(visits, "move"), "ms")
    report("  that, over the table's", _median(visits, "move") / _median(visits, "table"), "times")
    report("  Python has taken over", _median(visits, "all"), "ms")


def _report_download(server: FileServer) -> None:
    names = [name for name, _ in server.sent]
    early = server.sent[: names.index("table-worker.js")]
    report("Sent before Python is asked for", sum(size for _, size in early) / 1000, "KB")
    report("Sent in a whole first visit", sum(size for _, size in server.sent) / 1e6, "MB")


def measure_start(browser: Browser, site: Path, slowdown: int) -> None:
    print(f"On 4 Mbit/s with 80 ms of delay, medians of {VISITS}")
    with serving(site, line=Line(4e6, 0.08)) as server:
        first, later, linked = list[Times](), list[Times](), dict[str, list[Times]]()
        for round_number in range(VISITS):
            visits = _visits(browser, [server.url] * 3, slowdown, "all")
            first.append(visits[0])
            later.append(visits[-1])
            if round_number == 0:
                _report_download(server)
            linked.setdefault("a browser in German", []).extend(
                _visits(browser, [server.url], slowdown, "move", "de")
            )
            for title, query in LINKS.items():
                linked.setdefault(title, []).extend(
                    _visits(browser, [server.url + query], slowdown, "move")
                )
    report("The German catalogue", max(n for f, n in server.sent if f == "de.js") / 1000, "KB")
    _report_visits("First visit", first)
    for title, visits in linked.items():
        report(f"First visit by {title}: first move shown", _median(visits, "move"), "ms")
        ratio = _median(visits, "move") / _median(first, "table")
        report("  that, over a first visit's table", ratio, "times")
    _report_visits("Return visit", later)
