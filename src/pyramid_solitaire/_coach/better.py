"""The move to show in place of an error: with a reason or, failing that, with where it leads."""

from dataclasses import dataclass

from .._engine.game import Game
from .._engine.moves import Move
from .._engine.position import Position
from .._solver.searcher import Searcher
from .decisions import Weighed, is_error, only_postpones
from .habits import Reason, why_worse
from .hints import moves_by_appeal, winning_moves
from .odds import best_move
from .phrases import NamedMove, named, named_line

# The steps go on until this many more removals have been made, or this many moves in all.
_REMOVALS_SHOWN, _MOST_STEPS = 2, 8


@dataclass(frozen=True)
class Better:
    move: Move
    keeps_the_win: bool
    # Against the move that was played.
    reason: Reason | None
    # The move, and its next few steps unless a reason makes them needless.
    line: list[NamedMove]


def better_move(searcher: Searcher, game: Game, made: int, weighed: Weighed) -> Better:
    """Return the best move on the seen cards or, if that loses, a sound one that does not."""
    position, played, move = game.position_after(made), game.line[made], weighed.best
    assert move, "An error has a better move."
    winners = winning_moves(searcher, position)
    if move not in winners:
        choices = (each for each in winners if not only_postpones(position, each, played))
        if sound := [each for each in choices if not is_error(searcher, position, each)]:
            move = best_move(searcher, position, sound)
    reason, wins = why_worse(position, played, move), move in winners
    # A move that only puts off the choice does not show how to make it.
    if reason and not only_postpones(position, move, played):
        return Better(move, wins, reason, [named(position, move)])
    return Better(move, wins, reason, next_steps(searcher, game, made, move, keep_the_win=wins))


def next_steps(
    searcher: Searcher, game: Game, made: int, first: Move, *, keep_the_win: bool = False
) -> list[NamedMove]:
    """Name another move after the first `made`, and the best after it. None shows a new card."""
    steps: list[tuple[Position, Move]] = [(game.position_after(made), first)]
    removals = 0
    while removals < _REMOVALS_SHOWN and len(steps) < _MOST_STEPS:
        position = steps[-1][0].play(steps[-1][1])
        moves = winning_moves(searcher, position) if keep_the_win else moves_by_appeal(position)
        if not moves or len(position.unseen) < len(game.position.unseen):
            break
        move = best_move(searcher, position, moves)
        steps.append((position, move))
        removals += bool(move.cards)
    return named_line(steps)
