"""No input, and no mishap, ends in a traceback or a hang."""

import itertools
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection
from importlib.metadata import distributions
from pathlib import Path

import httpx
import pytest

import pyramid_solitaire
from harness.client import Client
from harness.program import PYRAMID, Program
from pyramid_solitaire import Card, Deal, Game, Move, PyramidError, Rules, read_deals
from pyramid_solitaire._cli import options, play
from tests.support import DATA, ROOT, SAMPLE, SAMPLE_LOSS, run, run_as_process
from tools.lowest_versions import lowest_versions


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Game(7).play(None),
        lambda: Game(7).position.play(5),
        lambda: Game(7, moves=None),
        lambda: Game(7).seek(10**5000),
        lambda: Game(10**5000),
        lambda: Game([10**5000]),
        lambda: Card(5),
        lambda: Card([]),
        lambda: Move.parse(None),
        lambda: Move("pair", None),
        lambda: Move([], ()),
        lambda: Deal([1] * 52),
        lambda: Deal([[]] * 52),
        lambda: Deal(None),
        lambda: Deal(itertools.repeat("7c")),
        lambda: SAMPLE.place_of(None),
        lambda: Rules.parse(None),
        lambda: Rules(redeals=10**5000),
    ],
)
def test_a_value_of_the_wrong_kind_is_a_pyramid_error(mistake):
    with pytest.raises(PyramidError):
        mistake()


def test_every_public_name_loads_and_no_other():
    public = [name for name in dir(pyramid_solitaire) if not name.startswith("__")]
    assert [getattr(pyramid_solitaire, name).__name__ for name in public] == sorted(
        pyramid_solitaire.__all__
    )
    assert not any(hasattr(pyramid_solitaire, name) for name in ("Searcher", "TYPE_CHECKING"))


