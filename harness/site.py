"""The built web site on a plain file server, and a way into what it has stored."""

import base64
import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page

from pyramid_solitaire._table import door

from .client import Client
from .player import Player
from .seat import Seat, Unsynced

SUB_PATH = "/games/pyramid/"
_SHELF = Path(__file__).parent.parent / "site/workers/shelf.js"
# Beside the site's own files, none of which refers to it.
_SNAPSHOT = "shared.snapshot"
_PATIENCE_SECONDS = 120
# Goes before the coach's script, and keeps back the message that starts it until a question comes.
_WHEN_ASKED = b"""{
  let start;
  addEventListener("message", (event) => {
    if (event.data.question) return Object.assign(event.data, start);
    start = event.data;
    event.stopImmediatePropagation();
  });
}"""


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class FileServer(ThreadingHTTPServer):
    """Serves `folder` under a sub-path, with no special headers. Names in `broken` fail.

    With `lazy_coach`, the coach's worker starts its Python only when it is first asked something.
    """

    def __init__(
        self, folder: Path, *, port: int = 0, compressing: bool = False, lazy_coach: bool = False
    ) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder, self.compressing, self.lazy_coach = folder, compressing, lazy_coach
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.broken: set[str] = set()
        self.sent: list[tuple[str, int]] = []

    def handle_error(self, *_: object) -> None:
        """A browser that hangs up is no fault."""


class _Handler(SimpleHTTPRequestHandler):
    server: FileServer

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        # The service worker checks the hash of what it downloads, so it gets the script as it is.
        is_coach = path.name == "coach-worker.js" and self.headers["Sec-Fetch-Dest"] == "worker"
        if not (is_coach and self.server.lazy_coach):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(_WHEN_ASKED + path.read_bytes())
        return None

    def translate_path(self, path: str) -> str:
        name = path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        is_served = path.startswith(SUB_PATH) and Path(name).name not in self.server.broken
        return str(self.server.folder / (name if is_served else "missing"))

    def copyfile(self, source: Any, outputfile: Any) -> None:
        path = Path(source.name)
        self.server.sent.append((path.name, len(_gzipped(path)) if self.server.compressing else 0))
        super().copyfile(source, outputfile)

    def log_message(self, *_: object) -> None: ...


@contextmanager
def serving(folder: Path, **options: Any) -> Iterator[FileServer]:
    with FileServer(folder, **options) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def until(page: Page, condition: str) -> None:
    """Wait for a function in JavaScript to give a true value. It may be asynchronous."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not page.evaluate(condition):
        assert time.monotonic() < deadline, condition
        page.wait_for_timeout(50)


def take_snapshot(browser: Browser, folder: Path) -> None:
    """Visit the site in `folder`, and leave there the snapshot of Python that the browser made."""
    (version,) = folder.glob("v-*")
    kept = f"caches.match('{version.name}/python.snapshot')"
    with (
        serving(folder, lazy_coach=True) as server,
        browser.new_context(reduced_motion="reduce", service_workers="block") as context,
    ):
        page = context.new_page()
        Player(page, server.url).open()
        until(page, f"async () => Boolean(await {kept})")
        with page.expect_download() as download:
            page.evaluate(f"""async () => {{
              const href = URL.createObjectURL(await (await {kept}).blob());
              Object.assign(document.createElement("a"), {{ href, download: "snapshot" }}).click();
            }}""")
        download.value.save_as(folder / _SNAPSHOT)


def seed_snapshot(context: BrowserContext, url: str) -> None:
    """Give a browser what `take_snapshot` left, so that its first start is a quick one."""
    script = """async ([site, snapshot]) => {
      const [version] = (await (await fetch(site)).text()).match(/v-[0-9a-f]{12}/);
      const memory = await fetch(site + snapshot, { cache: "no-store" });
      if (!memory.ok) throw new Error("No snapshot of this site has been taken.");
      const cache = await caches.open(`${site} ${version}`);
      await cache.put(`${site}${version}/python.snapshot`, memory);
    }"""
    with context.new_page() as page:
        page.goto(_elsewhere(url))
        page.evaluate(script, [url, _SNAPSHOT])


def _elsewhere(url: str) -> str:
    """Return an address outside the sub-path, where the service worker has no say."""
    return url.removesuffix(SUB_PATH) + "/elsewhere"


class Stored:
    """The site's database in one browser, read and written as another tab would."""

    def __init__(self, context: BrowserContext, url: str) -> None:
        self._page: Page = context.new_page()
        self._page.route("**/shelf.js", lambda route: route.fulfill(path=_SHELF))
        self._page.goto(_elsewhere(url))
        script = """async (site) => {
          window.shelf = await (await import("./shelf.js")).Shelf.open(site);
        }"""
        self._page.evaluate(script, SUB_PATH)

    def read(self) -> bytes:
        return base64.b64decode(self._page.evaluate("async () => (await shelf.load()).toBase64()"))

    def write(self, content: bytes) -> bool:
        """False if it has changed since it was read."""
        script = """(text) => {
          const file = Uint8Array.fromBase64(text), blocks = new Map();
          for (let n = 0; n * 4096 < file.length; n++)
            blocks.set(n, file.slice(n * 4096, (n + 1) * 4096));
          return shelf.store(blocks, file.length);
        }"""
        return bool(self._page.evaluate(script, base64.b64encode(content).decode()))

    def write_as_release_2(self, content: bytes) -> None:
        """Store it with an edition that lists no changes, as storage 1 did."""
        self.write(content)
        script = """([site, size]) => new Promise((done) => {
          indexedDB.open(`pyramid ${site}`, 1).onsuccess = ({ target }) => {
            const about = target.result.transaction("about", "readwrite").objectStore("about");
            about.put({ name: "1,2,3", size }, "edition").transaction.oncomplete = () => done();
          };
        })"""
        self._page.evaluate(script, [SUB_PATH, len(content)])


class SiteSeat(Seat):
    """A client at the same table as the site's pages, once it has been told of their browser."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._file, self._is_used = Unsynced(folder), False
        self._stored: Stored | None = None

    def share_with(self, context: BrowserContext, url: str) -> None:
        self._stored = Stored(context, url)
        if self._is_used:
            self._stored.write(self._file.path.read_bytes())

    # A page may have moved since, so these cannot go straight to the table as a seat's do.
    revision, play = Client.revision, Client.play

    def _knock(self, name: str, body: bytes) -> door.Reply:
        self._is_used = True
        while self._stored:
            before = self._stored.read()
            self._file.path.write_bytes(before)
            self.table.take_up(self._file.open())
            reply, after = super()._knock(name, body), self._file.path.read_bytes()
            if after == before or self._stored.write(after):
                return reply
        return super()._knock(name, body)
