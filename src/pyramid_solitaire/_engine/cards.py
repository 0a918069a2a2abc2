"""The 52 cards and how they are written."""

from typing import Self

from .errors import DealError, quoted
from .messages import message

RANKS = "A23456789TJQK"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
KING = 13


class Card(str):
    """A card, which is also its own text: ``Card("10♣") == "Tc"``."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if not (isinstance(text, str) and text in VALUES):
            known = SPELLINGS.get(text.lower()) if isinstance(text, str) else None
            if known is None:
                raise DealError(
                    # Translators: 7c is typed as it stands.
                    message(
                        "{text} is not a card. Write rank then suit, like 7c.", text=quoted(text)
                    )
                )
            text = known
        return super().__new__(cls, text)

    @property
    def value(self) -> int:
        """1 for an Ace up to 13 for a King."""
        return VALUES[self]

    @property
    def suit(self) -> str:
        """One of ``c``, ``d``, ``h``, ``s``."""
        return self[1]


VALUES = {rank + suit: value for value, rank in enumerate(RANKS, 1) for suit in SUITS}

DECK = tuple(Card(text) for text in VALUES)

# Lower-case ways to write a rank, and a card.
RANK_SPELLINGS = {rank.lower(): value for value, rank in enumerate(RANKS, 1)} | {"10": 10}
SPELLINGS: dict[str, Card] = {
    rank + mark: DECK[4 * (value - 1) + suit]
    for rank, value in RANK_SPELLINGS.items()
    for suit in range(4)
    for mark in (SUITS[suit], SUIT_SYMBOLS[suit])
}


def rank_name(value: int) -> str:
    return "10" if value == 10 else RANKS[value - 1]


def card_name(card: Card) -> str:
    """The card as a message shows it: ``10♣``."""
    return rank_name(card.value) + SUIT_SYMBOLS[SUITS.index(card.suit)]
