"""The one file is the whole store, and each error's advice works when it is followed."""

import json
import resource
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from harness.client import Client
from harness.program import Program
from harness.seat import Seat
from pyramid_solitaire import Deal
from pyramid_solitaire._server.files import FILE_NAME, uri_of
from pyramid_solitaire._store.errors import StoreError
from tests.support import SAMPLE, SAMPLE_WIN, run, run_as_process, stored_by_release_1


def made_in(folder):
    with Seat(folder) as seat:
        return seat.read("view")["board"]["made"]


def copied_alone(folder, name="copy"):
    (folder / name).mkdir()
    shutil.copy(folder / FILE_NAME, folder / name)
    return folder / name


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=str)
def test_the_file_alone_holds_every_acknowledged_move(tmp_path, stop):
    with Program(tmp_path, "--port", "0") as program, Client(program.url) as client:
        client.open(SAMPLE, moves=SAMPLE_WIN[:3])
        assert made_in(copied_alone(tmp_path, "in play")) == 3
        client.play(SAMPLE_WIN[3:5])
        program.process.send_signal(stop)
        assert "Traceback" not in program.process.communicate(timeout=60)[1]
    assert [path.name for path in tmp_path.glob("*.sqlite3*")] == [FILE_NAME]
    assert made_in(copied_alone(tmp_path)) == 5


def test_a_backup_opens_beside_the_log_that_release_1_left(tmp_path):
    with Seat(tmp_path / "backup") as seat:
        seat.open(SAMPLE, moves=SAMPLE_WIN[:7])
    for keeps_a_log in (False, True):
        if keeps_a_log:
            with closing(sqlite3.connect(tmp_path / "backup" / FILE_NAME)) as connection:
                connection.execute("PRAGMA journal_mode = WAL")
        stored_by_release_1(tmp_path, with_log=True)
        shutil.copy(tmp_path / "backup" / FILE_NAME, tmp_path)
        assert "Played 1" in run("stats", "--data-dir", tmp_path).stdout
        assert made_in(tmp_path) == 7
    assert len(list(tmp_path.glob("*-wal.*.old"))) == 2


def test_a_full_disk_at_the_upgrade_sets_no_log_aside(tmp_path, monkeypatch):
    # Under the limit, Python would cache modules cut short, and no later start could load them.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    stored_by_release_1(tmp_path, with_log=True)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    arguments = ("--no-browser", "--port", "0", "--data-dir", tmp_path)
    refused = run_as_process(
        *arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
    )
    assert ("Saved games are unharmed" in refused.stderr, made_in(tmp_path)) == (True, 1)


@pytest.mark.parametrize("is_restored", [False, True])
def test_the_journal_of_a_crash_is_applied_to_its_own_file_alone(seat, tmp_path, is_restored):
    seat.play(["draw"])
    backup, crashed = copied_alone(tmp_path, "backup"), tmp_path / "crashed"
    for number in range(1, 61):
        seat.open(Deal.numbered(number), moves=["draw"] * 3)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(
            "PRAGMA cache_size = 1; BEGIN; UPDATE games SET cards = zeroblob(9000), uid = random()"
        )
        shutil.copytree(tmp_path, crashed, ignore=shutil.ignore_patterns("backup", "crashed"))
    assert (crashed / f"{FILE_NAME}-journal").exists()
    if is_restored:
        shutil.copy(backup / FILE_NAME, crashed)
    assert made_in(crashed) == (1 if is_restored else 3)


@pytest.mark.parametrize("content", [b"", b"x", b"no database" * 999])
def test_moving_a_damaged_file_away_starts_afresh(tmp_path, content):
    path = stored_by_release_1(tmp_path, with_log=True)
    path.write_bytes(content)
    with pytest.raises(StoreError, match="move it away to start afresh"):
        made_in(tmp_path)
    path.rename(tmp_path / "damaged")
    assert made_in(tmp_path) == 0


def test_damage_that_only_the_integrity_check_sees_is_refused(seat, tmp_path):
    seat.play(["draw"])
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(
            "PRAGMA writable_schema = ON; DELETE FROM sqlite_master WHERE name = 'quickest_wins'"
        )
    with pytest.raises(StoreError, match="integrity check"):
        made_in(tmp_path)


@pytest.mark.parametrize(
    "harm",
    [
        lambda folder, _: shutil.rmtree(folder),
        lambda folder, _: (folder / FILE_NAME).write_bytes(b""),
        lambda folder, backup: shutil.copy(backup, folder),
    ],
    ids=["deleted", "emptied", "restored"],
)
def test_no_move_is_taken_while_the_file_is_gone_and_either_advice_works(tmp_path, harm):
    folder = tmp_path / "games"
    with Seat(folder) as seat:
        seat.play(["draw"])
        older = shutil.copy(folder / FILE_NAME, tmp_path)
        before = seat.play(["draw"])
        shutil.copytree(folder, tmp_path / "kept")
        harm(folder, older)
        for refused in (seat.attempt("move", move="draw"), seat.post("/_api/export", json={})):
            assert (refused.status_code, "Put it back" in refused.text) == (507, True)
        assert seat.read("view") == before
        assert made_in(folder) < 2
        shutil.copy(tmp_path / "kept" / FILE_NAME, folder)
        assert seat.play(["draw"])["board"]["made"] == 3


def test_a_move_waits_only_so_long_for_another_program(seat, tmp_path):
    seat.play(["draw"])
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.executescript("BEGIN; SELECT * FROM games")
        assert "Close it and try again" in seat.attempt("move", move="draw").text
    assert seat.play(["draw"])["board"]["made"] == 2


@pytest.mark.parametrize("with_log", [False, True])
def test_stats_reads_an_earlier_format_and_changes_nothing(tmp_path, with_log):
    path = stored_by_release_1(tmp_path, with_log=with_log)
    before = path.read_bytes()
    found = json.loads(run("stats", "--json", "--data-dir", tmp_path).stdout)["rule_sets"]
    assert ([each["won"] for each in found], path.read_bytes()) == ([1, 0], before)


def test_an_error_that_is_not_damage_is_not_called_damage(seat):
    with (
        pytest.raises(StoreError, match="Saved games are unharmed"),
        seat.table.database.reading() as connection,
    ):
        connection.execute("SELECT FROM")


def test_a_windows_share_is_addressed_with_no_host():
    assert uri_of(PureWindowsPath(r"\\nas\games\a b"), "q") == "file:////nas/games/a%20b?q"
    assert uri_of(PureWindowsPath(r"C:\games\a#b"), "q") == "file:///C:/games/a%23b?q"
