"""Every word that the reader obeys, and those that it refuses. The manual's table lists them."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from .._engine.errors import DealError, quoted
from .._engine.messages import Message, listed, message

Order = Literal["top first", "bottom first"]

# Each name of a part of the table. "deck" is the stock, or all of the cards.
PARTS = {
    **dict.fromkeys(("pyramid", "tableau", "board", "rows"), "pyramid"),
    **dict.fromkeys(("row", *(f"r{number}" for number in range(100))), "row"),
    **dict.fromkeys(("stock", "stockpile", "talon", "drawpile"), "stock"),
    **dict.fromkeys(("discard", "discards", "removed"), "discard"),
    **{name: name for name in ("deck", "piles", "waste")},
    **{f"waste{number}": f"waste-{number}" for number in range(1, 4)},
    **{f"pile{number}": f"pile-{number}" for number in range(1, 9)},
}
_FILLERS = re.compile(
    r"\b(?:\d+|the|of|is|cards?|pile|deal|game|layout|solitaire|const|let|var|left to right)\b"
)
_ORDER = re.compile(
    r"\b(?:from )?(?:(?P<bottom>bottom first|top last|bottom to top|top on right|from bottom"
    r"|reversed)|top first|bottom last|top to bottom|top on left|top)\b"
)

_DOUBTFUL = re.compile(
    r"\b(?:(?:revers|invers|invert|backward|flip|mirror|bottom|redeal|recycl|reshuffl)\w*"
    r"|upside|opposite|order|base|apex|(?:other|wrong) way|from the (?:right|end)"
    r"|stock|stockpile|talon|wastes?|waste\d|discards?|piles?|pile\d|r\d|columns?"
    r"|drawn?|drawpile|showing|pass|passes|deals? left|goal|rules|overlap|sides|jokers?|decks"
    r"|resets?|shuffles|rounds|(?:through|turn) the deck|only(?: \w++){0,4} the pyramid"
    r"|(?<!in a )(?<!in )rows?|classic|relaxed|traditional|tomb|apophis|giza|tripeaks|peaks)\b"
)
# Everyday words, which are about the order only beside cards or beside each other.
_ENDS = frozenset(("top", "first", "last", "next", "left", "right", "end", "front", "back"))
# Beside cards, these say that the game has gone on from the table that is typed.
_PLAY = frozenset(("move", "moves", "played", "paired", "gone", "remove", "removed", "current"))


class Label(NamedTuple):
    # A value of PARTS, or empty.
    part: str
    order: Order | None
    unknown: list[str]


def label_of(words: list[str]) -> Label:
    """Read the words that stand with some cards."""
    if not words:
        return Label("", None, [])
    words = " ".join(words).replace("draw pile", "drawpile").split()
    names = [word for word in words if word in PARTS]
    parts = [*dict.fromkeys(PARTS[name] for name in names)]
    if parts == ["pyramid", "row"]:
        parts = ["pyramid" if "row" in names else "row"]
    elif parts == ["pyramid", "stock"]:  # As in a spreadsheet's first row.
        parts = ["pyramid"]
    rest = " ".join(_FILLERS.sub("", " ".join(w for w in words if w not in PARTS)).split())
    phrases = {bool(found["bottom"]): found[0] for found in _ORDER.finditer(rest)}
    unknown = _ORDER.sub("", rest).split()
    # A waste is already the reverse of the order in which it was drawn.
    if len(phrases) > 1 or ("reversed" in rest and parts not in (["stock"], ["deck"])):
        unknown += phrases.values()
    order: Order = "bottom first" if True in phrases else "top first"
    return Label(
        parts[0] if parts else "", order if phrases else None, unknown + names * (len(parts) > 1)
    )


def unknown_label(words: Iterable[str]) -> DealError:
    return DealError(
        # Translators: The four labels, and the words in quotes, are typed as they stand.
        message(
            "The label has words that are not known: {words}. Write Pyramid, Stock, Waste or"
            ' Discard, with any order as in "Stock (top first):" or "Stock (bottom first):".',
            words=_listed(words),
        )
    )


def stray_cards(words: Iterable[str]) -> DealError:
    return DealError(
        # Translators: The words in straight quotes are typed as they stand.
        message(
            "Cards that are in no pile stand with words that are not known: {words}. Label them"
            ' "Stock:", "Waste:" or "Discard:", or leave those words out.',
            words=_listed(words),
        )
    )


def check_title(words: list[str], *, is_beside_cards: bool = False) -> None:
    """Refuse a title or a remark that may say more than that."""
    ends = [word for word in words if word in _ENDS]
    doubtful = _DOUBTFUL.findall(" ".join(words))
    doubtful += ends * bool(doubtful or is_beside_cards or len({*ends}) > 1)
    if played := [word for word in words if word in _PLAY and is_beside_cards]:
        raise DealError(
            message(
                "{words} may mean that cards have moved. Leave it out, and type the table as it is"
                " now, with -- for each emptied place.",
                words=_listed(played),
            )
        )
    if doubtful:
        raise DealError(
            # Translators: The words in straight quotes are typed as they stand.
            message(
                "{words} may change the order, the rules or the layout, and cannot be read there."
                ' Leave it out, or write it as in "Stock (bottom first):", "Waste: 8c 3s" or'
                ' "Redeals left: 1".',
                words=_listed(doubtful),
            )
        )


def _listed(words: Iterable[str]) -> Message:
    return listed(map(quoted, [*dict.fromkeys(words)][:6]))
