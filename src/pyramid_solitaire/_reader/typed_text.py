"""From typed text to its cards: encodings, links, labels, titles and remarks."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from urllib.parse import unquote_plus

from .._engine.cards import SUITS
from .._engine.layout import ROWS
from .labels import PART_NAMES
from .order import is_top_marker, order_in, with_orders_in_words
from .spelling import (
    GAP,
    LONG_RUN,
    UNKNOWN,
    WORD,
    around_slips,
    has_suit,
    is_language,
    plain,
    tokens_in,
)

_HASH, _SLASHES = re.compile(r"(?:^|\s)#"), re.compile(r"(?:^|\s)//")
_IN_WORDS = re.compile(r"[^\W\d_]{3}")
_LINK = re.compile(r"https?://[^/\s]+(\S*)")
_LIST_NUMBER = re.compile(r"^\s*\d+[.)]\s(?!.*\d[.)]\s)(?!\s*--)(?=.*\w)")
_DATE = re.compile(r"^\s*(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?![-/.\w])")
_EQUALS = re.compile(r"(\w{0,9})\s?=(?=\s?(\w*))")
_LEGEND = re.compile(r"\b(?:a ?= ?1|t ?= ?10|j ?= ?11|q ?= ?12|k ?= ?13)\b")
_END_OF_GROUP = re.compile(r"[|/;\])]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 8_000


@dataclass(frozen=True)
class Piece:
    label: list[str]
    # Its words, in the groups that punctuation or running together makes. They should be cards.
    groups: list[list[str]]
    # Whether a label with no cards says that none follow.
    is_complete: bool = False
    # A line such as "Jack" or "Ace of spades", which may be a card or a title.
    is_a_name: bool = False
    # A line such as "Deal: 5", whose figure may be a card without a suit.
    is_a_setting: bool = False

    @property
    def size(self) -> int:
        """How many cards it has."""
        return sum(len(tokens_in(word)) for group in self.groups for word in group if word != GAP)


def decoded(text: str | bytes) -> str:
    """The text without a terminal's colours."""
    if isinstance(text, bytes):
        text = text.decode(_encoding_of(text), errors="replace")
    return _COLOUR_CODE.sub("", text)


def is_written_with_suits(text: str) -> bool:
    words = WORD.findall(plain(text[:_SAMPLE]))
    suited = sum(has_suit(token) for word in words for token in tokens_in(word))
    return suited >= 2 * LONG_RUN or 2 * suited > sum(map(_is_card, words))


def pieces_of(line: str, *, in_a_deal: bool, expects_suits: bool) -> Iterator[Piece]:
    """Each label on the line, with the cards that follow it. A title has none."""
    is_in_words = bool(_IN_WORDS.search(line))
    line = _without_remark(plain(_LINK.sub(_cards_of_link, line)), expects_suits=expects_suits)
    line = with_orders_in_words(_LEGEND.sub("", line))
    line = _EQUALS.sub(_unless_between_cards, _DATE.sub("date", line))
    if expects_suits or _are_many(_words(line)):
        line = _LIST_NUMBER.sub("", line)
    *labelled, last = line.split(":")
    label: list[str] = []
    for index, part in enumerate([*labelled, last]):
        words, following = _words(part), []
        if index < len(labelled):
            # In "Pyramid: Tc ... 8d Stock: 3s ...", cards stand between one label and the next.
            is_only_a_label = index == 0 or all(map(tokens_in, words))
            if _are_many(words):
                following = _label_at_end(words)
            else:
                following = words if is_only_a_label else [*dropwhile(tokens_in, words)]
        words = words[: len(words) - len(following)]
        if _is_dashed_title(words):
            words = [word for word in words if word != GAP]
        if _is_setting(label, words):
            may_be_a_card = _is_card(words[0]) and not expects_suits
            yield Piece([], [words], is_a_setting=True) if may_be_a_card else Piece([], [])
        elif label and _says_empty(label, words, expects_suits=expects_suits):
            yield Piece(label, [], is_complete=True)
        elif is_in_words and not labelled and len(words) == 1 and _is_card(words[0]):
            if in_a_deal or has_suit(tokens_in(words[0])[0]) or not expects_suits:
                yield Piece([], [words], is_a_name=True)
                in_a_deal = True
        elif not labelled and _may_be_speech(words):
            yield Piece([], [words], is_a_name=True)
        elif _is_title(words, in_a_deal=in_a_deal, expects_suits=expects_suits):
            is_heading = len(words) <= 2 or (
                in_a_deal and words[0] in PART_NAMES and not any(map(_is_card, words))
            )
            if label:
                yield Piece(_with_order(label, words), [])
            else:
                yield Piece(words if is_heading else [], [])
        else:
            yield _piece(label, part, words)
            in_a_deal |= bool(words)
        label = following


def _label_at_end(words: list[str]) -> list[str]:
    """The figure in "Waste 2" is no card."""
    is_numbered = len(words) > 1 and words[-1].isdigit() and is_language(words[-2])
    before, number = (words[:-1], words[-1:]) if is_numbered else (words, [])
    return [*takewhile(lambda word: not tokens_in(word), before[::-1])][::-1] + number


