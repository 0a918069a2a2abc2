"""Typed text as layouts of cards. `docs/commands.md` states the grammar."""

import re
from collections.abc import Iterator
from contextlib import suppress

from .._engine.cards import DECK, SPELLINGS
from .._engine.deals import Deal
from .._engine.errors import DealError, PyramidError
from .._engine.layout import DECK_SIZE, PYRAMID_SIZE
from .._engine.rules import Rules
from . import typed_text
from .draft import Draft, Layout
from .links import read_link
from .spelling import GAP, WORD, plain, tokens_in

SIZE_LIMIT = 16_000_000

_LONGEST_LINE = 10_000
_MOST_LINES_WITHOUT_CARDS = 10_000
_NO_CARDS = "No cards found. Write each as rank then suit, like 7c, Td or 10♦."
_QUERY = re.compile(r"/[^\s/?]*\?([^\s#]+)")
# Dashes straight after a label say that its pile is empty.
_MARKS = re.compile(r"\?\?+|(?<![\w-])(?<!: )--(?![\w-])")
_WHOLE_DECK = frozenset(DECK)


def read_layouts(text: str | bytes) -> list[Layout]:
    """At least one. Raises DealError."""
    if len(text) > SIZE_LIMIT:
        raise DealError(f"The input is over the limit of {SIZE_LIMIT // 1_000_000} MB.")
    text = typed_text.decoded(text)
    links = _QUERY.findall(text) if len(text) < _LONGEST_LINE else []
    layouts = _with_link(text, links[0]) if len(links) == 1 else _of_lines(text)
    if not layouts:
        raise DealError(_NO_CARDS)
    return layouts


def _with_link(text: str, query: str) -> list[Layout]:
    """Another program's link may use the same names as ours, so cards count before a number."""
    try:
        start = read_link(query)
    except PyramidError as error:
        if layouts := _of_lines(text):
            return layouts
        raise DealError(error) from None
    if start is None or (start.deal.number and _has_cards(text)):
        return _of_lines(text)
    with suppress(DealError):
        if len(layouts := _of_lines(text)) > 1:
            return layouts
    return [as_dealt(start.deal, start.rules)]


def _has_cards(text: str) -> bool:
    """A whole deal of them, rather than the figures in a result that was shared."""
    return sum(len(tokens_in(word)) for word in WORD.findall(plain(text))) >= DECK_SIZE


def _of_lines(text: str) -> list[Layout]:
    """Whole deals have no room for ??, -- or a line such as "Jack", so those are no cards there."""
    for as_column in (False,) if typed_text.is_written_with_suits(text) else (False, True):
        with suppress(DealError):
            if deals := [*_read(text, only_whole=True, as_column=as_column)]:
                return deals
    return [*_read(text, only_whole=False)]


def _read(text: str, *, only_whole: bool, as_column: bool = False) -> Iterator[Layout]:
    def finished(draft: Draft) -> Layout:
        if only_whole and not draft.make_whole(may_be_cleared=may_be_cleared):
            raise DealError("That is no whole deal.")
        return draft.finish()

    expects_suits = typed_text.is_written_with_suits(text)
    may_be_cleared = text.count(GAP) >= PYRAMID_SIZE
    draft, idle, names = Draft(), 0, 0
    setting: typed_text.Piece | None = None
    for number, line in enumerate(text.rstrip().splitlines(), 1):
        if len(line) > _LONGEST_LINE:
            raise DealError(f"Line {number} is too long to be a deal. Put one deal on each line.")
        if not (draft.lines or draft.label) and (whole := _plain_deal(line)):
            yield whole
            idle = names = 0
            continue
        if not line.strip():
            draft.end_pile()
        for piece in typed_text.pieces_of(
            _MARKS.sub(" ", line) if only_whole else line,
            in_a_deal=bool(draft.lines),
            expects_suits=expects_suits,
        ):
            idle += 1
            names = names + 1 if piece.is_a_name else 0
            # A run of such lines is a list of cards.
            if only_whole and names == 1:
                continue
            # A setting is a card only in a column or as the apex, or it could hide a missing one.
            if as_column and piece.size > 1:
                raise DealError("That is no column.")
            if piece.is_a_setting and not as_column:
                setting = piece
                continue
            if setting and not draft.lines and piece.size == 2:
                draft.add(number, setting)
            setting = None if piece.groups else setting
            idle = 0 if piece.groups else idle
            if draft.ends_before(piece):
                yield finished(draft)
                draft = Draft()
            draft.add(number, piece)
        if idle > _MOST_LINES_WITHOUT_CARDS:
            raise DealError(f"Line {number}: {_NO_CARDS}")
        if draft.cards >= DECK_SIZE:
            yield finished(draft)
            draft = Draft()
    if draft.cards:
        yield finished(draft)


def _plain_deal(line: str) -> Layout | None:
    """The quick way, for a file of many deals: 52 different cards, and only spaces between."""
    cards = list(map(SPELLINGS.get, line.lower().split()))
    if len(cards) == DECK_SIZE and _WHOLE_DECK.issubset(cards):
        return as_dealt(Deal(filter(None, cards)))
    return None


def as_dealt(deal: Deal, rules: Rules | None = None) -> Layout:
    tokens: list[str] = [*deal.cards]
    parts = {"pyramid": tokens[:PYRAMID_SIZE], "stock": tokens[PYRAMID_SIZE:]}
    return Layout(parts, rules=rules, deal=deal)
