"""What a line may be after, besides a win: points, or the cards of one rank."""

from typing import Literal, cast

from .cards import RANK_SPELLINGS, RANKS
from .errors import PyramidError, quoted
from .messages import Message, plural
from .position import Position
from .rank_words import ranks_counted

Aim = Literal["points", "A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"]


def parse_aim(text: object) -> Aim:
    word = str(text).strip().lower()
    if word == "points":
        return "points"
    if word not in RANK_SPELLINGS:
        raise PyramidError(
            f"The aim is points or a rank (A, 2 to 10, J, Q, K), not {quoted(text)}."
        )
    return cast(Aim, RANKS[RANK_SPELLINGS[word] - 1])


def value_of(aim: Aim) -> int:
    """Return the value of the rank that is aimed at."""
    return RANKS.index(aim) + 1


def figure_of(position: Position, aim: Aim) -> int:
    """Return the score, or how many of the rank are in the discard."""
    if aim == "points":
        return position.score
    return sum(card[0] == aim for card in position.discard)


def figure_in_words(figure: int, aim: Aim) -> Message:
    if aim == "points":
        return plural("{count} point", "{count} points", figure)
    return ranks_counted(figure, value_of(aim))
