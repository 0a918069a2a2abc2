"""A position as its player knows it."""

import random

from .cards import Card
from .deals import Deal
from .moves import Move
from .position import Position
from .rules import Rules


class PlayerView:
    """What a player at `position` can see and remember. It holds no trace of the unseen order."""

    __slots__ = ("_twin",)

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            raise TypeError("A PlayerView is of a Position, such as game.position.")
        self._twin = _with_unseen(position, sorted(position.unseen))

    @property
    def rules(self) -> Rules:
        return self._twin.rules

    @property
    def pyramid(self) -> tuple[Card | None, ...]:
        return self._twin.pyramid

    @property
    def stock(self) -> tuple[Card | None, ...]:
        """Top card first, with None for each card that has never been face up."""
        return tuple(None if card in self._twin.unseen else card for card in self._twin.stock)

    @property
    def waste(self) -> tuple[Card, ...]:
        return self._twin.waste

    @property
    def piles(self) -> tuple[tuple[Card, ...], ...]:
        return self._twin.piles

    @property
    def unseen(self) -> frozenset[Card]:
        return frozenset(self._twin.unseen)

    @property
    def redeals_left(self) -> int | None:
        return self._twin.redeals_left

    def legal_moves(self) -> list[Move]:
        return self._twin.legal_moves()

    def __repr__(self) -> str:
        return f"<PlayerView: {len(self._twin.remaining)} cards left, rules {self.rules}>"


def any_position_for(view: PlayerView) -> Position:
    """One that looks like this. It is no part of the public API."""
    return view._twin


def reshuffled(position: Position, unseen: int, chance: random.Random) -> Position:
    """With the last `unseen` of its unseen cards in an order that owes nothing to the true one."""
    cards = sorted(position.unseen[::-1][:unseen])
    chance.shuffle(cards)
    return _with_unseen(position, cards)


def _with_unseen(position: Position, last: list[Card]) -> Position:
    cards = position._laid.cards
    twin = Position(Deal([*cards[: len(cards) - len(last)], *last]), position.rules)
    return twin._with(position._left, position._top, position._redeals_used)
