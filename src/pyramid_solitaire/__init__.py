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
    from ._engine.position import Position
    from ._engine.rules import Rules
    from ._native.solve import Solution, solve
    from ._reader.deals import read_deals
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
        return __all__


_HOMES = (
    *(
        f"._engine.{part}"
        for part in ("errors", "cards", "deals", "moves", "rules", "position", "game")
    ),
    "._reader.deals",
    "._native.solve",
)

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
