"""Drives WebKitGTK, the nearest engine to Safari's on Linux, over WebDriver on a virtual screen."""

import math
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx

from .driven import DrivenPage

IS_INSTALLED = all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_PIXELS = 10


class WebKit(DrivenPage):
    def __init__(self, driver: httpx.Client) -> None:
        self._driver, self._session = driver, "/session"
        self._pointed = (math.inf, math.inf)
        patient = {"alwaysMatch": {"timeouts": {"script": 60_000}}}
        self._session += f"/{self._send('', capabilities=patient)['sessionId']}"

    def open(self, url: str) -> None:
        self._send("/url", url=url)

    def close(self) -> None:
        self._driver.delete(self._session)

    def _text_of(self, promise: str) -> str:
        return str(self._send("/execute/sync", script=f"return {promise}", args=[]))

    def _perform(self, mouse: dict[str, Any]) -> None:
        # WebKit counts quick clicks on one spot by itself, whatever the driver has let go of.
        point = mouse["actions"][0]["x"], mouse["actions"][0]["y"]
        if math.dist(point, self._pointed) < _DOUBLE_CLICK_PIXELS:
            time.sleep(_DOUBLE_CLICK_SECONDS)
        self._pointed = point
        self._send("/actions", actions=[mouse])
        self._driver.delete(f"{self._session}/actions")

    def _send(self, path: str, **body: Any) -> Any:
        answer = self._driver.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


@contextmanager
def webkit(home: Path) -> Iterator[WebKit]:
    with ExitStack() as running:

        def start(*command: str, **options: Any) -> subprocess.Popen[str]:
            process = running.enter_context(subprocess.Popen(command, text=True, **options))
            running.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        assert screen.stdout
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        display = f":{screen.stdout.readline().strip()}"
        settings = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        # Drawing through an imitation of a graphics card is slow.
        settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        # A visit is too short to repay optimising its WebAssembly.
        settings["JSC_useOMGJIT"] = "0"
        start("WebKitWebDriver", f"--port={port}", env=settings)
        address = f"http://127.0.0.1:{port}"
        driver = running.enter_context(httpx.Client(base_url=address, timeout=90, trust_env=False))
        for _ in range(300):
            with suppress(httpx.ConnectError):
                driver.get("/status")
                break
            time.sleep(0.1)
        page = WebKit(driver)
        running.callback(page.close)
        yield page
