"""The pile that the words before some cards name."""

import re

_STOCKS = frozenset(("stock", "stockpile", "stockcards", "talon", "draw", "drawpile", "deck"))
PART_NAMES = {
    **dict.fromkeys(("pyramid", "pyramidcards", "tableau"), "pyramid"),
    **dict.fromkeys((*_STOCKS, "piles"), "stock"),
    "waste": "waste",
    **dict.fromkeys(("discard", "discards", "removed"), "discard"),
}

# Cards under these are not the rest of the stock, and programs differ on what they are.
_OTHER_PILE = re.compile(
    "drawn|turned|flipped|face(?:up)?|open|showing|seen|top|hand|current|foundations?"
    "|gone|played|used|(?:waste|discard)[a-z]+"
)
_NUMBERED_PILE = re.compile(r"\b(?:waste|pile) ?([1-8])\b(?! cards?\b)")


def part_named(label: list[str]) -> str | None:
    """The second of several wastes or piles is "waste-2"."""
    text = " ".join(label).replace("draw order", "")
    names = {PART_NAMES[word] for word in text.split() if word in PART_NAMES}
    if (found := _NUMBERED_PILE.search(text)) and names.isdisjoint(("stock", "discard")):
        return f"waste-{found[1]}"
    return names.pop() if len(names) == 1 else None


def pile_words(label: list[str]) -> set[str]:
    """Those that could name a pile. Beside a stock, a talon or a draw pile may be the waste."""
    words = {*label} - {"pile"}
    return words if words <= _STOCKS else {*filter(_OTHER_PILE.fullmatch, words)}
