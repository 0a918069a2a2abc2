"""Typed cards being sorted into their piles, by their labels and the shape of their lines."""

from dataclasses import dataclass, field, replace
from itertools import accumulate

from .._engine.deals import Deal
from .._engine.errors import DealError, quoted
from .._engine.family import pile_title
from .._engine.layout import DECK_SIZE, PYRAMID_SIZE, ROWS, place_name
from .._engine.rules import Rules
from .._engine.words import counted
from .headings import UPSIDE_DOWN, Heading, bottom_first_parts, check_piles
from .labels import part_named
from .order import order_in
from .spelling import GAP, UNKNOWN, has_suit, is_language, tokens_in
from .typed_text import Piece

STOCK_SIZE = DECK_SIZE - PYRAMID_SIZE

_ROWS = list(range(1, ROWS + 1))
_TRIPEAKS = [3, 6, 9, 10]
_STOCK_FIRST = 'The stock seems to come first: put it last, or label both "Stock:" and "Pyramid:".'


@dataclass(frozen=True)
class Layout:
    """Tokens by part. A pile has its top card first. A waste, even empty, marks a game begun."""

    parts: dict[str, list[str]]
    # Its lines, for a message.
    where: str = ""
    # What is wrong with its rows. Faults in the cards themselves are told first.
    misshape: str = ""
    # Those that came with it in a link.
    rules: Rules | None = None
    # If it is already known to be one.
    deal: Deal | None = None
    # Whether it ends in eight lines of three, which in Giza could be rows or piles.
    ends_in_threes: bool = False

    def with_stock_reversed(self) -> "Layout":
        return replace(self, parts=self.parts | {"stock": self.parts["stock"][::-1]}, deal=None)


def place_in(part: str, index: int) -> str:
    return place_name(index) if part == "pyramid" else f"{pile_title(part)} card {index + 1}"


@dataclass(frozen=True)
class _Card:
    # Empty if the word is no card.
    token: str
    word: str


_Groups = list[list[_Card]]


