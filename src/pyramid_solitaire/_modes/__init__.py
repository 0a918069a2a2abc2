"""What a game is for (its objective), and why it is being played (its occasion).

Each game stores one of each, by name. Other code calls their hooks, and never asks which they are.
"""

import re
from datetime import date

from .._engine.challenge import Challenge
from .._engine.errors import PyramidError, quoted
from .._engine.grades import GRADES
from .._engine.messages import message
from .._engine.rules import Rules
from .challenge import MeetChallenge
from .objective import Objective
from .occasions import Daily, Occasion
from .practice import FollowLesson, SolvePuzzle
from .runs import ClearBoard, InRun, RunName

__all__ = [
    "ClearBoard",
    "Daily",
    "FollowLesson",
    "InRun",
    "MeetChallenge",
    "Objective",
    "Occasion",
    "RunName",
    "SolvePuzzle",
    "objective_named",
    "occasion_named",
]

_IN_RUN = re.compile(
    "run ([0-9a-f]{16}) ([0-9]{1,9}) ([1-9][0-9]{0,5}) ([0-9]{1,10}) ([1-3]) (clean|helped)"
)


def objective_named(name: str) -> Objective:
    """Read what `str` writes of an objective."""
    match name.split():
        case ["win"]:
            return Objective()
        case ["board"]:
            return ClearBoard()
        case ["lesson"]:
            return FollowLesson()
        case ["challenge", terms]:
            return MeetChallenge(Challenge.parse(terms))
        case ["puzzle", start, "own" | "fresh" as source] if start.isdecimal() and len(start) < 9:
            return SolvePuzzle(int(start), is_own=source == "own")
    raise PyramidError(message("{text} is not an objective.", text=quoted(name)))


def occasion_named(name: str) -> Occasion:
    """Read what `str` writes of an occasion."""
    if found := _IN_RUN.fullmatch(name):
        seed, board, points, lives = map(int, found.groups()[1:5])
        place = InRun(RunName(found[1], seed), board, points, lives, found[6] == "helped")
        if place.cleared >= 0:
            return place
    try:
        match name.split():
            case ["free"]:
                return Occasion()
            case ["daily", day, rules]:
                return Daily(date.fromisoformat(day), Rules.parse(rules))
            case ["daily", day, rules, grade]:
                return Daily(
                    date.fromisoformat(day), Rules.parse(rules), GRADES[GRADES.index(grade)]
                )
    except ValueError:
        pass
    raise PyramidError(message("{text} is not an occasion.", text=quoted(name, 40)))
