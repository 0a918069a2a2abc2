"""The score, as Microsoft Solitaire Collection counts it. It follows from the cards left."""

from .deals import Deal
from .layout import DECK_SIZE, ROWS

FOR_A_REMOVAL = 5
# From the apex down.
ROW_BONUSES = (500, 250, 150, 100, 75, 50, 25)
# 24 pairs and 4 Kings, and every row.
MOST_POINTS = (28 * FOR_A_REMOVAL) + sum(ROW_BONUSES)
ROW_PLACES = tuple(((2 << row) - 1) << (row * (row + 1) // 2) for row in range(ROWS))


def emptied_rows(left: int) -> dict[int, int]:
    """Each row with none of the places in `left`, counting from 0 at the apex, and its bonus."""
    return {row: ROW_BONUSES[row] for row in range(ROWS) if not left & ROW_PLACES[row]}


def score_of(deal: Deal, left: int) -> int:
    kings = (deal._kings & ~left).bit_count()
    removals = kings + ((DECK_SIZE - left.bit_count() - kings) // 2)
    return (removals * FOR_A_REMOVAL) + sum(emptied_rows(left).values())
