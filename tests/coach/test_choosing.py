import random
from collections import defaultdict
from fractions import Fraction
from functools import cache, partial
from itertools import permutations

import pytest

from benchmarks.blind_play import BlindPlay
from pyramid_solitaire import Deal, PlayerView, Rules, fair_odds, read_position
from pyramid_solitaire._coach.choosing import fair_move
from pyramid_solitaire._coach.decisions import is_error
from pyramid_solitaire._coach.hints import moves_by_appeal
from pyramid_solitaire._coach.odds import FOR_WEIGHING, best_move
from pyramid_solitaire._coach.solving import guess
from pyramid_solitaire._engine.position import laid_out, packed
from tests.support import late_positions

# 10+3 leaves every order winnable, but only for a player who then knows where the 8 must go.
FLATTERING = read_position(f"Kh Kc Jc Ts 3c 5c {'-- ' * 22}\nWaste: 5d\nStock: 8h Tc 3s 2s 8s")
GUESSWORK = f"2s 5h 5s Qs 2d Ac {'-- ' * 22}\nWaste: Jc 8d 8h Kd\nStock: 5d 8c 6d 7h Jh"


def late_choices(rules, count):
    for position in late_positions(rules, random.Random(4), count):
        if 2 <= len(position.unseen) <= 4 and len(position.legal_moves()) > 1:
            yield PlayerView(position).sample(random.Random(0))


def test_a_move_is_not_credited_with_a_next_move_that_must_be_guessed(searcher):
    def by_count(position):
        return best_move(searcher, position, moves_by_appeal(position))

    play, hint = BlindPlay(searcher), partial(fair_move, searcher)
    assert (str(by_count(FLATTERING)), str(hint(FLATTERING))) == ("3c+Ts", "5d+8h")
    assert (play.chance(FLATTERING, by_count), play.chance(FLATTERING, hint)) == (
        Fraction(11, 12),
        1,
    )
    assert guess(searcher, FLATTERING, FLATTERING.unseen).move == hint(FLATTERING)


def test_a_hint_gives_up_a_better_line_whose_first_move_a_review_would_call_an_error(
    searcher, monkeypatch
):
    rows = f"2s Ks Ac 7h Qh 4c 5d -- -- 8h {'-- ' * 18}"
    position = read_position(f"{rows}\nWaste: Ad 9h 8s 6s Jh\nStock: Qs 4s 9c 5s")
    assert not is_error(searcher, position, fair_move(searcher, position))
    monkeypatch.setattr("pyramid_solitaire._coach.choosing.is_error", lambda *_: False)
    assert is_error(searcher, position, fair_move(searcher, position))


def test_lines_are_followed_where_the_orders_are_only_a_sample(searcher):
    rows = f"3s 5d 3c 9d Ks 3h Jc 5h 6c Jh 7s 7c Ts Qc Kc {'-- ' * 5} Kd {'-- ' * 6} 8c"
    position = read_position(f"{rows}\nWaste: 6d 3d Qd 4d Td\nStock: Ah 4c Tc Ad 2c 2d Th 9h 8d")
    odds = searcher.odds(position, FOR_WEIGHING)
    assert (odds.is_exact, searcher.odds(position, odds.same_orders())) == (False, odds)
    by_count = best_move(searcher, position, moves_by_appeal(position))
    assert (str(by_count), str(fair_move(searcher, position))) == ("6d+7c", "6d+7s")


def test_a_guess_owes_nothing_to_the_cards_that_stand_in_for_the_unknown_ones(searcher):
    for position in late_choices(Rules.CLASSIC, 400):
        now, stock = packed(position), position.stock
        moved = dict(zip(stock, (*stock[1:], stock[0]), strict=True))
        deal = Deal(moved.get(card, card) for card in now.cards)
        twin = laid_out(deal, position.rules, now.left, now.top)
        assert guess(searcher, position, stock).move == guess(searcher, twin, stock).move


@cache
def games_won_blind(positions):
    """Of positions that look alike, how many one plan can win. Nothing is pruned or solved."""
    if positions[0].is_won:
        return len(positions)

    def won_after(move):
        alike = defaultdict(list)
        for after in (position.play(move) for position in positions):
            alike[PlayerView(after)].append(after)
        return sum(games_won_blind(tuple(group)) for group in alike.values())

    return max(map(won_after, positions[0].legal_moves()), default=0)


@pytest.mark.parametrize("rules", [Rules.CLASSIC, Rules(goal="pyramid")], ids=str)
def test_the_exact_chance_is_that_of_the_best_plan_over_every_order(searcher, sample_size, rules):
    guesswork = read_position(GUESSWORK, rules)
    for position in (guesswork, *late_choices(rules, sample_size(40, 1_000))):
        now, unseen, play = packed(position), position.unseen, BlindPlay(searcher)
        moved = (dict(zip(unseen, order, strict=True)) for order in permutations(unseen))
        deals = [Deal(each.get(card, card) for card in now.cards) for each in moved]
        won = games_won_blind(tuple(laid_out(deal, rules, now.left, now.top) for deal in deals))
        assert play.chance(position) == Fraction(won, len(deals))
    games_won_blind.cache_clear()


def test_hindsight_can_win_where_no_plan_is_sure_to(searcher):
    position = read_position(GUESSWORK)
    assert (fair_odds(position), BlindPlay(searcher).chance(position)) == (1, Fraction(11, 12))
