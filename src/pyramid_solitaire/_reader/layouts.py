"""Reads typed text, line by line, into layouts of cards. `docs/commands.md` has the grammar."""

import re
from dataclasses import dataclass, field, replace

from .._engine.cards import DECK, SPELLINGS
from .._engine.deals import Deal
from .._engine.errors import DealError, PyramidError, message_of
from .._engine.layout import DECK_SIZE, ROWS
from .._engine.messages import message
from .._entry.layout import Layout, Lines, as_dealt, error_at
from .draft import Draft
from .pieces import Piece, pieces_of, without_remark
from .shapes import LINE, PARAGRAPH, ROW
from .sources import LINK, lines_of_json, read_any_link
from .spelling import CARD, ITEM, LIST_NUMBER, SUITED, WORD, glyphs_of, plain, with_glyphs
from .stated_rules import take_rules
from .vocabulary import PARTS, check_title, label_of, unknown_label

SIZE_LIMIT = 16_000_000

_LONGEST_LINE = 10_000
_MOST_LINES_WITHOUT_CARDS = 10_000
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 200, 1_000
# Translators: Add that only the letters A, J, Q and K and English labels are read.
_NO_CARDS = message(
    "No cards found. Write each as rank then suit, like 7c, Td or 10♦."
    " Another program's deal number is not enough."
)
# A terminal's colours, characters that are unseen or private, and a line that is ruled across.
_NOISE = re.compile(
    r"\x1b\[[0-9;]*+m|[\0\ufeff\ufe0f\ue000-\uf8ff]|^[ \t]*+([-=_*~])\1{3,}+[ \t\r]*+$",
    re.MULTILINE,
)
_NUMBER = re.compile(r"\d+")
_WHOLE_DECK = frozenset(DECK)


