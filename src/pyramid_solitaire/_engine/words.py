"""How places, shares and times are written, wherever they are shown."""

from .layout import PYRAMID_SIZE, ROW_AND_COLUMN
from .messages import Message, message, percentage


def counted(count: int, noun: str) -> str:
    """Count in English only, which is for the command line. The page needs `plural`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def place_in_words(place: int) -> Message:
    """Name one of a deal's 52 places, as in "row 7, card 2"."""
    if place >= PYRAMID_SIZE:
        return message("stock card {number}", number=place - PYRAMID_SIZE + 1)
    row, column = ROW_AND_COLUMN[place]
    return message("row {row}, card {number}", row=row + 1, number=column + 1)


def percent(share: float) -> Message:
    """Write a share as a whole percentage that never rounds to "none" or "all"."""
    if 0 < share < 0.01:
        return message("under 1%")
    return message("over 99%") if 0.99 < share < 1 else percentage(int((share * 100) + 0.5))


def duration(milliseconds: int) -> str:
    """Write a time as the table's clock shows it: 2:17, or 1:02:17."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
