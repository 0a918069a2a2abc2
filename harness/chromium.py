"""Starts Chromium."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, BrowserType, sync_playwright

from .browsers import installed

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright, closing(launch(playwright.chromium, *flags)) as browser:
        yield browser


def launch(kind: BrowserType, *flags: str) -> Browser:
    return kind.launch(executable_path=installed("chromium"), args=[*QUIET, *flags])


def profile_in(folder: Path, kind: BrowserType, locale: str = "en-GB") -> BrowserContext:
    """A browser of its own. Unlike a private window, it keeps files and compiled code."""
    return kind.launch_persistent_context(
        folder, executable_path=installed("chromium"), args=QUIET, locale=locale
    )
