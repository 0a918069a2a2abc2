"""`solver.wasm` against the Python that it is built from."""

import shutil

import wasmtime

from pyramid_solitaire import Game, Position, Rules
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.driver import numbered_values
from pyramid_solitaire._solver.interpreter import Interpreter
from pyramid_solitaire._solver.runtime import WASM_FILE, Runtime
from pyramid_solitaire._solver.searcher import Effort, Searcher
from tests.support import ROOT, SAMPLE, SAMPLE_WIN
from tools.solver_sources import fingerprint


def test_the_file_is_as_new_as_its_sources():
    assert WASM_FILE.read_bytes().endswith(fingerprint()), "Run scripts/build-solver."


def test_a_change_to_any_source_would_be_noticed(tmp_path):
    for folder in ("src", "tools", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    prints = {fingerprint(tmp_path)}
    for name in ("_engine/layout.py", "_solver/kernels/order.py", "../../tools/build_solver.py"):
        with (tmp_path / "src/pyramid_solitaire" / name).open("a") as source:
            source.write("\n")
        prints.add(fingerprint(tmp_path))
    assert len(prints) == 4


def test_the_file_asks_nothing_of_its_host():
    module = wasmtime.Module(wasmtime.Engine(), WASM_FILE.read_bytes())
    assert (module.imports, {each.name for each in module.exports}) == ([], {"memory", "run"})


def test_python_runs_the_kernels_to_the_same_answers_and_nodes():
    def answers(searcher):
        start, late = Position(SAMPLE), Game(SAMPLE, Rules.THREE_PASSES, SAMPLE_WIN[:24]).position
        return (
            searcher.winning_line(start),
            searcher.shortest_line(late),
            list(searcher.sift(Rules.RELAXED, map(numbered_values, range(1, 9)), casual_games=3)),
            searcher.odds(start, Effort(30, 30, 10**6, is_race=True), start.legal_moves()),
            searcher.winning_line(Game(1, Rules(game="apophis")).position),
            searcher.winning_line(Game(1, Rules(game="tuts-tomb")).position),
            searcher.nodes,
        )

    assert answers(Searcher(Runtime(Interpreter))) == answers(Searcher(runtime()))