@dataclass
class Draft:
    """One layout, as far as it has been read."""

    parts: dict[str, _Groups] = field(default_factory=dict)
    lines: list[int] = field(default_factory=list)
    cards: int = 0
    # The part that unlabelled cards join, and the label that waits for its cards.
    part: str = "pyramid"
    label: list[str] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    # Whether a label gave one order for several piles.
    is_ordered_together: bool = False
    is_after_blank: bool = False
    # Whether a pile may have taken in cards that were meant for an unlabelled stock.
    has_spilt: bool = False

    def end_pile(self) -> None:
        self.is_after_blank = True
        # These may be empty, so their label waits no longer.
        if part_named(self.label) not in (None, "pyramid", "stock"):
            self.label = []

    def ends_before(self, piece: Piece) -> bool:
        """Whether it is a game begun that is followed by another, or a deal that is cut short."""
        if piece.size > DECK_SIZE - ROWS and self.cards > ROWS:
            return True
        is_new_pyramid = part_named(piece.label or self.label) in (None, "pyramid")
        is_whole = len(self.parts) > 2 and bool(self.parts.get("pyramid"))
        return bool(piece.groups) and is_whole and is_new_pyramid and self.is_after_blank

    def add(self, line: int, piece: Piece) -> None:
        self.label = piece.label or self.label
        if "piles" in piece.label or "wastes" in piece.label:
            self.is_ordered_together |= order_in(piece.label) == "bottom first"
        part = part_named(self.label)
        if piece.groups and self._has_pyramid_next(part):
            self.parts, part = {"stock": self.parts[self.part]}, "pyramid"
        if part and (piece.groups or piece.is_complete or self.lines):
            self.parts.setdefault(part, [])
        if not piece.groups:
            self.label = [] if piece.is_complete else self.label
            return
        self.part = part or self.part
        if self.label:
            self.headings.append(self._heading())
        self.has_spilt |= self.part not in ("pyramid", "stock") and not part_named(piece.label)
        groups = [*map(_cards_in, piece.groups)]
        self.parts.setdefault(self.part, []).extend(groups)
        self.cards += sum(card.token != GAP for group in groups for card in group)
        self.label, self.is_after_blank = [], False
        self.lines.append(line)

    def _has_pyramid_next(self, part: str | None) -> bool:
        """Whether the cards so far are a stock, which a label now ends."""
        if self.cards != STOCK_SIZE or [*self.parts] != [self.part]:
            return False
        is_new = all(self.label != each.label for each in self.headings)
        is_strange = not part and is_new and bool(self.label) and all(map(str.isalpha, self.label))
        if self.part == "stock":
            return is_strange
        if is_strange and [part_named(each.label) for each in self.headings] == [None]:
            raise DealError(_STOCK_FIRST)
        return self.part == part == "pyramid"

    def _heading(self) -> Heading:
        places = len(_joined(self.parts.get(self.part, [])))
        if self.part == "pyramid" and places >= PYRAMID_SIZE:
            return Heading(self.label, "stock", is_first=places == PYRAMID_SIZE)
        return Heading(self.label, self.part, is_first=not places)

    def make_whole(self, *, may_be_cleared: bool) -> bool:
        """Whether it is a deal not yet begun, once headings of empty piles are set aside."""
        parts = {name: part for name, part in self.parts.items() if part}
        heaps = [name for name in parts if name not in ("pyramid", "stock")]
        size = len(_joined(parts[heaps[0]])) if heaps else 0
        lacks_pyramid = "pyramid" not in self.parts and not may_be_cleared
        lacks_stock = "stock" not in self.parts and parts.keys() == {"pyramid", "discard"}
        if size >= PYRAMID_SIZE and lacks_pyramid and next(iter(parts)) in heaps:
            parts["pyramid"] = parts.pop(heaps.pop(0))
        elif size == STOCK_SIZE and lacks_stock:
            parts["stock"] = parts.pop(heaps.pop())
        self.parts, self.has_spilt = parts, False
        return self.cards == DECK_SIZE and not heaps

    def finish(self) -> Layout:
        first, last = self.lines[0], self.lines[-1]
        where = f"Line {first}" if first == last else f"Lines {first} to {last}"
        try:
            return self._layout(where)
        except DealError as error:
            raise DealError(f"{where}: {error}") from None

    def _layout(self, where: str) -> Layout:
        bottom_first = self._bottom_first_parts()
        # Where every card is there, dashes can only be separators, even beside a slip.
        has_gaps = self.cards < DECK_SIZE or "discard" in self.parts
        groups = {
            name: [
                kept for group in part if (kept := [c for c in group if has_gaps or c.token != GAP])
            ]
            for name, part in self.parts.items()
        }
        parts, misshape = _sorted_out(groups)
        for name, part in parts.items():
            if name in bottom_first:
                part.reverse()
            if [card.token for card in part] == [GAP]:
                part.clear()
        if fault := _misspelling(parts):
            raise DealError(fault)
        tokens = {name: [card.token for card in part] for name, part in parts.items()}
        ending = (groups.get("stock") or groups.get("pyramid", []))[-8:]
        return Layout(tokens, where, misshape, ends_in_threes=[*map(len, ending)] == [3] * 8)

    def _bottom_first_parts(self) -> set[str]:
        """Raises DealError if the labels leave any doubt."""
        pyramid = _joined(self.parts.get("pyramid", []))
        if self.has_spilt and "stock" not in self.parts:
            raise DealError('Say where the stock starts, with "Stock:", even if it is empty.')
        if self.is_ordered_together:
            raise DealError('Give each pile its own order, as in "Pile 1 (bottom first):".')
        has_heaps = len(self.parts) > 2
        # With no pyramid apart, the later labels are those of its rows.
        if pyramid or has_heaps:
            is_opened = self.cards < DECK_SIZE and any(card.token == GAP for card in pyramid)
            check_piles(self.headings, is_begun=has_heaps or is_opened)
        parts = bottom_first_parts(self.headings)
        if "stock" in parts and not pyramid:
            raise DealError('Say what is reversed: label both "Pyramid:" and "Stock:".')
        return parts


