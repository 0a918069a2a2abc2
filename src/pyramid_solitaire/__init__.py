"""Pyramid solitaire. The names in `__all__` are the whole public API.

They load on first use, because the `pyramid` command cannot hear Ctrl-C until this file has run.
"""

TYPE_CHECKING = False  # Importing `typing` for it would take longer than all the rest.
if TYPE_CHECKING:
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
    from ._engine.player_view import PlayerView
    from ._engine.position import Position
    from ._engine.rules import Rules
    from ._native.coach import Decision, Review, fair_move, fair_odds, grade, is_fair, review
    from ._native.evaluation import Comparison, Evaluation
    from ._native.reading import read_deals, read_position
    from ._native.solve import Solution, solve
    from ._native.strategies import StrategyError, evaluate
else:

    def __getattr__(name: str) -> object:
        if name in __all__:
            from importlib import import_module

            for home in _HOMES:
                if found := getattr(import_module(home, __name__), name, None):
                    globals()[name] = found
                    return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, *(name for name in globals() if name.startswith("__"))]

    del TYPE_CHECKING


_HOMES = (
    *(
        f"._engine.{part}"
        for part in ("errors", "cards", "deals", "moves", "rules", "position", "game")
    ),
    "._engine.player_view",
    "._native.reading",
    "._native.solve",
    "._native.coach",
    "._native.evaluation",
    "._native.strategies",
)

__all__ = [
    "Card",
    "Comparison",
    "Deal",
    "DealError",
    "Decision",
    "Evaluation",
    "Game",
    "IllegalMoveError",
    "Move",
    "PlayerView",
    "Position",
    "PyramidError",
    "Review",
    "Rules",
    "RulesError",
    "Solution",
    "StrategyError",
    "UnreadableMoveError",
    "evaluate",
    "fair_move",
    "fair_odds",
    "grade",
    "is_fair",
    "read_deals",
    "read_position",
    "review",
    "solve",
]
