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
    # Translators: All the cards of one number. It is best spelt out, as in "twos".
    2: message("2s"),
    3: message("3s"),
    4: message("4s"),
    5: message("5s"),
    6: message("6s"),
    7: message("7s"),
    8: message("8s"),
    9: message("9s"),
    10: message("10s"),
    11: message("Jacks"),
    12: message("Queens"),
    13: message("Kings"),
}
# From none to four. Each is whole, since the number has to agree with the name.
_COUNTED_RANKS = {
    1: (
        message("no Ace"),
        message("one Ace"),
        message("two Aces"),
        message("three Aces"),
        message("four Aces"),
    ),
    11: (
        message("no Jack"),
        message("one Jack"),
        message("two Jacks"),
        message("three Jacks"),
        message("four Jacks"),
    ),
    12: (
        message("no Queen"),
        message("one Queen"),
        message("two Queens"),
        message("three Queens"),
        message("four Queens"),
    ),
    13: (
        message("no King"),
        message("one King"),
        message("two Kings"),
        message("three Kings"),
        message("four Kings"),
    ),
}


def counted(count: int, noun: str) -> str:
    """Count in English only, which is for the command line. The page needs `plural`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def rank_in_words(value: int) -> Message:
    return _RANKS_IN_WORDS.get(value) or verbatim(rank_name(value))


def ranks_in_words(value: int) -> Message:
    """Name all the cards of a rank, as in "Queens" or "8s"."""
    return _PLURAL_RANKS[value]


def ranks_counted(count: int, value: int) -> Message:
    """Count up to four cards of one rank, as in "two 8s"."""
    if value in _COUNTED_RANKS:
        return _COUNTED_RANKS[value][min(count, 4)]
    rank, ranks = rank_name(value), ranks_in_words(value)
    match count:
        case 0:
            # Translators: No card of a number. {rank} is a figure from 2 to 10.
            return message("no {rank}", rank=rank)
        case 1:
            # Translators: One card of a number. {rank} is a figure from 2 to 10.
            return message("one {rank}", rank=rank)
        case 2:
            # Translators: {ranks} is one of "2s" to "10s".
            return message("two {ranks}", ranks=ranks)
        case 3:
            # Translators: {ranks} is one of "2s" to "10s".
            return message("three {ranks}", ranks=ranks)
    # Translators: {ranks} is one of "2s" to "10s".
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