def _without_remark(line: str, *, expects_suits: bool) -> str:
    """Either mark may also be a separator like any other."""
    for mark in (_HASH, _SLASHES):
        if found := mark.search(line):
            words = WORD.findall(line[found.end() :])
            is_a_rank = mark is _SLASHES and not expects_suits and all(map(_is_card, words))
            if _is_remark(words) and not is_a_rank:
                line = line[: found.start()]
    return line


def _may_be_speech(words: list[str]) -> bool:
    """Suit first, "ha ha" is two cards."""
    is_short = 1 < len(words) <= 3
    return is_short and all(
        word.isalpha() and word[0] in SUITS and _is_card(word) for word in words
    )


def _is_dashed_title(words: list[str]) -> bool:
    """As in "-- Stock --" or "Deal -- 3", but not "Piles -- 7c"."""
    text = [word for word in words if word != GAP]
    is_headed = bool(text) and is_language(text[0])
    return is_headed and (len(text) == 1 or (len(text) == 2 and text[0] not in PART_NAMES))


def _says_empty(label: list[str], words: list[str], *, expects_suits: bool) -> bool:
    is_nothing = words == [GAP] or (words == ["0"] and expects_suits)
    is_heap = any(PART_NAMES.get(word) in ("waste", "discard") for word in label)
    return words in (["empty"], ["none"]) or (is_nothing and is_heap)


def _unless_between_cards(equals: re.Match[str]) -> str:
    """It ends a label, as a colon does."""
    return equals[1] + (" " if _is_card(equals[1]) and _is_card(equals[2]) else ":")


def _piece(label: list[str], part: str, words: list[str]) -> Piece:
    """Words before many cards are their label, as is the name of a pile before any."""
    leading = [*takewhile(is_language, words)]
    start, end = 0, len(words)
    if _are_many(words) or not PART_NAMES.keys().isdisjoint(leading):
        start = len(leading)
    remark = [*takewhile(is_language, words[::-1])][::-1]
    if remark and _are_many(words) and not is_top_marker(remark):
        end -= len(remark)
    groups, at = [], 0
    # On a long line, commas that are too few to part the cards part their rows or piles.
    if len(words) >= 2 * LONG_RUN and 2 * part.count(",") < len(words):
        part = part.replace(",", "|")
    for group in map(_words, _END_OF_GROUP.split(part)):
        kept = group[max(start - at, 0) : max(end - at, 0)]
        has_runs = any(len(tokens_in(word)) > 1 for word in kept)
        groups += [[word] for word in kept] if has_runs else [kept]
        at += len(group)
    return Piece(_with_order(label + words[:start], words[end:]), [*filter(None, groups)])


def _with_order(label: list[str], remark: list[str]) -> list[str]:
    """A remark such as "bottom first" belongs to the label, wherever on the line it stands."""
    if not remark:
        return label
    order = order_in(label + remark)
    # A bare "bottom" marks the last card, or says where the pile lies.
    is_idle = order == "unclear" and "bottom" in remark and "top" not in remark
    return label if is_idle or order == order_in(label) else label + remark


def _is_title(words: list[str], *, in_a_deal: bool, expects_suits: bool) -> bool:
    """Rather than cards, with perhaps a slip among them."""
    if not words or _are_many(words):
        return False
    cards = [word for word in words if _is_card(word)]
    if any(map(is_language, words)):
        is_pile = len(words) > 1 and words[0] in ("stock", "waste") and cards == words[1:]
        return not (in_a_deal and (is_pile or 2 * len(cards) > len(words)))
    # Among cards with suits, a line with none is a date or a number, unless it is a mistyped apex.
    is_slip = len(words) == 1 and not words[0].isdigit()
    has_cards = any(
        has_suit(token) or token in (GAP, UNKNOWN) for word in words for token in tokens_in(word)
    )
    return expects_suits and not (in_a_deal or is_slip or has_cards)


def _is_setting(label: list[str], words: list[str]) -> bool:
    """Such as "seed = 12". A row's label has its number, or says that it is the first."""
    names_cards = any(
        word.isdigit() or word in (*PART_NAMES, "apex", "top", "bottom", "row") for word in label
    )
    is_a_value = len(words) == 1 and (words[0].isdigit() or not tokens_in(words[0]))
    return bool(label) and not names_cards and is_a_value


def _are_many(words: list[str]) -> bool:
    """More cards than any title holds."""
    runs = (len(tokens_in(word)) for word in words)
    return sum(cards for cards in runs if cards == 1 or cards >= LONG_RUN) > ROWS


def _is_card(word: str) -> bool:
    return len(tokens_in(word)) == 1


def _is_remark(words: list[str]) -> bool:
    # Suit first, a run would take in words such as "haha".
    runs = (word for word in words if _is_card(word) or word[0] not in SUITS)
    has_suits = any(has_suit(token) for word in runs for token in tokens_in(word))
    return sum(map(_is_card, words)) < 2 and not has_suits and not _are_many(words)


def _words(text: str) -> list[str]:
    return [piece for word in WORD.findall(text) for piece in around_slips(word)]


def _cards_of_link(link: re.Match[str]) -> str:
    """Those of its parts that hold cards, each after its name."""
    parts = (unquote_plus(part).rpartition("=") for part in re.split("[/?&#]", link[1]))
    return " ".join(
        f"{name or 'cards'}: {cards}"
        for name, _, cards in parts
        if name.lower() in PART_NAMES or _are_many(_words(plain(cards)))
    )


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
