"""What the words before some cards say of them: their pile, and their order."""

import re

PART_NAMES = {
    **dict.fromkeys(("pyramid", "tableau"), "pyramid"),
    **dict.fromkeys(("stock", "talon", "draw", "deck", "piles"), "stock"),
    "waste": "waste",
    **dict.fromkeys(("discard", "discards", "removed"), "discard"),
}

# In a label, these say that the same pile goes on.
_GOING_ON = frozenset(("row", "line", "part", "more", "rest", "then", "cont", "continued"))
_COMES_FIRST = {
    **dict.fromkeys(("first", "left", "to"), True),
    **dict.fromkeys(("last", "right", "end"), False),
}
_NUMBERED_PILE = re.compile(r"\b(?:waste|pile) ?([1-8])\b")


def is_about_the_pyramid(label: list[str]) -> bool:
    """Unlike "Bottom row", which is only that row."""
    return part_named(label) == "pyramid" and "row" not in label


def is_bottom_first(label: list[str]) -> bool:
    """As in "bottom to top", "top card last" or "reversed"."""
    end = next((word for word in label if word in ("top", "bottom")), None)
    if end is None:
        return "reversed" in label
    before, _, after = " ".join(label).replace("left to right", "").partition(end)
    places = (word for word in f"{after} {before}".split() if word in _COMES_FIRST)
    return (end == "bottom") == _COMES_FIRST[next(places, "first")]


def part_named(label: list[str]) -> str | None:
    """The second of several wastes or piles is "waste-2"."""
    if (found := _NUMBERED_PILE.search(" ".join(label))) and "draw" not in label:
        return f"waste-{found[1]}"
    names = {PART_NAMES[word] for word in label if word in PART_NAMES}
    return names.pop() if len(names) == 1 else None


def goes_on(label: list[str]) -> bool:
    return not _GOING_ON.isdisjoint(label)
