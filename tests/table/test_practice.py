"""Puzzles and progress."""

import json
import re
from itertools import count

import pytest

from benchmarks.teaching import played_casually
from harness.seat import Seat
from pyramid_solitaire import Game, Rules
from pyramid_solitaire._coach.decisions import is_error
from pyramid_solitaire._coach.puzzles import LEVELS, make_puzzle
from pyramid_solitaire._store.progress import all_puzzles
from pyramid_solitaire._store.saved import Puzzle
from pyramid_solitaire._table.requests.practice import level_after
from tests.support import (
    BLUNDER,
    SAMPLE,
    begin,
    blunder_then_leave,
    is_answer_right,
    offered,
    remark,
    win,
)


def next_puzzle(seat):
    return seat.write("puzzle/open", id=seat.write("puzzle/find"))


def right_moves(searcher, position):
    return [move for move in position.legal_moves() if not is_error(searcher, position, move)]


def answer(seat, move):
    seat.play([move])
    return is_answer_right(seat)


@pytest.mark.parametrize("rules", [Rules.CLASSIC, Rules.RELAXED], ids=str)
@pytest.mark.parametrize("level", range(len(LEVELS)))
def test_a_fresh_puzzle_has_one_right_move_and_it_wins(searcher, rules, level):
    position = make_puzzle(searcher, rules, level).position
    (right,) = right_moves(searcher, position)
    assert searcher.can_win(position.play(right))
    assert len(position.remaining) in LEVELS[level][0]


@pytest.mark.parametrize(("level", "number"), [(0, 167050921), (2, 319361841), (3, 892352299)])
def test_a_likely_move_that_happens_to_lose_is_no_puzzle(searcher, monkeypatch, level, number):
    numbers = count(number)
    monkeypatch.setattr(
        "pyramid_solitaire._coach.puzzles.random_deal_number", lambda: next(numbers)
    )
    position = make_puzzle(searcher, Rules.CLASSIC, level).position
    (right,) = right_moves(searcher, position)
    assert searcher.can_win(position.play(right))


def test_a_blunder_in_one_game_is_no_puzzle_for_another(seat):
    blunder_then_leave(seat)
    found = [seat.write("puzzle/find", rules=rules) for rules in ("giza", "2/pyramid")]
    messages = [seat.write("puzzle/open", id=each)["message"] for each in found]
    assert ["You once missed it" in each for each in messages] == [False, True]


def test_a_blunder_comes_back_until_it_is_solved_and_counts_as_no_game(seat, tmp_path):
    seat.open(BLUNDER.deal, moves=map(str, BLUNDER.moves))
    blundered = seat.read("view")["game_id"]
    seat.write("new")
    totals = seat.read("statistics")
    view = next_puzzle(seat)
    start = view["board"]["made"]
    assert "no review" in seat.attempt("review").json()["error"]
    assert seat.attempt("undo").status_code == 422
    assert not answer(seat, str(BLUNDER.moves[-1]))
    assert seat.write("restart")["board"]["made"] == start
    assert next_puzzle(seat)["board"] != view["board"]
    assert next_puzzle(seat)["board"] == view["board"]
    (right,) = seat.write("hint")["moves"]
    assert answer(seat, right)
    next_puzzle(seat)
    assert next_puzzle(seat)["board"] == view["board"]
    assert answer(seat, right)
    progress = seat.read("progress")
    assert (progress["puzzles_solved"], progress["puzzles_waiting"]) == (1, 0)
    assert seat.read("statistics") == totals
    assert seat.table.stored(blundered).helped

    with Seat(tmp_path / "elsewhere") as other:
        for _ in range(2):
            other.take_in(seat.export()).raise_for_status()
        while other.write("progress/study"):
            pass
        assert other.read("progress") == progress
        assert other.export() == seat.export()


def test_a_bad_puzzle_in_a_file_imports_nothing(seat):
    export = json.loads(seat.export())
    export["puzzles"] = [vars(Puzzle.at(Game(SAMPLE), 0)) | {"line": "Kh"}]
    refusal = seat.take_in(json.dumps(export).encode()).json()["error"]
    assert refusal.startswith("Nothing was imported. Puzzle 1 in the file cannot be used. Move 1")


def test_fresh_puzzles_get_harder_with_success_and_easier_with_misses():
    def level(results):
        blank = {"cards": "", "rules": "", "line": "", "is_own": False, "is_solved": True}
        tried = [Puzzle(**blank, tried_at=n, is_missed=x == "-") for n, x in enumerate(results)]
        return level_after(reversed(tried))

    assert [level(each) for each in ("", "+", "++", "++-", "--++", "+" * 20)] == [0, 0, 1, 0, 1, 3]


def test_progress_studies_finished_games_once_and_again_if_they_go_on(seat):
    win(seat)
    blundered = seat.open(BLUNDER.deal, moves=map(str, BLUNDER.moves))["game_id"]
    assert seat.read("progress")["games_to_study"] == 1
    begin(seat)
    assert [seat.write("progress/study") for _ in range(3)] == [True, True, False]
    progress = seat.read("progress")
    assert len(progress["accuracies"]) == 2
    assert progress["accuracies"][0] > progress["accuracies"][1]
    assert progress["weakness"]["tip"]
    assert re.fullmatch("Your commonest slip: [a-z ]+[.]", progress["weakness"]["title"])
    seat.write("resume", id=blundered)
    seat.play(["draw"])
    seat.write("new")
    assert seat.read("progress")["games_to_study"] == 2


def test_a_puzzle_is_the_position_of_the_blunder_and_waits_for_the_real_choice(seat):
    # The K♥ can go, but what matters is the pair that the sixth draw passes.
    drawn = Game(26, moves=["draw"] * 5)
    seat.open(drawn.deal, moves=["draw"] * 6)
    seat.write("new")
    next_puzzle(seat)
    assert seat.table.state.record.game.position == drawn.position
    assert (answer(seat, "Kh"), "still to come" in remark(seat)["text"]) == (None, True)
    assert [each.tried_at for each in all_puzzles(seat.table.database).values()] == [None]
    assert answer(seat, "draw") is False
    seat.write("undo")
    (right,) = seat.write("hint")["moves"]
    assert answer(seat, right)


def test_a_puzzle_from_a_lost_game_offers_no_rewind_past_its_start(seat):
    game = played_casually(14, Rules.CLASSIC)
    seat.open(game.deal, moves=map(str, game.moves))
    lost_at = seat.write("review")["losing_move"]
    seat.write("new")
    views = (next_puzzle(seat) for _ in range(4))
    view = next(v for v in views if "once missed" in v["message"] and v["board"]["made"] >= lost_at)
    while (is_right := answer(seat, seat.write("hint")["moves"][0])) is None:
        pass
    assert is_right
    hint = seat.write("hint")
    assert (hint["moves"], offered(hint["remarks"][0]), view["can"]["review"]) == ([], [], False)
    assert "before the puzzle began" in hint["remarks"][0]["text"]
