"""Starts Chromium."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from .browsers import installed

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = installed("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=[*QUIET, *flags])
        with closing(browser):
            yield browser


def profile_in(folder: Path, like: Browser) -> BrowserContext:
    """Another browser. Unlike a private window, it keeps compiled code between visits."""
    return like.browser_type.launch_persistent_context(
        folder, executable_path=installed("chromium"), args=QUIET
    )
