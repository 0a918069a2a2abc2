"""`scripts/site`."""

import shutil
import subprocess

import httpx
import pytest

from tests.support import ROOT


@pytest.fixture
def checkout(built_site, tmp_path):
    """Holds the real script and command. Setting up only takes notes, and building only links."""
    root = tmp_path / "checkout"
    for folder in ("scripts", "tools"):
        (root / folder).mkdir(parents=True)
    (root / ".venv").symlink_to(ROOT / ".venv")
    shutil.copy(ROOT / "scripts/site", root / "scripts")
    for name in ("setup", "setup-node"):
        (root / "scripts" / name).write_text(f'#!/bin/sh\necho {name} "$@" >>set-up\n')
        (root / "scripts" / name).chmod(0o755)
    for module in ("site_licences", "site_openings", "write_protocol"):
        shutil.copy(ROOT / f"tools/{module}.py", root / "tools")
    command = (ROOT / "tools/build_site.py").read_text(encoding="utf-8")
    linking = f"build = lambda folder: folder.symlink_to({str(built_site)!r})\nif __name__"
    (root / "tools/build_site.py").write_text(command.replace("if __name__", linking), "utf-8")
    return root


def test_the_script_sets_up_builds_and_serves(checkout, tmp_path):
    command = [checkout / "scripts/site", "public", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            page = httpx.get(process.stdout.readline().split()[-1], trust_env=False)
        finally:
            process.terminate()
    assert (tmp_path / "set-up").read_text().splitlines() == ["setup site", "setup-node"]
    assert page.text == (tmp_path / "public/index.html").read_text(encoding="utf-8")
    assert "Pyodide" in (tmp_path / "public/licences.txt").read_text(encoding="utf-8")
