"""A long history, and a long game."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Browser

from harness.chromium import chromium
from harness.client import Client
from harness.histories import past_games
from harness.player import Player
from harness.program import Program
from pyramid_solitaire import Deal, Game, Rules
from pyramid_solitaire._server.files import DataFile
from pyramid_solitaire._store.games import save_state
from pyramid_solitaire._store.records import Record, TableState
from pyramid_solitaire._store.rows import write_game

from .report import percentile, report, scratch_folder
from .table import seconds_to_start

ENDLESS = Rules(redeals=None)

OPEN_STATISTICS = """() => new Promise((done) => {
  const start = performance.now(), dialog = document.getElementById("statistics-dialog");
  dialog.close();
  document.querySelector("[data-opens=statistics-dialog]").click();
  const look = () => dialog.open ? done(performance.now() - start) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})"""


def fill(folder: Path, *, games: int, moves: int) -> None:
    game = Game(1, ENDLESS, ((["draw"] * 24 + ["redeal"]) * moves)[:moves])
    database = DataFile(folder).open()
    with database.writing() as connection:
        for saved in past_games(games):
            write_game(connection, saved, None)
    save_state(database, TableState(record=Record(game=game, started_at=0)))


def resident_megabytes(program: Program, field: str) -> float:
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1000


def play_through_an_import(export: bytes) -> None:
    with (
        scratch_folder() as folder,
        Program(folder, "--port", "0") as program,
        Client(program.url) as client,
        Client(program.url) as other,
        ThreadPoolExecutor(1) as pool,
    ):
        view = client.open(Deal.numbered(1), ENDLESS, ["draw"])
        before, waits = resident_megabytes(program, "VmRSS"), []
        started, importing = time.perf_counter(), pool.submit(other.take_in, export)
        while not importing.done():
            move = {"revision": view["revision"], "move": view["board"]["legal_moves"][-1]}
            answer = client.post("/_api/move", json=move).raise_for_status()
            view = answer.json()
            waits.append(answer.elapsed.total_seconds() * 1000)
            time.sleep(0.1)
        importing.result().raise_for_status()
        report(f"Import of {len(export) / 1e6:.0f} MB", time.perf_counter() - started, "s")
        report(f"  the longest of {len(waits)} moves made meanwhile", max(waits), "ms")
        report("  memory added at its peak", resident_megabytes(program, "VmHWM") - before, "MB")


def measure(browser: Browser, title: str, *, games: int = 0, moves: int = 0) -> None:
    with scratch_folder() as folder:
        fill(folder, games=games, moves=moves)
        starts = [seconds_to_start(browser, folder)[1] for _ in range(5)]
        report(f"{title}: start to first answer, median of 5", statistics.median(starts), "s")
        with Program(folder, "--port", "0") as program, Client(program.url) as client:
            player = Player(browser.new_page(), program.url)
            player.open()
            player.page.wait_for_timeout(2000)
            opens = [player.page.evaluate(OPEN_STATISTICS) for _ in range(20)]
            player.page.close()
            turns = (client.read("view")["board"]["legal_moves"][-1] for _ in range(200))
            answers = [client.milliseconds_for("move", move=move) for move in turns]
            export = client.export()
        report("  a move answered, 95th percentile", percentile(answers, 95), "ms")
        report("  Statistics opened, 95th percentile", percentile(opens, 95), "ms")
    if games:
        play_through_an_import(export)


if __name__ == "__main__":
    with chromium() as started:
        measure(started, "No history")
        measure(started, "100,000 games", games=100_000)
        measure(started, "A game of 10,000 moves", moves=10_000)