def _cards_in(words: list[str]) -> list[_Card]:
    return [_Card(token, word) for word in words for token in tokens_in(word) or ("",)]


def _sorted_out(groups: dict[str, _Groups]) -> tuple[dict[str, list[_Card]], str]:
    """The cards of each part, and what is wrong with their shape."""
    pyramid, stock = groups.get("pyramid", []), groups.get("stock", [])
    if not pyramid and [*map(len, stock[-ROWS:])] == _ROWS:
        pyramid, stock = stock[-ROWS:], stock[:-ROWS]
    elif not pyramid:
        # A label such as "Deck:" may stand for all of the cards.
        pyramid, stock = stock, []
    parts = {
        name: _joined(part)
        for name, part in (groups | {"pyramid": pyramid, "stock": stock}).items()
    }
    misshape = _misshape([*map(len, pyramid)], has_stock=bool(stock))
    if not stock:
        parts["pyramid"], parts["stock"] = (
            parts["pyramid"][:PYRAMID_SIZE],
            parts["pyramid"][PYRAMID_SIZE:],
        )
    if not misshape and len(parts["pyramid"]) != PYRAMID_SIZE:
        misshape = f"The pyramid should have 28 cards, not {len(parts['pyramid'])}."
    return parts, misshape


def _joined(groups: _Groups) -> list[_Card]:
    return [card for group in groups for card in group]


def _misshape(lengths: list[int], *, has_stock: bool) -> str:
    """Lines may break anywhere, except where the breaks spell another order or another game."""
    for shape in (lengths[:4], lengths[-4:]):
        if _TRIPEAKS in (shape, shape[::-1]):
            return (
                "Rows of 3, 6, 9 and 10 are TriPeaks, another game. A pyramid has rows of 1 to 7."
            )
    if _ROWS[::-1] in (lengths[:ROWS], lengths[-ROWS:]):
        return UPSIDE_DOWN
    breaks, full = set(accumulate(lengths)), lengths[:-1]
    is_wrapped = len(full) > 1 and max(lengths) - min(full) <= 1
    is_stock_first = STOCK_SIZE in breaks and PYRAMID_SIZE not in breaks and not is_wrapped
    if (
        full
        and not has_stock
        and (is_stock_first or (lengths[-ROWS:] == _ROWS and len(lengths) > ROWS))
    ):
        return _STOCK_FIRST
    if sum(map(int.__eq__, lengths, _ROWS)) >= 4:
        for row, length in zip(_ROWS, lengths, strict=False):
            # The stock may follow the last row on its line.
            if length != row and (row < ROWS or length < ROWS + STOCK_SIZE):
                return f"Row {row} should have {counted(row, 'card')}, not {length}."
    return ""


def _misspelling(parts: dict[str, list[_Card]]) -> str:
    cards = [card for part in parts.values() for card in part if card.token not in (GAP, UNKNOWN)]
    has_suits = 2 * sum(has_suit(card.token) for card in cards) > len(cards)
    # Beside an A, a 1 is more likely a slip for 10.
    aces = {
        card.word[0] for card in cards if card.token[:1] == "A" and card.word[:-1] in ("a", "1")
    }
    for name, part in parts.items():
        for index, card in enumerate(part):
            is_stray = not card.token or (
                len(aces) > 1 and card.word[:-1] == "1" and has_suit(card.token)
            )
            if card.token in (GAP, UNKNOWN) or (has_suit(card.token) == has_suits and not is_stray):
                continue
            if not is_stray and len(tokens_in(card.word)) == 1:
                fault = f"has {'no' if has_suits else 'a'} suit, unlike most. Give all or none"
            elif is_language(card.word):
                fault = "is not a card. If it is a label, end it with a colon"
            elif has_suits:
                fault = "is not a card. Write A, 2 to 10, J, Q or K, then c, d, h or s, as in 7c"
            else:
                fault = "is not a card. Write A, 2 to 10, J, Q or K"
            is_placed = name != "pyramid" or index < PYRAMID_SIZE
            where = f"at {place_in(name, index)}" if is_placed else "after the pyramid"
            return f"{quoted(card.word)} {where} {fault}."
    return ""
