"""Starts Chromium."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser, sync_playwright

from .browsers import installed

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = installed("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=[*QUIET, *flags])
        with closing(browser):
            yield browser
