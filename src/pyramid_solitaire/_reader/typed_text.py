"""From typed text to runs of words that should be cards: encodings, labels, titles, remarks."""

import codecs
import re
import unicodedata
from collections.abc import Iterator

from .._engine.cards import RANK_SPELLINGS, SPELLINGS
from .._engine.layout import DECK_SIZE, ROWS

_RANK = "(?:10|[2-9atjqk])"
_WORD = re.compile(r"(?:[^\W_]|[♣♦♥♠])+")
_SUITED_CARD = re.compile(f"{_RANK}[cdhs♣♦♥♠]")
_BARE_RANK = re.compile(_RANK)
_SUIT_ALONE = re.compile(r"(?<=[0-9atjqk]) (?=[♣♦♥♠])")
_REMARK = re.compile(r"(?:^|\s)#")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_HOLLOW_SUITS = str.maketrans("♧♢♡♤", "♣♦♥♠")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# No title has this many letters in a word, or this many short words.
_LONG_RUN = 24


def decoded(text: str | bytes) -> str:
    """The text in lower case, without a terminal's colours."""
    if isinstance(text, bytes):
        text = text.decode(_encoding_of(text), errors="replace")
    return _COLOUR_CODE.sub("", text).lower()


def is_written_with_suits(text: str) -> bool:
    return sum(word in SPELLINGS for word in _words(text[:8000])) >= _LONG_RUN


def labelled_words(line: str) -> Iterator[tuple[list[str], list[str]]]:
    """Each label on the line, with the words that follow it."""
    if not line.isascii():
        line = _SUIT_ALONE.sub("", _normalised(line).translate(_HOLLOW_SUITS))
    if (remark := _REMARK.search(line)) and _is_remark(_words(line[remark.end() :])):
        line = line[: remark.start()]
    *before_colons, rest = line.split(":")
    label: list[str] = []
    for index, part in enumerate(before_colons):
        # In "Pyramid: Tc ... 8d Stock: 3s ...", cards stand between one label and the next.
        words = _words(part)
        leading = next((n for n, word in enumerate(words) if not _is_card(word)), 0)
        if _card_count(words) > ROWS:
            leading = max(n for n, word in enumerate(words, 1) if _is_card(word))
        elif index == 0:
            leading = 0
        yield label, words[:leading]
        label = words[leading:]
    words = _words(rest)
    is_numbered = len(words) == DECK_SIZE + 1 and re.match(r"\s*\d+[.)]\s", rest) is not None
    yield label, words[1:] if is_numbered else words


def is_prose(words: list[str], *, in_a_deal: bool, expect_suits: bool) -> bool:
    """Whether a line is a title or a remark, rather than cards with perhaps a slip among them."""
    if len(words) >= _LONG_RUN and sum(len(word) <= 3 for word in words) * 4 >= len(words) * 3:
        return False
    cards = _card_count(words)
    if cards > ROWS or any(len(word) >= _LONG_RUN and word.isascii() for word in words):
        return False
    if not in_a_deal:
        suited = sum(word in SPELLINGS for word in words)
        # One short word with a letter in it may be a mistyped apex.
        is_slip = len(words) == 1 and not is_language(words[0]) and not words[0].isdigit()
        if not is_slip and not (suited if expect_suits else cards or len(words) == 1):
            return True
        cards = suited
    return cards * 2 <= len(words) and any(map(is_language, words))


def is_language(word: str) -> bool:
    """Whether a word is too unlike a card to be a slip of the hand."""
    return len(word) > 4 or (word.isalpha() and (len(word) > 2 or not word.isascii()))


def _normalised(line: str) -> str:
    # In short pieces, because sorting a run of combining marks takes quadratic time.
    pieces = (line[start : start + 64] for start in range(0, len(line), 64))
    return "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)


def _encoding_of(text: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if text.startswith(mark):
            return encoding
    even_zeros, odd_zeros = text[:400:2].count(0), text[1:400:2].count(0)
    if even_zeros + odd_zeros > 20:
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    try:
        text.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"


def _words(text: str) -> list[str]:
    """Split at spaces and punctuation, and between cards that were run together."""
    words: list[str] = _WORD.findall(text)
    if max(map(len, words), default=0) <= 3:
        return words
    return [card for word in words for card in _run_of_cards(word)]


def _run_of_cards(word: str) -> list[str]:
    # Short runs of bare ranks are not split: "at" and "2025" are not cards.
    for pattern in (_SUITED_CARD, _BARE_RANK) if len(word) >= _LONG_RUN else (_SUITED_CARD,):
        cards: list[str] = pattern.findall(word)
        if "".join(cards) == word:
            return cards
        if len(cards) >= _LONG_RUN // 2 and len("".join(cards)) * 4 >= len(word) * 3:
            # A long run with slips in it: keep each as a word, so that it gets its place.
            return [piece for piece in re.split(f"({pattern.pattern})", word) if piece]
    return [word]


def _is_card(word: str) -> bool:
    return word in SPELLINGS or word in RANK_SPELLINGS


def _card_count(words: list[str]) -> int:
    return sum(map(_is_card, words))


def _is_remark(words: list[str]) -> bool:
    """After a "#", which may also be a separator like any other."""
    return _card_count(words) < 2 and SPELLINGS.keys().isdisjoint(words)
