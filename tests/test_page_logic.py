"""Runs the page's own tests, which lie beside its features and need no browser."""

import re
import subprocess

from pyramid_solitaire._page import PAGE
from tests.support import ROOT


def test_the_pages_logic_in_node():
    files = sorted([*PAGE.rglob("*.test.js"), *(ROOT / "site").rglob("*.test.js")])
    command = [ROOT / "scripts/node", "node", "--test", "--test-isolation=none", *files]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert int(re.search(r"pass (\d+)", ran.stdout)[1]) >= len(files) > 0
