"""How ranks, places, shares and times are written, wherever they are shown."""

from .cards import rank_name
from .layout import PYRAMID_SIZE, ROW_AND_COLUMN
from .messages import Message, message, percentage, verbatim

_RANKS_IN_WORDS = {
    # Translators: A playing card's rank.
    1: message("Ace"),
    # Translators: A playing card's rank.
    11: message("Jack"),
    # Translators: A playing card's rank.
    12: message("Queen"),
    # Translators: A playing card's rank.
    13: message("King"),
}
_PLURAL_RANKS = {
    1: message("Aces"),
    11: message("Jacks"),
    12: message("Queens"),
    13: message("Kings"),
}


def counted(count: int, noun: str) -> str:
    """Count in English only, which is for the command line. The page needs `plural`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def rank_in_words(value: int) -> Message:
    return _RANKS_IN_WORDS.get(value) or verbatim(rank_name(value))


def ranks_in_words(value: int) -> Message:
    """Name all the cards of a rank, as in "Queens" or "8s"."""
    # Translators: all the cards of one number, such as "7s".
    return _PLURAL_RANKS.get(value) or message("{rank}s", rank=rank_name(value))


def ranks_counted(count: int, value: int) -> Message:
    """Count up to four cards of one rank, as in "two 8s"."""
    rank, ranks = rank_in_words(value), ranks_in_words(value)
    match count:
        case 0:
            # Translators: No card of a rank such as 8 or Queen. "{rank} × 0" will do.
            return message("no {rank}", rank=rank)
        case 1:
            # Translators: One card of a rank such as 8 or Queen. "{rank} × 1" will do.
            return message("one {rank}", rank=rank)
        case 2:
            # Translators: Two cards, such as "8s" or "Queens". "{ranks} × 2" will do.
            return message("two {ranks}", ranks=ranks)
        case 3:
            # Translators: Three cards, such as "8s" or "Queens". "{ranks} × 3" will do.
            return message("three {ranks}", ranks=ranks)
    # Translators: Four cards, such as "8s" or "Queens". "{ranks} × 4" will do.
    return message("four {ranks}", ranks=ranks)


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
