"""Other versions of Python, other processors, and what only Windows and macOS would show."""

import asyncio
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import wasmtime

from harness.client import Client
from harness.program import Program
from pyramid_solitaire._native import pool, wasm
from pyramid_solitaire._server import run as serving
from tests.support import ROOT, run, stored_by_release_1


def test_the_newest_python_plays_and_solves(tmp_path):
    """`scripts/setup-tools` installs it."""
    python = str(ROOT / ".venv/newest/bin/python")

    def printed(*arguments):
        return subprocess.run([python, *arguments], capture_output=True, text=True).stdout

    assert printed("-c", "import sys; print(sys.version_info >= (3, 15))") == "True\n"
    assert "in 44 moves" in printed("-m", "pyramid_solitaire", "solve", "7", "--rules=relaxed")
    stored_by_release_1(tmp_path)
    with Program(tmp_path, "--port", "0", python=python) as program, Client(program.url) as client:
        assert "<title>" in client.get("/").text
        client.write("new")
        client.play(client.write("hint")["moves"][:1])
        assert client.take_in(client.export()).json()["known"] == 3
        program.process.send_signal(signal.SIGINT)
        errors = program.process.communicate(timeout=60)[1]
    assert ("Traceback" in errors, "Warning" in errors) == (False, False)


@pytest.mark.parametrize("command", ["play --no-browser --port 0", "solve 7", "survey --deals 9"])
def test_a_processor_that_wasmtime_lacks_is_told_in_one_sentence(tmp_path, command):
    program = "import platform, pyramid_solitaire._cli as cli\n"
    program += "platform.machine = lambda: 'riscv64'; cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", program, *command.split()],
        capture_output=True,
        text=True,
        env={"XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)},
        timeout=60,
    )
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (1, "", False)
    assert done.stderr.endswith("needs Linux, macOS or Windows on 64-bit x86 or ARM.\n")


@pytest.mark.parametrize("command", ["stats", "play"])
def test_an_escape_code_in_a_folders_name_never_reaches_the_terminal(tmp_path, command):
    (tmp_path / "file").touch()
    errors = run(command, "--data-dir", tmp_path / "file" / "\x1b[2Jgämes").stderr
    assert ("\x1b" in errors, r"\x1b[2Jgämes" in errors) == (False, True)


def test_the_server_does_not_take_the_systems_own_event_loop(monkeypatch):
    loops = []

    async def note_the_loop(*_):
        loops.append(type(asyncio.get_running_loop()))

    monkeypatch.setattr(asyncio.events, "new_event_loop", lambda: pytest.fail("The Proactor."))
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    monkeypatch.setattr(serving, "_serve", note_the_loop)
    with ThreadPoolExecutor(1) as apart:  # Playwright may have a loop on this thread.
        apart.submit(serving.run, None, None, None, None).result()
    assert loops == [asyncio.SelectorEventLoop]


def test_windows_is_asked_for_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(pool, "cpu_count", lambda: 128)
    assert pool.jobs_for(None) == 128
    monkeypatch.setattr(sys, "platform", "win32")
    assert (pool.jobs_for(None), pool.jobs_for(100), pool.jobs_for(3)) == (60, 60, 3)


def test_on_a_mac_the_solver_leaves_mach_ports_alone(monkeypatch):
    chosen = []
    setting = wasmtime.Config.macos_use_mach_ports.setter(lambda _, is_on: chosen.append(is_on))
    monkeypatch.setattr(wasmtime.Config, "macos_use_mach_ports", setting)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(wasm, "_compiled", wasm._compiled.__wrapped__)  # noqa: SLF001
    wasm.WasmtimeInstance()
    assert chosen == [False]
