"""The kernel's loop over stock orders, against one verdict at a time."""

import itertools
import math
from collections import Counter

import pytest

from pyramid_solitaire import Deal, Game, Position, Rules, solve
from pyramid_solitaire._solver.driver import numbered_values, values_of
from pyramid_solitaire._solver.searcher import Effort
from tests.support import EVERY_RULE_SET, SAMPLE, SAMPLE_WIN, winnable_numbers

ANY = Effort(orders=2000, winnable_orders=2000, nodes=10**9)


@pytest.mark.parametrize("rules", [r for r in EVERY_RULE_SET if r.redeals in (0, 1)], ids=str)
def test_exact_odds_count_what_single_verdicts_count(searcher, sample_size, rules):
    compared = 0
    for number in winnable_numbers(rules, sample_size(3, 6)):
        # Drawing early leaves much to decide while little is unseen.
        game = Game(number, rules)
        for move in solve(game.position).moves if number % 2 else ["draw"] * 19:
            if len(game.position.unseen) > 4:
                game.play(move)
        position, moves = game.position, game.legal_moves()
        if len(position.unseen) > 4:
            continue
        seen = game.deal.cards[: 52 - len(position.unseen)]
        orders = {tuple(c.value for c in o): o for o in itertools.permutations(position.unseen)}
        both, winnable = Counter(), 0
        for order in orders.values():
            twin = Game(Deal(seen + order), rules, game.moves).position
            winners = [move for move in moves if searcher.can_win(twin.play(move))]
            both.update(itertools.product(winners, repeat=2))
            winnable += searcher.can_win(twin)
        odds = searcher.odds(position, ANY, moves)
        assert (odds.is_exact, odds.orders, odds.winnable) == (True, len(orders), winnable)
        assert Counter(odds.won_by_both) == both
        compared += both.total()
    assert compared


def test_a_sample_is_a_fair_draw_of_the_orders(searcher):
    game = Game(SAMPLE, moves=SAMPLE_WIN)
    while len(game.position.unseen) < 7:
        game.undo()
    seen = values_of(SAMPLE.cards)[:-7]
    by_order = {tuple(c.value for c in o): o for o in itertools.permutations(game.position.unseen)}
    twins = (Game(Deal(SAMPLE.cards[: len(seen)] + o), moves=game.moves) for o in by_order.values())
    truth = sum(searcher.can_win(twin.position) for twin in twins) / len(by_order)
    odds = searcher.odds(game.position, Effort(40_000, 40_000, 10**9))
    assert (odds.is_exact, odds.orders, 0.05 < truth < 0.95) == (False, 40_000, True)
    assert abs(odds.share() - truth) < 4 * math.sqrt(truth * (1 - truth) / odds.orders)


def test_each_limit_ends_a_sample(searcher):
    start = Position(SAMPLE)
    assert searcher.odds(start, Effort(50, 2000, 10**9)).orders == 50
    assert searcher.odds(start, Effort(10**6, 7, 10**9)).winnable == 7
    before = searcher.nodes
    searcher.odds(start, Effort(10**5, 10**5, 20_000))
    assert 20_000 < searcher.nodes - before < 25_000


def test_slow_orders_are_given_more_nodes(searcher):
    starts = [Game(number, Rules(game="tuts-tomb")).position for number in range(1, 21)]
    samples = [searcher.odds(start, Effort(60, 60, 40_000)).orders for start in starts]
    assert samples.count(60) >= 15, samples


def test_a_race_drops_only_moves_that_lose_it(searcher, sample_size):
    dropped = 0
    for made in range(0, 20, sample_size(6, 2)):
        position = Game(SAMPLE, moves=SAMPLE_WIN[:made]).position
        moves = position.legal_moves()
        full = searcher.odds(position, ANY, moves)
        race = searcher.odds(position, Effort(2000, 2000, 10**9, is_race=True), moves)
        best = max(moves, key=full.wins)
        assert (max(moves, key=race.wins), race.wins(best)) == (best, full.wins(best))
        dropped += sum(race.wins(move) < full.wins(move) for move in moves)
    assert dropped


def test_sifting_agrees_with_single_verdicts(searcher):
    numbers = range(1, 600)
    sifted = [deal.can_win for deal in searcher.sift(Rules.RELAXED, map(numbered_values, numbers))]
    assert sifted == [searcher.can_win(Game(number, Rules.RELAXED).position) for number in numbers]
