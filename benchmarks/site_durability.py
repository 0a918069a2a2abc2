"""50 kills of the whole browser at random moments in play on the web site."""

from harness.browser_crashes import survive_browser_kills
from harness.file_server import serving
from tools.build_site import build

from .report import report, scratch_folder

if __name__ == "__main__":
    with scratch_folder() as folder:
        build(folder / "site")
        with serving(folder / "site") as server:
            shown = survive_browser_kills(server, folder, 50)
    report("Moves shown over 50 kills, none lost", shown, "")
