"""Ranks in words: one card's, all four, or a count of them."""

from .cards import rank_name
from .messages import Message, message, verbatim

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
    2: (
        # Translators: How many cards there are of one number, from here to "four 10s".
        message("no 2"),
        message("one 2"),
        message("two 2s"),
        message("three 2s"),
        message("four 2s"),
    ),
    3: (
        message("no 3"),
        message("one 3"),
        message("two 3s"),
        message("three 3s"),
        message("four 3s"),
    ),
    4: (
        message("no 4"),
        message("one 4"),
        message("two 4s"),
        message("three 4s"),
        message("four 4s"),
    ),
    5: (
        message("no 5"),
        message("one 5"),
        message("two 5s"),
        message("three 5s"),
        message("four 5s"),
    ),
    6: (
        message("no 6"),
        message("one 6"),
        message("two 6s"),
        message("three 6s"),
        message("four 6s"),
    ),
    7: (
        message("no 7"),
        message("one 7"),
        message("two 7s"),
        message("three 7s"),
        message("four 7s"),
    ),
    8: (
        message("no 8"),
        message("one 8"),
        message("two 8s"),
        message("three 8s"),
        message("four 8s"),
    ),
    9: (
        message("no 9"),
        message("one 9"),
        message("two 9s"),
        message("three 9s"),
        message("four 9s"),
    ),
    10: (
        message("no 10"),
        message("one 10"),
        message("two 10s"),
        message("three 10s"),
        message("four 10s"),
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


def rank_in_words(value: int) -> Message:
    return _RANKS_IN_WORDS.get(value) or verbatim(rank_name(value))


def ranks_in_words(value: int) -> Message:
    """Name all the cards of a rank, as in "Queens" or "8s"."""
    return _PLURAL_RANKS[value]


def ranks_counted(count: int, value: int) -> Message:
    """Count up to four cards of one rank, as in "two 8s"."""
    return _COUNTED_RANKS[value][min(count, 4)]
