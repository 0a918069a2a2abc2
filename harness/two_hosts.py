"""A computer and a phone on a network of their own. Run it under `unshare -Urn`, as the computer.

It prints what the phone found, as JSON.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import zxingcpp

from .chromium import chromium
from .player import Player
from .program import Program

COMPUTER, PHONE = "192.168.77.5", "192.168.77.9"
_PIXELS = 4


def ip(*commands: str) -> None:
    subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def scanned(printed: str) -> str:
    """What a camera reads from a dark terminal, where a character is two squares high."""
    lines = [line for line in printed.splitlines() if re.fullmatch("[ ▀▄█]{20,}", line)]
    rows = [[char in lit for char in line] for line in lines for lit in ("▀█", "▄█")]
    image = b"".join(
        bytes(255 if is_lit else 0 for is_lit in row for _ in range(_PIXELS)) * _PIXELS
        for row in rows
    )
    shape = (len(rows) * _PIXELS, len(rows[0]) * _PIXELS)
    (code,) = zxingcpp.read_barcodes(memoryview(image).cast("B", shape))
    return str(code.text)


def be_the_computer() -> None:
    command = ["unshare", "--net", sys.executable, "-m", __spec__.name, "phone"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as phone:
        assert phone.stdout
        phone.stdout.readline()  # It is in a namespace of its own.
        ip(
            "link set lo up",
            f"link add wifi type veth peer name radio netns {phone.pid}",
            f"address add {COMPUTER}/24 dev wifi",
            "link set wifi up",
        )
        with tempfile.TemporaryDirectory() as folder, Program(Path(folder), "--lan") as program:
            assert program.process.stdout
            printed = ""
            while "Whoever has this link" not in printed:
                printed += program.process.stdout.readline() or sys.exit(printed)
            print(phone.communicate(scanned(printed))[0])


def _join_the_network() -> None:
    """Chromium drops its requests when the network changes, so it has to have settled first."""
    # An IPv6 address of its own would appear a second or two later.
    ip("link set lo up", "link set radio addrgenmode none")
    ip(f"address add {PHONE}/24 dev radio", "link set radio up")
    while b"state UP" not in subprocess.check_output(["ip", "link", "show", "radio"]):
        time.sleep(0.05)


def be_the_phone() -> None:
    print(flush=True)
    url = sys.stdin.read()
    _join_the_network()
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 664}, has_touch=True)
        player = Player(page, url.partition("?")[0])
        stranger = page.goto(player.url)
        refusal = [stranger and stranger.status, page.locator("main").inner_text()]
        page.goto(url)
        player.open()
        player.press("Draw", "More", "Copy link")
        found = {
            "url": url,
            "refusal": refusal,
            "counts": player.counts(),
            "is_secure": page.evaluate("isSecureContext"),
            "link": page.get_by_role("textbox", name="Copy this").input_value(),
        }
    print(json.dumps(found))


if __name__ == "__main__":
    be_the_phone() if sys.argv[1:] else be_the_computer()
