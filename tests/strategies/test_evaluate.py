import functools
import itertools
import os
import random
import re
import select
import signal
import subprocess
import sys
import threading
from dataclasses import replace
from random import choice

import numpy as np
import pytest

from pyramid_solitaire import (
    Comparison,
    Deal,
    DealError,
    Game,
    PlayerView,
    PyramidError,
    Rules,
    RulesError,
    StrategyError,
    evaluate,
    solve,
)
from pyramid_solitaire._native import pool
from pyramid_solitaire._native.intervals import wilson_interval
from tests.support import SAMPLE

DEALS = range(1, 41)
WON_BY_GREED = 67


def greedy(view):
    return view.legal_moves()[0]


def at_random(view):
    return random.choice(view.legal_moves())


def played(number):
    game = Game(number, Rules.RELAXED)
    while game.position.status == "playing":
        game.play(greedy(PlayerView(game.position)))
    return game.position


def script(tmp_path, text):
    (tmp_path / "script.py").write_text(f"from pyramid_solitaire import *\n{text}")
    return [sys.executable, str(tmp_path / "script.py")]


def test_the_figures_are_those_of_playing_each_deal_by_hand():
    deals = [*np.arange(1, 40), Deal.numbered(40)]
    result, ends = evaluate(greedy, iter(deals), "relaxed"), [*map(played, DEALS)]
    won = sum(end.is_won for end in ends)
    winnable = sum(bool(solve(Game(n, Rules.RELAXED).position).moves) for n in DEALS)
    assert 0 < won < winnable < 40
    assert (result.played, result.won, result.share_of_winnable) == (40, won, won / winnable)
    assert (result.win_rate, result.interval) == (won / 40, wilson_interval(won, 40))
    assert result.mean_score == sum(end.score for end in ends) / 40
    assert result.lost == tuple(d for d, end in zip(deals, ends, strict=True) if not end.is_won)


def test_the_result_is_the_same_on_any_number_of_cores(monkeypatch):
    own, calls = random.Random(5), itertools.count()

    def wayward(view):
        moves = view.legal_moves()
        picks = [choice(moves), own.choice(moves), moves[np.random.randint(len(moves))]]
        return [*picks, next(iter(set(moves)))][next(calls) % 4]

    monkeypatch.setattr(pool, "cpu_count", lambda: 3)
    one = evaluate(wayward, range(1, 301), "relaxed", jobs=1)
    random.random()
    assert evaluate(wayward, range(1, 301), "relaxed", jobs=3) == one


@pytest.mark.parametrize("make", [random.Random, np.random.default_rng, np.random.RandomState])
def test_a_strategys_own_generator_gives_each_game_other_numbers(make):
    own = make(1)

    def tossing(view):
        """It plays a game greedily or not at all, by one toss."""
        is_playing = view.score or (not view.waste and own.random() < 0.5)
        return view.legal_moves()[0 if is_playing else -1]

    assert 0 < evaluate(tossing, [WON_BY_GREED] * 20, "0/pyramid").won < 20


def test_a_deal_plays_alone_as_it_did_among_others_unless_the_seed_is_another():
    own = random.Random(1)

    def strategy(view):
        return (own if view.score % 2 else random).choice(view.legal_moves())

    among = evaluate(strategy, range(1, 121), "relaxed")
    assert evaluate(strategy, range(120, 0, -1), "relaxed").wins == among.wins[::-1]
    assert evaluate(strategy, range(1, 121), "relaxed", seed=1).wins != among.wins


