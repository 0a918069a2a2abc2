"""Drives a stock Firefox over WebDriver BiDi. Playwright can drive only its own patched build."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from .driven import DrivenPage

_PREFERENCES = {
    # Loopback skips the proxy, and everything else stops at a closed port on this machine.
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 1,
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    # A visit is too short to repay optimising its WebAssembly, or keeping spare processes.
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    "extensions.webextensions.remote": False,
}


class Firefox(DrivenPage):
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, url: str) -> None:
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _text_of(self, promise: str) -> str:
        target = {"context": self._tab}
        answer = self._send("script.evaluate", expression=promise, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return str(answer["result"]["value"])

    def _perform(self, mouse: dict[str, Any]) -> None:
        self._send("input.performActions", context=self._tab, actions=[mouse])
        self._send("input.releaseActions", context=self._tab)

    def _send(self, method: str, **params: Any) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=60))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def firefox(profile: Path) -> Iterator[Firefox]:
    find = [sys.executable, "-m", "harness.browsers", "firefox", "--print"]
    program = subprocess.check_output(find, text=True).strip()
    profile.mkdir()
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--profile", str(profile), "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            address = next(m[0] for line in process.stderr if (m := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
