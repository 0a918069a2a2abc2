"""Typed cards sorted into their piles. `docs/commands.md` states the grammar."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

from .._engine.cards import DECK, SPELLINGS
from .._engine.errors import DealError, PyramidError, quoted
from .._engine.layout import DECK_SIZE, PYRAMID_SIZE, ROWS, place_name
from .._engine.rules import Rules
from .._engine.words import counted
from . import typed_text
from .links import read_link
from .spelling import GAP, UNKNOWN, has_suit, is_language, tokens_in
from .typed_text import PART_NAMES, Piece

SIZE_LIMIT = 16_000_000
STOCK_SIZE = DECK_SIZE - PYRAMID_SIZE

_LONGEST_LINE = 10_000
_MOST_LINES_WITHOUT_CARDS = 10_000
_NO_CARDS = "No cards found. Write each as rank then suit, like 7c, Td or 10♦."
_WHOLE_DECK = frozenset(DECK)
_ROWS = list(range(1, ROWS + 1))
_TRIPEAKS = [3, 6, 9, 10]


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

    def with_stock_reversed(self) -> "Layout":
        return replace(self, parts=self.parts | {"stock": self.parts["stock"][::-1]})


def place_in(part: str, index: int) -> str:
    return place_name(index) if part == "pyramid" else f"{part} card {index + 1}"


def read_layouts(text: str | bytes) -> list[Layout]:
    """At least one. Raises DealError."""
    if len(text) > SIZE_LIMIT:
        raise DealError(f"The input is over the limit of {SIZE_LIMIT // 1_000_000} MB.")
    text = typed_text.decoded(text)
    layouts = [*_of_our_link(text)] or [*_of_lines(text)]
    if not layouts:
        raise DealError(_NO_CARDS)
    return layouts


def _of_our_link(text: str) -> Iterator[Layout]:
    if len(text) < _LONGEST_LINE and len(text.split()) == 1:
        query = text.strip().partition("?")[2].partition("#")[0]
        try:
            start = read_link(query)
        except PyramidError:
            return  # Another program's link may use the same names.
        if start:
            yield replace(_as_dealt([*start.deal.cards]), rules=start.rules)


def _of_lines(text: str) -> Iterator[Layout]:
    expects_suits = typed_text.is_written_with_suits(text)
    draft, idle = _Draft(), 0
    for number, line in enumerate(text.rstrip().splitlines(), 1):
        if len(line) > _LONGEST_LINE:
            raise DealError(f"Line {number} is too long to be a deal. Put one deal on each line.")
        if not (draft.lines or draft.label) and (plain := _plain_deal(line)):
            yield plain
            idle = 0
            continue
        if not line.strip():
            draft.end_pile()
        for piece in typed_text.pieces_of(
            line, in_a_deal=bool(draft.lines), expects_suits=expects_suits
        ):
            idle = 0 if piece.groups else idle + 1
            if draft.ends_before(piece):
                yield draft.finish()
                draft = _Draft()
            draft.add(number, piece)
        if idle > _MOST_LINES_WITHOUT_CARDS:
            raise DealError(f"Line {number}: {_NO_CARDS}")
        if draft.cards >= DECK_SIZE:
            yield draft.finish()
            draft = _Draft()
    if draft.cards:
        yield draft.finish()


def _plain_deal(line: str) -> Layout | None:
    """The quick way, for a file of many deals: 52 different cards, and only spaces between."""
    cards = list(map(SPELLINGS.get, line.lower().split()))
    if len(cards) == DECK_SIZE and _WHOLE_DECK.issubset(cards):
        return _as_dealt([*filter(None, cards)])
    return None


def _as_dealt(tokens: list[str]) -> Layout:
    return Layout({"pyramid": tokens[:PYRAMID_SIZE], "stock": tokens[PYRAMID_SIZE:]})


@dataclass(frozen=True)
class _Card:
    # Empty if the word is no card.
    token: str
    word: str


_Groups = list[list[_Card]]


@dataclass
class _Draft:
    """One layout, as far as it has been read."""

    parts: dict[str, _Groups] = field(default_factory=dict)
    lines: list[int] = field(default_factory=list)
    cards: int = 0
    # The part that unlabelled cards join, and the label that waits for its cards.
    part: str = "pyramid"
    label: list[str] = field(default_factory=list)
    bottom_first: set[str] = field(default_factory=set)
    is_after_blank: bool = False

    def end_pile(self) -> None:
        self.is_after_blank = True
        # These may be empty, so their label waits no longer.
        if _part_named(self.label) in ("waste", "discard"):
            self.label = []

    def ends_before(self, piece: Piece) -> bool:
        """Whether it is a game begun that is followed by another, or a deal that is cut short."""
        words = sum(len(tokens_in(word)) for group in piece.groups for word in group)
        if words > DECK_SIZE - ROWS and self.cards > ROWS:
            return True
        is_new_pyramid = _part_named(piece.label or self.label) in (None, "pyramid")
        is_whole = self.parts.keys() >= {"pyramid", "stock", "waste"}
        return bool(words) and is_whole and is_new_pyramid and self.is_after_blank

    def add(self, line: int, piece: Piece) -> None:
        self.label = piece.label or self.label
        part = _part_named(self.label)
        if part and (piece.groups or self.lines):
            self.parts.setdefault(part, [])
        if not piece.groups:
            return
        self.part, label = part or self.part, self.label
        if "bottom" in label and "top" not in label[: label.index("bottom")] and part != "pyramid":
            self.bottom_first.add(self.part)
        groups = [
            [_Card(token, word) for word in group for token in tokens_in(word) or ("",)]
            for group in piece.groups
        ]
        self.parts.setdefault(self.part, []).extend(groups)
        self.cards += sum(card.token != GAP for group in groups for card in group)
        self.label, self.is_after_blank = [], False
        self.lines.append(line)

    def finish(self) -> Layout:
        first, last = self.lines[0], self.lines[-1]
        where = f"Line {first}" if first == last else f"Lines {first} to {last}"
        # Where every card is there, dashes can only be separators.
        has_gaps = self.cards < DECK_SIZE or "discard" in self.parts
        groups = {
            name: [
                kept for group in part if (kept := [c for c in group if has_gaps or c.token != GAP])
            ]
            for name, part in self.parts.items()
        }
        parts, misshape = _sorted_out(groups)
        for name in self.bottom_first & parts.keys():
            parts[name].reverse()
        if fault := _misspelling(parts):
            raise DealError(f"{where}: {fault}")
        return Layout(
            {name: [card.token for card in part] for name, part in parts.items()}, where, misshape
        )


def _part_named(label: list[str]) -> str | None:
    names = {PART_NAMES[word] for word in label if word in PART_NAMES}
    return names.pop() if len(names) == 1 else None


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
        return "The pyramid is upside down: start with its apex."
    breaks, full = set(accumulate(lengths)), lengths[:-1]
    is_wrapped = len(full) > 1 and max(lengths) - min(full) <= 1
    is_stock_first = STOCK_SIZE in breaks and PYRAMID_SIZE not in breaks and not is_wrapped
    if (
        full
        and not has_stock
        and (is_stock_first or (lengths[-ROWS:] == _ROWS and len(lengths) > ROWS))
    ):
        return 'The stock seems to come first: put it last, or label both "Stock:" and "Pyramid:".'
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
