"""Pyramid solitaire. The names in `__all__` are the whole public API."""

from ._engine.cards import Card
from ._engine.deals import Deal
from ._engine.errors import (
    DealError,
    IllegalMoveError,
    PyramidError,
    RulesError,
    UnreadableMoveError,
)
from ._engine.game import Game
from ._engine.moves import Move
from ._engine.position import Position
from ._engine.rules import Rules
from ._native.solve import Solution, solve
from ._reader.deals import read_deals

__all__ = [
    "Card",
    "Deal",
    "DealError",
    "Game",
    "IllegalMoveError",
    "Move",
    "Position",
    "PyramidError",
    "Rules",
    "RulesError",
    "Solution",
    "UnreadableMoveError",
    "read_deals",
    "solve",
]
