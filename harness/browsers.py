"""Finds a browser. Run as a module with its name, it exits 1 if there is none."""

import os
import shutil
import sys

from playwright.sync_api import sync_playwright

_COMMANDS = {
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}


def installed(name: str) -> str | None:
    """The one named by $CHROMIUM or $FIREFOX, or else one on the PATH."""
    commands = (os.environ.get(name.upper(), ""), *_COMMANDS[name])
    return next(filter(None, map(shutil.which, commands)), None)


def _downloaded(name: str) -> str | None:
    with sync_playwright() as playwright:
        return shutil.which(playwright[name].executable_path)


if __name__ == "__main__":
    found = installed(sys.argv[1]) or _downloaded(sys.argv[1])
    if found and "--print" in sys.argv:
        print(found)
    sys.exit(0 if found else 1)
