"""A position as its player knows it."""

from collections.abc import Sequence
from typing import Any, Protocol

from .cards import DECK, Card
from .deals import unchecked_deal
from .drawing import board_as_text
from .layout import EVERY_PLACE
from .moves import Move
from .position import Position
from .rules import Rules

_ALL_CARDS = frozenset(DECK)


class Shuffler(Protocol):
    """A `random.Random`, the `random` module, or a NumPy generator."""

    def shuffle(self, items: list[Any], /) -> object: ...


class PlayerView:
    """What a player at `position` can see and remember. It holds no trace of the unseen order.

    Two views are equal if the same is known in both, however each came about. In a game of several
    piles, the cards must also have been dealt to them in the same order.
    """

    # Most strategies ask only for the moves, so the position that answers the rest is made later.
    __slots__ = ("_gone", "_has_suits", "_key", "_moves", "_progress", "_rules", "_seen", "_twin")

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            raise TypeError("A PlayerView is of a Position, such as game.position.")
        cards, left, first = position._laid.cards, position._left, position._first_unseen()
        self._seen = cards[:first]
        self._gone: tuple[Card, ...] = ()
        if left >> first != EVERY_PLACE >> first:
            # A position that was typed keeps some of its discard behind the stock.
            self._gone = tuple(sorted(position.discard.intersection(cards[first:])))
            left = (left | EVERY_PLACE >> first << first) & EVERY_PLACE >> len(self._gone)
        self._progress = left, position._top, position._redeals_used
        self._rules, self._has_suits = position._rules, position._deal._has_suits
        self._moves = position.legal_moves()
        self._twin: Position | None = None
        self._key = ""

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def pyramid(self) -> tuple[Card | None, ...]:
        """The 28 places by rows from the apex; None where the card is gone."""
        return any_position_for(self).pyramid

    @property
    def stock(self) -> tuple[Card | None, ...]:
        """Top card first, with None for each card that has never been face up."""
        twin = any_position_for(self)
        stock, unseen = twin.stock, len(twin.unseen)
        return stock[: len(stock) - unseen] + ((None,) * unseen)

    @property
    def waste(self) -> tuple[Card, ...]:
        """The waste, top card first. With several piles it is all their cards, the latest first."""
        return any_position_for(self).waste

    @property
    def piles(self) -> tuple[tuple[Card, ...], ...]:
        """Each waste or pile from the left, top card first."""
        return any_position_for(self).piles

    @property
    def unseen(self) -> frozenset[Card]:
        """The stock cards that have never been face up."""
        return _ALL_CARDS.difference(self._seen, self._gone)

    @property
    def redeals_left(self) -> int | None:
        """None when unlimited."""
        return any_position_for(self).redeals_left

    @property
    def available(self) -> tuple[Card, ...]:
        """Uncovered pyramid cards, and the tops of the piles and of a face-up stock."""
        return any_position_for(self).available

    @property
    def score(self) -> int:
        return any_position_for(self).score

    def covering(self, card: str) -> tuple[Card, ...]:
        """Return the pyramid cards that keep `card` from being available."""
        return any_position_for(self).covering(card)

    def legal_moves(self) -> list[Move]:
        """Return every removal, then the draw or redeal if there is one."""
        return self._moves.copy()

    def sample(self, rng: Shuffler) -> Position:
        """Return a position that agrees with all that was seen. Each such is as likely."""
        cards = sorted(self.unseen)
        rng.shuffle(cards)
        return self._ending_in(cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlayerView) and self._known() == other._known()

    def __hash__(self) -> int:
        return hash(self._known())

    def __repr__(self) -> str:
        return f"<PlayerView: {self._progress[0].bit_count()} cards left, rules {self.rules}>"

    def __str__(self) -> str:
        return board_as_text(any_position_for(self), self.unseen, with_rules=True)

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        # A learner's table may hold many thousands.
        return None, {name: getattr(self, name) for name in self.__slots__} | {"_twin": None}

    def _known(self) -> str:
        if not self._key:
            # Of several piles, `waste` also tells the order in which the moves are listed.
            parts = (self.pyramid, *self.piles, self.waste, self.stock, sorted(self.unseen))
            cards = ("".join([card or "-" for card in part]) for part in parts)
            self._key = " ".join([f"{self._rules} {self.redeals_left}", *cards])
        return self._key

    def _ending_in(self, unseen: Sequence[Card]) -> Position:
        deal = unchecked_deal((*self._seen, *unseen, *self._gone), has_suits=self._has_suits)
        return Position(deal, self._rules)._with(*self._progress)


def any_position_for(view: PlayerView) -> Position:
    """Return one that looks like this. It is no part of the public API."""
    if view._twin is None:
        view._twin = view._ending_in(sorted(view.unseen))
    return view._twin


def reshuffled(position: Position, unseen: int, chance: Shuffler) -> Position:
    """With the last `unseen` of its unseen cards in an order that owes nothing to the true one."""
    cards = sorted(position.unseen[::-1][:unseen])
    chance.shuffle(cards)
    return PlayerView(position)._ending_in([*position.unseen[: -len(cards) or None], *cards])
