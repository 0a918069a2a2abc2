"""Deals as people type them. Whatever could be misread is an error that names the place."""

from dataclasses import dataclass, field

from .._engine.cards import DECK, RANK_SPELLINGS, SPELLINGS, rank_name
from .._engine.deals import Deal, deal_of_ranks, wrong_count
from .._engine.errors import DealError, quoted
from .._engine.layout import DECK_SIZE, PYRAMID_SIZE, ROWS, place_name
from .._engine.words import counted
from . import typed_text

SIZE_LIMIT = 16_000_000
_LONGEST_LINE = 10_000
_MOST_LINES_WITHOUT_CARDS = 10_000

_WHOLE_DECK = frozenset(DECK)
_STOCK_SIZE = DECK_SIZE - PYRAMID_SIZE
_STOCK_LABELS = frozenset({"stock", "talon", "draw", "deck"})
_NO_CARDS = "No cards found. Write each as rank then suit, like 7c, Td or 10♦."


def read_deals(text: str | bytes) -> list[Deal]:
    """Every deal in `text`: as a layout, or one a line. Raises DealError."""
    if not isinstance(text, str | bytes):
        raise TypeError("read_deals takes the text itself, such as Path(name).read_bytes().")
    if len(text) > SIZE_LIMIT:
        raise DealError(f"The input is over the limit of {SIZE_LIMIT // 1_000_000} MB.")
    text = typed_text.decoded(text)
    expect_suits = typed_text.is_written_with_suits(text)
    deals: list[Deal] = []
    draft, idle = _Draft(), 0
    for number, line in enumerate(text.rstrip().splitlines(), 1):
        if len(line) > _LONGEST_LINE:
            raise DealError(f"Line {number} is too long to be a deal. Put one deal on each line.")
        if not draft.words and not draft.label and (deal := _plain_deal(line)):
            deals.append(deal)
            idle = 0
            continue
        for label, words in typed_text.labelled_words(line):
            in_a_deal = 0 < len(draft.words) < DECK_SIZE
            if words and typed_text.is_prose(words, in_a_deal=in_a_deal, expect_suits=expect_suits):
                # A word or two on their own may be a heading.
                label, words = words if len(words) <= 2 and not label else [], []
            idle = 0 if words else idle + 1
            if idle > _MOST_LINES_WITHOUT_CARDS:
                raise DealError(f"Line {number}: {_NO_CARDS}")
            if len(words) > DECK_SIZE - ROWS and len(draft.words) > ROWS:
                draft.finish()  # A whole deal follows, so the one before is short: this raises.
            draft.add(number, label, words)
        if len(draft.words) >= DECK_SIZE:
            deals.append(draft.finish())
            draft = _Draft()
    if draft.words:
        deals.append(draft.finish())
    if not deals:
        raise DealError(_NO_CARDS)
    return deals


def _plain_deal(line: str) -> Deal | None:
    """The quick way, for a file of many deals: 52 different cards, and only spaces between."""
    cards = list(map(SPELLINGS.get, line.split()))
    if len(cards) == DECK_SIZE and _WHOLE_DECK.issubset(cards):
        return Deal(filter(None, cards))
    return None


def only_deal(deals: list[Deal]) -> Deal:
    if len(deals) > 1:
        raise DealError(f"That is {len(deals)} deals. Give one at a time.")
    return deals[0]


