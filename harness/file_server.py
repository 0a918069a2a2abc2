"""A plain file server for the built web site, with the faults that real hosts and lines have."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

SUB_PATH = "/games/pyramid/"

_PACKET_BYTES = 1460
_BURST_BYTES = 4 * _PACKET_BYTES
# Goes before the coach's script, and keeps back the message that starts it until a question comes.
_WHEN_ASKED = b"""{
  let start;
  addEventListener("message", (event) => {
    if (event.data.question) return Object.assign(event.data, start);
    start = event.data;
    event.stopImmediatePropagation();
  });
}"""


class Line:
    """A phone's connection. All downloads share it, those of workers too."""

    def __init__(self, bits_a_second: float, delay_seconds: float) -> None:
        self.delay_seconds, self._bytes_a_second = delay_seconds, bits_a_second / 8
        self._free_at, self._turn = 0.0, threading.Lock()

    def carry(self, content: bytes) -> Iterator[bytes]:
        for start in range(0, len(content), _BURST_BYTES):
            burst = content[start : start + _BURST_BYTES]
            with self._turn:
                # Oversleeping must not slow the line, so a burst may follow on from a little ago.
                begins = max(self._free_at, time.monotonic() - 0.005)
                self._free_at = arrives = begins + len(burst) / self._bytes_a_second
            time.sleep(max(arrives - time.monotonic(), 0))
            yield burst


class FileServer(ThreadingHTTPServer):
    """Serves `folder` under a sub-path. Faults go by a file's name, without its folder.

    With `lazy_coach`, the coach's worker starts its Python only when it is first asked something.
    With a `line` it gzips, and lets browsers cache for ten minutes, as GitHub Pages does.
    """

    request_queue_size = 64

    def __init__(
        self, folder: Path, *, port: int = 0, lazy_coach: bool = False, line: Line | None = None
    ) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder, self.lazy_coach, self.line = folder, lazy_coach, line
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.cache_seconds = 600 if line else 0
        self.broken: set[str] = set()
        self.edits: dict[str, Callable[[bytes], bytes]] = {}
        self.held: dict[str, threading.Event] = {}
        self.sent: list[tuple[str, int]] = []

    @contextmanager
    def holding_python(self) -> Iterator[None]:
        """Keep back the script that loads Python, until the block ends."""
        release = self.held["table-worker.js"] = threading.Event()
        try:
            yield
        finally:
            release.set()

    def handle_error(self, *_: object) -> None:
        """A browser that hangs up is no fault."""


@lru_cache(maxsize=64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class _Handler(BaseHTTPRequestHandler):
    server: FileServer
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        server, name = self.server, self.path.partition("?")[0].removeprefix(SUB_PATH)
        path = server.folder / (name or "index.html")
        if release := server.held.get(path.name):
            release.wait()
        if server.line:
            time.sleep(server.line.delay_seconds)
        if not (self.path.startswith(SUB_PATH) and path.is_file()) or path.name in server.broken:
            return self.send_error(404)
        content = server.edits.get(path.name, bytes)(path.read_bytes())
        kind = mimetypes.guess_type(path.name.replace(".xz", ".bin"))[0]
        headers = {
            "Content-Type": kind or "application/octet-stream",
            "Cache-Control": f"max-age={server.cache_seconds}",
        }
        # The service worker checks the hash of what it downloads, so it gets the script as it is.
        is_coach = path.name == "coach-worker.js" and self.headers["Sec-Fetch-Dest"] == "worker"
        if is_coach and server.lazy_coach:
            content, headers["Cache-Control"] = _WHEN_ASKED + content, "no-store"
        if server.line and path.suffix not in (".xz", ".zip", ".png"):
            content, headers["Content-Encoding"] = _gzipped(content), "gzip"
        server.sent.append((path.name, len(content)))
        self.send_response(200)
        for header in (*headers.items(), ("Content-Length", str(len(content)))):
            self.send_header(*header)
        self.end_headers()
        self.wfile.writelines(server.line.carry(content) if server.line else [content])
        return None

    def log_message(self, *_: object) -> None: ...


@contextmanager
def serving(folder: Path, **options: Any) -> Iterator[FileServer]:
    with FileServer(folder, **options) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
