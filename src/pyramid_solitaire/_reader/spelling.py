"""The ways to write a card. Each becomes one token: ``Tc``, or ``T`` if it has no suit."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from .._engine.cards import DECK, RANKS, SUIT_SYMBOLS, SUITS

UNKNOWN, GAP = "??", "--"

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_RANKS = {
    **{rank.lower(): rank for rank in RANKS},
    **{str(value): rank for value, rank in enumerate(RANKS, 1)},
    **{name: name[0].upper() for name in ("ace", "jack", "queen", "king")},
    **dict.fromkeys(("0", "x"), "T"),
}
_SUITS = {
    **dict(zip(SUITS + SUIT_SYMBOLS + "♧♢♡♤", SUITS * 3, strict=True)),
    **dict(zip(("club", "diamond", "heart", "spade"), SUITS, strict=True)),
}

_SYMBOL = "[♣♦♥♠♧♢♡♤]"
_RANK, _SUIT = "1[0-3]|[0-9atjqkx]", f"[cdhs]|{_SYMBOL}"
# A word is one of these, once or many times over.
_RANK_FIRST = re.compile(rf"\?\?|(?P<rank>{_RANK})(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(rf"\?\?|(?P<suit>{_SUIT})(?P<rank>{_RANK})")
_RANK_ALONE = re.compile(r"\?\?|(?P<rank>10|[0-9atjqkx])(?P<suit>)")

_IN_A_WORD = rf"(?:[^\W_]|{_SYMBOL})"
_SPELT_OUT = re.compile(
    rf"(?<!{_IN_A_WORD})({_RANK}|(?:{'|'.join(_RANK_NAMES)})(?=[ _-]))(?:[ _-]of[ _-]|[ _-])?"
    rf"(?:(club|diamond|heart|spade)s?|({_SUIT}))(?!{_IN_A_WORD})"
)
WORD = re.compile(rf"(?:{_IN_A_WORD}|\?\?)+|(?<![\w-])--(?![\w-])")

# Unicode has a character for each card, and a Knight between the Jack and the Queen.
_CARD_CHARACTERS = {
    0x1F0A1 + (16 * "shdc".index(card.suit)) + "A23456789TJCQK".index(card[0]): f" {card.lower()} "
    for card in DECK
}
# A word this long that is mostly cards is a run of them with a slip in it.
LONG_RUN = 12


def plain(line: str) -> str:
    """A line in lower case, with each card as one word."""
    if not line.isascii():
        # In short pieces, because sorting a run of combining marks takes quadratic time.
        pieces = (line[start : start + 64] for start in range(0, len(line), 64))
        line = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
        line = line.translate(_CARD_CHARACTERS)
    return _SPELT_OUT.sub(_joined, line.lower())


@lru_cache(maxsize=1024)
def tokens_in(word: str) -> tuple[str, ...]:
    """Empty unless all of the word is cards."""
    if word in (UNKNOWN, GAP):
        return (word,)
    if word in _RANKS:
        return (_RANKS[word],)
    for pattern in (_RANK_FIRST, _SUIT_FIRST, _RANK_ALONE):
        found = list(pattern.finditer(word))
        if sum(len(each[0]) for each in found) == len(word):
            return tuple(map(_token, found))
    return ()


def around_slips(word: str) -> list[str]:
    """A long run with slips in it comes apart, so that each slip can be given its place."""
    if len(word) >= LONG_RUN and not tokens_in(word):
        for pattern in (_RANK_FIRST, _RANK_ALONE):
            spans = [each.span() for each in pattern.finditer(word)]
            if sum(end - start for start, end in spans) * 4 >= len(word) * 3:
                cuts = sorted({0, len(word), *(at for span in spans for at in span)})
                return [word[start:end] for start, end in pairwise(cuts)]
    return [word]


def has_suit(token: str) -> bool:
    return token[1:] in _SUITS


def is_language(word: str) -> bool:
    """Whether a word is too unlike a card to be a slip of the hand."""
    is_wordy = len(word) > 4 or (word.isalpha() and (len(word) > 2 or not word.isascii()))
    return is_wordy and not tokens_in(word)


def _joined(found: re.Match[str]) -> str:
    rank = found[1] if len(found[1]) <= 2 else RANKS[_RANK_NAMES.index(found[1])].lower()
    return rank + _SUITS[found[2] or found[3]]


def _token(found: re.Match[str]) -> str:
    return _RANKS[found["rank"]] + _SUITS.get(found["suit"], "") if found["rank"] else UNKNOWN
