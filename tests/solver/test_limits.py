"""Budgets, cancelling, memory and threads."""

import itertools
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from pyramid_solitaire import Game, Position, PyramidError, Rules, solve
from pyramid_solitaire._coach.odds import FOR_WEIGHING
from pyramid_solitaire._engine.position import play_line
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._native.wasm import WasmtimeInstance
from pyramid_solitaire._solver import driver
from pyramid_solitaire._solver.budget import Budget, OutOfBudgetError
from pyramid_solitaire._solver.driver import numbered_values
from pyramid_solitaire._solver.runtime import Runtime
from pyramid_solitaire._solver.searcher import Effort, Searcher
from tests.support import SAMPLE, SAMPLE_WIN

# The first takes more than one slice to decide. The second is decided in one, and its shortest
# win takes many, and over a megabyte.
HARD_TO_DECIDE = Game(515, Rules(open_sides=True)).position
HARD_TO_SHORTEN = Game(21, Rules.RELAXED).position


class CancelledLater(threading.Event):
    def __init__(self, after):
        super().__init__()
        self.after, self.asked = after, 0

    def is_set(self):
        self.asked += 1
        return self.asked > self.after


def test_a_spent_budget_gives_what_is_proved_and_never_a_guess():
    assert solve(HARD_TO_SHORTEN, seconds=0).verdict == "unknown"
    for megabytes in (0, 0.001, 0.1):
        found = solve(HARD_TO_SHORTEN, shortest=True, megabytes=megabytes)
        assert (found.verdict, found.ran_out) == ("winnable", True)
        assert play_line(HARD_TO_SHORTEN, found.moves).is_won
    with pytest.raises(PyramidError, match="negative"):
        solve(HARD_TO_SHORTEN, seconds=-1)


@pytest.mark.parametrize(
    ("position", "shortest"), [(HARD_TO_DECIDE, False), (HARD_TO_SHORTEN, True)]
)
def test_cancelling_is_heard_before_every_slice(monkeypatch, position, shortest):
    monkeypatch.setattr(driver, "_SLICE", 1_000)
    # An instance that has its memory already takes fewer slices, so each run gets such a one.
    solve(position, shortest=shortest)
    never = CancelledLater(10**9)
    assert solve(position, shortest=shortest, cancel=never).verdict == "winnable"
    assert never.asked >= (6 if shortest else 2)
    for slices in range(never.asked):
        cancel = CancelledLater(slices)
        assert solve(position, shortest=shortest, cancel=cancel).ran_out
        assert cancel.asked == slices + 1


def test_time_runs_out_in_the_middle_of_a_search(monkeypatch):
    monkeypatch.setattr(time, "monotonic", itertools.count().__next__)
    assert solve(HARD_TO_DECIDE, seconds=1.5).verdict == "unknown"
    assert solve(HARD_TO_DECIDE, seconds=2.5).verdict == "winnable"


@pytest.mark.parametrize(
    "loop",
    [
        lambda searcher: searcher.odds(Position(SAMPLE), FOR_WEIGHING),
        lambda searcher: next(searcher.sift(Rules.RELAXED, map(numbered_values, range(1, 257)))),
    ],
    ids=["sampling", "sifting"],
)
def test_a_loop_inside_the_kernel_can_be_cancelled(loop):
    with pytest.raises(OutOfBudgetError):
        loop(Searcher(runtime(), Budget(is_cancelled=CancelledLater(1).is_set)))


def test_ctrl_c_in_a_search_leaves_the_solver_fit_for_the_next():
    class Interrupted(CancelledLater):
        def is_set(self):
            if super().is_set():
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(HARD_TO_DECIDE, cancel=Interrupted(1))
    assert len(solve(HARD_TO_SHORTEN, shortest=True).moves) == 45