def test_a_run_of_combining_marks_is_never_normalised_whole(monkeypatch):
    lengths = []
    monkeypatch.setattr("unicodedata.normalize", lambda _, text: lengths.append(len(text)) or text)
    with pytest.raises(PyramidError, match="No cards"):
        read_deals("title " + "\u0301\u0316" * 4000)
    assert max(lengths) <= 64


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve"], "Missing argument"),
        (["stats", "--data-dir", "~nobodyx/a"], "no home folder for '~nobodyx/a'"),
        (["solve", "7", "--seconds", "nan"], "--seconds"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    done = run(*arguments)
    assert (done.returncode, cause in done.stderr, done.stdout) == (2, True, "")


def test_a_console_without_suits_gets_letters():
    arguments = ("review", DATA / "typed/ok-layout.txt", "--moves", " ".join(SAMPLE_LOSS))
    printed = run_as_process(*arguments, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout
    assert ("2d with Jh." in printed, "?" in printed) == (True, False)


def test_ctrl_c_during_the_first_imports_is_quiet():
    program = """
import runpy, sys
class Interrupting:
    def find_spec(self, name, *_):
        if name.startswith("pyramid_solitaire._e") or name in ("click", "typing", "dataclasses"):
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
runpy.run_module("pyramid_solitaire", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")


def test_ctrl_c_ends_an_import_quietly(tmp_path):
    whole = json.loads((DATA / "format-1.export").read_bytes())
    whole["games"] = [whole["games"][0] | {"uid": f"{n:032x}"} for n in range(10_000)]
    with Program(tmp_path, "--port", "0") as program, Client(program.url) as client:
        client.read("view")
        asked = itertools.count()

        def interrupt_the_second_step(request):
            def trace(event, _):
                if event == "http11.send_request_body.complete":
                    program.process.send_signal(signal.SIGINT)

            if next(asked) == 2:
                request.extensions["trace"] = trace

        client.event_hooks["request"] = [interrupt_the_second_step]
        # It stops within a step, and says so, or else between two.
        with suppress(httpx.TransportError):
            assert "stopped before that was done" in client.take_in(json.dumps(whole).encode()).text
        assert "Traceback" not in program.process.communicate(timeout=60)[1]


def test_a_search_stops_when_the_page_hangs_up(client, monkeypatch):
    begun, stopped = threading.Event(), threading.Event()

    def endless(searcher, game, hinted):
        try:
            begun.set()
            while True:
                searcher.can_win(game.position)
        finally:
            stopped.set()

    monkeypatch.setattr("pyramid_solitaire._coach.review.weigh_game", endless)
    monkeypatch.setattr("pyramid_solitaire._table.requests.advice.PATIENCE_SECONDS", 60)
    body = json.dumps({"revision": client.read("view")["revision"]})
    headers = {"Origin": client.headers["Origin"], "Content-Type": "application/json"}
    with closing(HTTPConnection(client.base_url.host, client.base_url.port)) as page:
        page.request("POST", "/_api/review/summary", body, headers)
        assert begun.wait(30)
    assert stopped.wait(30)


@pytest.mark.skipif(
    os.cpu_count() < 2 or sys.platform != "linux", reason="needs two cores and /proc"
)
def test_a_survey_whose_worker_dies_says_so():
    command = [*PYRAMID, "survey", "--deals=999999999", "--jobs=2"]
    env = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "120"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=env) as survey:
        progress = b""
        while not re.search(rb"[1-9]\d*00/999999999", progress):
            progress += survey.stderr.read1()
        children = Path(f"/proc/{survey.pid}/task/{survey.pid}/children").read_text().split()
        os.kill(int(children[-1]), signal.SIGKILL)
        errors = survey.communicate(timeout=60)[1].decode()
    assert (survey.returncode, "worker process died" in errors, "Traceback" in errors) == (
        1,
        True,
        False,
    )


def test_a_port_that_answers_is_busy_even_where_it_could_be_shared(monkeypatch):
    create = socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda address: create(address, reuse_port=True))
    with play.listen("127.0.0.1", 0) as first, pytest.raises(PyramidError, match="Cannot use port"):
        play.listen("127.0.0.1", first.getsockname()[1])


def test_on_a_mac_games_are_found_wherever_a_release_put_them(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    usual, moved = (
        tmp_path / p / "pyramid-solitaire" for p in ("Library/Application Support", "xdg")
    )
    assert options.data_folder(None) == usual
    for age, folder in enumerate((moved, usual)):
        folder.mkdir(parents=True)
        (folder / "pyramid.sqlite3").touch()
        os.utime(folder / "pyramid.sqlite3", (age, age))
        assert options.data_folder(None) == folder


def test_the_lowest_versions_allowed_run_every_command(tmp_path):
    """`scripts/setup-tools` installs them."""
    folder = ROOT / ".venv/lowest"
    found = {each.name: each.version for each in distributions(path=[str(folder)])}
    assert all(re.fullmatch(rf"{v}(\.0)*", found[name]) for name, v in lowest_versions().items())
    env = os.environ | {"PYTHONPATH": str(folder)}
    assert (
        "in 44 moves"
        in run_as_process("solve", 7, "--redeals=2", "--goal=pyramid", "--shortest", env=env).stdout
    )
    assert "85 of 1,000" in run_as_process("survey", "--deals=1000", env=env).stdout
    assert "survey" in run_as_process("--help", env=env).stdout
    assert run_as_process("stats", env=env | {"XDG_DATA_HOME": str(tmp_path)}).returncode == 0
    refused = run_as_process("solve", env=env)
    assert (refused.returncode, "Traceback" in refused.stderr) == (2, False)
    with Program(tmp_path, "--lan", "--port", "0", env=env) as program:
        with Client(f"http://127.0.0.1:{program.port}") as client:
            assert "<title>" in client.get(program.url).text
            client.play(client.write("hint")["moves"][:1])
            assert client.take_in(client.export()).json()["known"] == 1
        program.process.send_signal(signal.SIGINT)
        assert "Traceback" not in program.process.communicate(timeout=60)[1]
