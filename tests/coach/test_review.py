import json
import re
from collections import Counter

import pytest

from pyramid_solitaire import Card, Game, Move, Rules, solve
from pyramid_solitaire._coach import review
from pyramid_solitaire._coach.hints import winning_moves
from pyramid_solitaire._coach.proofs import why_it_lost
from pyramid_solitaire._solver.searcher import Effort
from tests.support import DATA, NO_PAIRS, SAMPLE, SAMPLE_LOSS, SAMPLE_WIN, run, winnable_numbers


def losing_moves(searcher, rules, numbers):
    """Each move that throws away a win, along the line that hints follow."""
    for number in numbers:
        position = Game(number, rules).position
        while winners := winning_moves(searcher, position):
            yield from ((position, move) for move in position.legal_moves() if move not in winners)
            position = position.play(winners[0])


def can_win_avoiding(searcher, start, cards, *, until_a_draw):
    """Move by move through the winnable positions, never removing all of `cards` in one move."""
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        if not position.legal_moves():
            return True
        for move in winning_moves(searcher, position)[::-1]:
            if until_a_draw and not move.cards:
                return True
            after = position.play(move)
            if not cards <= set(move.cards) and after not in seen:
                seen.add(after)
                stack.append(after)
    return False


@pytest.mark.parametrize("rules", ["0/all", "0/pyramid/overlap", "0/all/open-sides"])
def test_every_reason_is_true(searcher, rules):
    kinds = Counter()
    for before, move in losing_moves(
        searcher, Rules.parse(rules), winnable_numbers(Rules.CLASSIC, 10)
    ):
        reason = why_it_lost(searcher, before, move)
        if reason is None or len(before.discard) < 24:
            continue
        card = Card(re.search(r"(?:10|\w)[♣♦♥♠]", reason)[0])
        cards = {card, *(taken for taken in move.cards if taken.value + card.value == 13)}
        assert not can_win_avoiding(searcher, before, cards, until_a_draw=not move.cards), reason
        kinds[move.kind] += 1
    assert kinds["draw"]
    assert kinds["pair"]


def test_mistakes_bad_luck_and_doubt_are_told_apart(searcher, monkeypatch):
    before = Game(SAMPLE, moves=SAMPLE_LOSS[:4]).position
    assert review.judge(searcher, before, Move.parse("draw"))[0] == "mistake"
    assert review.judge(searcher, before, Move.parse("2d+Jh"))[0] == "bad_luck"
    monkeypatch.setattr(review, "FOR_JUDGING", Effort(orders=8, winnable_orders=8, nodes=10**6))
    assert review.judge(searcher, before, Move.parse("draw"))[0] == "unclear"


@pytest.mark.parametrize(
    ("deal", "moves", "expected"),
    [
        (
            SAMPLE,
            SAMPLE_LOSS,
            {"losing_move": 5, "judgement": "mistake", "winning_moves": ["2d+Jh"]},
        ),
        (SAMPLE, SAMPLE_WIN[:2], {"losing_move": None, "outcome": "winnable"}),
        (SAMPLE, SAMPLE_WIN, {"losing_move": None, "outcome": "won", "fewest_moves": 36}),
        (NO_PAIRS, ["draw"], {"losing_move": None, "outcome": "unwinnable"}),
    ],
)
def test_the_review_command(deal, moves, expected):
    found = json.loads(
        run("review", "-", "--moves", " ".join(moves), "--json", input=str(deal)).stdout
    )
    assert {key: found[key] for key in expected} == expected


def test_the_review_command_in_words_and_on_an_illegal_move():
    printed = run("review", DATA / "typed/ok-layout.txt", "--moves", " ".join(SAMPLE_LOSS)).stdout
    assert "Move 5 lost the game: drawing J♥." in printed
    refused = run("review", DATA / "typed/ok-layout.txt", "--moves", "draw Kh")
    assert (refused.returncode, "Move 2: K♥ is not on top" in refused.stderr) == (2, True)


def test_a_won_position_is_certain_though_cards_are_unseen(searcher):
    rules = Rules(goal="pyramid", overlap=True, open_sides=True)
    starts = (Game(number, rules) for number in winnable_numbers(rules, 200))
    ends = (Game(game.deal, rules, solve(game.position).moves).position for game in starts)
    won = next(position for position in ends if len(position.unseen) > 6)
    assert review.chart_point(searcher, won).percent == "100%"
