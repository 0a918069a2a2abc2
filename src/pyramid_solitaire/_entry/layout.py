"""Cards sorted by pile. Each is ``Tc``, ``T`` if it has no suit, GAP or UNKNOWN."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from .._engine.cards import DECK, RANKS
from .._engine.deals import Deal
from .._engine.drawing import GAP, UNKNOWN
from .._engine.errors import DealError
from .._engine.family import Variant, pile_number
from .._engine.layout import DECK_SIZE, PYRAMID_SIZE
from .._engine.messages import Message, message
from .._engine.rules import Rules
from .._engine.words import place_in_words

Lines = tuple[int, int]

_TOKENS = frozenset((*DECK, *RANKS, UNKNOWN, GAP))


@dataclass(frozen=True)
class Layout:
    """Cards by part. A pile has its top card first. A waste, even empty, may mark a game begun."""

    parts: dict[str, list[str]]
    # The first and last line of the text that it was read from, if those have numbers.
    lines: Lines | None = None
    # What is wrong with its rows. Faults in the cards themselves are told first.
    misshape: Message | None = None
    # Whether it is a link of ours, and that link's rules if it names any.
    is_link: bool = False
    linked: Rules | None = None
    # What its text says of the "preset", "game", "redeals" and "goal".
    terms: dict[str, str] = field(default_factory=dict)
    # If it is already known to be one.
    deal: Deal | None = None
    # Whether it ends in eight lines of three, which in Giza could be rows or piles.
    ends_in_threes: bool = False
    is_stock_ordered: bool = False
    # The parts that its labels name, as in the reader's `PARTS`.
    labels: tuple[str, ...] = ()

    def with_stock_reversed(self) -> "Layout":
        return replace(self, parts=self.parts | {"stock": self.parts["stock"][::-1]}, deal=None)


def error_at(lines: Lines | None, reason: Message) -> DealError:
    """Return an error that begins by saying which lines of a text it is about."""
    if lines is None:
        return DealError(reason)
    first, last = lines
    if first == last:
        return DealError(message("Line {number}: {reason}", number=str(first), reason=reason))
    return DealError(
        message(
            "Lines {first} to {last}: {reason}", first=str(first), last=str(last), reason=reason
        )
    )


def as_dealt(deal: Deal) -> Layout:
    cards: list[str] = [*deal.cards]
    parts = {"pyramid": cards[:PYRAMID_SIZE], "stock": cards[PYRAMID_SIZE:]}
    return Layout(parts, deal=deal)


def as_entered(parts: dict[str, list[str]]) -> Layout:
    """Return the layout of cards that are already sorted. Only some of them need have suits."""
    is_whole = len(parts.get("pyramid", ())) == PYRAMID_SIZE and "stock" in parts
    if not (is_whole and all(map(_TOKENS.issuperset, parts.values()))):
        raise DealError(message("That is not a pyramid of 28 places, with its piles."))
    return Layout(parts)


def place_in(part: str, index: int) -> Message:
    """Name a place in one of a layout's parts, as in "waste 2 card 1"."""
    number = index + 1
    if part == "pyramid":
        return place_in_words(index)
    if part == "stock":
        return message("stock card {number}", number=number)
    if part == "discard":
        return message("discard card {number}", number=number)
    if pile := pile_number(part):
        return message("waste {pile} card {number}", pile=pile, number=number)
    return message("waste card {number}", number=number)


def is_begun(layout: Layout) -> bool:
    parts = layout.parts
    dealt = [*parts["pyramid"], *parts["stock"]]
    return GAP in dealt or (
        len(parts) > 2
        and (len(dealt) != DECK_SIZE or any(map(parts.get, parts.keys() - {"pyramid", "stock"})))
    )


def has_suit(card: str) -> bool:
    return card[1:] in ("c", "d", "h", "s")


def named_cards(layout: Layout) -> list[str]:
    return [
        token for part in layout.parts.values() for token in part if token not in (GAP, UNKNOWN)
    ]


def missing_cards(named: list[str]) -> list[str]:
    if named and all(map(has_suit, named)):
        return [card for card in DECK if card not in named]
    ranks = Counter(card[0] for card in DECK) - Counter(token[0] for token in named)
    return [*ranks.elements()]


def piles_as_dealt(layout: Layout, variant: Variant) -> list[str]:
    """Return the piles' cards in an order that would deal them so, with gaps for those gone."""
    piles = [layout.parts.get(f"waste-{number + 1}", []) for number in range(variant.piles)]
    piles[0] = piles[0] + layout.parts.get("waste", [])
    rows = zip_longest(*(pile[::-1] for pile in piles), fillvalue=GAP)
    return [token for row in rows for token in row]
