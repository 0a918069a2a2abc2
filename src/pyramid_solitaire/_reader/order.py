"""Which end of a pile its label says comes first."""

import re
from typing import Literal

Order = Literal["top first", "bottom first", "unclear"]

_SYNONYMS = {
    **dict.fromkeys(("topmost", "next", "newest", "latest", "recent", "apex", "peak"), "top"),
    **dict.fromkeys(("bottommost", "oldest", "base"), "bottom"),
    **dict.fromkeys(("leftmost", "start", "starts", "starting", "beginning", "front"), "first"),
    **dict.fromkeys(("rightmost", "end", "ends", "ending", "back"), "last"),
    **dict.fromkeys(("reverse", "backwards", "backward", "inverted"), "reversed"),
}
_FILLERS = frozenset(
    ("the", "of", "card", "cards", "one", "row", "pile", "stock", "listed", "shown", "comes")
)
_IDLE = re.compile(r"left to right|first to last|no[nt] reversed|reverse layering")
# This is where the pile lies on a screen.
_CORNER = re.compile(r"(top|bottom) (?:left|right(?! to left))")
# A bare "left" or "right" has other meanings, so each needs a word to join it to its end.
_PHRASE = re.compile(
    r"\b(?:(?P<side>first|left|last|right) (?:(?:is|on|at|with|from) )+(?P<at_side>top|bottom)"
    r"|(?P<end>top|bottom) (?:(?:is|on|at) )*(?P<at_end>first|last|(?:to )?(?:left|right))"
    r"|(?:from )?(?P<start>top|bottom) (?:to )?(?:top|bottom|up|down)"
    r"|from (?P<origin>top|bottom))\b"
)
_TURNED_ROUND = re.compile(r"\b(?:reversed|upside down|last (?:to )?first)\b")
_ON_TO_THE_LAST = re.compile(r"\b(?:to|through) last\b")
_FROM_THE_RIGHT = re.compile(r"\b(?:right to left|from right)\b")
_BY_AGE = frozenset(("newest", "latest", "recent", "oldest"))
_AS_DRAWN = re.compile(r"\b(?:(?:as|order) draw[a-z]*|draw[a-z]* order)\b")
_END = "(?:(?:top|bottom|left|right)(?:most)?|first|last|next|start|end)"
_END_IS_END = re.compile(rf"\b({_END}(?: card)?(?: of the [a-z]+)?) ?[:=] ?(?={_END}\b)")


def with_orders_in_words(line: str) -> str:
    """The sign in "last card = top" must not end the label."""
    return _END_IS_END.sub(r"\1 is ", line)


def is_top_marker(remark: list[str]) -> bool:
    """Such as "top card" or "next", which may point at the card before it."""
    return _in_few_words(remark) == "top"


def order_in(label: list[str]) -> Order:
    """Top first, unless it says otherwise, as in "bottom to top", "top card last" or "reversed"."""
    words = _in_few_words(label)
    said = {_is_bottom_first(phrase) for phrase in _PHRASE.finditer(words)}
    # The cards of a stock have no age.
    is_ageless = said and "stock" in label and not _BY_AGE.isdisjoint(label)
    if len(said) > 1 or is_ageless or _FROM_THE_RIGHT.search(words) or "from last" in words:
        return "unclear"
    if said:
        return "bottom first" if True in said else "top first"
    # A waste is already the reverse of the order in which it was drawn.
    if "waste" in label and (_TURNED_ROUND.search(words) or _AS_DRAWN.search(words)):
        return "unclear"
    if _TURNED_ROUND.search(words):
        return "bottom first"
    is_bottom_named_first = "bottom" in words.partition("top")[0]
    may_end_in_top = {"top", "last"} <= {*words.split()} and not _ON_TO_THE_LAST.search(words)
    return "unclear" if is_bottom_named_first or may_end_in_top else "top first"


def runs_leftwards(label: list[str]) -> bool:
    return bool(_FROM_THE_RIGHT.search(_in_few_words(label)))


def _in_few_words(label: list[str]) -> str:
    spoken = _CORNER.sub(r"\1", _IDLE.sub("", " ".join(label)))
    words = " ".join(_SYNONYMS.get(word, word) for word in spoken.split() if word not in _FILLERS)
    ends = ("bottom", "top") if "waste" in label else ("top", "bottom")
    return words.replace("first drawn", ends[0]).replace("last drawn", ends[1])


def _is_bottom_first(phrase: re.Match[str]) -> bool:
    end = phrase["at_side"] or phrase["end"] or phrase["start"] or phrase["origin"]
    is_first = (phrase["side"] or phrase["at_end"] or "first").endswith(("first", "left"))
    return (end == "bottom") == is_first
