"""Positions in which, on what can be seen, one choice is clearly right."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from .._engine.deals import random_deal_number
from .._engine.game import Game
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.rules import Rules
from .._solver.searcher import Searcher
from .decisions import (
    MOST_MOVES_WEIGHED,
    Weighed,
    accuracy_of,
    is_error,
    only_postpones,
    weigh,
    why_not_another,
)
from .grading import graded
from .habits import Habit, Objection
from .hints import winning_moves

# For each level: how many cards may be left, and the fewest moves to choose from.
LEVELS = ((range(8, 25), 2), (range(20, 37), 2), (range(24, 41), 3), (range(36, 53), 3))
# Over all the lines of a game. The coach can remember this many weighings.
_MOST_CHOICES = 2 * MOST_MOVES_WEIGHED


@dataclass(frozen=True)
class Findings:
    """What a finished game adds to the player's progress."""

    accuracy: float | None
    habits: list[Habit]
    # Each stands just before one of its blunders.
    puzzles: list[Game]


@dataclass(frozen=True)
class JudgedMove:
    """The move that settled a puzzle."""

    # How many moves came before it.
    made: int
    weighed: Weighed
    # If it was right: what is wrong with another.
    objection: Objection | None


def choices_in(lines: Iterable[Game]) -> list[tuple[Game, int]]:
    """Return each move in the lines of one game, as a line and the moves made before it.

    A move that several lines share is there once.
    """
    found: dict[tuple[Position, Move], tuple[Game, int]] = {}
    for game in lines:
        for made, move in enumerate(game.line):
            if len(found) == _MOST_CHOICES:
                return [*found.values()]
            found.setdefault((game.position_after(made), move), (game, made))
    return [*found.values()]


def study(searcher: Searcher, choices: list[tuple[Game, int]], hinted: Container[str]) -> Findings:
    weighed = [
        weigh(searcher, game.position_after(made), game.line[made], hinted)
        for game, made in choices
    ]
    return Findings(
        accuracy_of(weighed),
        [each.reason.habit for each in weighed if each.reason],
        [
            Game(game.deal, game.rules, game.line[:made])
            for (game, made), each in zip(choices, weighed, strict=True)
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


def answer_in(searcher: Searcher, game: Game, start: int) -> JudgedMove | None:
    """Judge the puzzle that follows `start` moves. None: the choice has only been put off."""
    for made in range(start, game.made):
        position, move = game.position_after(made), game.line[made]
        weighed = weigh(searcher, position, move)
        if weighed.is_error:
            return JudgedMove(made, weighed, None)
        if not _leaves_the_trap(searcher, position, move):
            return JudgedMove(made, weighed, why_not_another(searcher, position, move))
    return None


def _leaves_the_trap(searcher: Searcher, position: Position, move: Move) -> bool:
    """Return whether each error that could be made before `move` can still be made after it."""
    errors = [each for each in position.legal_moves() if is_error(searcher, position, each)]
    return bool(errors) and all(
        only_postpones(position, move, each) and is_error(searcher, position.play(move), each)
        for each in errors
    )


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
