"""A challenge: an aim for one deal, a target that can be met, and the best that is possible."""

import re
from dataclasses import dataclass
from typing import Literal

from .aims import Aim, figure_of, parse_aim
from .errors import PyramidError, quoted
from .messages import Message, message
from .position import Position, Status
from .rules import Rules

ChallengeKind = Literal["score", "rank", "moves"]

CHALLENGE_RULES = Rules.RELAXED
MOST_STARS = 3
CHALLENGE_TITLES: dict[ChallengeKind, Message] = {
    "score": message("Reach a score"),
    "rank": message("Four of a rank"),
    "moves": message("Few moves"),
}

# For one, two and three stars: the share of the most points, or the moves beyond the fewest.
_SHARES = (0.4, 0.9, 1)
_SPARE_MOVES = (20, 10, 3)
_ROUND_POINTS = 25
_TEXT = re.compile(r"(\w{1,6})/(\d{1,4})", re.ASCII)


@dataclass(frozen=True)
class Challenge:
    """`str` gives its stored form. The stars follow from that, so their bounds may never change."""

    # Points; all four of a rank, in few moves; or a win, in few moves.
    aim: Aim | Literal["win"]
    # The most points, or the fewest moves.
    best: int

    @classmethod
    def parse(cls, text: str) -> "Challenge":
        try:
            found = _TEXT.fullmatch(text)
            if found is None:
                raise ValueError
            return cls("win" if found[1] == "win" else parse_aim(found[1]), int(found[2]))
        except ValueError:
            raise PyramidError(message("{text} is not a challenge.", text=quoted(text))) from None

    def __str__(self) -> str:
        return f"{self.aim}/{self.best}"

    @property
    def kind(self) -> ChallengeKind:
        return "score" if self.aim == "points" else "moves" if self.aim == "win" else "rank"

    @property
    def bounds(self) -> tuple[int, ...]:
        """For each star: the fewest points, or the most moves. A rank's first takes any number."""
        if self.aim == "points":
            lesser = (
                int(self.best * share / _ROUND_POINTS) * _ROUND_POINTS for share in _SHARES[:-1]
            )
            return (*lesser, self.best)
        return tuple(self.best + spare for spare in _SPARE_MOVES)

    def stars_for(self, figure: int) -> int:
        """Return the stars for so many points, or for reaching the aim in so many moves."""
        if self.aim == "points":
            return sum(figure >= bound for bound in self.bounds)
        earned = sum(figure <= bound for bound in self.bounds)
        return earned if self.aim == "win" else max(earned, 1)

    def stars(self, position: Position, made: int) -> int:
        if self.aim == "points":
            return self.stars_for(position.score)
        is_reached = position.is_won if self.aim == "win" else figure_of(position, self.aim) == 4
        return self.stars_for(made) if is_reached else 0

    def status(self, position: Position, made: int) -> Status:
        """Once it is over: "won" with a star, and "stuck" with none."""
        stars = self.stars(position, made)
        is_settled = stars == MOST_STARS if self.aim == "points" else stars > 0
        is_too_late = self.aim == "win" and made >= self.bounds[0]
        if is_settled or is_too_late or position.status != "playing":
            return "won" if stars else "stuck"
        return "playing"
