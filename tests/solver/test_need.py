"""So many more points or cards in the fewest moves, against a search that prunes nothing."""

import random

import pytest

from pyramid_solitaire import Game, PyramidError, Rules, read_position, solve
from pyramid_solitaire._engine.aims import figure_of
from pyramid_solitaire._engine.position import play_line
from pyramid_solitaire._solver.prospects import prospect_for
from tests.support import EITHER_OR, EVERY_RULE_SET, FAMILY_RULE_SETS, late_positions, reachable


def gain(start, moves, aim):
    return figure_of(play_line(start, moves), aim) - figure_of(start, aim)


def fewest_for_each_gain(start, moves_to, aim):
    fewest, now = {}, figure_of(start, aim)
    for end, moves in moves_to.items():
        more = figure_of(end, aim) - now
        fewest[more] = min(moves, fewest.get(more, moves))
    return {more: min(n for other, n in fewest.items() if other >= more) for more in fewest}


@pytest.mark.parametrize("rules", EVERY_RULE_SET + FAMILY_RULE_SETS, ids=str)
def test_late_positions_agree_with_an_unpruned_search(sample_size, rules):
    chance = random.Random(f"need {rules}")
    for start in late_positions(rules, chance, count=sample_size(1, 8)):
        moves_to = reachable(start)
        for aim in ["points", *chance.sample(sorted({card[0] for card in start.remaining}), 2)]:
            fewest = fewest_for_each_gain(start, moves_to, aim)
            for need in chance.sample(sorted(fewest), min(len(fewest), sample_size(4, 12))):
                found = solve(start, most=aim, need=need)
                assert (found.reached, len(found.moves)) == (True, fewest[need])
                assert gain(start, found.moves, aim) >= need
            found = solve(start, most=aim, need=max(fewest) + 1)
            assert (found.reached, gain(start, found.moves, aim)) == (False, max(fewest))


@pytest.mark.parametrize(
    "name", ["0/all", "2/pyramid", "1/pyramid/overlap", "tuts-tomb", "apophis"]
)
def test_small_needs_of_whole_deals_agree_with_an_unpruned_search(sample_size, name):
    for number in range(1, sample_size(2, 12)):
        start = Game(number, Rules.parse(name)).position
        moves_to, layer = {start: 0}, {start}
        for depth in range(1, sample_size(8, 11)):
            layer = {each.play(move) for each in layer for move in each.legal_moves()}
            layer -= moves_to.keys()
            moves_to |= dict.fromkeys(layer, depth)
        for aim in ("points", "K", "5", "9"):
            for need, fewest in fewest_for_each_gain(start, moves_to, aim).items():
                assert len(solve(start, most=aim, need=need).moves) == fewest


def test_a_need_between_two_figures_takes_the_higher():
    start = Game(7, Rules.RELAXED).position
    assert [len(solve(start, most="points", need=need).moves) for need in (1, 5, 6)] == [1, 1, 2]


def test_out_of_reach_it_takes_the_most_and_says_what_a_win_gets():
    start = read_position(EITHER_OR, Rules(goal="pyramid"))
    found = solve(start, most="6", need=12)
    assert (found.reached, found.best, found.best_winning) == (False, 4, 3)
    assert figure_of(play_line(start, found.moves), "6") == 4


def test_with_no_room_to_prove_the_fewest_it_still_stops_as_soon_as_it_has_enough(searcher):
    start = Game(7, Rules.RELAXED).position
    for aim, need in (("points", 300), ("A", 3)):
        line = prospect_for(searcher, start, aim, need, megabytes=0).to_need
        assert gain(start, line.moves, aim) >= need > gain(start, line.moves[:-1], aim)
        assert not line.is_shortest


def test_a_budget_that_cuts_the_proof_short_is_reported():
    start = Game(1, Rules.RELAXED).position
    for megabytes, is_proved in ((0, False), (50, True)):
        found = solve(start, most="A", need=3, megabytes=megabytes)
        assert (found.reached, found.is_shortest, found.ran_out) == (True, is_proved, not is_proved)


def test_a_line_found_before_the_budget_ran_out_may_meet_the_need():
    start = Game(15, Rules(game="tuts-tomb")).position
    found = solve(start, most="points", need=200, megabytes=0.1)
    assert (found.reached, gain(start, found.moves, "points") >= 200) == (True, True)


def test_a_choice_that_was_too_hard_is_tried_again_against_a_shorter_line():
    found = solve(Game(42, Rules(game="apophis")).position, most="points", need=150)
    assert found.is_shortest


@pytest.mark.parametrize(
    "asked", [{"need": 3}, {"most": "A", "need": -1}, {"most": "A", "need": "3"}]
)
def test_a_need_is_a_count_of_something(asked):
    with pytest.raises(PyramidError, match="whole number"):
        solve(Game(7).position, **asked)
