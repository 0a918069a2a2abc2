"""Sets of places, as bits. The build makes each of the first three a single instruction."""


def count(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def only(place: int) -> int:
    return 1 << place


def has(bits: int, place: int) -> bool:
    return (bits >> place) & 1 != 0


def below(place: int) -> int:
    """The places before this one."""
    return (1 << place) - 1


def between(first: int, last: int) -> int:
    return below(last) & ~below(first + 1)
