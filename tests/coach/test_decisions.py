"""Weighing moves, and the coach's public names."""

import json
import random

import pytest

from pyramid_solitaire import (
    Game,
    Move,
    PlayerView,
    Rules,
    fair_move,
    fair_odds,
    grade,
    review,
)
from pyramid_solitaire._coach.decisions import ERRORS, mark_of, weigh
from pyramid_solitaire._solver.searcher import Odds
from tests.support import NO_PAIRS, SAMPLE, SAMPLE_LOSS, SAMPLE_WIN, run, twin_of, winnable_numbers

GOOD, POOR = Move.parse("Kh"), Move.parse("draw")


def odds_of(good, poor, *, is_exact):
    both = {(GOOD, GOOD): good, (POOR, POOR): poor, (GOOD, POOR): poor, (POOR, GOOD): poor}
    return Odds(is_exact, 10 * good, good, both)


@pytest.mark.parametrize(
    ("kept", "mark"),
    [(100, "best"), (95, "good"), (88, "inaccuracy"), (70, "mistake"), (50, "blunder")],
)
def test_a_mark_goes_by_the_share_given_up(kept, mark):
    assert mark_of(odds_of(100, kept, is_exact=True), GOOD, POOR) == mark


def test_a_small_sample_accuses_nobody():
    assert mark_of(odds_of(5, 0, is_exact=False), GOOD, POOR) == "good"
    assert mark_of(odds_of(4000, 1000, is_exact=False), GOOD, POOR) == "blunder"


def test_a_review_weighs_the_same_whatever_the_unseen_cards_are():
    game = Game(SAMPLE, moves=SAMPLE_LOSS)
    found = review(game)
    twin = review(Game(twin_of(game, random.Random(1)), moves=SAMPLE_LOSS))
    assert (found.decisions, found.accuracy) == (twin.decisions, twin.accuracy)
    (fifth,) = (each for each in found.decisions if each.move == found.losing_move == 5)
    assert fifth.grade in ("mistake", "blunder")
    assert fifth.reason == "Drawing buries the 2♦ in the waste, when it could pair with the J♥."
    assert found.summary.startswith("Move 5 lost the game. Drawing buries the 2♦")
    printed = run("review", "-", "--moves", " ".join(SAMPLE_LOSS), "--json", input=str(SAMPLE))
    assert json.loads(printed.stdout)["decisions"] == [vars(each) for each in found.decisions]


def test_a_king_that_waits_in_the_pyramid_makes_no_other_move_worse(searcher, sample_size):
    games = (Game(number) for number in winnable_numbers(Rules.CLASSIC, sample_size(14, 24)))
    compared = 0
    for position in (game.position for game in games):
        king, *others = position.legal_moves()
        if king.kind == "king" and king.cards[0] in position.pyramid:
            for move in (move for move in others if move.kind != "king"):
                now, later = (weigh(searcher, at, move) for at in (position, position.play(king)))
                assert now.mark not in ("mistake", "blunder") or later.mark in ERRORS
                compared += 1
    assert compared > 5


def test_a_choice_that_is_only_put_off_counts_once(searcher):
    # Drawing would bury the 2♦ whether or not the 5♦ and 8♦ have gone.
    position = Game(SAMPLE, moves=["draw"] * 3).position
    assert weigh(searcher, position.play("5d+8d"), Move.parse("2d+Jh")).mattered
    put_off = 0
    for number in winnable_numbers(Rules.CLASSIC, 80):
        position = Game(number).position
        pair, *others = position.legal_moves()
        if others == [POOR] and len(pair.cards) == 2 and {*pair.cards} <= {*position.pyramid}:
            weighed = weigh(searcher, position, pair)
            assert weighed.mattered == (weighed.mark in ERRORS)
            put_off += not weighed.mattered
    assert put_off


def test_a_win_is_weighed_too_and_a_hopeless_game_blames_nothing():
    won = review(Game(SAMPLE, moves=SAMPLE_WIN))
    assert (won.outcome, len(won.decisions) > 10, 0 < won.accuracy <= 1) == ("won", True, True)
    hopeless = review(Game(NO_PAIRS, moves=["draw"] * 23))
    assert (hopeless.decisions, hopeless.accuracy) == ((), None)


def test_the_fair_move_and_odds_owe_nothing_to_the_unseen_order():
    game = Game(SAMPLE, Rules.RELAXED, SAMPLE_WIN[:4])
    twin = Game(twin_of(game, random.Random(2)), Rules.RELAXED, game.moves)
    view, other = PlayerView(game.position), PlayerView(twin.position)
    assert view.stock == (game.position.stock[0], *[None] * 20)
    assert (view.waste, view.legal_moves()) == (game.position.waste, game.legal_moves())
    assert (fair_move(view), fair_odds(view)) == (fair_move(twin.position), fair_odds(other))
    assert fair_move(Game(SAMPLE, moves=SAMPLE_WIN).position) is None


def test_grades_and_bad_arguments():
    assert (grade(67), grade(7), grade(NO_PAIRS, Rules.RELAXED)) == ("easy", None, None)
    for call in (review, fair_move, fair_odds, PlayerView):
        with pytest.raises(TypeError):
            call(7)


def test_rules_by_name_and_a_survey_of_each_deal():
    def survey(*flags):
        printed = run("survey", "--first", 6, "--deals", 3, "--each", "--json", *flags).stdout
        return [json.loads(line) for line in printed.splitlines()]

    *each, totals = survey("--rules", "relaxed")
    assert each[1] == {"deal": 7, "verdict": "winnable"}
    assert ([line["deal"] for line in each], totals["rules"]) == ([6, 7, 8], "2/pyramid")
    assert survey("--rules", "relaxed", "--redeals", 0)[-1]["rules"] == "0/pyramid"
    refused = run("solve", 7, "--rules", "easy")
    assert (refused.returncode, "three-passes, relaxed, not 'easy'" in refused.stderr) == (2, True)
