"""Advice from knowing every card."""

from bisect import bisect_left
from collections.abc import Callable

from .._engine.game import Game
from .._engine.layout import PYRAMID_SIZE
from .._engine.moves import Move
from .._engine.position import Position
from .._solver.searcher import Searcher


def moves_by_appeal(position: Position) -> list[Move]:
    """Kings, then pairs that clear the most of the pyramid, then the draw or redeal."""

    def appeal(move: Move) -> tuple[bool, bool, int]:
        in_pyramid = sum(position.deal.place_of(card) < PYRAMID_SIZE for card in move.cards)
        return move.kind == "king", move.kind == "pair", in_pyramid

    return sorted(position.legal_moves(), key=appeal, reverse=True)


def winning_moves(searcher: Searcher, position: Position) -> list[Move]:
    """Every move after which the game can still be won, by appeal.

    Once every card has been seen, the first is the hint. So hints cannot circle: the stock then
    turns only when no removal keeps the win, and they stop at the first such that comes round.
    """
    return [move for move in moves_by_appeal(position) if searcher.can_win(position.play(move))]


def last_winnable(can_win: Callable[[Position], bool], game: Game) -> int | None:
    """After how many of the moves made the game could last be won. None: it never could."""
    return last_holding(lambda made: can_win(game.position_after(made)), game.made)


def last_holding(holds_after: Callable[[int], bool], made: int) -> int | None:
    """For something that no move brings back once it is lost."""
    if holds_after(made):
        return made
    first_lost = bisect_left(range(made), True, key=lambda moves: not holds_after(moves))
    return first_lost - 1 if first_lost else None
