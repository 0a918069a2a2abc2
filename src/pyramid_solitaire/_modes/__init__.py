"""What a game is for (its objective), and why it is being played (its occasion).

Each game stores one of each, by name. Other code calls their hooks, and never asks which they are.
"""

from datetime import date

from .._engine.challenge import Challenge
from .._engine.errors import PyramidError, quoted
from .._engine.messages import message
from .._engine.rules import Rules
from .challenge import MeetChallenge
from .objective import Objective
from .occasions import Daily, Occasion
from .practice import FollowLesson, SolvePuzzle

__all__ = [
    "Daily",
    "FollowLesson",
    "MeetChallenge",
    "Objective",
    "Occasion",
    "SolvePuzzle",
    "objective_named",
    "occasion_named",
]


def objective_named(name: str) -> Objective:
    """Read what `str` writes of an objective."""
    match name.split():
        case ["win"]:
            return Objective()
        case ["lesson"]:
            return FollowLesson()
        case ["challenge", terms]:
            return MeetChallenge(Challenge.parse(terms))
        case ["puzzle", start, "own" | "fresh" as source] if start.isdecimal() and len(start) < 9:
            return SolvePuzzle(int(start), is_own=source == "own")
    raise PyramidError(message("{text} is not an objective.", text=quoted(name)))


def occasion_named(name: str) -> Occasion:
    """Read what `str` writes of an occasion."""
    try:
        match name.split():
            case ["free"]:
                return Occasion()
            case ["daily", day, rules]:
                return Daily(date.fromisoformat(day), Rules.parse(rules))
    except ValueError:
        pass
    raise PyramidError(message("{text} is not an occasion.", text=quoted(name, 40)))
