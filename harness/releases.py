"""Earlier and later versions of the web site, and moving an installed one from each to the next."""

import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from .file_server import FileServer
from .player import Player
from .site import IS_INSTALLED, until

LAST_RELEASE = "2061ebd"

_ROOT = Path(__file__).parent.parent
_IS_WAITING = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update().catch(() => {});
  return Boolean(registration.waiting);
}"""
# The last release marks its page in another way while Python loads.
_IS_LOADED = "body:not([data-preview], [data-loading], [data-busy]) [data-made]"
_MOST_RELOADS = 4


def build_last_release(target: Path) -> None:
    """It takes this repository's history, and today's tools."""
    archive = subprocess.check_output(["git", "archive", LAST_RELEASE], cwd=_ROOT)
    source = target.with_name(f"{target.name}-source")
    with tarfile.open(fileobj=BytesIO(archive)) as packed:
        packed.extractall(source, filter="data")
    for tools in (".venv", "node_modules"):
        (source / tools).symlink_to(_ROOT / tools)
    own_code = os.environ | {"PYTHONPATH": str(source / "src")}
    command = [sys.executable, "-m", "tools.build_site", str(target)]
    subprocess.run(command, cwd=source, env=own_code, check=True)
    shutil.rmtree(source)


def version_of(page: Page) -> str:
    return (page.locator("script[type=module]").get_attribute("src") or "").partition("/")[0]


def update_by_reloading(
    context: BrowserContext, server: FileServer, versions: Sequence[Path]
) -> list[int]:
    """Install the first version, and move through the rest with a draw after every reload.

    Returns the reloads that each took once it was waiting. Raises if a page is ever dead.
    """
    player, reloads, draws = Player(context.new_page(), server.url), [], 0
    page = player.page

    def play_on() -> None:
        nonlocal draws
        page.locator(_IS_LOADED).wait_for()
        page.keyboard.press("d")
        draws += 1
        page.locator(f"[data-made='{draws}']").wait_for()

    server.folder = versions[0]
    page.goto(f"{server.url}?deal=1&redeals=unlimited")
    play_on()
    until(page, IS_INSTALLED)
    # A new version waits only for a page that the last one has served.
    page.reload()
    play_on()
    for server.folder in versions[1:]:
        (wanted,) = server.folder.glob("v-*")
        until(page, _IS_WAITING)
        reloads.append(0)
        while version_of(page) != wanted.name:
            reloads[-1] += 1
            assert reloads[-1] <= _MOST_RELOADS, f"{wanted.name} never took over."
            page.goto(server.url, wait_until="commit")
            play_on()
    return reloads
