"""The most points or cards, against known answers and a search that prunes nothing."""

import random

import pytest

from pyramid_solitaire import Deal, Game, Position, PyramidError, Rules, read_position, solve
from pyramid_solitaire._engine.aims import figure_of
from pyramid_solitaire._engine.position import play_line
from pyramid_solitaire._solver import short_lines
from pyramid_solitaire._solver.most import places_of_rank, reaching
from pyramid_solitaire._solver.removals import Removals
from tests.support import (
    EITHER_OR,
    EVERY_RULE_SET,
    FAMILY_RULE_SETS,
    late_positions,
    reachable,
    read_rows,
)

AIMS = ["points", *"A23456789TJQK"]


def checked(position, aim, **options):
    found = solve(position, most=aim, **options)
    end = play_line(position, found.moves)
    assert (figure_of(end, aim), end.is_won) == (found.best, found.best == found.best_winning)
    assert (found.verdict == "winnable") == (found.best_winning is not None)
    if found.best_winning is not None:
        won = play_line(position, found.best_winning_moves)
        assert (figure_of(won, aim), won.is_won) == (found.best_winning, True)
    return found.best, found.best_winning


@pytest.mark.parametrize("aim", AIMS)
def test_known_answers(sample_size, aim):
    every = sample_size(3, 1)
    for row in read_rows("most.csv")[AIMS.index(aim) % every :: every]:
        best, winning = checked(Position(Deal(row["cards"]), Rules.RELAXED), aim)
        assert (best, winning or 0) == (int(row[aim]), int(row[f"{aim} winning"]))


@pytest.mark.parametrize("rules", EVERY_RULE_SET + FAMILY_RULE_SETS, ids=str)
def test_late_positions_agree_with_an_unpruned_search(searcher, sample_size, rules):
    chance = random.Random(f"most {rules}")
    for position in late_positions(rules, chance, count=sample_size(2, 8)):
        moves_to = reachable(position)
        fewest = min((moves for end, moves in moves_to.items() if end.is_won), default=0)
        assert len(solve(position, shortest=True).moves) == fewest
        # One position stands for all those with the same cards left.
        cards_left = {end: frozenset(end.remaining) for end in moves_to}
        ends = {cards: end for end, cards in cards_left.items()}
        for aim in ["points", *chance.sample(sorted({card[0] for card in position.remaining}), 2)]:
            figures = {cards: figure_of(end, aim) for cards, end in ends.items()}
            best = max(figures.values())
            winning = max((figures[cards] for cards in ends if ends[cards].is_won), default=None)
            assert checked(position, aim, shortest=aim == "points") == (best, winning)
            assert reaching(Removals(searcher, position), aim, best).figure == best
            assert reaching(Removals(searcher, position), aim, best + 1) is None
            if best == 4 and aim != "points":
                line = searcher.shortest_line(position, places_of_rank(position, AIMS.index(aim)))
                assert len(line) == min(
                    n for end, n in moves_to.items() if figures[cards_left[end]] == 4
                )


def test_winning_may_cost_a_card():
    position = read_position(EITHER_OR, Rules(goal="pyramid"))
    assert checked(position, "6") == (4, 3)


@pytest.mark.parametrize(
    ("name", "number", "aim", "best"),
    [
        ("apophis/unlimited", 213, "points", 190),
        ("apophis/unlimited", 158, "A", 3),
        ("tuts-tomb", 872, "points", 170),
        ("tuts-tomb", 1502, "points", 1280),
    ],
)
def test_the_hardest_deals_known_take_little_memory(name, number, aim, best):
    assert checked(Game(number, Rules.parse(name)).position, aim, megabytes=30)[0] == best


def test_a_search_that_runs_out_gives_its_verdict_and_its_best_so_far():
    start = Game(1804, Rules(game="tuts-tomb")).position
    found = solve(start, most="points", megabytes=3)
    assert (found.verdict, found.ran_out, found.best) == ("winnable", True, None)
    assert 1200 < found.best_so_far == play_line(start, found.moves).score <= 1280


def test_a_line_that_cannot_be_shortened_in_time_still_has_no_needless_move(searcher):
    spared = 0
    for number in range(7, 14):
        start = Game(number, Rules.RELAXED).position
        aces = places_of_rank(start, 1)
        if line := short_lines.short_line(searcher, start, aces, megabytes=0):
            assert (figure_of(play_line(start, line.moves), "A"), line.is_shortest) == (4, False)
            spared += (len(searcher.any_line(start, aces)) // 2) - len(line.moves)
    assert spared > 0


def test_a_spent_budget_gives_no_figure_and_a_bad_aim_is_refused():
    start = Game(7).position
    assert (
        vars(solve(start, most="points", seconds=0)).items()
        >= {"verdict": "unknown", "best": None}.items()
    )
    assert solve(start, most="10") == solve(start, most="t")
    with pytest.raises(PyramidError, match="points or a rank"):
        solve(start, most="Aces")
