"""The 52 places of a deal: the pyramid by rows from the apex, then the stock from its top.

A set of places is an integer with one bit for each.
"""

from collections.abc import Iterator

ROWS = 7
PYRAMID_SIZE = 28
DECK_SIZE = 52
STOCK_SIZE = DECK_SIZE - PYRAMID_SIZE
PYRAMID = (1 << PYRAMID_SIZE) - 1
EVERY_PLACE = (1 << DECK_SIZE) - 1
TALON = EVERY_PLACE ^ PYRAMID  # The places of the stock and the waste together.

ROW_AND_COLUMN = tuple((row, column) for row in range(ROWS) for column in range(row + 1))

# The two places that overlap each pyramid place from the row below.
COVERS = tuple(
    0b11 << (place + row + 1) if row < ROWS - 1 else 0
    for place, (row, _) in enumerate(ROW_AND_COLUMN)
)

SIDES = sum(1 << place for place, (row, column) in enumerate(ROW_AND_COLUMN) if column in (0, row))


def has(places: int, place: int) -> bool:
    return (places >> place) & 1 == 1


def is_uncovered(place: int, left: int, open_sides: bool) -> bool:
    """Whether a pyramid place is free while the places in `left` still hold cards."""
    covers = COVERS[place] & left
    return not covers or (open_sides and has(SIDES, place) and covers != COVERS[place])


def places_in(places: int) -> Iterator[int]:
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest


def place_name(place: int) -> str:
    if place >= PYRAMID_SIZE:
        return f"stock card {place - PYRAMID_SIZE + 1}"
    row, column = ROW_AND_COLUMN[place]
    return f"row {row + 1}, card {column + 1}"
