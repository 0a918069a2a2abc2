"""How counts, shares and times are written, wherever they are shown."""

from .cards import rank_name

NUMBERS = ("none", "one", "two", "three", "four")


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def rank_in_words(value: int) -> str:
    return {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}.get(value) or rank_name(value)


def ranks_counted(count: int, value: int) -> str:
    """Such as "two 8s"."""
    return f"{NUMBERS[count] if count else 'no'} {rank_in_words(value)}{'s' if count > 1 else ''}"


def percent(share: float) -> str:
    """A whole percentage that never rounds to "none" or "all"."""
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{int((share * 100) + 0.5)}%"


def duration(milliseconds: int) -> str:
    """As the table's clock shows it: 2:17, or 1:02:17."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