def test_a_script_needs_no_guard_and_its_own_modules_go_as_they_stand(tmp_path):
    (tmp_path / "bot.py").write_text(
        "TABLE = {}\ndef play(view): return view.legal_moves()[TABLE['best']]"
    )
    text = """
import bot, functools, os
bot.TABLE["best"], parent = 0, os.getpid()
class Bot:
    choose = functools.cached_property(lambda _: bot.play)
@functools.cache
def remembered(view):
    assert os.getpid() != parent
    return Bot().choose(view)
print(evaluate(lambda view: str(remembered(view)), range(1, 41), Rules.RELAXED).won)
"""
    done = subprocess.run(script(tmp_path, text), capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{sum(played(n).is_won for n in DEALS)}\n", "")


class Unloadable:
    def __reduce__(self):
        return int, ("no number",)


@pytest.mark.parametrize("held", [threading.Lock(), Unloadable()], ids=type)
def test_a_strategy_that_cannot_be_copied_plays_here_and_leaves_the_generator_alone(held):
    state = random.getstate()
    with pytest.warns(RuntimeWarning, match="plays on one core"):
        result = evaluate(lambda view: held and at_random(view), DEALS, "relaxed")
    assert (random.getstate(), result) == (state, evaluate(at_random, DEALS, "relaxed"))


@pytest.mark.parametrize("rules", ["unlimited/all", "tuts-tomb", "apophis/unlimited"])
def test_a_strategy_that_only_draws_comes_to_an_end(rules):
    result = evaluate(lambda view: view.legal_moves()[-1], [1, 2], rules)
    assert (result.won, result.mean_score) == (0, 0)


def test_a_strategy_may_take_its_time_over_unlimited_redeals():
    passes = []

    def dawdler(view):
        moves = view.legal_moves()
        passes.extend(move for move in moves if move.kind == "redeal")
        return moves[0] if len(passes) > 8 else moves[-1]

    assert evaluate(dawdler, [7], "unlimited/pyramid").mean_score > 0


def failing(what):
    return lambda view: what() if view.pyramid[0] == "Tc" and view.waste else "draw"


@pytest.mark.parametrize(
    ("what", "said"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (sys.exit, "raised SystemExit"),
        (lambda: "Tc+3s", r"chose 'Tc\+3s'. 10♣ is covered by 7♣ and 10♦"),
        (lambda: None, "returned None, which is no move"),
    ],
)
def test_a_failure_names_the_first_deal_and_the_move(what, said):
    with pytest.raises(
        StrategyError, match=f"^The deal at index 1, move 2: the strategy {said}"
    ) as e:
        evaluate(lambda v: failing(what)(v) if v.pyramid[0] == "Tc" else greedy(v), [1, SAMPLE, 2])
    assert e.value.game.position == Game(SAMPLE, moves="draw").position


def test_a_failure_shows_the_deals_number_and_the_strategys_own_traceback():
    def careless(view):
        return view.legal_moves()[99]

    with pytest.raises(StrategyError, match=r"^Deal 17, move 1: ") as raised:
        evaluate(careless, range(17, 600))
    assert "return view.legal_moves()[99]" in str(raised.value.__cause__)


def test_a_failure_is_all_that_is_printed_on_a_system_with_no_tools(tmp_path):
    text = "try: evaluate(lambda _: 1 / 0, range(1, 600))\nexcept StrategyError: print('caught')"
    done = subprocess.run(script(tmp_path, text), capture_output=True, env={"PATH": str(tmp_path)})
    assert (done.stdout, done.stderr) == (b"caught\n", b"")


def test_workers_are_deaf_to_ctrl_c_from_their_birth():
    class Witness:
        """A worker loads it before it has done anything of its own."""

        def __reduce__(self):
            return signal.getsignal, (signal.SIGINT,)

    work = functools.partial(lambda at_birth, _: at_birth, Witness())
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    at_birth = list(pool.in_processes(work, [1], 1))
    after = signal.signal(signal.SIGINT, before)
    assert (at_birth, after) == ([signal.SIG_IGN], signal.default_int_handler)


def test_a_strategy_that_kills_its_process_is_reported():
    with pytest.raises(ChildProcessError, match="worker process died"):
        evaluate(lambda _: os._exit(3), DEALS)


@pytest.mark.parametrize(
    ("arguments", "error", "said"),
    [
        ((greedy, 1000), TypeError, r"range\(1, 1001\)"),
        ((greedy, range(10)), DealError, "from 1 to"),
        ((greedy, [1.0]), DealError, "whole number"),
        ((greedy, []), PyramidError, "from 1 to 1,000,000 deals"),
        ((greedy, itertools.count(1)), PyramidError, "from 1 to 1,000,000 deals"),
        ((greedy, DEALS, "easy"), RulesError, "no rule set"),
        ((DEALS, greedy), TypeError, "A strategy is a function"),
    ],
)
def test_bad_arguments_are_refused_before_any_play(arguments, error, said):
    with pytest.raises(error, match=said):
        evaluate(*arguments)


def test_two_results_are_compared_deal_by_deal():
    first = evaluate(greedy, DEALS, "relaxed")
    second = evaluate(at_random, map(Deal.numbered, DEALS), "relaxed")
    lost_first, lost_second = set(first.lost), {deal.number for deal in second.lost}
    assert first.compare(second) == Comparison(
        played=40,
        only_first=len(lost_second - lost_first),
        only_second=len(lost_first - lost_second),
    )
    assert first.compare(second).difference == pytest.approx(first.win_rate - second.win_rate)
    with pytest.raises(PyramidError, match="same deals"):
        first.compare(replace(first, deals=first.deals[::-1]))


def test_the_statistics_of_a_comparison():
    # Fagerland, Lydersen and Laake (2014) work this one out: 7 against 1, of 21 pairs.
    published = Comparison(played=21, only_first=1, only_second=7)
    assert published.interval == pytest.approx((-0.508, -0.013), abs=0.001)
    assert published.p_value == pytest.approx(2 * (1 + 8) / 2**8)
    same = Comparison(played=50, only_first=0, only_second=0)
    assert (same.p_value, same.interval[0] < 0 < same.interval[1]) == (1, True)
    assert 0.3 < Comparison(played=10**6, only_first=5050, only_second=4950).p_value < 0.33


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_terminal_is_shown_progress_and_no_worker_outlives_the_script(tmp_path, ending):
    ours, terminal = os.openpty()
    text = """
import signal, time
# A job in the background is born deaf to it.
signal.signal(signal.SIGINT, signal.default_int_handler)
deals = range(1, 200)
try:
    evaluate(lambda v: time.sleep(999 * (v.pyramid[0] == "Tc")) or v.legal_moves()[0], deals)
except KeyboardInterrupt:
    pass
"""
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(
        script(tmp_path, text),
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=environment,
    ) as process:
        try:
            shown = b""
            while not re.search(rb"[1-9]\d*/199", shown):
                assert select.select([ours], [], [], 60)[0]
                shown += os.read(ours, 4096)
            process.send_signal(ending)
            # The workers hold the pipe too, so it closes only once all have gone.
            assert process.communicate(timeout=60)[0] == b""
        finally:
            process.kill()
    os.close(ours)
    os.close(terminal)
