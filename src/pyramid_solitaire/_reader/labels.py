"""What the words before some cards say of them: their pile, and their order."""

import re

PART_NAMES = {
    **dict.fromkeys(("pyramid", "tableau"), "pyramid"),
    **dict.fromkeys(("stock", "talon", "draw", "deck", "piles"), "stock"),
    "waste": "waste",
    **dict.fromkeys(("discard", "discards", "removed"), "discard"),
}

# Cards under these are not the rest of the stock, and programs differ on what they are.
_OTHER_PILE = re.compile(
    r"\b(?:drawn|turned|flipped|face ?up|hand|current|foundations?|gone|played)\b"
    r"|\b(?:waste|discard)"
)
_COMES_FIRST = {
    **dict.fromkeys(("first", "left"), True),
    **dict.fromkeys(("last", "right", "end"), False),
}
_TO_THE_OTHER_END = re.compile(r"(?:(?<=top)|(?<=bottom)) to (?:the )?(?:top|bottom)")
_NUMBERED_PILE = re.compile(r"\b(?:waste|pile) ?([1-8])\b")


def is_about_the_pyramid(label: list[str]) -> bool:
    """Unlike "Bottom row", which is only that row."""
    return part_named(label) == "pyramid" and "row" not in label


def is_bottom_first(label: list[str]) -> bool:
    """As in "bottom to top", "top card last" or "reversed"."""
    end = next((word for word in label if word in ("top", "bottom")), None)
    if end is None:
        return "reversed" in label
    words = " ".join(label).replace("left to right", "")
    if "right to left" not in words:
        words = _TO_THE_OTHER_END.sub(" first", words)
    before, _, after = words.partition(end)
    places = (word for word in f"{after} {before}".split() if word in _COMES_FIRST)
    return (end == "bottom") == _COMES_FIRST[next(places, "first")]


def part_named(label: list[str]) -> str | None:
    """The second of several wastes or piles is "waste-2"."""
    if (found := _NUMBERED_PILE.search(" ".join(label))) and "draw" not in label:
        return f"waste-{found[1]}"
    names = {PART_NAMES[word] for word in label if word in PART_NAMES}
    return names.pop() if len(names) == 1 else None


def names_another_pile(label: str) -> bool:
    return bool(_OTHER_PILE.search(label))
