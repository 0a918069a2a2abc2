import itertools

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from pyramid_solitaire import Game, IllegalMoveError, Move
from pyramid_solitaire._engine.cards import DECK
from tests.support import EVERY_RULE_SET

CANDIDATES = [
    Move.parse(text)
    for text in ["draw", "redeal", "5d+7d", *DECK]
    + [f"{a}+{b}" for a, b in itertools.combinations(DECK, 2) if a.value + b.value == 13]
]


@st.composite
def games(draw, rules):
    """Each move is a choice of its own, so that a failing game shrinks move by move."""
    game = Game(draw(st.integers(1, 10**6)), rules)
    for _ in range(draw(st.integers(0, 150))):
        if moves := game.legal_moves():
            game.play(draw(st.sampled_from(moves)))
    return game


def for_random_games(check):
    """Makes a test of `check` for every rule set, each with games of its own."""

    @pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
    def test(rules, sample_size):
        few = settings(max_examples=sample_size(3, 8), deadline=None, database=None)
        seed(f"{check.__name__} {rules}")(few(given(games(rules))(check)))()

    return test


@for_random_games
def test_52_cards_always_and_undo_restores_exactly(game):
    end = game.position
    while game.can_undo:
        after = game.position
        in_play = [*filter(None, after.pyramid), *after.stock, *after.waste]
        assert sorted([*in_play, *after.discard]) == sorted(DECK)
        assert sorted(in_play) == sorted(after.remaining)
        move = game.undo()
        assert game.position != after
        assert game.position.play(move) == after
    while game.can_redo:
        game.redo()
    assert game.position == end


@for_random_games
def test_exactly_the_listed_moves_are_accepted_and_a_refusal_changes_nothing(game):
    before, made, accepted = game.position, game.moves, []
    for move in CANDIDATES:
        try:
            game.play(move)
        except IllegalMoveError:
            assert (game.position, game.moves) == (before, made)
        else:
            accepted.append(move)
            game.undo()
    assert sorted(accepted, key=str) == sorted(game.legal_moves(), key=str)


@for_random_games
def test_stuck_means_all_seen_and_no_draw_or_redeal_brings_a_removal(game):
    positions = [game.position_after(made) for made in range(game.made + 1)]
    all_seen = {card for each in positions for card in each.stock[:1]} == set(game.deal.cards[28:])
    position, removal_found = game.position, False
    for _ in range(130):
        moves = position.legal_moves()
        removal_found = any(move.cards for move in moves)
        if removal_found or not moves:
            break
        position = position.play(moves[0])
    is_stuck = all_seen and not removal_found and not position.is_won
    assert (game.position.status == "stuck") == is_stuck
