"""Which end of a pile its label says comes first."""

import re
from typing import Literal

Order = Literal["top first", "bottom first", "unclear"]

_SYNONYMS = {
    **dict.fromkeys(("next", "newest", "latest", "apex", "peak"), "top"),
    **dict.fromkeys(("oldest", "base"), "bottom"),
    **dict.fromkeys(("leftmost", "start", "starts", "starting", "beginning", "front"), "first"),
    **dict.fromkeys(("rightmost", "end", "ends", "ending"), "last"),
    **dict.fromkeys(("reverse", "backwards", "backward"), "reversed"),
}
_FILLERS = frozenset(
    ("the", "of", "card", "cards", "one", "row", "pile", "stock", "listed", "shown", "comes")
)
_IDLE = re.compile(r"left to right|first to last|not reversed|reverse layering")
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
_FROM_THE_RIGHT = re.compile(r"\b(?:right to left|from (?:right|last))\b")


def order_in(label: list[str]) -> Order:
    """Top first, unless it says otherwise, as in "bottom to top", "top card last" or "reversed"."""
    spoken = _CORNER.sub(r"\1", _IDLE.sub("", " ".join(label)))
    words = " ".join(_SYNONYMS.get(word, word) for word in spoken.split() if word not in _FILLERS)
    said = {_is_bottom_first(phrase) for phrase in _PHRASE.finditer(words)}
    if len(said) > 1 or _FROM_THE_RIGHT.search(words):
        return "unclear"
    if said:
        return "bottom first" if True in said else "top first"
    if _TURNED_ROUND.search(words):
        # A waste is already the reverse of the order in which it was drawn.
        return "unclear" if "waste" in label else "bottom first"
    is_bottom_named_first = "bottom" in words.partition("top")[0]
    may_end_in_top = {"top", "last"} <= {*words.split()} and not _ON_TO_THE_LAST.search(words)
    return "unclear" if is_bottom_named_first or may_end_in_top else "top first"


def _is_bottom_first(phrase: re.Match[str]) -> bool:
    end = phrase["at_side"] or phrase["end"] or phrase["start"] or phrase["origin"]
    is_first = (phrase["side"] or phrase["at_end"] or "first").endswith(("first", "left"))
    return (end == "bottom") == is_first
