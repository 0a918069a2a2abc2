import pytest

from pyramid_solitaire import Game, Rules, solve
from pyramid_solitaire._store.earlier_formats import score as stored_score
from tests.support import EVERY_RULE_SET, SAMPLE, SAMPLE_WIN, random_game

ROW_BONUSES = [500, 250, 150, 100, 75, 50, 25]


def test_a_whole_deck_scores_1290_and_undo_takes_points_back():
    game = Game(SAMPLE, moves=SAMPLE_WIN)
    assert (game.position_after(0).score, game.score) == (0, 1290)
    game.undo()
    assert game.score == 1290 - 500 - 5


def test_points_left_in_the_piles_are_lost_under_relaxed():
    line = solve(Game(7, Rules.RELAXED).position, shortest=True).moves
    game = Game(7, Rules.RELAXED, line)
    assert game.score == 1150 + (5 * sum(1 for move in line if move.cards)) < 1290


@pytest.mark.parametrize("rules", EVERY_RULE_SET[::3], ids=str)
def test_the_score_is_5_a_removal_and_a_bonus_for_each_empty_row(rules):
    for seed in range(10):
        game = random_game(seed, rules, 90)
        rows = [game.position.pyramid[n * (n + 1) // 2 :][: n + 1] for n in range(7)]
        bonuses = sum(bonus for row, bonus in zip(rows, ROW_BONUSES, strict=True) if not any(row))
        assert game.score == bonuses + (5 * sum(1 for move in game.moves if move.cards))
        assert game.score == stored_score("".join(game.deal.cards), " ".join(map(str, game.moves)))
