"""Positions in which, on what can be seen, one choice is clearly right."""

from collections.abc import Iterator
from dataclasses import dataclass

from .._engine.deals import random_deal_number
from .._engine.game import Game
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.rules import Rules
from .._solver.searcher import Searcher
from .decisions import ERRORS, weigh, weigh_game
from .grading import graded
from .habits import Habit
from .hints import moves_by_appeal, winning_moves

# For each level: how many cards may be left, and the fewest moves to choose from.
LEVELS = ((range(8, 25), 2), (range(20, 37), 2), (range(24, 41), 3), (range(36, 53), 3))


@dataclass(frozen=True)
class Findings:
    """What a finished game adds to the player's progress."""

    accuracy: float | None
    habits: list[Habit]
    # Each stands just before one of its blunders.
    puzzles: list[Game]


def study(searcher: Searcher, game: Game) -> Findings:
    weighed, summary = weigh_game(searcher, game)
    return Findings(
        summary.accuracy,
        [each.reason.habit for each in weighed if each.reason],
        [
            _sharpened(searcher, Game(game.deal, game.rules, game.moves[:made]), game.moves[made])
            for made, each in enumerate(weighed)
            if each.mark == "blunder"
        ],
    )


def make_puzzle(searcher: Searcher, rules: Rules, level: int) -> Game:
    """`level` counts from 0."""
    cards_left, fewest_choices = LEVELS[level]
    deals = graded(searcher, rules, iter(random_deal_number, None))
    return next(
        game
        for number, _ in deals
        for game, winner in _narrow_passes(searcher, Game(number, rules))
        if len(game.position.remaining) in cards_left
        and len(game.legal_moves()) >= fewest_choices
        # Otherwise the answer would nearly always be to draw.
        and (number % 4 == 0 or winner.cards)
        and _is_clear(searcher, game.position, winner)
    )


def right_moves(searcher: Searcher, position: Position) -> list[Move]:
    """The best first."""
    weighed = {move: weigh(searcher, position, move) for move in moves_by_appeal(position)}
    right = (move for move, each in weighed.items() if each.mark not in ERRORS)
    return sorted(right, key=lambda move: weighed[move].cost)


def _narrow_passes(searcher: Searcher, game: Game) -> Iterator[tuple[Game, Move]]:
    """Each point of a win where only one move keeps it and a pair would not, with that move."""
    while winners := winning_moves(searcher, game.position):
        # To take the only pair in sight is no puzzle.
        if len(winners) == 1 and any(move.cards for move in {*game.legal_moves()} - {*winners}):
            yield game, winners[0]
        game.play(winners[0])


def _is_clear(searcher: Searcher, position: Position, answer: Move) -> bool:
    """Every other move is a mistake or worse, for a reason that can be given."""
    others = (weigh(searcher, position, move) for move in position.legal_moves() if move != answer)
    return all(each.mark in ("mistake", "blunder") and each.reason for each in others)


def _sharpened(searcher: Searcher, game: Game, blunder: Move) -> Game:
    """With the moves made that would only put off the choice."""
    for move in right_moves(searcher, game.position):
        after = game.position.play(move)
        is_still_open = move.cards and blunder in after.legal_moves()
        if is_still_open and weigh(searcher, after, blunder).mark == "blunder":
            game.play(move)
            return _sharpened(searcher, game, blunder)
    return game
