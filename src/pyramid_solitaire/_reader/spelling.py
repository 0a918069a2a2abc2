"""Rewrites a line with one character, a glyph, for each card or gap. Words and marks stay."""

import re
import unicodedata
from functools import lru_cache

from .._engine.cards import DECK, RANKS, SUITS
from .._engine.drawing import GAP, UNKNOWN
from .._engine.layout import ROWS, STOCK_SIZE

# The glyphs are of Unicode's private use area.
MEANINGS = {chr(code): str(each) for code, each in enumerate((*DECK, *RANKS, UNKNOWN, GAP), 0xE000)}
_GLYPHS = {meaning: glyph for glyph, meaning in MEANINGS.items()}
GAP_GLYPH, PLACES = _GLYPHS[GAP], "".join(MEANINGS)
SUITED, _BARE = (re.compile(f"[{''.join(_GLYPHS[c] for c in some)}]") for some in (DECK, RANKS))
CARD = re.compile(f"[{PLACES.replace(GAP_GLYPH, '')}]")

# A word this long that is mostly cards is a run of them, and no title.
_LONG_RUN = 12
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_RANKS = {
    **{rank.lower(): rank for rank in RANKS},
    **{str(value): rank for value, rank in enumerate(RANKS, 1)},
    "0": "T",
    "x": "T",
    "ace": "A",
    "jack": "J",
    "queen": "Q",
    "king": "K",
}
# Unicode has a picture of each card, and of a Knight between the Jack and the Queen.
_PICTURES = {
    0x1F0A1 + (16 * "shdc".index(card.suit)) + "A23456789TJCQK".index(card[0]): f" {card} "
    for card in DECK
}
_SYMBOLS = "♣♦♥♠♧♢♡♤"
_SUITS = dict(zip(SUITS + _SYMBOLS, SUITS * 3, strict=True))
_RANK, _SUIT = "1[0-3]|[0-9atjqkx]", f"[cdhs{_SYMBOLS}]"
# A word of cards is one of these, once or many times over.
_SPELLINGS = (
    re.compile(rf"\?\?|(?P<rank>{_RANK})(?P<suit>{_SUIT})"),
    re.compile(rf"\?\?|(?P<suit>{_SUIT})(?P<rank>{_RANK})"),
    re.compile(r"\?\?|(?P<rank>10|[0-9atjqkx])(?P<suit>)"),
)

_LETTER, _MARKS = rf"(?:[^\W_]|[{_SYMBOLS}])", rf"[^\w{_SYMBOLS}]*+"
WORD = re.compile(rf"(?:{_LETTER}|\?\?)++")
# A card, a gap, or a word that is a slip for one.
ITEM = re.compile(f"[{PLACES}]|{WORD.pattern}")
# Programs repeat commas, quotes and brackets for ends of their own, so those make no gap.
_GAP_MARK = rf"[^\w\s?,;'\"()\[\]{{}}{_SYMBOLS}]|_"
_RUN_OF_MARKS = re.compile(rf"({_LETTER}?)({_GAP_MARK})\2++(?=({_LETTER})?)")
_ANY_RANK = rf"(?P<rank>{_RANK}|{'|'.join(_RANK_NAMES)})"
_ANY_SUIT = rf"(?P<suit>(?:club|diamond|heart|spade)s?|{_SUIT})"
_APART = r"(?:[ _-]of[ _-]|[\s_,;|\"'-]{1,4}|(?<![a-z])|(?=[a-z]{4}))"
_RANK_THEN_SUIT = re.compile(rf"(?<!{_LETTER}){_ANY_RANK}{_APART}{_ANY_SUIT}(?!{_LETTER})")
# Only alone on its line, where the suit cannot belong to the rank before it.
_SUIT_THEN_RANK = re.compile(rf"^{_MARKS}{_ANY_SUIT}{_APART}{_ANY_RANK}{_MARKS}$")
LIST_NUMBER = re.compile(r"^\s*+(\d++)([.):])\s(?!.*\d\2)(?=.*\S)")
# Numbers that are no ranks: a serial number, a count of cards, or a date.
_NOT_RANKS = re.compile(
    r"^\W*?(?:(?:pyramid|board|deck) #?|#)\d{1,9}\s*$|\b(?:1 card|\d++ cards|\d++ of \d++"
    r"|(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d)\b"
)
_NUMBERED_PART = re.compile(
    r"\b(?:(waste)(?:[ _]pile)?[ _#]?([1-3])|(pile)[ _#]?([1-8])|(r)(?:ow)?[ _#]?(\d\d?))(?![^\W_])"
)
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})")


def plain(line: str) -> str:
    """Return a line in lower case, with each card and each numbered pile as one word."""
    # In short pieces, because sorting a run of combining marks takes quadratic time.
    pieces = (line[start : start + 64] for start in range(0, len(line), 64))
    line = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces).translate(_PICTURES)
    line = _NOT_RANKS.sub("deal", LIST_NUMBER.sub("", _CAMEL_HUMP.sub(" ", line).lower()))
    line = _RANK_THEN_SUIT.sub(_as_one_word, _SUIT_THEN_RANK.sub(_as_one_word, line))
    return _NUMBERED_PART.sub(r"\1\2\3\4\5\6", line)


def with_glyphs(line: str, *, expects_suits: bool) -> str:
    """Rewrite a `plain` line. Among cards with suits, a few bare ranks are numbers or slips."""
    line = _RUN_OF_MARKS.sub(lambda run: run[0] if run[1] or run[3] else GAP_GLYPH, line)
    with_ranks = WORD.sub(lambda word: glyphs_of(word[0]), line)
    if not (expects_suits and 0 < len(_BARE.findall(with_ranks)) < STOCK_SIZE):
        return with_ranks
    return WORD.sub(lambda word: word[0] if _BARE.search(run := glyphs_of(word[0])) else run, line)


@lru_cache(maxsize=1024)
def glyphs_of(word: str) -> str:
    """Return the glyphs of a word that is cards, and any other word as it is."""
    if word in _RANKS or word in ("empty", "none", "null"):
        return _GLYPHS[_RANKS.get(word, GAP)]
    readings = [spelling.sub(_glyph_of, word) for spelling in _SPELLINGS]
    slips = [len(CARD.sub("", reading)) for reading in readings]
    allowed = len(word) // 4 if len(word) >= _LONG_RUN else 0
    return readings[slips.index(min(slips))] if min(slips) <= allowed else word


def is_language(word: str) -> bool:
    """Return whether a word is too unlike a card to be a slip of the hand."""
    return len(word) > 4 or (word.isalpha() and (len(word) > 2 or not word.isascii()))


def has_many_cards(text: str) -> bool:
    """Return whether it has more cards than any title. A short run, such as 2026, is one."""
    runs = re.findall(f"{CARD.pattern}+", text)
    return len(runs) > ROWS or any(len(run) >= _LONG_RUN for run in runs)


def _glyph_of(card: re.Match[str]) -> str:
    return _GLYPHS[_RANKS[card["rank"]] + _SUITS.get(card["suit"], "") if card["rank"] else UNKNOWN]


def _as_one_word(card: re.Match[str]) -> str:
    rank = card["rank"]
    short = RANKS[_RANK_NAMES.index(rank)].lower() if rank in _RANK_NAMES else rank
    return short + _SUITS[card["suit"][0]]
