"""Moves, which name cards rather than places, and their text."""

from collections.abc import Sized
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from .cards import SPELLINGS, Card
from .errors import UnreadableMoveError, quoted
from .messages import message


@dataclass(frozen=True, slots=True)
class Move:
    """One move. Get it from `Move.parse` or `legal_moves`; `str` gives its text."""

    kind: Literal["king", "pair", "draw", "redeal"]
    cards: tuple[Card, ...] = ()
    _total: int = field(init=False, compare=False, repr=False)
    _text: str = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        wanted = {"king": 1, "pair": 2, "draw": 0, "redeal": 0}.get(str(self.kind))
        if not isinstance(self.cards, Sized) or len(self.cards) != wanted:
            raise UnreadableMoveError(
                f"A {quoted(self.kind)} move cannot name {quoted(self.cards)}."
            )
        # A pair is the same move in either order.
        ordered = sorted(map(Card, self.cards), key=lambda card: (card.value, card))
        object.__setattr__(self, "cards", tuple(ordered))
        object.__setattr__(self, "_total", sum(card.value for card in ordered))
        object.__setattr__(self, "_text", "+".join(ordered) or self.kind)

    @staticmethod
    def parse(text: str) -> "Move":
        """Read ``Kh``, ``7c+6d`` (in either order), ``draw`` or ``redeal``."""
        word = text.strip().lower() if isinstance(text, str) else ""
        if word in ("draw", "redeal"):
            return DRAW if word == "draw" else REDEAL
        names = [name.strip() for name in word.split("+")]
        if len(names) > 2 or not all(name in SPELLINGS for name in names):
            raise UnreadableMoveError(
                # Translators: Kh, 7c+6d, "draw" and "redeal" are typed as they stand.
                message(
                    "{text} is not a move. Write a King (Kh), a pair (7c+6d), draw or redeal.",
                    text=quoted(text),
                )
            )
        return removal(*(SPELLINGS[name] for name in names))

    def __str__(self) -> str:
        return self._text


DRAW = Move("draw")
REDEAL = Move("redeal")


@lru_cache(maxsize=4096)
def removal(*cards: Card) -> Move:
    """The move that discards one card or two."""
    return Move("king" if len(cards) == 1 else "pair", cards)
