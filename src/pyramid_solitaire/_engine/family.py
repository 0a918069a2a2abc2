"""The games of the family. They share the pyramid, and differ in what becomes of the other 24."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from .layout import DECK_SIZE, PYRAMID_SIZE
from .messages import Message, message

GameName = Literal["pyramid", "traditional", "tuts-tomb", "apophis", "giza"]
Goal = Literal["all", "pyramid"]

_MOST_PILES = 8


@dataclass(frozen=True, kw_only=True)
class Variant:
    """Cards are dealt from the stock across face-up piles, and only a pile's top is available.

    A redeal gathers the piles from right to left, each from its bottom card up.
    """

    title: Message
    # One line for choosing it, and its piles explained for Help.
    summary: Message
    piles_in_words: Message
    piles: int = 1
    # How many cards a draw deals. With 0 there is no stock: all are dealt at the start.
    draw: int = 1
    # Whether the stock's top is face up and available. That takes one pile, and a draw of 1.
    is_stock_open: bool = False
    # How many cards of each pile show.
    fanned: int = 1
    # Its own rules. Only a game with options may have another goal, overlap or open sides.
    redeals: int | None = 0
    goal: Goal = "all"
    overlap: bool = False
    has_options: bool = False

    def __post_init__(self) -> None:
        # Beyond these limits the solver would give wrong answers rather than fail.
        if self.piles > _MOST_PILES or (DECK_SIZE - PYRAMID_SIZE) % self.piles:
            raise ValueError(f"{self.title}: at most {_MOST_PILES} piles, which must divide 24.")
        if self.piles > 1 and self.draw not in (0, self.piles):
            raise ValueError(f"{self.title}: a draw deals one card to each pile.")
        if self.is_stock_open and (self.piles, self.draw) != (1, 1):
            raise ValueError(f"{self.title}: an open stock takes one pile and a draw of one.")

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        kind = "waste" if self.draw else "pile"
        return (kind,) if self.piles == 1 else tuple(f"{kind}-{n + 1}" for n in range(self.piles))

    @cached_property
    def pile_places(self) -> tuple[int, ...]:
        """For each pile from the left, the places that are dealt to it."""
        return tuple(
            sum(1 << place for place in range(PYRAMID_SIZE + pile, DECK_SIZE, self.piles))
            for pile in range(self.piles)
        )

    @cached_property
    def lanes(self) -> tuple[int, ...]:
        """For each place of the talon, all the places that are dealt to the same pile."""
        talon = (self.pile_places[place % self.piles] for place in range(DECK_SIZE - PYRAMID_SIZE))
        return (*[0] * PYRAMID_SIZE, *talon)

    @property
    def regroups(self) -> bool:
        """Whether taking a card changes which others come to the top in the next pass."""
        return self.draw > 1


def pile_label(name: str) -> str:
    """Return a pile's name as a typed layout has it in any language, such as "waste 2"."""
    return name.replace("-", " ")


def pile_number(name: str) -> int:
    """Return the number in a name such as "waste-2", or 0 for the stock or the only waste."""
    number = name.partition("-")[2]
    return int(number) if number.isdecimal() else 0


def pile_in_words(name: str) -> Message:
    """Name a pile. Other languages inflect it, so it belongs in brackets or after a colon."""
    if name == "stock":
        return message("the stock")
    if name == "waste":
        return message("the waste")
    if name.startswith("waste"):
        return message("waste {number}", number=pile_number(name))
    return message("pile {number}", number=pile_number(name))


FAMILY: dict[GameName, Variant] = {
    "pyramid": Variant(
        # Translators: The name of a game.
        title=message("Pyramid"),
        summary=message("The stock’s top card is face up."),
        piles_in_words=message(
            "You can use any uncovered pyramid card, the top of the stock and the top"
            " of the waste, in any combination. Drawing moves the stock’s top card to the waste."
        ),
        is_stock_open=True,
        has_options=True,
    ),
    "traditional": Variant(
        # Translators: The name of a game.
        title=message("Traditional"),
        summary=message("A face-down stock, drawn singly."),
        piles_in_words=message(
            "You can use any uncovered pyramid card and the top of the waste. The stock"
            " is face down: drawing turns its top card onto the waste."
        ),
        redeals=2,
        goal="pyramid",
    ),
    "tuts-tomb": Variant(
        # Translators: The name of a game.
        title=message("Tut’s Tomb"),
        summary=message("Draw three, as often as you like."),
        piles_in_words=message(
            "You can use any uncovered pyramid card and the top of the waste. Drawing"
            " turns three cards onto the waste, so taking one changes what the next pass brings up."
        ),
        draw=3,
        fanned=3,
        redeals=None,
        goal="pyramid",
        overlap=True,
    ),
    "apophis": Variant(
        # Translators: The name of a game.
        title=message("Apophis"),
        summary=message("Three wastes, and all 52 to clear."),
        piles_in_words=message(
            "You can use any uncovered pyramid card and the top of each of three wastes."
            " Drawing deals a card to each. A redeal gathers them from the right, bottom card"
            " first."
        ),
        piles=3,
        draw=3,
        redeals=2,
    ),
    "giza": Variant(
        # Translators: The name of a game.
        title=message("Giza"),
        summary=message("All cards face up: pure skill."),
        piles_in_words=message(
            "You can use any uncovered pyramid card and the top of each of eight piles."
            " There is no stock, and nothing is hidden."
        ),
        piles=8,
        draw=0,
        fanned=3,
    ),
}