def read_layouts(text: str) -> list[Layout]:
    """Return every deal or game in the text: at least one. Raises DealError."""
    check_size(len(text))
    text = _NOISE.sub("", text)
    from_json = lines_of_json(text)
    # In a program's string, a line ends with these two characters.
    lines = from_json or text.replace("\\n", " /").rstrip().splitlines()
    sample = "".join(
        with_glyphs(plain(line[:_SAMPLE_CHARACTERS]), expects_suits=False)
        for line in lines[:_SAMPLE_LINES]
    )
    suited, cards = len(SUITED.findall(sample)), len(CARD.findall(sample))
    reading = _Reading(suited > min(2 * ROWS, cards / 2), has_line_numbers=not from_json)
    return reading.layouts_of(lines)


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise DealError(
            message("The input is over the limit of {number} MB.", number=SIZE_LIMIT // 1_000_000)
        )


@dataclass
class _Reading:
    expects_suits: bool
    has_line_numbers: bool
    deals: list[Draft | Layout] = field(default_factory=list)
    draft: Draft = field(default_factory=Draft)
    # The rules that the text gives, and those of them that came before any card.
    terms: dict[str, str] = field(default_factory=dict)
    opening_terms: dict[str, str] | None = None
    number: int = 0
    last_with_cards: int = 0
    # The words of any title since the last card.
    title: list[str] = field(default_factory=list)

    def layouts_of(self, lines: list[str]) -> list[Layout]:
        try:
            for line in lines:
                self.number += 1
                self._take_line(line)
            self._end_deal()
        except PyramidError as error:
            raise error_at(self._lines(self.number, self.number), message_of(error)) from None
        if not self.deals:
            raise DealError(_NO_CARDS)
        if len(self.deals) > 1 and self.terms != self.opening_terms:
            raise DealError(
                message("Where there are several deals, give their rules before the first.")
            )
        return [self._finished(deal) for deal in self.deals]

    def _finished(self, deal: Draft | Layout) -> Layout:
        if isinstance(deal, Layout):
            return replace(deal, terms=self.terms) if self.terms else deal
        lines = self._lines(deal.lines[0], deal.lines[-1])
        try:
            return deal.as_layout(lines, self.terms)
        except DealError as error:
            raise error_at(lines, message_of(error)) from None

    def _lines(self, first: int, last: int) -> Lines | None:
        return (first, last) if self.has_line_numbers else None

    def _take_line(self, line: str) -> None:
        if len(line) > _LONGEST_LINE:
            raise DealError(message("That is too long to be a deal. Put one deal on each line."))
        if self.number - self.last_with_cards > _MOST_LINES_WITHOUT_CARDS:
            raise DealError(_NO_CARDS)
        # A file of many deals mostly has 52 cards with one space between, which is quick to read.
        cards = [*map(SPELLINGS.get, line.lower().strip().split(" "))]
        if len(cards) == DECK_SIZE and _WHOLE_DECK.issubset(cards) and not self.draft.labels:
            self._take_whole(as_dealt(Deal(filter(None, cards))))
            return
        self._take_words(LINK.sub(" ", line))
        for link in dict.fromkeys(LINK.findall(line)):
            for found in read_any_link(link):
                self._take_words(found) if isinstance(found, str) else self._take_whole(found)

    def _take_whole(self, layout: Layout) -> None:
        self._end_deal()
        self._note_cards()
        self.deals.append(layout)

    def _take_words(self, line: str) -> None:
        text, remark = without_remark(take_rules(plain(line), self.terms))
        text = with_glyphs(text, expects_suits=self.expects_suits)
        if ITEM.search(text):
            listed = LIST_NUMBER.match(line)
            *pieces, last = pieces_of(text)
            for piece in pieces:
                self._take_piece(piece, [])
            self._take_piece(last, remark, "" if pieces or not listed else listed[1])
            self.draft.add(self.number, LINE)
        else:
            check_title(remark)
            self.draft.add(self.number, text + LINE + PARAGRAPH)
            if self.draft.part != "stock" and not self.draft.is_started:
                self.draft.part = "pyramid"  # The label of an empty pile waits no longer.
        self._set_aside(SUITED.findall("".join(map(glyphs_of, remark))), remark)

    def _take_piece(self, piece: Piece, remark: list[str], list_number: str = "") -> None:
        if piece.is_title(is_in_deal=self.draft.is_started and not self.draft.is_whole):
            self._take_title(piece, remark)
            return
        head, label = piece.words, label_of(piece.words)
        if self.draft.ends_before(label.part, piece.places, has_title=bool(self.title)):
            self._end_deal()
        draft, other_words = self.draft, [w for w in head if not w.isdigit() and w != "card"]
        if label.unknown:
            # Before the first card they may be a title, or a program's own name: `my_deck =`.
            is_label = label.part and (piece.sign == ":" or (head[0] in PARTS and not piece.sign))
            if draft.is_started or is_label:
                raise unknown_label(label.unknown)
            check_title(head)
            draft.heading, head = label.unknown, []
        elif draft.is_started and not label.part and (self.title or other_words):
            raise unknown_label(self.title or other_words)
        draft.open(label := piece.whole_label(head, remark))
        numbers = _NUMBER.findall(" ".join([list_number, *head]))
        if numbers and (label.part == "row" or not (label.part or other_words)):
            draft.count(label.part, [*map(float, numbers)])
        draft.add(self.number, (ROW if label.part == "row" else "") + piece.places)
        self.title = []
        if ITEM.search(piece.places):
            self._note_cards()

    def _take_title(self, piece: Piece, remark: list[str]) -> None:
        words = piece.words + WORD.findall(piece.places) + piece.tail + remark
        check_title(words, is_beside_cards=bool(SUITED.search(piece.head + piece.places)))
        if not all(map(str.isdigit, words)):
            self.title = label_of(piece.words).unknown or words
        cards = (CARD if piece.is_like_a_pile else SUITED).findall(piece.places)
        self._set_aside(cards + SUITED.findall(piece.head), self.title)

    def _set_aside(self, cards: list[str], words: list[str]) -> None:
        if words:
            self.draft.aside = dict.fromkeys(cards, words) | self.draft.aside

    def _note_cards(self) -> None:
        self.last_with_cards = self.number
        if self.opening_terms is None:
            self.opening_terms = dict(self.terms)

    def _end_deal(self) -> None:
        draft, self.draft, self.title = self.draft, Draft(), []
        if draft.cards.total():
            self.deals.append(draft)
        elif draft.orders.get("stock") == "bottom first":
            raise DealError(message("A stock's order goes in its label, before its cards."))