def test_a_deal_over_its_nodes_is_unknown_and_the_next_is_not_disturbed(searcher):
    deals = [numbered_values(number) for number in (515, 2, 3)]
    free = [deal.can_win for deal in searcher.sift(HARD_TO_DECIDE.rules, deals)]
    held = [deal.can_win for deal in searcher.sift(HARD_TO_DECIDE.rules, deals, nodes_each=4000)]
    assert (free[0], held) == (True, [None, *free[1:]])


def test_where_a_search_pauses_changes_no_answer(monkeypatch):
    def answers():
        searcher, start = Searcher(runtime()), Position(SAMPLE)
        return (
            list(searcher.sift(Rules(), map(numbered_values, range(1, 40)), casual_games=5)),
            list(searcher.sift(Rules.RELAXED, map(numbered_values, range(1, 40)), trial_games=2)),
            searcher.odds(start, Effort(300, 300, 10**6), start.legal_moves()),
            searcher.shortest_line(start),
            searcher.nodes,
        )

    whole = answers()
    monkeypatch.setattr(driver, "_SLICE", 3)
    assert answers() == whole


@pytest.mark.parametrize("megabytes", [64_000, float("inf")])
def test_memory_is_taken_only_as_it_is_needed(megabytes):
    instance = WasmtimeInstance()
    searcher = Searcher(Runtime(lambda: instance), Budget(megabytes=megabytes))
    before = instance.size()
    assert len(searcher.shortest_line(HARD_TO_SHORTEN)) == 45
    assert before < 1_000_000 < instance.size() < 30_000_000


def test_memory_that_the_system_refuses_is_a_spent_budget():
    class Cramped(WasmtimeInstance):
        def grow(self, pages):
            return super().grow(pages + 2**16)

    with pytest.raises(OutOfBudgetError):
        Searcher(Runtime(Cramped)).shortest_line(HARD_TO_SHORTEN)


def test_an_instance_is_lent_again_unless_it_has_grown_large():
    lender = Runtime(WasmtimeInstance)
    with lender.lend() as first, lender.lend() as second:
        assert first is not second
        first.grow(1000)
    with lender.lend() as third, lender.lend() as fourth:
        assert (third is second, fourth is first) == (True, False)


@pytest.mark.parametrize(
    ("game", "number", "moves"), [("traditional", 205, 66), ("apophis", 223, 38)]
)
def test_shortest_wins_that_need_a_redeal_take_little_memory(game, number, moves):
    found = solve(Game(number, Rules(game=game)).position, shortest=True, megabytes=20)
    assert (found.ran_out, len(found.moves)) == (False, moves)


def test_an_instance_whose_search_ran_out_serves_the_next(monkeypatch):
    monkeypatch.setattr(driver, "_SLICE", 1_000)
    made = []
    lender = Runtime(lambda: made.append(WasmtimeInstance()) or made[-1])
    for slices in range(2, 6):
        budget = Budget(is_cancelled=CancelledLater(slices).is_set)
        with pytest.raises(OutOfBudgetError):
            Searcher(lender, budget).shortest_line(HARD_TO_SHORTEN)
        assert len(Searcher(lender).shortest_line(HARD_TO_SHORTEN)) == 45
    assert len(made) == 1


def test_a_won_position_needs_no_moves():
    for shortest in (False, True):
        solution = solve(Game(SAMPLE, moves=SAMPLE_WIN).position, shortest=shortest)
        assert (solution.verdict, solution.moves) == ("winnable", ())


def test_threads_do_not_disturb_each_other():
    positions = [Game(number, Rules.RELAXED).position for number in range(1, 400)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, positions)) == list(map(solve, positions))


def test_importing_the_command_loads_neither_the_runtime_nor_the_server():
    program = (
        "import sys, pyramid_solitaire._cli; print({'wasmtime', 'uvicorn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_a_limit_on_addresses_is_no_obstacle_and_leaving_is_silent():
    program = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from pyramid_solitaire import Game, Rules, solve
sys.kept_to_the_last = solve
print(len(solve(Game(21, Rules.RELAXED).position, shortest=True).moves))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("45\n", "")
