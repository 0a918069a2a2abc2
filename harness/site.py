"""The built web site in a browser: a quick start for it, and a way into what it has stored."""

import base64
import json
import lzma
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, Route

from pyramid_solitaire._table import door

from .client import Client
from .file_server import SUB_PATH, serving
from .player import Player
from .seat import Seat, Unsynced

_SOURCES = Path(__file__).parent.parent / "site"
# Beside the site's own files, none of which refers to it.
_SHARED = "shared"
_PATIENCE_SECONDS = 120
IS_INSTALLED = "async () => (await navigator.serviceWorker.ready).active.state === 'activated'"


def until(page: Page, condition: str) -> None:
    """Wait for a function in JavaScript to give a true value. It may be asynchronous."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not page.evaluate(condition):
        assert time.monotonic() < deadline, condition
        page.wait_for_timeout(50)


def take_snapshot(browser: Browser, folder: Path) -> None:
    """Visit the site in `folder`, and leave there what the browser made to start it quickly."""
    (version,) = folder.glob("v-*")
    kept = f"caches.match('{version.name}/kept/python.snapshot')"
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
        download.value.save_as(folder / _SHARED / "python.snapshot")
        checksum = page.evaluate(f"async () => (await {kept}).headers.get('Checksum')")
    (folder / _SHARED / "checksum").write_text(checksum)
    for packed in version.glob("*.xz"):
        (folder / _SHARED / packed.stem).write_bytes(lzma.decompress(packed.read_bytes()))


def seed_snapshot(context: BrowserContext, url: str) -> None:
    """Give a browser what `take_snapshot` left, so that its first start is a quick one."""
    script = """async ([site, shared]) => {
      const get = async (name) => {
        const response = await fetch(site + name, { cache: "no-store" });
        if (!response.ok) throw new Error("No snapshot of this site has been taken.");
        return response;
      };
      const [version] = (await (await get("")).text()).match(/v-[0-9a-f]{12}/);
      const cache = await caches.open(`${site} ${version}`);
      const checksum = await (await get(`${shared}/checksum`)).text();
      for (const name of ["python.snapshot", "pyodide.wasm", "python.zip", "solver.wasm"]) {
        const { body, headers } = await get(`${shared}/${name}`);
        const kept = new Response(body, { headers: [...headers, ["Checksum", checksum]] });
        await cache.put(`${site}${version}/kept/${name}`, kept);
      }
    }"""
    with context.new_page() as page:
        page.goto(elsewhere(url))
        page.evaluate(script, [url, _SHARED])


def elsewhere(url: str) -> str:
    """Return an address outside the sub-path, where the service worker has no say."""
    return url.removesuffix(SUB_PATH) + "/elsewhere"


def _answer_with(script: Path, route: Route) -> None:
    route.fulfill(path=script)


class Stored:
    """The site's database in one browser, read and written as another tab would."""

    def __init__(self, context: BrowserContext, url: str) -> None:
        self._page: Page = context.new_page()
        for source in (_SOURCES / "workers/shelf.js", _SOURCES / "storage.js"):
            self._page.route(f"**/{source.name}", partial(_answer_with, source))
        self._page.goto(elsewhere(url))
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
        self._write_about({"edition": {"name": "1,2,3", "size": len(content)}})

    def write_sample(self, sample: Path) -> None:
        """Store just what a browser held: a file's bytes, and all that is about them."""
        kept = json.loads(sample.read_bytes())
        self.write(lzma.decompress(base64.b64decode(kept["blocks_as_xz"])))
        self._write_about(kept["about"])

    def _write_about(self, records: dict[str, object]) -> None:
        script = """([site, records]) => new Promise((done) => {
          indexedDB.open(`pyramid ${site}`, 1).onsuccess = ({ target }) => {
            const about = target.result.transaction("about", "readwrite").objectStore("about");
            for (const [key, record] of Object.entries(records)) about.put(record, key);
            about.transaction.oncomplete = () => done();
          };
        })"""
        self._page.evaluate(script, [SUB_PATH, records])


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
