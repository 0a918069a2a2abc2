"""Cuts a line into pieces: some cards, with the words before and after them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from .._engine.errors import DealError, quoted
from .._engine.layout import DECK_SIZE
from .._engine.messages import message
from .spelling import (
    CARD,
    GAP_GLYPH,
    PLACES,
    SUITED,
    WORD,
    has_many_cards,
    is_language,
    with_glyphs,
)
from .vocabulary import PARTS, Label, check_title, label_of, unknown_label

_REMARK = re.compile(r"\W*+\w.*?([\s,;](?:#|//).*)")
# As in "== Stock ==".
_DECORATED = re.compile(rf"[^\w{PLACES}]*+{GAP_GLYPH}[^\w{PLACES}]*+[^\W\d]{{3}}")
_UP_TO_FIRST_PLACE = re.compile(f"[^{PLACES}]*")
_UP_TO_LAST_PLACE = re.compile(f".*[{PLACES}]")
_UP_TO_LAST_PLACE_OR_SIGN = re.compile(f".*[{PLACES}:=]")
_UP_TO_SIGN = re.compile(rf"\W*+[^\W_][^:=]*+(?:[^{PLACES}]*([:=]))")
_LIKE_A_LABEL = re.compile(r"\W*+\w++ *+\(.*|.*:\W*")
_QUOTED = re.compile(rf"\s*+[(\s]*+[\"'`\[{{]\W*?{CARD.pattern}")


@dataclass(frozen=True)
class Piece:
    head: str
    # The colon or equals sign that ends its head, if any does.
    sign: str
    # Cards and gaps, with the marks and any slips among them.
    places: str
    # What follows them, if it has words.
    after: str = ""

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.head)

    @property
    def tail(self) -> list[str]:
        return WORD.findall(self.after)

    @property
    def cards(self) -> int:
        return len(CARD.findall(self.places))

    @property
    def is_like_a_pile(self) -> bool:
        """Return whether a title's ranks may be cards: "Hand: K (face up)", not "Date: 3 May"."""
        ends_there = not self.tail or self.after.lstrip().startswith("(")
        return self.cards > 0 and sum((bool(self.sign), self.cards > 1, ends_there)) > 1

    def whole_label(self, head: list[str], remark: list[str]) -> Label:
        """Return the label that the known words before its cards make with those after them."""
        if self.cards < DECK_SIZE and (name := next(filter(PARTS.get, self.tail), "")):
            # Its line may have been written from the right.
            raise DealError(
                message("{text} comes after its cards. Put a label before them.", text=quoted(name))
            )
        before, notes = label_of(head), self.tail + remark
        is_numbered = CARD.search(self.head) or any(map(str.isdigit, head))
        if before.part and (SUITED.search(self.head) or (is_numbered and _points_at_top(head))):
            raise DealError(
                message("The label has a card in it. List each card once, after the label.")
            )
        whole = label_of(head + notes) if notes else before
        if not (whole.unknown or (self.cards and _points_at_top(notes))):
            return whole
        if self.cards < DECK_SIZE and (self.tail or before.part not in ("", "row")):
            if unknown := label_of(notes).unknown:
                raise unknown_label(unknown)
            raise DealError(
                # Translators: The words in straight quotes are typed as they stand.
                message(
                    "{text} is unclear after the cards. Put the order before them, as in"
                    ' "Stock (bottom first):".',
                    text=quoted(" ".join(notes)),
                )
            )
        check_title(notes, is_beside_cards=True)
        return before

    def is_title(self, *, is_in_deal: bool) -> bool:
        """Return whether it is words for people, and neither a label nor cards."""
        label, cards = label_of(self.words), self.cards
        if has_many_cards(self.places):
            return False
        if label.part and (self.sign or not label.unknown or self.words[0] in PARTS):
            # "Pyramid from last night" is a title. "Pyramid (any)" and "Pyramid any:" are labels.
            is_wordy = self.tail or (label.unknown and not _LIKE_A_LABEL.fullmatch(self.head))
            is_unknown = label_of(self.words + self.tail).unknown
            return label.part in ("pyramid", "deck") and bool(is_wordy and is_unknown)
        if not all(map(str.isdigit, self.words)):
            # "Deal: 5" is a title. Neither `cards = [5,` nor "Card 1: 5c" is.
            is_code = self.sign and _QUOTED.match(self.places)
            return not (is_code or (SUITED.search(self.places) and not label.unknown))
        if any(map(is_language, WORD.findall(self.places) + self.tail)):
            return not (is_in_deal and cards > len(self.tail))
        return not (is_in_deal or cards or GAP_GLYPH in self.places)


def without_remark(line: str) -> tuple[str, list[str]]:
    """Return a `plain` line up to any `#` or `//` that words follow, and those words."""
    if not (found := _REMARK.match(line)):
        return line, []
    glyphs = with_glyphs(remark := found[1], expects_suits=False)
    if has_many_cards(glyphs) or not any(map(_is_no_slip, WORD.findall(glyphs))):
        return line, []
    return line.removesuffix(remark), WORD.findall(remark)


def pieces_of(line: str) -> Iterator[Piece]:
    """Yield a piece for each pile that a line of glyphs names, or one for the whole line."""
    line = line.replace(GAP_GLYPH, "") if _DECORATED.match(line) else line
    start, end = 0, _end_of(_UP_TO_LAST_PLACE_OR_SIGN, line)
    names = [word.start() for word in WORD.finditer(line, 0, end) if word[0] in PARTS]
    if names and (":" in line or not _piece(line).is_title(is_in_deal=False)):
        for last, name in pairwise([0, *names]):
            if _end_of(_UP_TO_LAST_PLACE_OR_SIGN, line[last:name]):
                # Words just before a name may be either pile's, so they are taken for slips.
                yield _piece(line[start:name], may_have_tail=False)
                start = name
    yield _piece(line[start:])


def _piece(text: str, *, may_have_tail: bool = True) -> Piece:
    found = _UP_TO_SIGN.match(text)
    start, sign = (found.end(), found[1]) if found and not has_many_cards(found[0]) else (0, "")
    for word in WORD.finditer(text, start, _end_of(_UP_TO_FIRST_PLACE, text, start)):
        if _is_no_slip(word[0]) or (word[0].isdigit() and not sign):
            start = word.end()
    end = _end_of(_UP_TO_LAST_PLACE, text, start)
    tail = WORD.findall(text, end)
    is_whole = len(CARD.findall(text, start)) >= DECK_SIZE
    if may_have_tail and tail and (is_whole or any(map(is_language, tail))):
        return Piece(text[:start], sign, text[start:end], text[end:])
    return Piece(text[:start], sign, text[start:])


def _end_of(pattern: re.Pattern[str], text: str, start: int = 0) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def _points_at_top(words: list[str]) -> bool:
    """Return whether "top" is said of one card, which may be the last."""
    return "top" in words and {*words}.isdisjoint(("first", "last", "to", "on"))


def _is_no_slip(word: str) -> bool:
    return is_language(word) or word in PARTS
