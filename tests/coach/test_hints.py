import random
from collections import Counter
from itertools import count, islice

import pytest

from benchmarks.strength import first_pair_wins
from pyramid_solitaire import Deal, Game, Rules, review
from pyramid_solitaire._coach.advice import hint
from pyramid_solitaire._coach.choosing import fair_move
from pyramid_solitaire._coach.decisions import weigh
from pyramid_solitaire._coach.grading import deals_of, grade_of, graded
from pyramid_solitaire._coach.hints import last_winnable
from pyramid_solitaire._coach.odds import FOR_CHART
from pyramid_solitaire._engine.grades import GRADES
from pyramid_solitaire._engine.rules import PRESETS
from tests.support import (
    EVERY_RULE_SET,
    NEEDS_A_PEEK,
    NO_PAIRS,
    SAMPLE,
    SAMPLE_LOSS,
    SAMPLE_WIN,
    random_game,
    twin_of,
)


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
def test_following_hints_from_any_winnable_position_wins_without_circling(
    searcher, sample_size, rules
):
    games = (random_game(seed, rules, sample_size(22, 12) + seed % 18) for seed in count())
    game, seen = next(each for each in games if searcher.can_win(each.position)), set()
    while game.legal_moves():
        assert game.position not in seen
        seen.add(game.position)
        game.play(hint(searcher, game).moves[0])
    assert game.position.status == "won"


@pytest.mark.parametrize("number", [834957173, 5698])
def test_a_review_finds_no_fault_with_a_game_played_by_hint(searcher, number):
    game = Game(number)
    while (advice := hint(searcher, game)).moves:
        assert advice.moves[0] == str(fair_move(searcher, game.position))
        assert "peek" not in (advice.note or "")
        game.play(advice.moves[0])
    found = review(game)
    assert (found.outcome, {each.grade for each in found.decisions}) == ("won", {"best"})


def test_a_hint_says_when_only_a_move_that_looks_worse_keeps_the_win(searcher):
    game = Game(NEEDS_A_PEEK.deal, moves=NEEDS_A_PEEK.moves[:-1])
    advice = hint(searcher, game)
    assert (advice.moves, "peeked" in advice.note) == ([str(NEEDS_A_PEEK.moves[-1])], True)
    assert not searcher.can_win(game.position.play(fair_move(searcher, game.position)))


def test_the_last_winnable_position(searcher):
    assert last_winnable(searcher.can_win, Game(SAMPLE, moves=SAMPLE_LOSS)) == 4
    assert last_winnable(searcher.can_win, Game(SAMPLE, moves=SAMPLE_WIN[:9])) == 9
    assert last_winnable(searcher.can_win, Game(NO_PAIRS, moves=["draw"])) is None


@pytest.mark.parametrize("rules", ["0/all", "1/pyramid/overlap", "unlimited/all/open-sides"])
@pytest.mark.parametrize("made", [0, 13, 21])
def test_reordering_unseen_cards_changes_no_fair_answer(searcher, rules, made):
    rules, moves = Rules.parse(rules), SAMPLE_WIN[:made]
    game = Game(SAMPLE, rules, moves)
    position, twin = game.position, Game(twin_of(game, random.Random(made)), rules, moves).position
    assert twin.deal != SAMPLE

    def fair_answers(of):
        odds = searcher.odds(of, FOR_CHART)
        return odds, fair_move(searcher, of), weigh(searcher, of, of.legal_moves()[-1])

    assert fair_answers(position) == fair_answers(twin)


def test_fair_odds_are_certain_once_every_card_is_seen(searcher):
    odds = searcher.odds(Game(SAMPLE, moves=SAMPLE_WIN[:-3]).position, FOR_CHART)
    assert (odds.is_exact, odds.orders, odds.share()) == (True, 1, 1)


def test_grades_are_pinned_and_one_deal_is_graded_as_many_are(searcher):
    found = dict(graded(searcher, Rules.CLASSIC, range(1, 3001)))
    assert Counter(found.values()) == {"hard": 206, "medium": 13, "easy": 6}
    for number in range(1, 200):
        assert grade_of(searcher, Deal.numbered(number), Rules.CLASSIC) == found.get(number)


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
def test_every_grade_can_be_dealt_under_any_rules(searcher, rules):
    for grade in GRADES:
        number = next(deals_of(searcher, rules, grade, range(1000, 9000)))
        assert grade_of(searcher, Deal.numbered(number), rules) == grade


@pytest.mark.parametrize("rules", PRESETS.values(), ids=str)
def test_the_grades_are_a_ladder_for_a_player_that_does_not_set_them(searcher, sample_size, rules):
    # The bounds are in percent. A quarter of the deals gives twice the sampling error.
    deals, slack = sample_size((25, 10), (100, 0))

    def percent_won(grade):
        numbers = islice(deals_of(searcher, rules, grade, count(7_000_000)), deals)
        return 100 * sum(first_pair_wins(Game(n, rules).position) for n in numbers) / deals

    easy, medium, hard = map(percent_won, ("easy", "medium", "hard"))
    # With nothing to draw, Giza offers many more pairs to choose wrongly among.
    least_easy = 45 if rules.game == "giza" else 60
    assert easy > medium > hard
    assert easy >= least_easy - slack
    assert 20 - slack <= medium <= 45 + slack
    assert hard <= 10 + slack
