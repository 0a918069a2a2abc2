import resource
import sqlite3

from harness.client import Client
from harness.crashes import survive_kills
from harness.program import Program
from pyramid_solitaire._server.files import DataFile
from tests.support import run


def test_no_acknowledged_move_is_lost_to_kill_9(tmp_path, sample_size):
    """`python -m benchmarks.durability` runs 200 rounds."""
    rounds = sample_size(2, 8)
    assert survive_kills(tmp_path, rounds) >= rounds


def test_a_second_pyramid_on_the_same_folder_is_turned_away(tmp_path):
    with Program(tmp_path, "--port", "0") as first, Client(first.url) as client:
        second = run("--no-browser", "--port", "0", "--data-dir", tmp_path)
        assert (second.returncode, f"already running at {first.url}" in second.stderr) == (1, True)
        assert client.play(["draw"])["board"]["made"] == 1


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(
    client, table, monkeypatch
):
    # A module first imported under the limit would be cached cut short.
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    before = client.play(["draw"])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
    try:
        refused = client.post("/_api/move", json={"revision": before["revision"], "move": "draw"})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (refused.status_code, "not full or read-only" in refused.text) == (507, True)
    assert client.read("view") == before
    assert client.play(["draw"])["board"]["made"] == 2
    with table.database.reading() as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"


def test_a_database_turned_read_only_refuses_the_move(client, tmp_path, monkeypatch):
    before = client.play(["draw"])
    address = f"{(tmp_path / 'pyramid.sqlite3').as_uri()}?mode=ro"
    monkeypatch.setattr(DataFile, "connect", lambda *_, **__: sqlite3.connect(address, uri=True))
    refused = client.attempt("move", move="draw")
    assert (refused.status_code, "readonly database" in refused.text) == (507, True)
    assert client.read("view") == before


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    refused = run("--no-browser", "--port", "0", "--data-dir", tmp_path / "file/games")
    assert (refused.returncode, f"Cannot save to {tmp_path}" in refused.stderr) == (1, True)
