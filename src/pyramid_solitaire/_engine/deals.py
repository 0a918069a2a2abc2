"""An order of the 52 cards, and the shuffle that gives each number its deal."""

import hashlib
import random
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from numbers import Integral
from typing import TypeVar

from .cards import DECK, RANKS, VALUES, Card, card_name, rank_name
from .errors import DealError, quoted
from .layout import DECK_SIZE, PYRAMID_SIZE, ROWS
from .messages import Message, message, sentences
from .words import place_in_words

MAX_DEAL_NUMBER = 999_999_999

Item = TypeVar("Item")

_MOST_TO_COUNT = 100_000
_NUMBER = re.compile(r"#?([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3})")
_CARDS: dict[str, Card] = {card: card for card in DECK}
_chance: random.Random = random.SystemRandom()


@dataclass(frozen=True, init=False)
class Deal:
    """52 cards: the pyramid by rows from the apex, then the stock from its top."""

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)
    _has_suits: bool = field(default=True, compare=False, repr=False)

    def __init__(self, cards: Iterable[str]) -> None:
        """Make a deal from 52 cards, or from one string of them such as ``"Tc 7c ..."``."""
        if isinstance(cards, str):
            text = "".join(cards.replace("Stock:", "").split()).replace("10", "T")
            cards = [text[start : start + 2] for start in range(0, len(text), 2)]
        if not isinstance(cards, Iterable):
            raise DealError(f"A deal is 52 cards, not {quoted(cards)}.")
        cards = tuple(islice(cards, _MOST_TO_COUNT))
        try:
            checked = tuple(map(_CARDS.__getitem__, cards))
        except (KeyError, TypeError):
            checked = tuple(map(Card, cards))
        if len(checked) != DECK_SIZE or len(set(checked)) != DECK_SIZE:
            raise DealError(_deck_faults(checked))
        object.__setattr__(self, "cards", checked)

    @classmethod
    def numbered(cls, number: int) -> "Deal":
        """The deal with this number, the same in every version and on every machine."""
        number = deal_number(number)
        deal = unchecked_deal(tuple(shuffled(DECK, number)), has_suits=True)
        object.__setattr__(deal, "number", number)
        return deal

    @property
    def has_suits(self) -> bool:
        """False if only ranks were typed. The suits then just tell equal ranks apart."""
        return self._has_suits

    def place_of(self, card: str) -> int:
        """The index of `card` in `cards`."""
        return self._places[card if isinstance(card, Card) else Card(card)]

    def name_of(self, card: str) -> str:
        """Name the card for a message: with its suit if it has one, or else with its place."""
        place = self.place_of(card)
        if self._has_suits:
            return card_name(self.cards[place])
        rank = rank_name(self.cards[place].value)
        # Translators: A card whose suit is not known, such as "7 (row 4, card 1)".
        return message("{rank} ({place})", rank=rank, place=place_in_words(place))

    def __str__(self) -> str:
        """The layout, in a form that `read_deals` reads back."""
        texts = [text_of(self, card) for card in self.cards]
        return f"{rows_as_text(texts)}\n\nStock: {' '.join(texts[PYRAMID_SIZE:])}"

    @cached_property
    def _places(self) -> dict[Card, int]:
        return dict(zip(self.cards, range(DECK_SIZE), strict=True))

    @cached_property
    def _values(self) -> tuple[int, ...]:
        return tuple(map(VALUES.__getitem__, self.cards))

    @cached_property
    def _kings(self) -> int:
        return sum(1 << self.cards.index(king) for king in DECK[-4:])


def text_of(deal: Deal, card: Card) -> str:
    """As it would be typed: with no suit that was made up."""
    return card if deal.has_suits else rank_name(card.value)


def rows_as_text(texts: Sequence[str]) -> str:
    """The first 28 as a pyramid."""
    places = (f"{text:2}" for text in texts)
    rows = ("  " * (ROWS - row) + "  ".join(islice(places, row)) for row in range(1, ROWS + 1))
    return "\n".join(map(str.rstrip, rows))


def shuffled(deck: Iterable[Item], number: int) -> list[Item]:
    """`deck` in the order of deal `number`."""
    # Fisher-Yates, drawing from one 512-bit hash. 52! is below 2**226, so the bias is nil.
    entropy = int.from_bytes(hashlib.sha512(b"pyramid deal %d" % number).digest(), "big")
    cards = list(deck)
    for last in range(DECK_SIZE - 1, 0, -1):
        entropy, chosen = divmod(entropy, last + 1)
        cards[last], cards[chosen] = cards[chosen], cards[last]
    return cards


def deal_without_suits(cards: Sequence[str]) -> Deal:
    """Return a deal in which each bare rank has a suit made up for it, which no text shows."""
    spare = {rank: iter([c for c in DECK if c[0] == rank and c not in cards]) for rank in RANKS}
    deal = Deal([next(spare[card]) if card in spare else card for card in cards])
    object.__setattr__(deal, "_has_suits", False)
    return deal


def as_deal(deal: Deal | int) -> Deal:
    return deal if isinstance(deal, Deal) else Deal.numbered(deal)


def unchecked_deal(cards: tuple[Card, ...], *, has_suits: bool) -> Deal:
    """Return a deal with no number, of cards that are known to be the whole deck."""
    deal = object.__new__(Deal)
    vars(deal).update(cards=cards, _has_suits=has_suits)
    return deal


def random_deal_number() -> int:
    return _chance.randint(1, MAX_DEAL_NUMBER)


def in_random_order(numbers: list[int]) -> list[int]:
    return _chance.sample(numbers, len(numbers))


def deal_number(given: object) -> int:
    """Return a whole number of any type, such as NumPy's, if some deal has it."""
    number = int(given) if isinstance(given, Integral) and not isinstance(given, bool) else 0
    if not 1 <= number <= MAX_DEAL_NUMBER:
        raise _bad_number(given)
    return number


def parse_deal_number(text: str) -> int:
    written = _NUMBER.fullmatch(text.strip())
    number = int(written[1].replace(",", "")) if written else 0
    if not 1 <= number <= MAX_DEAL_NUMBER:
        raise _bad_number(text)
    return number


def wrong_count(cards: int) -> Message:
    return message("A deal has 52 cards; this one has {number}.", number=cards)


def _bad_number(given: object) -> DealError:
    return DealError(
        message(
            "A deal number is a whole number from 1 to {most}, not {text}.",
            most=MAX_DEAL_NUMBER,
            text=quoted(given),
        )
    )


def _deck_faults(cards: tuple[Card, ...]) -> Message:
    faults = []
    if len(cards) != DECK_SIZE:
        faults.append(wrong_count(len(cards)))
    first_seen: dict[Card, int] = {}
    for place, card in enumerate(cards):
        if first_seen.setdefault(card, place) != place:
            one, other = place_in_words(first_seen[card]), place_in_words(place)
            faults.append(
                message(
                    "{card} is there twice: at {one} and at {other}.",
                    card=card,
                    one=one,
                    other=other,
                )
            )
            break
    missing = [card for card in DECK if card not in cards]
    if 0 < len(missing) <= 8:
        faults.append(message("Missing: {cards}.", cards=" ".join(missing)))
    return sentences(*faults)
