import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from harness.client import Client
from harness.program import Program
from pyramid_solitaire import Deal
from pyramid_solitaire._cli import play
from tests.support import SAMPLE, SAMPLE_WIN, run, stored_by_release_1


def test_help_version_and_deal():
    assert "deal" in run("--help").stdout
    assert run("--version").stdout.startswith("pyramid 1.")
    assert run("deal", "7").stdout.replace("Stock:", "").split() == list(Deal.numbered(7).cards)
    refused = run("deal", "0")
    assert (refused.returncode, "1 to 999,999,999" in refused.stderr) == (2, True)


def test_the_game_survives_kill_9_and_ctrl_c_is_clean(tmp_path):
    with Program(tmp_path, "--port", "0") as program, Client(program.url) as client:
        before = client.open(SAMPLE, moves=SAMPLE_WIN[:5])
    with Program(tmp_path, "--port", "0") as program, Client(program.url) as client:
        assert client.read("view") == before
        program.process.send_signal(signal.SIGINT)
        errors = program.process.communicate()[1]
        assert (program.process.returncode, "Traceback" in errors) == (0, False)


def test_a_busy_default_port_gives_way_and_a_chosen_one_is_an_error(monkeypatch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(play, "DEFAULT_PORT", port)
        with play.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != port
        refused = run("--port", str(port), "--data-dir", str(tmp_path))
    assert (refused.returncode, f"port {port}" in refused.stderr) == (2, True)


def test_the_browser_is_given_the_url(monkeypatch, tmp_path, capsys):
    opened = []
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr("webbrowser.open", opened.append)
    play.open_browser("http://127.0.0.1:1/")
    assert opened == ["http://127.0.0.1:1/"]
    assert "No browser could be opened" in capsys.readouterr().err


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def scramble_pages(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xa5" * (len(content) - 4096))


@pytest.mark.parametrize(
    ("harm", "advice"),
    [
        (lambda path: path.write_text("not a database at all"), "damaged"),
        (lambda path: path.write_text("x"), "damaged"),
        (scramble_pages, "damaged"),
        (lambda path: execute(path, "UPDATE bookmarks SET line = 'Kh Kh'"), "does not replay"),
        (lambda path: execute(path, "PRAGMA application_id = 5"), "not a Pyramid database"),
        (lambda path: execute(path, "PRAGMA user_version = 999"), "newer version"),
    ],
)
def test_a_damaged_or_newer_database_is_left_alone(seat, tmp_path, harm, advice):
    seat.play(["draw"])
    path = tmp_path / "pyramid.sqlite3"
    harm(path)
    before = path.read_bytes()
    refused = run("play", "--no-browser", "--port", "0", "--data-dir", str(tmp_path))
    assert refused.returncode == 1
    assert advice in refused.stderr
    assert "--data-dir" in refused.stderr
    assert path.read_bytes() == before


@pytest.mark.parametrize("harm", [scramble_pages, lambda path: path.write_bytes(b"")])
def test_the_log_that_a_kill_leaves_beside_a_damaged_database_is_left_alone(tmp_path, harm):
    path = stored_by_release_1(tmp_path, with_log=True)
    harm(path)
    files = [path, tmp_path / "pyramid.sqlite3-wal"]
    before = [file.read_bytes() for file in files]
    assert "damaged" in run("--no-browser", "--port", "0", "--data-dir", tmp_path).stderr
    assert [file.read_bytes() for file in files] == before


def test_a_built_wheel_plays_from_any_folder_and_runs_the_strategy_examples(tmp_path, pytestconfig):
    wheels, site = tmp_path / "wheels", tmp_path / "site"
    python = [sys.executable, "-m"]
    build = ["build", "--wheel", "--no-isolation", "-o", wheels, pytestconfig.rootpath]
    subprocess.run([*python, *build], check=True, capture_output=True)
    install = ["pip", "install", "--no-deps", "--no-index", "--target", site, *wheels.iterdir()]
    subprocess.run([*python, *install], check=True, capture_output=True)
    (page,) = site.glob("**/index.html")
    page.write_text(page.read_text(encoding="utf-8") + "installed", encoding="utf-8")
    env = os.environ | {"PYTHONPATH": str(site)}
    with Program(tmp_path, "--port", "0", env=env) as program, Client(program.url) as client:
        assert client.get("/").text.endswith("installed")
        assert client.write("hint")["moves"]
        assert client.get("/static/art/cards.svg").status_code == 200
    assert (site / "bin" / "pyramid").exists()
    lesson = [*python, "doctest", "-v", pytestconfig.rootpath / "docs/strategies.md"]
    taught = subprocess.run(lesson, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (taught.returncode, "17 passed" in taught.stdout) == (0, True), taught.stdout
    assert (site / "pyramid_solitaire/gym/__init__.py").exists()