@dataclass
class _Draft:
    """The words of one deal, as far as it has been read."""

    words: list[str] = field(default_factory=list)
    # The number and length of each line.
    lines: list[tuple[int, int]] = field(default_factory=list)
    # How many words came before each part's label, and the label that now applies.
    starts: dict[str, int] = field(default_factory=dict)
    label: list[str] = field(default_factory=list)

    def add(self, line: int, label: list[str], words: list[str]) -> None:
        self.label = label or self.label
        if not words:
            return
        label, self.label = self.label, []
        is_stock = not _STOCK_LABELS.isdisjoint(label)
        if "waste" in label:
            raise DealError(
                f"Line {line}: A deal has no waste. Type the cards as they were dealt, and then"
                " give the moves made."
            )
        if is_stock and "bottom" in label and "top" not in label[: label.index("bottom")]:
            raise DealError(f"Line {line}: Type the stock from its top card down.")
        if is_stock != ("pyramid" in label):
            self.starts.setdefault("stock" if is_stock else "pyramid", len(self.words))
        self.words += words
        self.lines.append((line, len(words)))

    def finish(self) -> Deal:
        try:
            return self._deal()
        except DealError as error:
            first, last = self.lines[0][0], self.lines[-1][0]
            where = f"Line {first}" if first == last else f"Lines {first} to {last}"
            raise DealError(f"{where}: {error}") from None

    def _deal(self) -> Deal:
        words, lengths = self.words, [length for _, length in self.lines]
        stock_at, before_pyramid = self.starts.get("stock"), self.starts.get("pyramid")
        if stock_at == 0 and not before_pyramid and lengths[1:2] == [1] and lengths[0] > ROWS:
            before_pyramid = lengths[0]
        if before_pyramid:
            if before_pyramid != _STOCK_SIZE:
                raise DealError(f"The stock should have 24 cards, not {before_pyramid}.")
            words, lengths = words[_STOCK_SIZE:] + words[:_STOCK_SIZE], lengths[-ROWS:]
        elif stock_at == 0 and lengths[0] == _STOCK_SIZE:
            raise DealError('The stock seems to come first: label the rest "Pyramid:".')
        cards = [SPELLINGS.get(word) for word in words]
        has_suits = cards.count(None) * 2 < len(words)
        if None in cards:
            _check_words(words, has_suits)
        faults = _shape_faults(lengths, stock_at)
        try:
            deal = Deal(filter(None, cards)) if has_suits else _checked_ranks(words)
        except DealError as error:
            raise DealError(f"{error} {faults}".strip()) from None
        if faults:
            raise DealError(faults)
        return deal


def _check_words(words: list[str], has_suits: bool) -> None:
    for place, word in enumerate(words):
        if word not in (SPELLINGS if has_suits else RANK_SPELLINGS):
            if word in SPELLINGS or word in RANK_SPELLINGS:
                fault = f"has {'no' if has_suits else 'a'} suit, unlike most. Give all or none"
            elif typed_text.is_language(word):
                fault = "is not a card. If it is a label, end it with a colon"
            elif has_suits:
                fault = "is not a card. Write A, 2 to 10, J, Q or K, then c, d, h or s, as in 7c"
            else:
                fault = "is not a card. Write A, 2 to 10, J, Q or K"
            where = f"at {place_name(place)}" if place < DECK_SIZE else "after the last card"
            raise DealError(f"{quoted(word)} {where} {fault}.")


def _checked_ranks(words: list[str]) -> Deal:
    values = [RANK_SPELLINGS[word] for word in words]
    faults = []
    if len(values) != DECK_SIZE:
        faults.append(wrong_count(len(values)))
    missing: list[str] = []
    for value in range(1, 14):
        places = [place for place, found in enumerate(values) if found == value]
        if len(places) > 4:
            where = "; ".join(map(place_name, places[:8]))
            faults.append(f"{rank_name(value)} is there {len(places)} times ({where}).")
        missing += [rank_name(value)] * (4 - len(places))
    if 0 < len(missing) <= 8:
        faults.append(f"Missing: {' '.join(missing)}.")
    if faults:
        raise DealError(" ".join(faults[:5]))
    return deal_of_ranks(values)


def _shape_faults(lengths: list[int], stock_starts_at: int | None) -> str:
    """What is wrong with a deal that was typed as a layout."""
    rows = list(range(1, ROWS + 1))
    if rows[::-1] in (lengths[:ROWS], lengths[-ROWS:]):
        return "The pyramid is upside down: start with its apex."
    if lengths[-ROWS:] == rows and len(lengths) > ROWS:
        return 'The stock seems to come first: put it last, or label it "Stock:".'
    if sum(map(int.__eq__, lengths, rows)) >= 4:
        for row, length in zip(rows, lengths, strict=False):
            if length != row:
                return f"Row {row} should have {counted(row, 'card')}, not {length}."
    if stock_starts_at not in (None, 0, PYRAMID_SIZE):
        return f"The pyramid should have 28 cards before the stock, not {stock_starts_at}."
    return ""
