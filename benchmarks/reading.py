"""Whether reading takes time in proportion to the text: deals, moves, and text that is neither."""

from collections.abc import Callable
from contextlib import suppress

from pyramid_solitaire import Deal, PyramidError, Rules, read_deals
from pyramid_solitaire._reader.moves import read_game

from .report import milliseconds, report

DEAL = Deal.numbered(7)
SMALL, LARGE = 2_000, 8_000
# Each makes a text of this many lines, or of one line this long.
DEALS: dict[str, Callable[[int], str]] = {
    "Deals, one a line": lambda size: f"{' '.join(DEAL.cards)}\n" * size,
    "Deals in rows": lambda size: f"{DEAL}\n\n" * (size // 10),
    "Rows of gaps": lambda size: "Row 1: -- -- --\n" * size,
    "Labels with no cards": lambda size: "Row 1:\n" * size,
    "Titles": lambda size: "A hard one, 3 March\n" * size,
    "One line of labels": lambda size: "row: " * (size // 5),
    "One line of links": lambda size: "http://a " * (size // 9),
    "One line of marks": lambda size: "a" + "( #:" * (size // 4),
    "One word": lambda size: "7" * size,
}
MOVES: dict[str, Callable[[int], str]] = {
    "Moves": lambda size: "Draw 24 times\nRedeal\n" * (size // 20),
    "Moves that are spaces and brackets": lambda size: "draw " + " (\n" * size,
}


def compare(title: str, read: Callable[[str], object], text_of: Callable[[int], str]) -> None:
    def timed(text: str) -> float:
        def attempt() -> None:
            with suppress(PyramidError):
                read(text)

        return min(milliseconds(attempt) for _ in range(3))

    small, large = timed(text_of(SMALL)), timed(text_of(LARGE))
    report(title, large, f"ms, {large / small:.1f} times as long as a quarter of it")


def main() -> None:
    for title, text_of in DEALS.items():
        compare(title, read_deals, text_of)
    for title, text_of in MOVES.items():
        compare(title, lambda text: read_game(DEAL, Rules(redeals=None), text), text_of)


if __name__ == "__main__":
    main()
